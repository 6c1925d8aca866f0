/** Whether a rule's offenders prove that something is broken, or only suggest it. */
import { basename } from '../../text/paths';
import type { FileList } from '../../workspace/file-list';
import type { Probe } from '../probes/probe';
import { isTestCode, isTooling, stemOf, syntaxOf } from '../source/files';
import type { Hit } from './sweep';

/** Something has to use these, and the file that does usually has one of these names. */
const HOMES: [label: RegExp, stem: RegExp][] = [
  [/^(fetch|axios|requests|httpx|reqwest|URLSession|HttpClient)\b/, /client|http|api|fetch|request/i],
  [/\b(env|environ|getenv)\b/i, /config|settings|env/i],
  [/^(console|e?print|puts|fmt\.Print|System\.(out|err)|Console\.|NSLog|Log\.)/, /log|cli|output|print/i],
  [/^(local|session)Storage/, /stor(age|e)/i],
];

const isHome = ({ label }: Probe, path: string): boolean =>
  HOMES.some(([banned, stem]) => banned.test(label) && stem.test(stemOf(path))) ||
  basename(path).toLowerCase().includes(label.toLowerCase());

/** Under "Frontend", a rule may not mean `server/`. */
export function isElsewhere({ areas = [] }: Probe, path: string, files: FileList): boolean {
  const folders = areas.filter(
    (area) => /^(front|back)-?end$/.test(area) || files.withSegment(area).some((one) => syntaxOf(one)),
  );
  return folders.length > 0 && !folders.some((folder) => `/${path.toLowerCase()}`.includes(`/${folder}/`));
}

/** A rule seldom means tests and scripts unless it names them, nor the one file that wraps what it bans. */
export const isCertain = (probe: Probe, path: string, hit: Hit, files: FileList): boolean =>
  probe.isFirm &&
  !hit.isSilenced &&
  !isHome(probe, path) &&
  !isElsewhere(probe, path, files) &&
  (probe.within.flat().some((region) => 'kind' in region) ||
    probe.deed === 'place' ||
    (hit.lineOutsideTests !== undefined && !isTestCode(path) && !isTooling(path)));
