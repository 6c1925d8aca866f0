import { toJsonSchema } from '@valibot/to-json-schema';
import { format, resolveConfig } from 'prettier';
import { CHECKS } from '../server/src/checks/registry';
import { CHECK_CODES, SETTINGS_SCHEMA } from '../server/src/workspace/settings';
import { AGENT_LISTS, IDS } from './agent-lists';

const TABLE = /(?<=<!-- npm run docs writes this table\. -->\n\n)(\|.*\n)*/;

function checksTable(): string {
  const rows = CHECK_CODES.flatMap((code) => CHECKS.filter((check) => check.code === code)).map(
    ({ code, severity, description, fix }) =>
      `| \`${code}\` | ${severity} | ${description} | ${fix ?? ''} |\n`,
  );
  return `| Code | Default | Fires when | Quick fix |\n|---|---|---|---|\n${rows.join('')}`;
}

function settingsSchema(): string {
  const schema = toJsonSchema(SETTINGS_SCHEMA);
  // The settings take their list from protocol.ts, which this same run may have to bring up to date.
  const withAgents = (key: string, value: object): object =>
    key === 'agents' ? { ...value, items: { enum: IDS, type: 'string' } } : value;
  return JSON.stringify(
    { title: 'Rulescope settings', allowComments: true, allowTrailingCommas: true, ...schema },
    withAgents,
  );
}

const WRITERS: Record<string, (current: string) => string> = {
  'docs/checks.md': (current) => current.replace(TABLE, checksTable),
  'schemas/config.schema.json': settingsSchema,
  ...AGENT_LISTS,
};

export const GENERATED_PATHS = Object.keys(WRITERS);

/** What a file that is kept in step with the code should hold. */
export async function generate(path: string, current: string): Promise<string> {
  return format(WRITERS[path]?.(current) ?? current, { ...(await resolveConfig(path)), filepath: path });
}
