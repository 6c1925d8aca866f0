import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { workspace } from '../support/workspace';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

it('frees old workspaces, although answers about their documents are kept', async () => {
  const text = (edit: number) =>
    `- See \`src/gone.ts\`.\n- Line length: ${80 + edit}\n- Run \`npm run lint\`.\n`;
  const names = ['CLAUDE.md', 'src/CLAUDE.md', '.claude/rules/a.md'];
  const place = workspace({
    ...Object.fromEntries(names.map((name) => [name, text(0)])),
    'package.json': '{}',
    'src/a.ts': '',
  });
  const analysis = place.analyse();
  const old: WeakRef<object>[] = [];
  for (let edit = 1; edit <= 20; edit++) {
    const name = names[edit % names.length];
    place.write({ [name]: text(edit) });
    analysis.host.contentChanged(place.path(name));
    analysis.invalidate();
    await analysis.scan();
    expect(analysis.diagnostics.length).toBeGreaterThan(0);
    old.push(new WeakRef(analysis.project.workspace));
  }
  await setTimeout(0);
  collect();
  expect(old.slice(0, -5).filter((one) => one.deref())).toHaveLength(0);
});
