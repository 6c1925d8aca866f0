/** Adding a twin's text to the end of an AGENTS.md without a change of meaning. */
import { bodyNodesOf } from '../../text/blocks';
import type { Document } from '../../text/document';
import { headingLevel, spanOf } from '../../text/markdown';
import { endsUnclosed } from '../../text/sections';

const OWN_HEADING = 'Further rules';

/** Added text needs a heading that ends the file's last section, which may be "Never do this". */
export function withOwnHeading(shared: Document, text: string): string {
  const [first, ...rest] = bodyNodesOf(shared).map(headingLevel);
  const levels = [first === 1 ? undefined : first, ...rest].filter((level) => level !== undefined);
  const level = levels.reduce((least, one) => Math.min(least, one), 2);
  const opensWith = /^#+(?=\s)/.exec(text)?.[0].length ?? Infinity;
  return opensWith <= level ? text : `${'#'.repeat(level)} ${OWN_HEADING}\n\n${text}`;
}

const linkDefinitionsOf = (document: Document): Map<string, string> =>
  new Map(
    document.tree.topNode.getChildren('LinkReference').map((node) => {
      const [label = '', target = ''] = document.slice(spanOf(node)).split(/(?<=\]):\s*/, 2);
      return [label.toLowerCase(), target];
    }),
  );

/** Why the twin's text would read differently there, as the end of a sentence that starts with the shared file's name. */
export function hindranceIn(shared: Document, twin: Document): string | undefined {
  if (endsUnclosed(shared)) return 'ends inside a code block or a comment';
  const known = linkDefinitionsOf(shared);
  const [label] =
    [...linkDefinitionsOf(twin)].find(([name, target]) => (known.get(name) ?? target) !== target) ?? [];
  return label && `has another target for the link ${label}`;
}
