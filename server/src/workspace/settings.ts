import * as v from 'valibot';
import { AGENT_IDS, type AgentId, type Severity } from '../protocol';
import { dig } from './json';

export const CONFIG_PATH = '.rulescope/config.json';

export const CHECK_CODES = [
  'vague-rule',
  'contradiction',
  'file-too-long',
  'counter-evidence',
  'agent-drift',
  'never-loaded',
  'broken-import',
  'frontmatter',
  'dead-glob',
  'truncated',
  'context-budget',
  'lost-on-compaction',
  'duplicate-rule',
  'stale-reference',
  'stale-fact',
  'boilerplate',
  'emphasis',
  'formatter-rule',
  'prompt-override',
  'unfilled-blank',
  'unenforced-prohibition',
  'guard-rule',
  'unreadable',
  'not-checked',
  'config',
] as const;
export type CheckCode = (typeof CHECK_CODES)[number];

export interface Settings {
  /** Overrides the agents found in the workspace, unless empty. */
  agents: AgentId[];
  maxLines: number;
  maxLaunchTokens: number;
  /** Patterns as in `.gitignore`. */
  ignore: string[];
  checks: Partial<Record<CheckCode, Severity | 'off'>>;
}

export const DEFAULT_SETTINGS: Settings = {
  agents: [],
  maxLines: 200,
  maxLaunchTokens: 10_000,
  ignore: [],
  checks: {},
};

const LEVELS = ['error', 'warning', 'info', 'hint', 'off'] as const;
const level = v.picklist(LEVELS, `must be one of ${LEVELS.join(', ')}`);
const NOT_A_COUNT = 'must be a whole number, 1 or more';
const count = v.pipe(v.number(NOT_A_COUNT), v.integer(NOT_A_COUNT), v.minValue(1, NOT_A_COUNT));

const FIELDS = {
  $schema: v.string('must be a string'),
  agents: v.pipe(
    v.array(v.picklist(AGENT_IDS, `must be one of ${AGENT_IDS.join(', ')}`), 'must be a list of agents'),
    v.description('The agents in use. By default, those whose own files the workspace has.'),
  ),
  maxLines: v.pipe(count, v.description('The longest an instruction file may be.')),
  maxLaunchTokens: v.pipe(count, v.description('The most instruction text an agent may be sent at launch.')),
  ignore: v.pipe(
    v.array(v.string('must be a pattern'), 'must be a list of patterns'),
    v.description('Files to leave unchecked, as patterns in the style of .gitignore.'),
  ),
  checks: v.pipe(
    v.partial(v.strictObject(v.entriesFromList(CHECK_CODES, level))),
    v.description('A severity, or "off", for each check.'),
  ),
};

/** The source of `schemas/config.schema.json`. */
export const SETTINGS_SCHEMA = v.partial(v.strictObject(FIELDS));

export interface SettingProblem {
  path: (string | number)[];
  part: 'key' | 'value';
  message: string;
}

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isCheckCode = (key: string): key is CheckCode => CHECK_CODES.includes(key as CheckCode);

/** Lays what is valid in `input` over `base`, so that one bad setting does not cost the others. */
export function readSettings(
  input: unknown,
  base: Settings,
): { settings: Settings; problems: SettingProblem[] } {
  const settings = { ...base, checks: { ...base.checks } };
  const problems: SettingProblem[] = [];

  function accept(schema: v.GenericSchema, path: string[]): boolean {
    const [issue] = v.safeParse(schema, dig(input, ...path)).issues ?? [];
    if (!issue) return true;
    const inner = (issue.path ?? []).map(({ key }) => Number(key));
    const subject = `${inner.length > 0 ? 'Each entry of ' : ''}"${path.join('.')}"`;
    problems.push({ path: [...path, ...inner], part: 'value', message: `${subject} ${issue.message}.` });
    return false;
  }

  function acceptChecks(checks: unknown): void {
    if (!isObject(checks)) {
      problems.push({
        path: ['checks'],
        part: 'value',
        message: '"checks" must be an object, such as { "emphasis": "off" }.',
      });
      return;
    }
    for (const [code, value] of Object.entries(checks)) {
      if (!isCheckCode(code))
        problems.push({ path: ['checks', code], part: 'key', message: `There is no check "${code}".` });
      else if (accept(level, ['checks', code])) settings.checks[code] = value;
    }
  }

  if (input !== undefined && !isObject(input))
    problems.push({ path: [], part: 'value', message: 'The settings must be a JSON object.' });
  for (const [key, value] of isObject(input) ? Object.entries(input) : []) {
    if (key === 'checks') acceptChecks(value);
    else if (!Object.hasOwn(FIELDS, key)) {
      const advice = isCheckCode(key)
        ? 'A severity goes under "checks".'
        : `The settings are ${Object.keys(DEFAULT_SETTINGS).join(', ')}.`;
      problems.push({ path: [key], part: 'key', message: `There is no setting "${key}". ${advice}` });
    } else if (accept(FIELDS[key as keyof typeof FIELDS], [key])) Object.assign(settings, { [key]: value });
  }
  return { settings, problems };
}
