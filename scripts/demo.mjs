// Packages the extension, answers the README's three questions for an example workspace, and opens it in VS Code.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { playConversation } from './demo/conversation.mjs';
import { EXAMPLE, EXAMPLE_FILE, writeFiles } from './demo/example.mjs';
import { QUESTIONS } from './demo/questions.mjs';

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

for (const [index, { question, args, needsConversation }] of QUESTIONS.entries()) {
  const heading = `${index + 1}. ${question}`;
  console.log(`\n${heading}\n${'='.repeat(heading.length)}`);
  // Played no sooner, because the files that it writes would add to the findings.
  if (needsConversation) playConversation(workspace, process.env.CLAUDE_CONFIG_DIR);
  rulescope(...args);
}
console.log(`\nThe example is in ${workspace}\nIn VS Code, with ${EXAMPLE_FILE} open:`);
for (const [index, { question, inEditor }] of QUESTIONS.entries())
  console.log(`  ${index + 1}. ${question} ${inEditor}`);

// Imported only now, as a fresh clone has no packages at first. It can start Windows' code.cmd.
const { default: spawn } = await import('cross-spawn');
// A profile of its own leaves the user's extensions and settings as they are.
const profile = ['--user-data-dir', join(scratch, 'data'), '--extensions-dir', join(scratch, 'extensions')];
const code = (...args) => spawn.sync('code', [...profile, ...args], { stdio: 'inherit' });

if (code('--install-extension', vsix).status === 0) {
  code('--disable-workspace-trust', '--skip-welcome', workspace, join(workspace, EXAMPLE_FILE));
} else {
  console.log(`\nThe "code" command could not install the extension, or is not on your PATH.
In VS Code, run "Extensions: Install from VSIX…", choose ${vsix} and open the example.
To see its conversation, start VS Code with CLAUDE_CONFIG_DIR set to ${process.env.CLAUDE_CONFIG_DIR}`);
}
