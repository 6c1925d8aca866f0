/** What holds for the files of both Copilot agents. */
import { fieldOf } from '../../text/header';
import { child } from '../../text/paths';
import type { Workspace } from '../../workspace/workspace';
import type { Files } from '../agent';
import type { Finding } from '../finding';
import { intendedPatterns, matchesEverything } from '../header-patterns';
import { NearMisses } from '../near-misses';
import type { Project } from '../project';
import { type Evidence, type Source, type Verdict, never } from '../source';
import { rules } from './rules';

const ROOT_FILE = '.github/copilot-instructions.md';

export const files: Files = { names: [ROOT_FILE], folder: rules.folder, onlyAtRoot: true };

export function misplaced(workspace: Workspace, agentName: string, folder: string): Source[] {
  const near = new NearMisses(workspace, agentName, folder);
  const moved = (wrong: string, right: string): Source[] =>
    workspace.kind(child(folder, right)) ? [] : near.misplaced(wrong, right, 'documented');
  return [
    ...moved('copilot-instructions.md', ROOT_FILE),
    ...workspace
      .list(child(folder, '.github'))
      .filter((name) => name.endsWith(rules.extension))
      .flatMap((name) => moved(`.github/${name}`, `${rules.folder}/${name}`)),
  ];
}

export function wrongExtension(agentName: string, path: string, evidence: Evidence): Verdict | undefined {
  if (path.toLowerCase().endsWith(rules.extension)) return undefined;
  const reason = `${agentName} loads only files that end in ${rules.extension} from this folder.`;
  return never('wrong-extension', `not a ${rules.extension} file`, reason, evidence);
}

export function applyToOnRootFile({ workspace }: Project): Finding[] {
  const document = workspace.document(workspace.absolute(ROOT_FILE));
  const field = fieldOf(document?.header, 'applyTo');
  if (!document || !field || matchesEverything(intendedPatterns(document, field))) return [];
  const message =
    'Copilot sends this file with every request. "applyTo" scopes only the files in .github/instructions.';
  return [{ document, span: field.keySpan, message }];
}
