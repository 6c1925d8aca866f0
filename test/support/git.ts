import { execFileSync } from 'node:child_process';

const SETTINGS = [
  'user.name=t',
  'user.email=t@example.com',
  'protocol.file.allow=always',
  'commit.gpgsign=false',
  // Git for Windows defaults to the opposite of both.
  'core.autocrlf=false',
  'core.symlinks=true',
];

export const git = (cwd: string, ...args: string[]) =>
  execFileSync('git', [...SETTINGS.flatMap((setting) => ['-c', setting]), ...args], {
    cwd,
    stdio: 'pipe',
    encoding: 'utf8',
  });

/** Returns the commit. */
export function commitAll(cwd: string) {
  git(cwd, 'add', '-A');
  git(cwd, 'commit', '-qm', 'Add files');
  return git(cwd, 'rev-parse', 'HEAD').trim();
}
