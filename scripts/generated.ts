import { toJsonSchema } from '@valibot/to-json-schema';
import { format, resolveConfig } from 'prettier';
import { CHECKS } from '../server/src/checks/registry';
import { CHECK_CODES, SETTINGS_SCHEMA } from '../server/src/workspace/settings';

const TABLE = /(?<=<!-- npm run docs writes this table\. -->\n\n)(\|.*\n)*/;

function checksTable(): string {
  const rows = CHECK_CODES.flatMap((code) => CHECKS.filter((check) => check.code === code)).map(
    ({ code, severity, description, fix }) =>
      `| \`${code}\` | ${severity} | ${description} | ${fix ?? ''} |\n`,
  );
  return `| Code | Default | Fires when | Quick fix |\n|---|---|---|---|\n${rows.join('')}`;
}

const WRITERS: Record<string, (current: string) => string> = {
  'docs/checks.md': (current) => current.replace(TABLE, checksTable),
  'schemas/config.schema.json': () =>
    JSON.stringify({
      title: 'Rulescope settings',
      allowComments: true,
      allowTrailingCommas: true,
      ...toJsonSchema(SETTINGS_SCHEMA),
    }),
};

export const GENERATED_PATHS = Object.keys(WRITERS);

/** What a file that is kept in step with the code should hold. */
export async function generate(path: string, current: string): Promise<string> {
  return format(WRITERS[path]?.(current) ?? current, { ...(await resolveConfig(path)), filepath: path });
}
