import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { basename, child, dirname } from '../../text/paths';
import type { Scope } from '../scope';
import { type Source, type Verdict, atLaunch, maybe, never, onRead, probe } from '../source';
import { configFolders } from './extras';
import { claudePathsOf, headerValue } from './header';
import { claudeTextOf } from './mentions';
import type { ClaudeSettings } from './settings';

const DESCRIPTION_CHARACTERS = 1536;

const LISTED = atLaunch(
  "A skill's description loads at launch; its body waits until the skill is used.",
  'recorded',
  'skill description',
);
const manual = (cause: string): Verdict =>
  maybe('manual', 'only when you invoke it', `${cause} hides this skill from the model.`, 'documented');
const OVERRIDES = new Map<unknown, Verdict>([
  ['off', never('switched-off', 'switched off', 'skillOverrides switches this skill off.', 'recorded')],
  ['user-invocable-only', manual('skillOverrides')],
  ['name-only', atLaunch('skillOverrides lists this skill by its name alone.', 'recorded', 'skill name')],
]);

const nameOf = (document: Document): string =>
  `- ${headerValue(document, 'name') || basename(dirname(document.path))}`;

const listingOf = memoize((document: Document): string => {
  const text = (key: string): string => headerValue(document, key);
  const description =
    `${text('description') || claudeTextOf(document).split('\n')[0]} ${text('when_to_use')}`.trim();
  return `${nameOf(document)}: ${description.slice(0, DESCRIPTION_CHARACTERS)}`;
});

const listedOnRead = (scope: Scope, trigger: string): Verdict =>
  onRead(
    scope,
    'kept',
    `This skill's description loads when Claude Code reads ${trigger}, and then stays.`,
    'recorded',
  );

function skillsIn(
  settings: ClaudeSettings,
  folder: string,
  usual: (document: Document) => Verdict,
): Source[] {
  const { workspace } = settings;
  return workspace.list(folder).flatMap((name) => {
    // By the folder's name, not the one in the header.
    const override = settings.get('skillOverrides', name);
    const verdictFor = (document: Document): Verdict =>
      headerValue(document, 'disable-model-invocation') === 'true'
        ? manual('disable-model-invocation')
        : (OVERRIDES.get(override) ?? usual(document));
    const sent = override === 'name-only' ? nameOf : listingOf;
    return probe(workspace, child(folder, `${name}/SKILL.md`), verdictFor, { kind: 'skill', sent });
  });
}

export function skills(settings: ClaudeSettings): Source[] {
  const { launchFolder: folder } = settings;
  function usual(document: Document): Verdict {
    const paths = claudePathsOf(document);
    return paths
      ? listedOnRead({ folder, patterns: { ...paths, bases: [folder] } }, 'a file that its paths match')
      : LISTED;
  }
  return configFolders(settings).flatMap((config) => skillsIn(settings, child(config, 'skills'), usual));
}

/** Below the launch folder, a skill's `paths` count for nothing. */
export const nestedSkills = (settings: ClaudeSettings, folder: string): Source[] =>
  skillsIn(settings, child(folder, '.claude/skills'), () =>
    listedOnRead({ folder }, `a file under ${settings.workspace.display(folder)}/`),
  );
