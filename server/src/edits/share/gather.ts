/** Brings the rules of one folder's files together in its AGENTS.md, and leaves a bridge in each of the others. */
import { addImport, mentionOf } from '../../agents/import-edits';
import { followedMentionsOf } from '../../agents/imports';
import { BRIDGE_NAMES } from '../../agents/registry';
import { SHARED_NAME, isStub, pointerTo } from '../../agents/stub';
import type { ShareChoice } from '../../protocol';
import type { Document } from '../../text/document';
import { type Edit, append, replace } from '../../text/edit';
import { basename, child, dirname, relative, resolve } from '../../text/paths';
import { endsUnclosed } from '../../text/sections';
import { type Span, contains } from '../../text/span';
import { isWrittenByTool } from '../../text/wrappers';
import { carriedText } from '../carry';
import { relocations, rewritten } from '../relocate';
import { blocksOf, generatedRegions, titleOf } from './blocks';
import type { Draft, Leave } from './draft';

/** A file this short that names its neighbour is there to point at it. */
const POINTER_CHARACTERS = 400;

/** A file that has text which the AGENTS.md beside it lacks. */
export interface Twin {
  document: Document;
  /** The blocks that only it has, and how many it shares. */
  own: Span[];
  shared: number;
  /** It imports the AGENTS.md, so its own text is there on purpose. */
  isSettled: boolean;
}

const bodyOf = ({ bodyStart, text }: Document): Span => ({ start: bodyStart, end: text.length });
const titleTextOf = (document: Document): string => {
  const title = titleOf(document);
  return title ? document.slice(title) : '';
};

/** Empty for a title that is only the file's name. */
const ownTitleOf = (document: Document): string =>
  titleTextOf(document) === `# ${basename(document.path)}` ? '' : titleTextOf(document);

const canImport = ({ path }: Document): boolean => [...BRIDGE_NAMES, SHARED_NAME].includes(basename(path));

const importsOf = (document: Document, path: string): Span[] =>
  followedMentionsOf(document).flatMap(({ target, span }) =>
    resolve(dirname(document.path), target) === path ? span : [],
  );

const pointsAt = (document: Document, other: Document): boolean =>
  document.text.length <= Math.min(POINTER_CHARACTERS, other.text.length) &&
  document.text.includes(basename(other.path));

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
  found(document: Document): void {
    const text = `${this.movedText(document)}\n`;
    this.draft.apply(
      `Move ${this.nameOf(document.path)} to ${this.nameOf(this.path)}, and leave a one-line ${canImport(document) ? 'bridge' : 'link'}.`,
      { kind: 'create', path: this.path, text },
      this.stub(document),
    );
  }

  /** Returns the twin unless it is dealt with. Without a choice, only what needs none is done. */
  join(document: Document, chosen: ShareChoice | undefined): Twin | undefined {
    const shared = this.draft.document(this.path);
    if (!shared) return undefined;
    const known = new Set(blocksOf(shared).map(({ key }) => key));
    const fixed = [...generatedRegions(document), ...this.loneImports(document, this.path)];
    const blocks = blocksOf(document).filter(
      ({ span }) => !fixed.some((region) => contains(region, span.start)),
    );
    const own = blocks.filter(({ key }) => !known.has(key)).map(({ span }) => span);
    const [name, sharedName] = [this.nameOf(document.path), this.nameOf(this.path)];
    if (blocks.length === 0) return undefined;
    if (own.length === 0) {
      // A title may be a rule, so one that the shared file lacks stays.
      const title = ownTitleOf(document);
      this.draft.apply(
        `Replace ${name}, which says nothing that ${sharedName} does not, by one line that leads there.`,
        this.stub(document, shared.text.includes(title) ? '' : title),
      );
      return undefined;
    }
    const isSettled = importsOf(document, this.path).length > 0;
    const isWhole = own.length === blocks.length;
    const choice =
      chosen ?? (pointsAt(shared, document) ? 'merge' : pointsAt(document, shared) ? 'keep' : undefined);
    const obstacle = choice === 'merge' ? this.obstacleIn(shared) : undefined;
    if (obstacle) this.leave(document.path, obstacle);
    else if (choice === 'merge') {
      const text = isWhole ? this.movedText(document) : this.carried(document, own, this.folder);
      this.draft.apply(
        `Add what only ${name} says to ${sharedName}, and leave one line that leads there.`,
        this.extended(shared, document, text),
        this.stub(document),
      );
      return undefined;
    }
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
    const isPointer = document.text.includes(pointerTo(relative(dirname(document.path), this.path)));
    return {
      document,
      own,
      shared: blocks.length - own.length,
      isSettled: isSettled || isPointer || choice === 'keep',
    };
  }

  private obstacleIn(shared: Document): string | undefined {
    const name = this.nameOf(this.path);
    if (shared.refusal) return `${name} cannot be read, because ${shared.refusal.reason}.`;
    if (dirname(shared.path) !== this.folder)
      return `${name} is a link to another folder, whose rules would change too.`;
    if (isWrittenByTool(shared)) return `A tool writes ${name}, and would drop the text.`;
    return endsUnclosed(shared) ? `${name} ends inside a code block or a comment.` : undefined;
  }

  private nameOf(path: string): string {
    return this.draft.start.workspace.display(path);
  }

  /** The lines that do nothing but lead to a file. */
  private loneImports(document: Document, path: string): Span[] {
    const pointer = pointerTo(relative(dirname(document.path), path));
    const imports = importsOf(document, path).map((span) => document.slice(span));
    return blocksOf(document).flatMap(({ span }) =>
      [pointer, ...imports].includes(document.slice(span).trim()) ? span : [],
    );
  }

  /** The whole body as it must read in the AGENTS.md, without what stays behind. */
  private movedText(document: Document): string {
    const body = bodyOf(document);
    const title = titleOf(document);
    const isOwnName = title && !ownTitleOf(document);
    const left = [...generatedRegions(document), ...this.loneImports(document, this.path)];
    const changes = [
      ...relocations(this.draft.start.workspace, document, [body], this.folder).filter(
        ({ span }) => !left.some((one) => contains(one, span.start)),
      ),
      ...left.map((span) => replace({ document, span }, '')),
      ...(isOwnName
        ? [replace({ document, span: title }, this.draft.document(this.path) ? '' : `# ${SHARED_NAME}`)]
        : []),
    ].sort((a, b) => a.span.start - b.span.start);
    return rewritten({ document, span: body }, changes).replace(/^\n+/, '').trimEnd();
  }

  /** With their headings and lead-ins, and with the title unless that says nothing new. */
  private carried(document: Document, spans: readonly Span[], folder: string): string {
    const isKnown = this.draft.document(this.path)?.text.includes(ownTitleOf(document));
    const title = isKnown ? titleTextOf(document).replace(/^#\s*/, '') : undefined;
    return carriedText(this.draft.start.workspace, document, spans, { folder, title });
  }

  /** An import of the twin goes, since the twin will import this file. */
  private extended(shared: Document, twin: Document, text: string): Edit {
    const imports = this.loneImports(shared, twin.path).map((span) =>
      replace({ document: shared, span }, ''),
    );
    if (imports.length === 0) return append(shared, `${text}\n`);
    const whole = { start: 0, end: shared.text.length };
    const rest = rewritten({ document: shared, span: whole }, imports).trim();
    return replace({ document: shared, span: whole }, `${[rest, text].filter(Boolean).join('\n\n')}\n`);
  }

  /** Its header and what a tool writes in it stay. */
  private stub(document: Document, own = ''): Edit {
    const folder = dirname(document.path);
    const lead = canImport(document) ? mentionOf(folder, this.path) : pointerTo(relative(folder, this.path));
    const regions = generatedRegions(document).map((span) => document.slice(span));
    const gap = document.bodyStart > 0 && document.text[document.bodyStart - 1] !== '\n' ? '\n' : '';
    return replace(
      { document, span: bodyOf(document) },
      `${gap}${[lead, own, ...regions].filter(Boolean).join('\n\n')}\n`,
    );
  }
}

export const hasTextToMove = (document: Document): boolean => {
  const regions = generatedRegions(document);
  return (
    !isStub(document) &&
    blocksOf(document).some(({ span }) => !regions.some((region) => contains(region, span.start)))
  );
};
