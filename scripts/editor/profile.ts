import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const VSIX = resolve('rulescope.vsix');

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.quickOpen.closeOnFocusLost': false,
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'files.hotExit': 'off',
  'git.enabled': false,
  'json.schemaDownload.enable': false,
  'npm.fetchOnlinePackageInfo': false,
  'typescript.disableAutomaticTypeAcquisition': true,
  'typescript.validate.enable': false,
};

/** A throwaway VS Code profile and home folder, so that no real settings or instruction files take part. */
export class Profile {
  // Only the native call expands a short name of Windows, such as RUNNER~1.
  readonly root = realpathSync.native(mkdtempSync(join(tmpdir(), 'rulescope-')));
  private readonly data = join(this.root, 'data');
  private readonly extensions = join(this.root, 'extensions');
  private readonly home = join(this.root, 'home');
  readonly args = [`--user-data-dir=${this.data}`, `--extensions-dir=${this.extensions}`];
  readonly env = {
    HOME: this.home,
    USERPROFILE: this.home,
    XDG_CONFIG_HOME: join(this.home, '.config'),
    XDG_DATA_HOME: join(this.home, '.local'),
    CLAUDE_CONFIG_DIR: join(this.home, '.claude'),
    CODEX_HOME: join(this.home, '.codex'),
  };

  constructor(settings: object = {}) {
    // On Windows, Electron looks for these below USERPROFILE.
    for (const name of ['Roaming', 'Local']) mkdirSync(join(this.home, 'AppData', name), { recursive: true });
    mkdirSync(join(this.data, 'User'), { recursive: true });
    writeFileSync(
      join(this.data, 'User', 'settings.json'),
      JSON.stringify({ ...QUIET_SETTINGS, ...settings }),
    );
  }

  /** Where VS Code unpacked the .vsix. */
  get installedExtension(): string {
    const name = readdirSync(this.extensions).find((entry) => entry.startsWith('rulescope.'));
    if (!name) throw new Error(`${VSIX} was not installed.`);
    return join(this.extensions, name);
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}
