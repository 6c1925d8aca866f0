import { readFileSync } from 'node:fs';
import { Analysis } from '../../server/src/analysis';
import { DiskHost } from '../../server/src/host/disk-host';
import { walkFiles } from '../../server/src/host/walk';
import { applyEdits } from '../../server/src/host/apply-edits';
import { type Scenario, withLaidOut } from './scenario';

/** A scenario's files after the first fix of a check whose title holds the given words. */
export function applyFix(
  scenario: Scenario,
  { code, title }: { code: string; title: string },
): Scenario['files'] {
  return withLaidOut(scenario, { realGit: false }, (root) => {
    const { diagnostics, project } = new Analysis(new DiskHost({ useGit: false }), `${root}/repo`, {
      includeUser: false,
    });
    const fix = diagnostics
      .flatMap((found) => (found.code === code && found.fixes?.(project)) || [])
      .find((one) => one.title.includes(title));
    if (!fix) throw new Error(`${scenario.id} has no ${code} fix with "${title}" in its title.`);
    applyEdits(`${root}/repo`, fix.edits);
    return Object.fromEntries(
      walkFiles(root).map((path) => [`/${path}`, readFileSync(`${root}/${path}`, 'utf8')]),
    );
  });
}
