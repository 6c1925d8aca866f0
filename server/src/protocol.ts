/** The custom requests between the editor and the server. Lines start at 1, as on the command line. */
import type { WorkspaceEdit } from 'vscode-languageserver';

/** `npm run docs` writes this list from `agents/registry.ts`. */
export const AGENT_IDS = [
  'claude',
  'cursor',
  'codex',
  'copilot-cli',
  'copilot',
  'gemini',
  'opencode',
] as const;
export type AgentId = (typeof AGENT_IDS)[number];

export type Loads = 'launch' | 'on-read' | 'on-request' | 'manual' | 'conditional' | 'never' | 'unknown';
export type AfterCompaction = 'kept' | 'returns-on-read' | 'lost' | 'unknown';
export type SourceKind = 'instructions' | 'rule' | 'import' | 'memory' | 'output-style' | 'skill' | 'hook';
export type Severity = 'error' | 'warning' | 'info' | 'hint';

export type ChangeKind = 'lost' | 'narrowed' | 'reworded' | 'moved' | 'widened' | 'gained';

export interface ContextParams {
  /** Any file, saved or not. An untitled one counts as a new file at the root. */
  uri: string;
  /** Defaults to the first agent in use. */
  agent?: AgentId;
  /** Relative to the root, which is `.`. Defaults to the editor's folder that holds the file. */
  launchFolder?: string;
  /** One of the agent's `subagents`. Any other name stands for the main conversation. */
  subagent?: string;
}

export interface FindingView {
  code: string;
  severity: Severity;
  message: string;
}

/** How a rule fared in the replayed conversations. */
export interface ScoreView {
  /** A few words, such as `broken 3 of 12` or `not checked`. */
  summary: string;
  /** Plain sentences. */
  detail: string;
  chances: number;
}

/** How a rule differs from the last commit. */
export interface ChangeMark {
  change: ChangeKind;
  /** A clause, such as `added to CLAUDE.md`. */
  cause: string;
  /** Its earlier words, if they differ. */
  was?: string;
}

/** Rules that the agent had for the file at the last commit, and has for it no more. */
export interface LossView {
  cause: string;
  /** Such as `12 rules, 3 code lines`. */
  count: string;
  /** `place` is where it was, and `target` where its words still stand. */
  rules: { text: string; place: string; target?: { uri: string; line: number } }[];
}

export interface RuleView {
  line: number;
  column: number;
  /** Without emphasis marks and link targets, as are the headings. */
  text: string;
  /** Outermost first. */
  headings: { line: number; text: string }[];
  findings: FindingView[];
  /** A deny line stops this agent, from this launch folder, from breaking the rule. */
  enforced: boolean;
  /** Absent until conversations have been replayed. */
  score?: ScoreView;
  sinceCommit?: ChangeMark;
}

export interface SourceView {
  /** Unique within one context and stable across edits. */
  id: string;
  path: string;
  uri: string;
  kind: SourceKind;
  loads: Loads;
  afterCompaction: AfterCompaction;
  /** A few words, such as `on read: src/**` or `hidden by CLAUDE.md`. */
  summary: string;
  /** A few words, such as `dropped until a file there is read`. */
  compactionSummary: string;
  /** Why it loads or does not, in a plain sentence. */
  reason: string;
  /** How we know, such as `Recorded from Claude Code 2.1.358.` */
  evidence: string;
  /** Null for a hook, whose text is unknown. */
  tokens: number | null;
  rules: RuleView[];
  /** The file's findings that are on none of its rules. */
  findings: FindingView[];
  /** What the observe hook logged in the latest conversation. A replay also gives `unpredicted`. */
  observed?: 'seen' | 'dropped' | 'unpredicted';
}

export interface Totals {
  rules: number;
  tokens: number;
}

export interface ContextView {
  /** Relative to the root, or absolute outside it. */
  file: string;
  rootUri: string;
  agent: AgentId;
  /** Absent for the main conversation. */
  subagent?: string;
  /** `note` is a sentence for whoever chooses among them. */
  agents: { id: AgentId; name: string; inUse: boolean; note?: string; subagents: string[] }[];
  launchFolder: string;
  /** Folders worth offering as launch folders, relative to the root. */
  launchFolders: string[];
  /** For a file that does not exist yet: which sources its first write is made without. */
  firstWrite?: string;
  hasInstructionFiles: boolean;
  /** The root has some itself. The user's own files, and those above the root, do not count. */
  hasOwnInstructions: boolean;
  atLaunch: Totals;
  /** Sources that load at `launch` or `on-read`. */
  beforeCompaction: Totals;
  /** Those of them that are `kept`. */
  afterCompaction: Totals;
  sources: SourceView[];
  /** Absent where there is no commit to compare with, and for a subagent. */
  lostSinceCommit?: LossView[];
  /** Their sum, such as `12 rules, 3 code lines`. */
  lostInAll?: string;
}

export interface WhyParams {
  /** The instruction file. */
  uri: string;
  line: number;
  /** Picks one of several rules on the line. Without it, the first that starts there. */
  column?: number;
  /** The `rule` of an earlier answer, which finds it again after edits have moved or reworded it. */
  rule?: string;
  /** The file the agent was working on. */
  forUri?: string;
  agent?: AgentId;
  /** Without `agent`: the one to answer for, unless the rule's file is meant for another. */
  preferredAgent?: AgentId;
  launchFolder?: string;
  subagent?: string;
}

export interface WhyStep {
  question: string;
  /** `clear`: it was checked, and is not the cause. `unseen`: it was not checked, and `detail` says why. */
  verdict: 'cause' | 'clear' | 'unseen';
  detail: string;
}

export interface WhyView {
  /** As written. */
  rule: string;
  /** Without emphasis marks and link targets. */
  words: string;
  /** Where it starts. The path is relative to the root, or absolute outside it. */
  path: string;
  line: number;
  column: number;
  agent: AgentId;
  subagent?: string;
  /** The file that the answer is about. */
  forFile: string;
  steps: WhyStep[];
  /** Pass an `id` to `rulescope/applyWhyFix`. */
  fixes: { id: number; title: string }[];
}

/** Where moved sections go. Paths are relative to the root. */
export type Destination =
  | { kind: 'folder'; folder: string }
  | { kind: 'rule'; patterns: string[] }
  | { kind: 'skill'; name: string; description: string }
  | { kind: 'document'; path: string };

export interface SectionView {
  /** Of its heading. */
  line: number;
  title: string;
  level: number;
  /** Both count the sections inside it. */
  lines: number;
  tokens: number;
  /** A name for a skill, and a path for a linked document, to start from. */
  slug: string;
  newDocument: string;
  /** Where its own words say that it belongs. Mostly empty. */
  suggested: Destination[];
}

export interface SectionsView {
  path: string;
  lines: number;
  maxLines: number;
  sections: SectionView[];
  /** The folders below the one that the file is about, shallow ones first. */
  folders: string[];
}

/** What a move means for some agents, or for an imported file. */
export interface MoveEffect {
  subject: string;
  detail: string;
}

export interface MovePlan {
  title: string;
  linesAfter: number;
  effects: MoveEffect[];
  edit: WorkspaceEdit;
}

/** For a file whose text differs from its AGENTS.md: move that text there, keep it for the file's own agent, or change nothing. */
export type ShareChoice = 'merge' | 'keep' | 'leave';

export interface TwinView {
  path: string;
  /** The AGENTS.md beside it. */
  sharedPath: string;
  /** Paragraphs, bullets and the like that only it has, and that both have. */
  ownBlocks: number;
  sharedBlocks: number;
  /** Those that only it has. */
  ownText: string;
  /** It already leads to the AGENTS.md, so nobody need be asked. */
  isSettled: boolean;
}

/** Paths are relative to the root. */
export interface ShareView {
  /** What changes, a sentence each. */
  steps: string[];
  twins: TwinView[];
  /** Always-on rules, for which `merge` may be chosen too. */
  rules: string[];
  /** Files that could not be changed or made. */
  left: { path: string; reason: string }[];
  /** What some agents still miss afterwards. `who` is the start of a sentence, such as `Codex misses`. */
  gaps: { agents: AgentId[]; who: string; reason: string; paths: string[] }[];
  /** What the bridges cost, a sentence each. */
  notes: string[];
}

export interface SharePlanView extends ShareView {
  /** A unified diff. */
  patch: string;
  edit: WorkspaceEdit;
}

export interface MapParams extends ContextParams {
  /** Allows the page's own style and script under its content security policy. */
  nonce: string;
}

/** What the map and the page of changes post to the editor when a link is clicked. */
export interface LinkMessage {
  open?: string;
  line?: number;
}

export type BreakCause = 'in-context' | 'dropped' | 'not-loaded';

export interface BreakView {
  /** Unique within its conversation, and the same when that is read again. */
  id: string;
  /** In milliseconds since 1970. */
  time?: number;
  /** What the agent did, as one line. */
  deed: string;
  /** Without emphasis marks and link targets. */
  rule: string;
  cause: BreakCause;
  /** The number of its card on the timeline, which the breaks of one rule with one cause share. */
  card: number;
  /** The cause, in a sentence. */
  why: string;
}

export interface ConversationView {
  /** Unique among all roots. */
  id: string;
  rootUri: string;
  agentName: string;
  /** Of its last record, in milliseconds since 1970. */
  ended?: number;
  launchFolder: string;
  steps: number;
  /** How many of them were not fully checked. */
  unjudgedSteps: number;
  compactions: number;
  /** Some of its context is not in the transcript, and was worked out from how the agent loads files. */
  isInferred: boolean;
  breaks: BreakView[];
}

export interface ConversationsView {
  /** Newest first. */
  conversations: ConversationView[];
  /** What could not be read or judged, a sentence each. */
  problems: string[];
}

/** What the timeline's page posts to its webview. The server alone knows which place or edit an id stands for. */
export interface TimelineMessage {
  open?: string;
  fix?: string;
  /** The page has loaded, and can be told which break to go to. */
  ready?: boolean;
}

export interface TimelinePlace {
  uri: string;
  line?: number;
}

export type OptionalHook = 'remind' | 'learn' | 'observe';

export interface GuardDraft {
  id: string;
  /** The deny line as it would be written, for the user to edit. */
  line: string;
  /** A few words on what it would forbid. */
  label: string;
  /** The admission or correction that prompted it. */
  quote: string;
  count: number;
}

export interface GuardStatus {
  installed: boolean;
  hooks: OptionalHook[];
  /** Repeated ones first. */
  drafts: GuardDraft[];
}

export interface ProhibitionView {
  /** The same for as long as the file's path and the rule's words are. */
  id: string;
  /** Relative to the root. */
  path: string;
  uri: string;
  line: number;
  /** The words that forbid. */
  text: string;
  status: 'enforced' | 'ready' | 'prose';
  /** What its lines would stop, or why it has none. */
  reason: string;
}

export interface SuggestionsView {
  /** `outdated`: its script would pass over a key of some line, or an agent in use lacks its hook. */
  guard: 'installed' | 'outdated' | 'missing';
  prohibitions: ProhibitionView[];
}

export interface GuardOutcome {
  ok: boolean;
  messages: string[];
}

/**
 * Each request's parameters and result. A result is null where there is nothing to say. Those that scan the code
 * or read transcripts, and the map, can be cancelled, and then end in the error `RequestCancelled`.
 */
export interface Requests {
  'rulescope/context': [ContextParams, ContextView | null];
  'rulescope/why': [WhyParams, WhyView | null];
  /** The server applies the fix through `workspace/applyEdit`. */
  'rulescope/applyWhyFix': [WhyParams & { id: number }, boolean];
  'rulescope/sections': [{ uri: string }, SectionsView | null];
  /** `lines` are those of the chosen headings. Nothing changes until the client applies the edit. */
  'rulescope/planMove': [{ uri: string; lines: number[]; destination: Destination }, MovePlan | Refusal];
  /** `choices` are by path. Nothing changes until the client applies the edit. */
  'rulescope/planShare': [
    { rootUri: string; choices?: Record<string, ShareChoice> },
    SharePlanView | Refusal,
  ];
  /** A whole HTML page. */
  'rulescope/map': [MapParams, string | null];
  /** A whole HTML page, of what differs from the last commit. */
  'rulescope/changes': [{ rootUri: string; nonce: string }, { html: string } | Refusal];
  /** Reads the transcripts that changed since the last time. It is null in an untrusted workspace. */
  'rulescope/conversations': [{ workDoneToken?: string }, ConversationsView | null];
  /** A whole HTML page, of a conversation that was listed. It reads no transcript. */
  'rulescope/timeline': [{ conversation: string; nonce: string }, string | null];
  /** Where a link on that page leads. A mark leads to its rule, and then to its code. */
  'rulescope/timeline/places': [{ conversation: string; id: string }, TimelinePlace[]];
  /** The edit behind a button on that page. Null if that fix is no longer on offer. */
  'rulescope/timeline/fix': [
    { conversation: string; id: string },
    { edit: WorkspaceEdit; rule: TimelinePlace } | null,
  ];
  /** Null once all is reviewed. `isChatOnly` is for a model that can neither read the repository nor run a command. */
  'rulescope/review/brief': [
    { rootUri: string; size?: number; isChatOnly?: boolean },
    BriefView | Refusal | null,
  ];
  /** Verifies a model's reply and writes `.rulescope/review.json`. */
  'rulescope/review/answer': [{ rootUri: string; text: string; model?: string }, ReviewOutcome | Refusal];
  /** Forgets which files have been reviewed, and keeps the findings. */
  'rulescope/review/restart': [{ rootUri: string }, Refusal | null];
  'rulescope/guard/status': [{ rootUri: string }, GuardStatus];
  'rulescope/guard/install': [{ rootUri: string; hooks: OptionalHook[] }, GuardOutcome];
  'rulescope/guard/uninstall': [{ rootUri: string }, GuardOutcome];
  'rulescope/guard/suggest': [{ rootUri: string }, SuggestionsView | null];
  /** The edit that adds the lines of these prohibitions. Nothing changes until the client applies it. */
  'rulescope/guard/planLines': [{ rootUri: string; ids: string[] }, { edit: WorkspaceEdit } | Refusal];
  /** `line` replaces the draft's own on `accept`. */
  'rulescope/guard/review': [
    { rootUri: string; id: string; decision: 'accept' | 'discard'; line?: string },
    GuardOutcome,
  ];
}

/** Server to client, without parameters: answers may have changed, so ask again. */
export const CHANGED_NOTIFICATION = 'rulescope/changed';

/** Client to server, without parameters: files that no watcher covers may have changed. */
export const REFRESH_NOTIFICATION = 'rulescope/refresh';

/** The client's command behind a header's code lens. Its one argument is a `FileListing`. */
export const SHOW_FILES_COMMAND = 'rulescope.showFiles';

/** The client's command for a fix that changes another file. Its one argument is a `WorkspaceEdit`. */
export const APPLY_FIX_COMMAND = 'rulescope.applyFix';

/** The client's command that asks what to move, and where. It gets the file's URI, and the line of a heading or none. */
export const MOVE_SECTION_COMMAND = 'rulescope.moveSection';

export interface FileListing {
  title: string;
  total: number;
  /** The first of them. */
  files: { path: string; uri: string }[];
}

export interface InitializationOptions {
  /** False in an untrusted workspace: the server then runs no git and installs nothing. */
  trusted?: boolean;
  /** The client's own commands that a code action or a lens may name. */
  commands?: string[];
}

/** In characters of instruction text. Files are split into parts, and the least size has room for any two. */
export const BRIEF_SIZES = { least: 25_000, usual: 100_000 };

/** The next brief of a review, and what all those that are left amount to. */
export interface BriefView {
  text: string;
  briefs: number;
  /** There may be more than were counted. */
  isCapped: boolean;
  /** Relative to the root. */
  files: string[];
  characters: number;
}

export interface ReviewOutcome {
  kept: { path: string; line: number; why: string }[];
  /** `number` counts the reply's findings from 1, `at` is the place that it gave for its rule, and `reason` is a clause. */
  thrownAway: { number: number; at?: string; reason: string }[];
  briefsLeft: number;
}

/** Why nothing was done, in a sentence. */
export interface Refusal {
  refusal: string;
}
