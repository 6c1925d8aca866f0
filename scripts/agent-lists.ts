/** The lists of agents that are kept where the registry cannot be imported. */
import { ALL_AGENTS } from '../server/src/agents/registry';

const NOTICE = '// npm run docs writes this file from server/src/agents/.';
export const IDS = ALL_AGENTS.map(({ id }) => id);

const unique = (globs: string[]): string => JSON.stringify([...new Set(globs)]);
const anyCase = (text: string): string =>
  text.replace(/[a-z]/gi, (letter) => `[${letter.toUpperCase()}${letter.toLowerCase()}]`);

/** Wide enough for a name's variants, and for the slips that `never-loaded` reports. */
function globFor(name: string): string {
  if (name.includes('/') || !name.endsWith('.md')) return `**/${name.replace(/.*\//, '')}`;
  return `**/${anyCase(name.replace(/S?\..*/, '*.md'))}`;
}

function clientLists(): string {
  const names = ALL_AGENTS.flatMap(({ files }) => files.names.map(globFor));
  const extensions = ALL_AGENTS.flatMap(({ rules }) =>
    rules && !rules.extension.endsWith('.md') ? `**/*${rules.extension}` : [],
  );
  const places = ALL_AGENTS.flatMap(({ files, rules }) =>
    [files, rules ?? files, ...(files.places ?? [])].map(({ folder }) => folder),
  );
  const folders = places.filter((place) => !places.some((other) => place.startsWith(`${other}/`)));
  return `${NOTICE}

export const AGENT_FILES = ${unique([...names, ...extensions])};
export const AGENT_FOLDERS = ${unique(folders)};
`;
}

function hookList(): string {
  const ids = ALL_AGENTS.flatMap(({ id, hooks }) => (hooks ? id : []));
  const nameOf = (id: string): string => id.replaceAll('-', '_');
  return `${NOTICE}
${ids.map((id) => `import { hooks as ${nameOf(id)} } from './${id}/hooks';`).join('\n')}

/** For the hook script, which must not bundle the loaders. */
export const HOOKS = [${ids.map(nameOf).join()}];
`;
}

function manifestWithAgents(current: string): string {
  const manifest = JSON.parse(current);
  Object.assign(manifest.contributes.configuration.properties['rulescope.agents'].items, {
    enum: IDS,
    enumDescriptions: ALL_AGENTS.map(({ name, fullName }) => fullName ?? name),
  });
  return JSON.stringify(manifest);
}

export const AGENT_LISTS: Record<string, (current: string) => string> = {
  'server/src/protocol.ts': (current) => current.replace(/(?<=AGENT_IDS = )\[[^\]]*\]/, JSON.stringify(IDS)),
  'server/src/agents/all-hooks.ts': hookList,
  'client/src/agent-files.ts': clientLists,
  'package.json': manifestWithAgents,
};
