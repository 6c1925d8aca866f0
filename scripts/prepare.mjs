// npm builds a package from a git URL in a temporary clone. For a global install, as pre-commit's is, it passes
// --global on to that clone, and so leaves out the tools that the build needs.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (process.env.npm_config_global === 'true' && !existsSync('node_modules/esbuild')) {
  const flags = [
    '--global=false',
    '--prefix=.',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
  ];
  execFileSync(process.execPath, [process.env.npm_execpath, 'ci', ...flags], { stdio: ['ignore', 2, 2] });
}
await import('./build.mjs');
