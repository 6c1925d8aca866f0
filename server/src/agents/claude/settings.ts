import type { Document } from '../../text/document';
import { child, resolve } from '../../text/paths';
import { dig, digLast, scalarText, strictJsonOf, stringsIn } from '../../workspace/json';
import { markedRoot } from '../../workspace/root';
import type { Workspace } from '../../workspace/workspace';
import type { Finding } from '../finding';
import type { Project } from '../project';

const AGENTS_MODES = [
  'claude-md-or-agents-md',
  'claude-md-and-agents-md',
  'claude-md',
  'managed-only',
] as const;
export type AgentsMode = (typeof AGENTS_MODES)[number];

const MANAGED_FOLDERS: Record<string, string> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:/Program Files/ClaudeCode',
};

interface SettingsLayer {
  path: string;
  document: Document;
  /** Undefined if the file is not strict JSON: Claude Code then ignores all of it. */
  value: unknown;
  owner: 'user' | 'project' | 'managed';
}

const valuesOf = (layers: SettingsLayer[]): unknown[] => layers.map(({ value }) => value);

/** The settings that Claude Code reads when started in one folder. */
export class ClaudeSettings {
  readonly managedFolder: string;
  readonly userFolder: string;
  readonly gitRoot?: string;
  /** Weakest first. */
  readonly layers: SettingsLayer[];

  constructor(
    readonly workspace: Workspace,
    readonly launchFolder: string,
  ) {
    const { host } = workspace;
    this.managedFolder = MANAGED_FOLDERS[host.platform] ?? '/etc/claude-code';
    this.userFolder = resolve(
      launchFolder,
      workspace.env('CLAUDE_CONFIG_DIR') || child(host.home, '.claude'),
    );
    this.gitRoot = markedRoot(host, launchFolder);
    const localFolders = new Set([launchFolder, (host.platform !== 'win32' && this.gitRoot) || launchFolder]);
    const layer = (path: string, owner: SettingsLayer['owner']): SettingsLayer[] => {
      const document = workspace.document(path);
      return document ? [{ path, document, value: strictJsonOf(document).value, owner }] : [];
    };
    this.layers = [
      ...layer(child(this.userFolder, 'settings.json'), 'user'),
      ...layer(child(launchFolder, '.claude/settings.json'), 'project'),
      ...[...localFolders].flatMap((folder) =>
        layer(child(folder, '.claude/settings.local.json'), 'project'),
      ),
      ...layer(child(this.managedFolder, 'managed-settings.json'), 'managed'),
    ];
  }

  /** Whether a switch is on in the environment, or in the `env` setting. */
  flag(name: string): boolean {
    return /^(1|true|yes|on)$/i.test(scalarText(this.get('env', name) ?? this.workspace.env(name)));
  }

  /** The strongest layer's value. */
  get(...keys: string[]): unknown {
    return digLast(valuesOf(this.layers), ...keys);
  }

  /** Like `get`, for settings that a repository may not set. */
  getOutsideProject(...keys: string[]): unknown {
    return digLast(valuesOf(this.layers.filter(({ owner }) => owner !== 'project')), ...keys);
  }

  get hooksAreOff(): boolean {
    return this.get('disableAllHooks') === true;
  }

  get hasPowerShell(): boolean {
    return this.workspace.host.platform === 'win32' || this.flag('CLAUDE_CODE_USE_POWERSHELL_TOOL');
  }

  get excludes(): string[] {
    return this.layers.flatMap(({ value }) => stringsIn(dig(value, 'claudeMdExcludes')));
  }

  get agentsMode(): AgentsMode {
    const chosen = ['cc-plugin-agents-md@builtin', 'agents-md@builtin']
      .map((id) => this.getOutsideProject('pluginConfigs', id, 'options', 'instructionFiles'))
      .find(Boolean);
    return AGENTS_MODES.find((mode) => mode === chosen) ?? 'claude-md-or-agents-md';
  }
}

/** One comment or trailing comma, and its excludes, hooks and permissions are all gone. */
export function* ignoredSettings({ workspace }: Project): Generator<Finding> {
  for (const { document, owner } of new ClaudeSettings(workspace, workspace.root).layers) {
    const { error } = strictJsonOf(document);
    if (!error || owner === 'managed') continue;
    const outcome = document.readFailure
      ? 'These settings were not read'
      : 'Claude Code ignores all of these settings';
    yield { document, span: error.span, message: `${outcome}, because ${error.message}.` };
  }
}
