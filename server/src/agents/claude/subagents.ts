import type { Document } from '../../text/document';
import { child, isWithin } from '../../text/paths';
import { dig, stringsIn } from '../../workspace/json';
import { type Source, type Subagent, atLaunch, bodyOf, isLoaded, never, probe, sourceOf } from '../source';
import { configFolders } from './extras';
import { claudeHeaderOf, headerValue } from './header';
import type { ClaudeSettings } from './settings';

/** Why a subagent lacks something that the main thread has, in a sentence. */
type Lack = (source: Source) => string | undefined;

/** The built-in subagents that start with no instruction file. */
export const BARE_SUBAGENTS = ['Explore', 'Plan'];
const PROMPT = atLaunch("It is this subagent's own prompt.", 'recorded');

/** This leaves out scoped rules, which a subagent's own reads still load. */
const isStartingFile = ({ loads, kind }: Source): boolean => loads === 'launch' && kind !== 'skill';

const mainThreadOnly: Lack = ({ kind }) =>
  kind === 'output-style' || kind === 'hook'
    ? 'Only the main conversation gets it, and no subagent.'
    : undefined;

const startsBare =
  (name: string): Lack =>
  (source) =>
    isStartingFile(source) ? `The ${name} subagent starts with no instruction file.` : undefined;

function declaredLack(settings: ClaudeSettings, definition: Document): Lack {
  const tools = stringsIn(dig(claudeHeaderOf(definition).data, 'tools')).join();
  const omits = headerValue(definition, 'omitClaudeMd') === 'true';
  return (source) => {
    if (source.kind === 'skill')
      return tools && !/Skill|\*/.test(tools) ? "This subagent's tools leave out Skill." : undefined;
    const isOmitted = omits && isStartingFile(source) && !isWithin(settings.managedFolder, source.path);
    return isOmitted ? "This subagent's header sets omitClaudeMd." : undefined;
  };
}

/** The built-in ones and those that are defined in an `agents` folder, which may take a built-in one's name. */
export function subagentsOf(settings: ClaudeSettings, main: readonly Source[]): Subagent[] {
  const { workspace } = settings;
  const subagent = (name: string, lack: Lack, own: Source[] = []): Subagent => ({
    name,
    atLaunch: () => [
      ...own,
      ...main.map((source) => {
        const reason = isLoaded(source) && (mainThreadOnly(source) ?? lack(source));
        const evidence = source.kind === 'hook' ? 'documented' : 'recorded';
        return reason ? sourceOf(source, never('subagent', `not for ${name}`, reason, evidence)) : source;
      }),
    ],
  });
  const defined = configFolders(settings)
    .flatMap((folder) => workspace.walk(child(folder, 'agents')))
    .filter((path) => path.endsWith('.md'))
    .flatMap((path) => probe(workspace, path, PROMPT, { sent: bodyOf }))
    .flatMap((prompt) => {
      const { document } = prompt;
      const name = document && headerValue(document, 'name');
      return name ? subagent(name, declaredLack(settings, document), [prompt]) : [];
    });
  const all = [
    subagent('general-purpose', () => undefined),
    ...BARE_SUBAGENTS.map((name) => subagent(name, startsBare(name))),
    ...defined,
  ];
  return [...new Map(all.map((one) => [one.name, one])).values()];
}
