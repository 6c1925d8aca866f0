/** What an agent's folder declares. The rest of the product knows an agent only through this. */
import type { AgentId } from '../protocol';
import type { Document } from '../text/document';
import type { Fix } from '../text/edit';
import type { Globs } from '../text/globs';
import type { Workspace } from '../workspace/workspace';
import type { Finding } from './finding';
import type { Hooks } from './hooks';
import type { Mention } from './mention';
import type { Project } from './project';
import type { Session } from './source';
import type { Transcripts } from './transcripts';

export interface Agent {
  id: AgentId;
  name: string;
  /** Where `name` could also mean a product that is not modelled. */
  fullName?: string;
  /** What to know when choosing it, in a sentence. */
  note?: string;
  /** The agent that replaces it. While both are in use, what holds only for this one is no warning. */
  successor?: AgentId;
  /** The release that was recorded, if any was. */
  version?: string;
  files: Files;
  /** Its loader. */
  start(workspace: Workspace, launchFolder: string): Session;
  /** What it makes of an `@`: it imports `paths`, tries to import `any-word`, or shows the model `pointers` from the root. */
  imports?: 'paths' | 'any-word' | 'pointers';
  /** Where it finds other imports in a text than Claude Code does. */
  mentionsIn?(document: Document): readonly Mention[];
  /** Its own file, which imports an AGENTS.md that it would not read otherwise. */
  bridge?: { name: string; hidesAgentsMd?: boolean; imports?(path: string): boolean };
  /** It sends a file again for each import of it. */
  repeatsImports?: boolean;
  /** The change of one settings file that gives it more of the rules. `missed` are always-on files that it does not load. */
  shareBySetting?(
    project: Project,
    missed: readonly string[],
  ): Fix | { path: string; reason: string } | undefined;
  rules?: Dialect;
  /** The folder in which its loader finds skills. */
  skills?: string;
  hooks?: Hooks;
  /** It needs no hooks of its own, since it runs this agent's, from any launch folder. */
  runsHooksOf?: AgentId;
  transcripts?: Transcripts;
  /** What to tell someone who has installed the guard for it. `json` reads a file from the root. */
  installNotes?(json: (path: string) => unknown): string[];
  /** Only where they hold hooks and permissions in Claude Code's form. `hooks.file` is the shared layer. */
  settings?(workspace: Workspace, launchFolder: string): LayeredSettings;
  /** Slips that are peculiar to it, under the check that reports them. */
  findings?: Partial<Record<FindingCode, (project: Project) => Iterable<Finding>>>;
}

export type FindingCode = 'never-loaded' | 'broken-import' | 'frontmatter' | 'unreadable';

/** The files that show an agent to be in use, so not those of another agent that it also reads. */
export interface Files {
  names: readonly string[];
  /** The one of `names` that each developer keeps to themselves. */
  personal?: string;
  /** The one of `names` that takes the place of its neighbour, for this agent alone. */
  override?: string;
  /** Its configuration folder. */
  folder: string;
  /** Its settings files, from the root, where they lie outside that folder. */
  settings?: readonly string[];
  /** The files that another product keeps in that folder. */
  foreign?: readonly string[];
  /** Instruction files that are known by their folder, besides its `rules`. */
  places?: readonly { folder: string; file: RegExp; kind?: 'output-style'; keys?: HeaderKeys }[];
  /** Further down, these files do not show it to be in use. */
  onlyAtRoot?: boolean;
  /** Started at the root, it loads a folder's file when it works there. */
  loadsNested?: boolean;
}

/** What completion offers in a header. */
export type HeaderKeys = Record<string, { detail: string; takes?: 'list' | 'flag' }>;

/** How an agent's rules are scoped by a header. */
export interface Dialect {
  folder: string;
  extension: string;
  /** The header key that scopes a rule. */
  key: string;
  keys: HeaderKeys;
  compile(patterns: readonly string[]): Globs;
  /** The field for `key`, in the form that the agent reads best. */
  write(patterns: readonly string[]): string;
  /** Where a header does not mean what it appears to. */
  findings?(document: Document): Finding[];
  /** A further line for the header of a new scoped rule. */
  alsoWrite?: string;
  /** The field that applies a rule always. Absent where a rule without a header is so applied. */
  always?: string;
  /** It skips blank lines above a header. */
  skipsBlankLines?: boolean;
  /** It also reads this agent's rules. */
  alsoReads?: AgentId;
  /** Whether the header of a file outside `folder` shows it to be such a rule. */
  claims?(document: Document): boolean;
  /** The agent's own name for the way that a rule applies. */
  typeOf?(document: Document): string;
}

export interface LayeredSettings {
  layers: readonly { document: Document; value: unknown }[];
  hooksAreOff: boolean;
  hasPowerShell: boolean;
}

export const followsImports = ({ imports }: Agent): boolean => imports === 'paths' || imports === 'any-word';

/** A plain `.md` is a rule only by its folder. */
export const isRuleOf = ({ folder, extension }: Dialect, path: string): boolean =>
  path.endsWith(extension) && (extension !== '.md' || path.includes(`/${folder}/`));

/** Whether an absolute path is that of one of the agent's own instruction files or rules. */
export const isFileOf = ({ files, rules }: Agent, path: string): boolean =>
  files.names.some((name) => path.endsWith(`/${name}`)) || (rules !== undefined && isRuleOf(rules, path));
