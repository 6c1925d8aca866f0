import { type RuleFile, patternsOf, ruleFilesOf } from '../agents/patterns';
import type { Project } from '../agents/project';
import { covers, filesIn } from '../agents/scope';
import type { Document } from '../text/document';
import type { Span } from '../text/span';
import { plural } from '../text/wording';

export interface Lens {
  span: Span;
  title: string;
  /** What a click lists, relative to the root. */
  files?: readonly string[];
}

function typeOf({ dialect, source, document }: RuleFile): string {
  if (source.loads === 'never') return `not loaded, ${source.summary}`;
  return (
    dialect.typeOf?.(document) ?? (source.scope?.patterns ? 'when a matching file is read' : source.summary)
  );
}

/** Over a rule's header: its type, and how many files each pattern brings in. */
export function lensesOf(project: Project, document: Document): Lens[] {
  const { workspace } = project;
  const { header } = document;
  if (!header) return [];
  return ruleFilesOf(project)
    .filter((file) => file.document === document && !project.isSuperseded(file.agent.id))
    .flatMap((file) => [
      {
        span: { start: header.span.start, end: header.span.start },
        title: `${file.agent.name}: ${typeOf(file)}`,
      },
      ...patternsOf(file).map(({ span, text, scope }): Lens => {
        const whole = file.source.scope ?? scope;
        const matched = filesIn(workspace, scope);
        const hasNegation = whole.patterns?.written.some((pattern) => pattern.startsWith('!'));
        const files = hasNegation
          ? matched.filter((path) => covers(whole, workspace.absolute(path)))
          : matched;
        return { span, title: `${text}: ${plural(files.length, 'file')}`, files };
      }),
    ]);
}
