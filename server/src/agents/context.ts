import type { Loads } from '../protocol';
import { type Rule, readingOf, rulesOf } from '../prose';
import type { Document } from '../text/document';
import { cached, memoize } from '../text/memo';
import { dirname, foldersBelow, isWithin } from '../text/paths';
import { estimateTokens } from '../text/tokens';
import type { Workspace } from '../workspace/workspace';
import type { Agent } from './agent';
import { covers } from './scope';
import { type Session, type Source, endsPastCut, failedSource, isLoaded, never, sourceOf } from './source';

const STRENGTH: readonly Loads[] = [
  'launch',
  'on-read',
  'on-request',
  'manual',
  'conditional',
  'unknown',
  'never',
];

/** One agent started in one folder, with its answers remembered. */
export class Launch {
  private readonly session: Session;
  readonly atLaunch: readonly Source[];
  /** The subagent that this is, and not the main thread. */
  readonly subagent?: string;
  private readonly folders = new Map<string, readonly Source[]>();

  constructor(
    readonly workspace: Workspace,
    readonly agent: Agent,
    readonly folder: string,
    subagentName?: string,
  ) {
    try {
      this.session = agent.start(workspace, folder);
      const subagent =
        subagentName === undefined
          ? undefined
          : this.session.subagents?.().find(({ name }) => name === subagentName);
      this.subagent = subagent?.name;
      this.atLaunch = subagent?.atLaunch() ?? this.session.atLaunch;
    } catch (error) {
      this.atLaunch = [failedSource({ path: folder }, error)];
      this.session = { atLaunch: this.atLaunch, inFolder: () => [] };
    }
  }

  get subagentNames(): string[] {
    return (this.session.subagents?.() ?? []).map(({ name }) => name);
  }

  /** Reading a file outside it loads nothing. */
  private get readsWithin(): string {
    return this.session.readsWithin ?? this.folder;
  }

  /** The folders below the root that hold a file with a name from the agent's settings. */
  get configuredFolders(): string[] {
    const { workspace } = this;
    return (this.session.configuredNames ?? []).flatMap((name) =>
      workspace.files
        .withSegment(name)
        .flatMap((path) => (path.endsWith(`/${name}`) ? [dirname(workspace.absolute(path))] : [])),
    );
  }

  inFolder(folder: string): readonly Source[] {
    return cached(this.folders, folder, () => {
      try {
        return this.session.inFolder(folder);
      } catch (error) {
        return [failedSource({ path: folder }, error)];
      }
    });
  }

  /** Each file once: what is in context while the agent works on this file, and what one would expect there and is not. */
  contextFor(file: string): Source[] {
    const { workspace, folder } = this;
    const onTheWay = (top: string): Source[] =>
      foldersBelow(top, dirname(file)).flatMap((below) =>
        isWithin(below, folder) ? [] : this.inFolder(below),
      );
    if (isWithin(this.readsWithin, file))
      return eachFileOnce(
        [...this.atLaunch, ...onTheWay(this.readsWithin)].map((source) => this.narrow(source, file)),
      );
    const beside = onTheWay(workspace.root).map((source) =>
      isLoaded(source) ? this.outsideLaunch(source) : source,
    );
    return eachFileOnce([...this.atLaunch.map((source) => this.narrow(source, file)), ...beside]);
  }

  private narrow(source: Source, file: string): Source {
    const { scope } = source;
    if (!scope || covers(scope, file)) return source;
    if (!isWithin(this.readsWithin, file)) return this.outsideLaunch(source);
    const patterns = scope.patterns?.written.join(', ');
    const reason = `As ${this.agent.name} reads its patterns (${patterns}), none matches ${this.workspace.display(file)}.`;
    return sourceOf(source, never('no-match', `no match: ${patterns}`, reason, source.evidence));
  }

  private outsideLaunch(source: Source): Source {
    const reason = `The file is outside the folder that ${this.agent.name} was started in, so reading it loads nothing.`;
    return sourceOf(source, never('outside-launch', 'outside the launch folder', reason, source.evidence));
  }
}

/** Tells sources apart. Two names for one file are one source. */
export const identityOf = (source: Source): string =>
  (source.document?.path ?? source.path) + (source.key ? `#${source.key}` : '');

/** That a file is another agent's under one of its names says least. */
const rankOf = ({ loads, cause }: Source): number =>
  STRENGTH.indexOf(loads) + Number(cause === 'other-agent');

/** Keeps the strongest way in which each file loads. */
export function eachFileOnce(sources: readonly Source[]): Source[] {
  const strongest = new Map<string, Source>();
  for (const source of sources) {
    const known = strongest.get(identityOf(source));
    if (!known || rankOf(source) < rankOf(known)) strongest.set(identityOf(source), source);
  }
  return sources.filter((source) => strongest.get(identityOf(source)) === source);
}

const isProse = (path: string): boolean =>
  /\.(md|mdc|txt|text|rst|adoc|asciidoc|org)$|(^|\/)\.?[^./]+$/i.test(path);

/** A label such as "Before you commit:" only introduces the rules below it. */
const statementsOf = memoize((document: Document) =>
  rulesOf(document).filter((rule) => !rule.label || readingOf(rule).kind !== 'label'),
);

/** A skill sends only its description, and an imported `package.json` has no rules. */
export const holdsRules = ({ document, kind }: Source): boolean =>
  !!document && kind !== 'skill' && (kind !== 'import' || isProse(document.path));

/** A source's rules, without those past a cut. */
export function rulesIn(source: Source): readonly Rule[] {
  const { document, cut } = source;
  if (!document || !holdsRules(source)) return [];
  const rules = statementsOf(document);
  if (!cut) return rules;
  const cutShort = (rule: Rule): Rule => ({
    ...rule,
    text: document.text.slice(rule.span.start, cut.offset).replace(/\s+/g, ' '),
  });
  return rules
    .filter(({ span }) => span.start < cut.offset)
    .map((rule) => (endsPastCut(source, rule.span) ? cutShort(rule) : rule));
}

const tokenCache = memoize<Document, Map<unknown, number>>(() => new Map());

/** Null where the text is unknown. */
export function tokensIn({ document, sent, cut }: Source): number | null {
  if (!document) return null;
  return cached(tokenCache(document), cut?.offset ?? sent, () =>
    estimateTokens(cut ? document.text.slice(0, cut.offset) : (sent?.(document) ?? document.text)),
  );
}

export const totalTokens = (sources: readonly Source[]): number =>
  sources.reduce((sum, source) => sum + (tokensIn(source) ?? 0), 0);
