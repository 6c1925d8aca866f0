import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { LOCAL_FOLDER } from '../files';

/** The folder ignores itself, so the user's own .gitignore needs no change. */
export function makeLocalFolder(root: string): void {
  const ignoreFile = `${root}/${LOCAL_FOLDER}/.gitignore`;
  if (existsSync(ignoreFile)) return;
  mkdirSync(`${root}/${LOCAL_FOLDER}`, { recursive: true });
  writeFileSync(ignoreFile, '*\n');
}
