/** The functions, types, constants and environment variables that a document names. */
import type { Document } from '../../../text/document';
import { groupBy } from '../../../text/memo';
import type { Span } from '../../../text/span';
import { fits } from '../../languages';
import { PLACEHOLDER_NAME } from '../../meanings/known-names';
import { isPath } from '../../syntax/literals';
import { type Fence, markupOf } from './markup';

interface NameFact {
  span: Span;
  name: string;
  /** The names before it, parted by dots: `app.config` of `app.config.Load`. */
  owner?: string;
  /** Where it stands. `alone` is a code span with one expression, such as a name or a call, and `code` any other. */
  form: 'alone' | 'code' | 'prose' | 'fence' | 'import';
  isCalled: boolean;
  /** It is written as constants and environment variables are. */
  isConstant: boolean;
  /** The one file that its line names, and whether the line says that it is in there. */
  file?: { path: string; isSaid: boolean };
}

/** Not a part of a path, a flag or a pattern. */
const NAME = /(?<![\w/\\*-])[A-Za-z_]\w{2,79}(?![\w/\\*-])/g;
const OWNER = /(?<![\w./])((?:[A-Za-z_]\w*\.)*[A-Za-z_]\w*)\.$/;
const EXTENSION = /^\.[a-z][a-z\d]{0,5}(?![\w(.])/;
const ALONE = /^[@$*&<:.]?\w+(?:(?:\.|::|#|->)\w+)*[!?]?(?:\(.*\)|<.*>| ?\/?>|=\S*)?$/;
const FILE = /^[\w.@/-]+\.[a-z]{1,6}(?=(?::L?\d[\d-]*)?$)/;
const IMPORT = /^\s*(?:import|from|use) /;
/** A name that a sample brings into being, or gives a value. */
const DECLARED =
  /\b(?:func|function|def|fn|class|type|struct|const|let|var|val) (\w+)|\b(\w+)(?=(?:, \w+)? :?= | \*[\w.]+[,)])/g;

/** `parseUrl`, `HTTPClient`, `MAX_SIZE` or `read_file`. */
const isCodeShaped = (name: string): boolean =>
  /[a-z][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z]/.test(name) && !name.endsWith('_');

const isUpperSnake = (name: string): boolean => /^[A-Z][A-Z\d]*_[A-Z\d_]+$/.test(name);

const declaredIn = (sample: string): Set<string | undefined> =>
  new Set(Array.from(sample.matchAll(DECLARED), ([, first, second]) => first ?? second));

function namesIn(document: Document, within: Span, form: NameFact['form']): NameFact[] {
  const text = document.slice(within);
  const facts: NameFact[] = [];
  for (const { 0: name, index } of text.matchAll(NAME)) {
    const end = index + name.length;
    const hasDot = text[index - 1] === '.';
    const isMarked =
      form !== 'prose' && (text[end] === '(' || (/^[A-Z][a-z]/.test(name) && (hasDot || form === 'alone')));
    if (
      (!isMarked && !isCodeShaped(name)) ||
      PLACEHOLDER_NAME.test(name) ||
      EXTENSION.test(text.slice(end, end + 8))
    )
      continue;
    const owner = hasDot ? OWNER.exec(text.slice(Math.max(0, index - 120), index))?.[1] : undefined;
    facts.push({
      span: { start: within.start + index, end: within.start + end },
      name,
      owner,
      form,
      isCalled: text[end] === '(',
      isConstant: isUpperSnake(name),
    });
  }
  return facts;
}

const NOT_PROSE =
  /^(InlineCode|FencedCode|CodeBlock|URL|Autolink|Comment|CommentBlock|HTMLTag|LinkReference)$/;

/** The stretches of the body between its code, addresses and comments. */
function proseOf(document: Document): Span[] {
  const stretches: Span[] = [];
  let start = document.tree.topNode.firstChild?.from ?? document.text.length;
  document.tree.iterate({
    enter({ name, from, to }) {
      if (!NOT_PROSE.test(name)) return true;
      stretches.push({ start, end: from });
      start = to;
      return false;
    },
  });
  return [...stretches, { start, end: document.text.length }];
}

/** "`Cart` in `src/cart.ts`", or "`Cart` (`src/cart.ts`)". */
function leadsTo(document: Document, name: Span, file: Span): boolean {
  if (file.start < name.end || file.start - name.end > 60) return false;
  const gap = document.text.slice(name.end, file.start).replace(/[`*[]/g, '');
  return /^ ?[(（]$/.test(gap) || fits('leadsToFile', gap);
}

function namesInLine(document: Document, spans: readonly Span[]): NameFact[] {
  const files = spans.flatMap((span) => {
    const path = FILE.exec(document.slice(span))?.[0];
    return path && isPath(path) ? { span, path } : [];
  });
  return spans.flatMap((span, at) => {
    const text = document.slice(span);
    if (!ALONE.test(text)) {
      const declared = declaredIn(text);
      return namesIn(document, span, 'code').filter(
        ({ name, isConstant }) => isConstant || !declared.has(name),
      );
    }
    const said = files.find((file) => file.span === spans[at + 1] && leadsTo(document, span, file.span));
    const path = (said ?? (files.length === 1 ? files[0] : undefined))?.path;
    const file = path === undefined ? undefined : { path, isSaid: !!said };
    const argumentsStart = span.start + text.search(/[(=]|(?!^)<|$/);
    return namesIn(document, span, 'alone').map((fact): NameFact =>
      fact.span.start < argumentsStart ? { ...fact, file } : { ...fact, form: 'code' },
    );
  });
}

/** A sample makes up most of its names. What it imports, or takes from an owner that it does not make up, is meant to exist. */
function namesInFence(document: Document, { span, lines }: Fence): NameFact[] {
  const declared = declaredIn(document.slice(span));
  const facts = lines
    .flatMap((line) => namesIn(document, line, IMPORT.test(document.slice(line)) ? 'import' : 'fence'))
    .filter(
      ({ form, name, owner }) =>
        form === 'import' ||
        (owner ? !declared.has(owner.split('.')[0]) : isUpperSnake(name) && !declared.has(name)),
    );
  return [...groupBy(facts, ({ owner, name }) => `${owner}.${name}`).values()].flatMap((same) =>
    same.slice(0, 1),
  );
}

export function nameFacts(document: Document): NameFact[] {
  const { codeSpans, fences } = markupOf(document);
  const lines = groupBy(codeSpans, ({ start }) => document.lines.lineAt(start));
  return [
    ...[...lines.values()].flatMap((spans) => namesInLine(document, spans)),
    ...proseOf(document).flatMap((span) => namesIn(document, span, 'prose')),
    ...fences.flatMap((fence) => namesInFence(document, fence)),
  ];
}
