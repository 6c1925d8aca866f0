import type { Document } from '../../text/document';
import { fieldOf, unquote } from '../../text/header';
import { basename, child, dirname } from '../../text/paths';
import { dig } from '../../workspace/json';
import type { Workspace } from '../../workspace/workspace';
import { type Source, type Verdict, atLaunch, maybe, never, probe } from '../source';
import { parseYaml } from '../yaml';

const LISTED = atLaunch(
  "Codex lists a skill's name at launch; its body waits until the skill is used.",
  'recorded',
  'skill name',
);
const MANUAL = maybe(
  'manual',
  'only when you invoke it',
  'allow_implicit_invocation hides this skill from the model.',
  'recorded',
);
const NO_HEADER = never('no-header', 'no header', 'Codex skips a skill that has no header.', 'recorded');

const listingOf = ({ header, path }: Document): string =>
  `- ${unquote(fieldOf(header, 'name')?.value ?? '') || basename(dirname(path))}`;

/** The skills of the user, and of each folder from the project root to the launch folder. */
export function skills(workspace: Workspace, home: string, chain: readonly string[]): Source[] {
  function verdictFor({ header }: Document, path: string): Verdict {
    const options = workspace.document(child(dirname(path), 'agents/openai.yaml'));
    const isManual = options && dig(parseYaml(options.text), 'policy', 'allow_implicit_invocation') === false;
    return !header ? NO_HEADER : isManual ? MANUAL : LISTED;
  }
  /** Skills may be grouped in folders, and what lies inside a skill is its own. */
  function skillsBelow(folder: string, depth: number): Source[] {
    const own = probe(workspace, child(folder, 'SKILL.md'), verdictFor, { kind: 'skill', sent: listingOf });
    if (own.length > 0 || depth === 0) return own;
    return workspace
      .list(folder)
      .flatMap((name) => (name.startsWith('.') ? [] : skillsBelow(child(folder, name), depth - 1)));
  }
  const holders = [
    home,
    child(workspace.host.home, '.agents'),
    ...chain.flatMap((folder) => [child(folder, '.codex'), child(folder, '.agents')]),
  ];
  return [...new Set(holders)].flatMap((holder) => skillsBelow(child(holder, 'skills'), 3));
}
