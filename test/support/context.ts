/** How an agent loads each source for a file, as `{ path: loads }`. */
export function loadsFor(place, file: string, agent = 'claude', from = '.') {
  return Object.fromEntries(
    sourcesFor(place, file, agent, from).map((source) => [source.name, source.loads]),
  );
}

export function sourcesFor(place, file: string, agent = 'claude', from = '.') {
  const { project } = place.analyse();
  const nameOf = (path) => project.workspace.display(path).replace(place.home, '~');
  return project
    .launch(agent, place.path(from))
    .contextFor(place.path(file))
    .map((source) => ({ ...source, name: nameOf(source.path) }));
}

export const RULE = '- Run `make check` before each commit.\n';
export const OTHER_RULE = '- Put handlers in the folder named after their route.\n';
/** No rule, and more than Codex reads. */
export const FILLER = `<!-- ${'x '.repeat(9000)}-->\n\n`.repeat(2);
export const withHeader = (header: string, body = RULE) => `---\n${header}\n---\n${body}`;
export const places = (findings) => findings.map(({ at }) => at);
