import { actionsAt } from '../../server/src/features/actions';

/** The fixes that the editor offers on a line, or at a line and column, whose titles match. */
export function offered(place, name: string, at: number | [number, number], title = /./) {
  const analysis = place.analyse();
  const document = analysis.project.workspace.document(place.path(name));
  const offset = Array.isArray(at) ? document.lines.offsetAt({ line: at[0], column: at[1] }) : undefined;
  const span = offset === undefined ? document.lines.span(at) : { start: offset, end: offset };
  return actionsAt(analysis, { document, span })
    .map(({ fix }) => fix)
    .filter((fix) => title.test(fix.title));
}
