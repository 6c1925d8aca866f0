/** Brings the rules of one folder's files together in its AGENTS.md, and leaves a bridge in each of the others. */
import { addImport, breakAfterHeader, mentionOf } from '../../agents/import-edits';
import { followedMentionsOf } from '../../agents/imports';
import { BRIDGE_NAMES } from '../../agents/registry';
import { SHARED_NAME, isStub, pointerTo } from '../../agents/stub';
import type { ShareChoice } from '../../protocol';
import { blocksOf, generatedRegions, titleOf } from '../../text/blocks';
import type { Document } from '../../text/document';
import { type Edit, append, replace } from '../../text/edit';
import { basename, child, dirname, relative, resolve } from '../../text/paths';
import type { Span } from '../../text/span';
import { isWrittenByTool } from '../../text/wrappers';
import { carriedText } from '../carry';
import { isAmong, relocations, rewritten } from '../relocate';
import type { Draft, Leave } from './draft';
import { withOwnHeading, hindranceIn } from './landing';

/** A file that has text which the AGENTS.md beside it lacks. */
export interface Twin {
  document: Document;
  /** The blocks that only it has, and how many it shares. */
  own: Span[];
  shared: number;
  /** It leads to the AGENTS.md, so its own text is there on purpose. */
  isSettled: boolean;
}

const bodyOf = ({ bodyStart, text }: Document): Span => ({ start: bodyStart, end: text.length });
const canImport = ({ path }: Document): boolean => [...BRIDGE_NAMES, SHARED_NAME].includes(basename(path));

const importsOf = (document: Document, path: string): Span[] =>
  followedMentionsOf(document).flatMap(({ target, span }) =>
    resolve(dirname(document.path), target) === path ? span : [],
  );

/** The blocks that do nothing but lead to a file. */
function leadsTo(document: Document, path: string): Span[] {
  const texts = [
    pointerTo(relative(dirname(document.path), path)),
    ...importsOf(document, path).map((span) => document.slice(span)),
  ];
  return blocksOf(document).flatMap(({ span }) => (texts.includes(document.slice(span).trim()) ? span : []));
}

export function hasTextToMove(document: Document): boolean {
  if (document.refusal) return true;
  const regions = generatedRegions(document);
  return (
    !isStub(document) &&
    blocksOf(document).some(
      ({ span, isTitle }) => !isAmong(regions, span.start) && !(isTitle && regions.length > 0),
    )
  );
}

export class Gathering {
  private readonly path: string;

  constructor(
    private readonly draft: Draft,
    private readonly folder: string,
    private readonly leave: Leave,
  ) {
    this.path = child(folder, SHARED_NAME);
  }

  /** Makes the AGENTS.md from this file. */
  createFrom(document: Document): void {
    const text = `${this.movedText(document, SHARED_NAME)}\n`.replaceAll('\n', document.lineBreak);
    this.draft.apply(
      `Move ${this.nameOf(document.path)} to ${this.nameOf(this.path)}, and leave a one-line ${canImport(document) ? 'bridge' : 'link'}.`,
      { kind: 'create', path: this.path, text },
      this.stub(document),
    );
  }

  /** Without a choice, does only what needs none. Returns the twin if the file still has text of its own. */
  join(document: Document, chosen: ShareChoice | undefined): Twin | undefined {
    const shared = this.draft.document(this.path);
    if (!shared || !hasTextToMove(document)) return undefined;
    const known = new Set(blocksOf(shared).map(({ key }) => key));
    const staying = this.stayingIn(document);
    const blocks = blocksOf(document).filter(({ span }) => !isAmong(staying, span.start));
    const own = blocks.filter(({ key }) => !known.has(key)).map(({ span }) => span);
    const [name, sharedName] = [this.nameOf(document.path), this.nameOf(this.path)];
    if (own.length === 0) {
      this.draft.apply(
        `Replace ${name}, which says nothing that ${sharedName} does not, by one line that leads there.`,
        this.stub(document),
      );
      return undefined;
    }
    const isWhole = own.length === blocks.length;
    const isSettled = importsOf(document, this.path).length + leadsTo(document, this.path).length > 0;
    const standsForIt =
      isStub(shared) && (importsOf(shared, document.path).length > 0 || !shared.text.trim());
    const choice = chosen ?? (standsForIt ? 'merge' : undefined);
    if (choice === 'merge' && this.merge(shared, document, isWhole ? undefined : own)) return undefined;
    if (choice === 'keep' && !isWhole) {
      const text = this.carried(document, own, dirname(document.path));
      this.draft.apply(
        `Keep in ${name} only what ${sharedName} lacks, below a line that leads there.`,
        this.stub(document, text),
      );
    } else if (choice === 'keep' && !isSettled && canImport(document))
      this.draft.apply(
        `Import ${sharedName} from ${name}, which keeps its text.`,
        addImport(document, this.path),
      );
    return { document, own, shared: blocks.length - own.length, isSettled: isSettled || choice === 'keep' };
  }

  /** @param spans What to move. Without them, the whole twin moves. */
  private merge(shared: Document, twin: Document, spans?: readonly Span[]): boolean {
    const [name, sharedName] = [this.nameOf(twin.path), this.nameOf(this.path)];
    const hindrance =
      (shared.refusal && `cannot be read, because ${shared.refusal.reason}`) ||
      (dirname(shared.path) !== this.folder && 'is a link to another folder, whose rules would change too') ||
      (isWrittenByTool(shared) && 'is written by a tool, which would drop the text') ||
      hindranceIn(shared, twin);
    if (hindrance) {
      this.leave(twin.path, `${sharedName} ${hindrance}.`);
      return false;
    }
    const text = spans ? this.carried(twin, spans, this.folder) : this.movedText(twin, '');
    this.draft.apply(
      `Add what only ${name} says to ${sharedName}, and leave one line that leads there.`,
      this.extended(shared, twin, text),
      this.stub(twin),
    );
    return true;
  }

  private nameOf(path: string): string {
    return this.draft.start.workspace.display(path);
  }

  private stayingIn(document: Document): Span[] {
    return [...generatedRegions(document), ...leadsTo(document, this.path)];
  }

  /** The whole body as it must read in the AGENTS.md. A title that is only the file's name becomes `newName`, or goes. */
  private movedText(document: Document, newName: string): string {
    const body = bodyOf(document);
    const title = titleOf(document);
    const isOwnName = title && !blocksOf(document).some(({ isTitle }) => isTitle);
    const staying = this.stayingIn(document);
    const changes = [
      ...relocations(this.draft.start.workspace, document, [body], this.folder).filter(
        ({ span }) => !isAmong(staying, span.start),
      ),
      ...staying.map((span) => replace({ document, span }, '')),
      ...(isOwnName ? [replace({ document, span: title }, newName && `# ${newName}`)] : []),
    ].sort((a, b) => a.span.start - b.span.start);
    return rewritten({ document, span: body }, changes).replace(/^\n+/, '').trimEnd();
  }

  /** With their headings and lead-ins, and with the title only if it is among them. */
  private carried(document: Document, spans: readonly Span[], folder: string): string {
    const span = titleOf(document);
    const title = span && !isAmong(spans, span.start) ? document.slice(span).replace(/^#\s*/, '') : undefined;
    const starts = new Set(spans.map(({ start }) => start));
    const frames = blocksOf(document).flatMap((block) => (starts.has(block.span.start) ? block.frame : []));
    return carriedText(this.draft.start.workspace, document, [...new Set(frames), ...spans], {
      folder,
      title,
    });
  }

  /** An import of the twin goes, since the twin will import this file. */
  private extended(shared: Document, twin: Document, text: string): Edit {
    const added = isStub(shared) ? text : withOwnHeading(shared, text);
    const imports = leadsTo(shared, twin.path).map((span) => replace({ document: shared, span }, ''));
    if (imports.length === 0) return append(shared, `${added}\n`);
    const whole = { document: shared, span: { start: 0, end: shared.text.length } };
    return replace(whole, `${[rewritten(whole, imports).trim(), added].filter(Boolean).join('\n\n')}\n`);
  }

  /** Its header and what a tool writes in it stay. */
  private stub(document: Document, own = ''): Edit {
    const folder = dirname(document.path);
    const lead = canImport(document) ? mentionOf(folder, this.path) : pointerTo(relative(folder, this.path));
    const regions = generatedRegions(document).map((span) => document.slice(span));
    return replace(
      { document, span: bodyOf(document) },
      `${breakAfterHeader(document)}${[lead, own, ...regions].filter(Boolean).join('\n\n')}\n`,
    );
  }
}
