// Packages the extension, checks an example workspace with the command line, and opens it in VS Code.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { playConversation } from './demo/conversation.mjs';
import { EXAMPLE, EXAMPLE_FILE, writeFiles } from './demo/example.mjs';

const project = fileURLToPath(new URL('..', import.meta.url));
const vsix = join(project, 'rulescope.vsix');

function node(args, cwd, accepted = [0]) {
  const { status } = spawnSync(process.execPath, args, { cwd, stdio: 'inherit' });
  if (!accepted.includes(status)) process.exit(status ?? 1);
}

const npm = process.env.npm_execpath;
if (!npm) {
  console.error('Start this with: npm run demo');
  process.exit(2);
}
if (!existsSync(join(project, 'node_modules'))) node([npm, 'ci', '--no-audit', '--no-fund'], project);
node([npm, 'run', '--silent', 'package'], project);

const scratch = mkdtempSync(join(tmpdir(), 'rulescope-'));
const workspace = join(scratch, 'shop');
writeFiles(workspace, EXAMPLE);

// The command line and VS Code inherit these, so neither looks into the user's own agent folders.
process.env.CLAUDE_CONFIG_DIR = join(scratch, 'claude');
process.env.CODEX_HOME = join(scratch, 'codex');

function rulescope(...args) {
  console.log(`\n$ rulescope ${args.join(' ')}\n`);
  // Exit code 1 means findings, which the example is there to have.
  node([join(project, 'dist', 'rulescope.js'), ...args], workspace, [0, 1]);
}

rulescope('check');
rulescope('context', EXAMPLE_FILE);
playConversation(workspace, process.env.CLAUDE_CONFIG_DIR);
rulescope('replay');
console.log(`\nThe example is in ${workspace}`);

// Imported only now, as a fresh clone has no packages at first. It can start Windows' code.cmd.
const { default: spawn } = await import('cross-spawn');
// A profile of its own leaves the user's extensions and settings as they are.
const profile = ['--user-data-dir', join(scratch, 'data'), '--extensions-dir', join(scratch, 'extensions')];
const code = (...args) => spawn.sync('code', [...profile, ...args], { stdio: 'inherit' });

if (code('--install-extension', vsix).status === 0) {
  code('--disable-workspace-trust', '--skip-welcome', workspace, join(workspace, 'CLAUDE.md'));
  console.log('In the new window, click the Rulescope icon in the activity bar, then Conversations.');
} else {
  console.log(`The "code" command could not install the extension, or is not on your PATH.
In VS Code, run "Extensions: Install from VSIX…", choose ${vsix} and open the example.
To see its conversation, start VS Code with CLAUDE_CONFIG_DIR set to ${process.env.CLAUDE_CONFIG_DIR}`);
}
