// Writes a snapshot of each repository in the given folders, to compare before and after a change.
import { mkdirSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { resolve } from '../../server/src/text/paths';
import { snapshotOf } from './snapshot';

async function main([output, ...folders]: string[]): Promise<void> {
  if (!output || folders.length === 0) throw new Error('Usage: npm run snapshot -- OUTPUT FOLDER…');
  mkdirSync(output, { recursive: true });
  for (const folder of folders) {
    for (const { name } of readdirSync(folder, { withFileTypes: true }).filter((entry) =>
      entry.isDirectory(),
    ))
      writeFileSync(
        resolve(output, `${name}.txt`),
        await snapshotOf(resolve(realpathSync(resolve(folder, name)))),
      );
  }
}

void main(process.argv.slice(2));
