import { TestRunner } from 'vitest';

const NOT_ON_WINDOWS = /[<>:"|?*\\\p{Cc}]|[^.][. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;

/** Why a system's usual disk cannot hold these files, if it cannot. The paths use `/`. */
export function obstacleTo(paths: readonly string[], platform: NodeJS.Platform): string | undefined {
  if (platform !== 'win32' && platform !== 'darwin') return undefined;
  const spellings = new Map<string, string>();
  for (const path of paths) {
    const names = path.replace(/^[A-Z]:/, '').split('/');
    for (const [depth, name] of names.entries()) {
      if (platform === 'win32' && NOT_ON_WINDOWS.test(name))
        return `Windows does not allow the name ${JSON.stringify(name)}.`;
      const spelt = names.slice(0, depth + 1).join('/');
      const other = spellings.get(spelt.toLowerCase()) ?? spelt;
      if (other !== spelt) return `This disk does not tell ${other} from ${spelt}.`;
      spellings.set(spelt.toLowerCase(), spelt);
    }
  }
  return undefined;
}

/** Ends the running test as skipped, with the reason in the report. */
export function skipTest(reason: string): never {
  TestRunner.getCurrentTest()?.context.skip(reason);
  throw new Error(reason);
}
