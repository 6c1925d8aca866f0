// Runs test/editor/ inside a real VS Code, against the packaged extension. An argument picks tests by name.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runTests, runVSCodeCommand } from '@vscode/test-electron';
import { build } from 'esbuild';
import { CODE_SERVER, CodeServer } from './code-server';
import { Profile, VSIX } from './profile';

const TIME_LIMIT = 30 * 60_000;

interface Run {
  profile: Profile;
  workspace: string;
  /** Bundles the suite into the installed extension, whose `vscode` module it then shares. */
  bundleSuite(): Promise<string>;
}

async function inDesktop({ profile, workspace, bundleSuite }: Run): Promise<number> {
  await runVSCodeCommand([...profile.args, '--install-extension', VSIX]);
  return runTests({
    extensionDevelopmentPath: profile.installedExtension,
    extensionTestsPath: await bundleSuite(),
    extensionTestsEnv: profile.env,
    launchArgs: [workspace, ...profile.args, '--use-mock-keychain'],
  });
}

async function inCodeServer({ profile, workspace, bundleSuite }: Run): Promise<number> {
  const server = await CodeServer.start(profile);
  try {
    const page = await server.newPage();
    let finish: (code: number) => void;
    const exitCode = new Promise<number>((resolve) => (finish = resolve));
    // VS Code calls these two when it runs extension tests in a browser.
    await page.exposeFunction('codeAutomationExit', (code: number) => finish(code));
    await page.exposeFunction('codeAutomationLog', (_level: string, [first]: unknown[]) => {
      if (typeof first === 'string' && first.startsWith('suite: '))
        console.log(first.slice('suite: '.length));
    });
    page.on('crash', () => finish(1));
    const paths = {
      extensionDevelopmentPath: profile.installedExtension,
      extensionTestsPath: await bundleSuite(),
    };
    await page.goto(server.url(workspace, paths));
    return await exitCode;
  } finally {
    await server.stop();
  }
}

/** VS Code takes a language model only from an extension that declares its vendor. */
function declareStandInModel(extension: string): void {
  const path = join(extension, 'package.json');
  const manifest = JSON.parse(readFileSync(path, 'utf8'));
  manifest.contributes.languageModelChatProviders = [{ vendor: 'stand-in', displayName: 'Stand-in' }];
  writeFileSync(path, JSON.stringify(manifest));
}

async function main(): Promise<void> {
  process.env.RULESCOPE_TEST_FILTER = process.argv[2] ?? '';
  setTimeout(() => {
    console.error('The editor suite did not finish in time.');
    process.exit(1);
  }, TIME_LIMIT).unref();

  const profile = new Profile();
  // Each test adds a folder of its own. The first stays, because replacing it restarts every extension.
  const workspace = join(profile.root, 'suite.code-workspace');
  mkdirSync(join(profile.root, 'first'));
  writeFileSync(workspace, JSON.stringify({ folders: [{ path: 'first' }] }));
  const bundleSuite = async (): Promise<string> => {
    declareStandInModel(profile.installedExtension);
    const outfile = join(profile.installedExtension, 'suite.js');
    await build({
      entryPoints: ['test/editor/index.ts'],
      outfile,
      bundle: true,
      platform: 'node',
      external: ['vscode'],
      logLevel: 'error',
    });
    return outfile;
  };
  try {
    process.exitCode = await (CODE_SERVER ? inCodeServer : inDesktop)({ profile, workspace, bundleSuite });
  } finally {
    profile.remove();
  }
}

main().catch((error: unknown) => {
  console.error(String(error));
  if (!CODE_SERVER)
    console.error('Where VS Code cannot be downloaded, use code-server: see docs/testing.md.');
  process.exit(1);
});
