import type { Document } from '../../text/document';
import { type Globs, anchoredGlobs } from '../../text/globs';
import { child, isWithin } from '../../text/paths';
import type { Workspace } from '../../workspace/workspace';
import { type Source, type Verdict, asImport, copyOf, never, onRead, probe, sourceOf } from '../source';
import { claudePathsOf } from './header';
import { type ImportWalk, followImports, needsApproval } from './imports';
import { claudeTextOf } from './mentions';
import type { AgentsMode, ClaudeSettings } from './settings';

const CLAUDE_NAMES = ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'];
const RULES = '.claude/rules';
const AGENTS_NAMES = ['AGENTS.md', '.claude/AGENTS.md'];
const MAX_FILE_BYTES = 4 * 1024 * 1024;

export const offByMode = (mode: AgentsMode): Verdict =>
  never('switched-off', 'switched off', `Your instructionFiles setting is "${mode}".`, 'recorded');

/** One sweep of Claude Code's: the launch, or one folder on a read. */
export interface Pass {
  /** How a file without `paths` loads. */
  verdict: Verdict;
  /** A read triggers a scoped rule only inside this folder. */
  trigger: string;
  visited: Set<string>;
  owner: 'managed' | 'user' | 'project';
}

/** Reads the CLAUDE.md family, rules and AGENTS.md of one folder at a time. */
export class FolderReader {
  private readonly excludes?: Globs;

  constructor(
    private readonly workspace: Workspace,
    private readonly launchFolder: string,
    private readonly settings: ClaudeSettings,
  ) {
    const patterns = settings.excludes.map((pattern) => pattern.replace(/\\(?![[\]()])/g, '/'));
    if (patterns.length > 0) this.excludes = anchoredGlobs(patterns);
  }

  /** A project folder's own files in Claude Code's order, which decides whether an import or a rules folder takes a file first. */
  project(folder: string, pass: Pass): Source[] {
    const names =
      pass.verdict.loads === 'on-read' ? [...CLAUDE_NAMES, RULES] : CLAUDE_NAMES.toSpliced(2, 0, RULES);
    return names.flatMap((name) =>
      name === RULES ? this.rules(child(folder, name), folder, pass) : this.file(child(folder, name), pass),
    );
  }

  /** A file of the CLAUDE.md family that has text hides AGENTS.md. */
  hider(folder: string): string | undefined {
    // The user's own file is not the home folder's project file.
    const userFile = child(this.settings.userFolder, 'CLAUDE.md');
    return this.ownFile(
      folder,
      (own, path) => path !== userFile && (claudeTextOf(own) !== '' || this.isOnlyUnreadableToUs(own)),
    );
  }

  agentsFiles(folder: string, pass: Pass, hider: string | undefined): Source[] {
    const { workspace } = this;
    const mode = this.settings.agentsMode;
    return AGENTS_NAMES.flatMap((name) => {
      const path = child(folder, name);
      const document =
        path === child(this.settings.userFolder, 'AGENTS.md') ? undefined : workspace.document(path);
      if (!document) return [];
      if (mode === 'claude-md' || mode === 'managed-only') return probe(workspace, path, offByMode(mode));
      const twin = this.ownFile(
        folder,
        (own) => own !== document && claudeTextOf(own) === claudeTextOf(document),
      );
      if (twin && claudeTextOf(document) !== '')
        return probe(workspace, path, copyOf(workspace.display(twin), 'Claude Code'));
      if (!hider || mode === 'claude-md-and-agents-md') return this.file(path, pass);
      const shown = workspace.display(hider);
      const where = shown.includes('/') ? '' : ' at the root';
      const reason = `Claude Code reads AGENTS.md only where it finds no file of its own, and ${shown} exists${where}.`;
      const hidden = never('hidden', `hidden by ${shown}`, reason, 'recorded');
      return probe(workspace, path, hidden, { other: hider });
    });
  }

  file(path: string, pass: Pass): Source[] {
    return this.take(path, 'instructions', pass, () => pass.verdict);
  }

  /** @param base The folder that the rules' `paths` start from. */
  rules(folder: string, base: string, pass: Pass): Source[] {
    const { workspace } = this;
    // Files that a rule imports go by their own `paths`, not by the rule's.
    const verdictFor = (document: Document): Verdict => {
      const paths = claudePathsOf(document);
      if (!paths) return pass.verdict;
      const reason =
        'Claude Code loads it when it reads or writes a file that its paths match. A new file is written before the rule arrives.';
      return onRead(
        { folder: pass.trigger, patterns: { written: paths.written, globs: paths.globs, bases: [base] } },
        'returns-on-read',
        reason,
        'recorded',
      );
    };
    return workspace.walk(folder).flatMap((path) => {
      const real = workspace.host.realPath(path);
      if (!path.endsWith('.md') || !real.endsWith('.md')) {
        const reason = path.endsWith('.md')
          ? 'Claude Code follows a link in a rules folder only to a .md file.'
          : 'Claude Code loads only .md files from a rules folder.';
        const verdict = never('wrong-extension', 'not a .md file', reason, 'recorded');
        const looksLikeRule = /\.(md|mdc|markdown|txt)$/i.test(path);
        return looksLikeRule ? probe(workspace, path, verdict, { kind: 'rule' }) : [];
      }
      if (real !== path && pass.owner === 'project' && !isWithin(this.launchFolder, real)) {
        return [sourceOf({ path, kind: 'rule' }, needsApproval('It links to a file', 'outside-launch'))];
      }
      return this.take(path, 'rule', pass, verdictFor);
    });
  }

  /** The first file of the CLAUDE.md family here that is not excluded and passes a test. */
  private ownFile(folder: string, passes: (document: Document, path: string) => boolean): string | undefined {
    return CLAUDE_NAMES.map((name) => child(folder, name)).find((path) => {
      const document = this.workspace.document(path);
      return document && !this.exclusion(path) && passes(document, path);
    });
  }

  private take(
    path: string,
    kind: Source['kind'],
    pass: Pass,
    verdictFor: (document: Document) => Verdict,
  ): Source[] {
    const { workspace } = this;
    const document = workspace.document(path);
    if (!document || pass.visited.has(document.path)) return [];
    const exclusion = (candidate: string): Verdict | undefined =>
      pass.owner === 'managed' ? undefined : this.exclusion(candidate);
    // Only a rule is also excluded by the path that it links to.
    const refusal =
      exclusion(path) ?? (kind === 'rule' ? exclusion(document.path) : undefined) ?? this.oversize(document);
    if (refusal) return [sourceOf({ path, kind, document }, refusal)];
    pass.visited.add(document.path);
    const source = sourceOf({ path, kind, document, sent: claudeTextOf }, verdictFor(document));
    const walk: ImportWalk = {
      workspace,
      boundary: pass.owner === 'user' ? undefined : this.launchFolder,
      visited: pass.visited,
      exclusion,
      verdictFor: (imported, importer) => this.asImport(verdictFor(imported), importer),
    };
    return [source, ...followImports(walk, source)];
  }

  private asImport(verdict: Verdict, importer: Source): Verdict {
    if (verdict.scope?.patterns || (verdict.loads !== 'launch' && verdict.loads !== 'on-read'))
      return verdict;
    const name = this.workspace.display(importer.path);
    const together = asImport(verdict, name, 'Claude Code');
    const reason = `${name} imports it, and an import loads whether or not that rule's paths ever match.`;
    return importer.scope?.patterns ? { ...together, reason } : together;
  }

  private exclusion(path: string): Verdict | undefined {
    if (!this.excludes?.matches(path)) return undefined;
    return never(
      'excluded',
      'excluded in settings',
      'A claudeMdExcludes pattern in the settings matches it.',
      'recorded',
    );
  }

  private sizeOf(document: Document): number | undefined {
    const content = document.readFailure ? this.workspace.host.read(document.path) : undefined;
    return content && 'bytes' in content ? content.bytes : undefined;
  }

  /** A file that is too large for us, or not UTF-8, still counts as a file to Claude Code. */
  private isOnlyUnreadableToUs(document: Document): boolean {
    return this.sizeOf(document) !== undefined && !this.oversize(document);
  }

  private oversize(document: Document): Verdict | undefined {
    if ((this.sizeOf(document) ?? 0) <= MAX_FILE_BYTES) return undefined;
    return never(
      'over-budget',
      'over 4 MiB',
      'Claude Code drops a file of more than 4 MiB whole.',
      'documented',
    );
  }
}
