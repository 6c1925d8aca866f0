import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { VSIX, type Profile } from './profile';

/** The folder in which conda-forge's code-server is installed. */
export const CODE_SERVER = process.env.RULESCOPE_CODE_SERVER;

const SERVER_FLAGS = [
  '--auth=none',
  '--bind-addr=127.0.0.1:0',
  '--disable-telemetry',
  '--disable-update-check',
  '--disable-proxy',
];

/** VS Code served on the loopback address with the .vsix installed, and a browser to show it. */
export class CodeServer {
  private constructor(
    private readonly process: ChildProcess,
    private readonly host: string,
    private readonly browser: Browser,
  ) {}

  static async start(profile: Profile, { askForTrust = false } = {}): Promise<CodeServer> {
    if (!CODE_SERVER)
      throw new Error('Set RULESCOPE_CODE_SERVER to the folder in which code-server is installed.');
    // Its own launcher would take the Node on PATH, which may be too old for it.
    const node = join(CODE_SERVER, 'bin', 'node');
    const args = [join(CODE_SERVER, 'share/code-server/out/node/entry.js'), ...profile.args];
    const env = { ...process.env, ...profile.env, EXTENSIONS_GALLERY: '{}' };
    execFileSync(node, [...args, '--install-extension', VSIX], { env });
    const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
    const flags = askForTrust ? SERVER_FLAGS : [...SERVER_FLAGS, '--disable-workspace-trust'];
    const server = spawn(node, [...args, ...flags], {
      env,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    process.once('exit', () => endGroup(server));
    for await (const line of createInterface(server.stdout)) {
      const host = /listening on http:\/\/([\d.:]+)/.exec(line)?.[1];
      if (!host) continue;
      server.stdout.resume();
      return new CodeServer(server, host, browser);
    }
    await browser.close();
    throw new Error('code-server ended before it listened.');
  }

  async newPage(options?: BrowserContextOptions): Promise<Page> {
    const page = await this.browser.newPage(options);
    page.setDefaultTimeout(90_000);
    return page;
  }

  /** `paths` holds VS Code's start-up options that name a file, such as `openFile`. */
  url(workspace: string, paths: Record<string, string> = {}): string {
    const payload = Object.entries(paths).map(([key, path]) => [key, `vscode-remote://${this.host}${path}`]);
    const kind = workspace.endsWith('.code-workspace') ? 'workspace' : 'folder';
    return `http://${this.host}/?${kind}=${encodeURIComponent(workspace)}&payload=${encodeURIComponent(JSON.stringify(payload))}`;
  }

  async stop(): Promise<void> {
    await this.browser.close();
    if (endGroup(this.process)) await once(this.process, 'exit');
  }
}

/** The extension host and the language server are in the same process group. */
function endGroup({ pid, exitCode, signalCode }: ChildProcess): boolean {
  return pid !== undefined && exitCode === null && signalCode === null && process.kill(-pid, 'SIGKILL');
}

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error('Chromium is not on PATH.');
  return found;
}
