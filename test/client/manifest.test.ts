import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json';
import { AGENT_IDS } from '../../server/src/protocol';
import { CHECK_CODES, DEFAULT_SETTINGS } from '../../server/src/workspace/settings';

describe('the manifest', () => {
  const settings = manifest.contributes.configuration.properties;

  it("has the server's settings, with its defaults", () => {
    const defaults = Object.entries(settings).map(([key, setting]) => [
      key.replace('rulescope.', ''),
      setting.default,
    ]);
    expect(Object.fromEntries(defaults)).toEqual(DEFAULT_SETTINGS);
    expect(settings['rulescope.agents'].items.enum).toEqual(AGENT_IDS);
    expect(settings['rulescope.checks'].propertyNames.enum).toEqual(CHECK_CODES);
  });

  it('names only files that exist', () => {
    const paths = JSON.stringify(manifest).match(/\b(media|syntaxes|schemas)\/[^"]+/g)!;
    expect(paths.filter((path) => !existsSync(path))).toEqual([]);
  });
});
