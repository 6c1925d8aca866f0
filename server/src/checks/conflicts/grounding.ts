/** Which files a stated value is for, and what the repository says of its setting there. */
import { owningFolder } from '../../agents/discovery';
import type { Project } from '../../agents/project';
import { filesGovernedBy } from '../../agents/reach';
import { Repository } from '../../evidence/repository/repository';
import { type Sign, signsOf } from '../../evidence/repository/settings';
import { scopeKeyOf } from '../../evidence/scan/scanner';
import { isAuxiliary, isForeign, syntaxOf } from '../../evidence/source/files';
import { type Value, languageOfFile, questionOf } from '../../prose';
import { groupBy } from '../../text/memo';
import { Kept } from '../../workspace/kept';

export interface Grounding {
  /** The folder that its file belongs to, relative to the root. */
  folder: string;
  /** The same for two files that load for the same files. */
  scope: string;
  /** How many files it governs. */
  reach: number;
  /** Empty for all. */
  forLanguages: readonly string[];
  signs: readonly Sign[];
}

/** One formatter and one style serve them all. */
const SCRIPTS = ['typescript', 'javascript', 'vue', 'svelte'];
const MAX_SAMPLES = 2000;

const withKin = (languages: readonly string[]): readonly string[] =>
  languages.some((language) => SCRIPTS.includes(language)) ? [...languages, ...SCRIPTS] : languages;

function isCode(path: string): boolean {
  const syntax = syntaxOf(path);
  return !!syntax && !isAuxiliary(syntax);
}

/** A value that names no language is for the one that most of its files are in. */
function sampleAmong(files: readonly string[], named: readonly string[]): string | undefined {
  const step = Math.ceil(files.length / MAX_SAMPLES);
  const own = files.filter((path, at) => at % step === 0 && !isForeign(path));
  const fitting = own.filter((path) =>
    named.length > 0 ? named.includes(languageOfFile(path) ?? '') : isCode(path),
  );
  const kinds = groupBy(fitting, (path) => withKin([languageOfFile(path) ?? '']).at(-1));
  const [most = []] = [...kinds.values()].sort((a, b) => b.length - a.length);
  return most.sort((a, b) => a.split('/').length - b.split('/').length)[0];
}

const kept = new Kept<Value, Grounding>();

export function groundingOf(project: Project, value: Value): Grounding {
  const { workspace } = project;
  const { document, setting } = value;
  const scope = scopeKeyOf(project, document);
  return kept.get(workspace, value, [scope], (dependOn) => {
    const files = filesGovernedBy(project, document);
    const folder = owningFolder(workspace.relative(document.path) ?? '');
    const isPerLanguage = questionOf(setting).perLanguage;
    const named = withKin(value.languages);
    const sample = isPerLanguage && sampleAmong(files, named);
    const main = sample && languageOfFile(sample);
    const ground = { repository: Repository.of(workspace, dependOn), folder, sample: sample || undefined };
    const forLanguages = named.length === 0 && main ? withKin([main]) : named;
    return { folder, scope, reach: files.length, forLanguages, signs: signsOf(setting, ground) };
  });
}
