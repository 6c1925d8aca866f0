import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { hasInstructionName, owningFolder } from '../../server/src/agents/discovery';
import { parseRecords } from '../../server/src/text/json';
import type { RecordedConversation } from './conversation';
import { SCRIPTS, type Stage } from './conversation-scripts';
import { drive, versionOf } from './sandbox';
import { withLaidOut } from './scenario';

type Files = Record<string, string>;

const ownRules = (name: string): Files => ({
  [name]: '- Never run `git push --force`.\n',
  [`a/${name}`]: '- Never import `axios`.\n',
  [`b/${name}`]: '- No `console.log`.\n',
  [`c/${name}`]: '- Do not use `any`.\n',
  '.claude/rules/later.md': '---\npaths:\n  - "**/s*.ts"\n---\n- No `console.log`.\n',
});

function rulesOf(repository: string): Files {
  const paths = execFileSync('git', ['ls-files', '-z'], {
    cwd: repository,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const named = paths.split('\0').filter(hasInstructionName);
  return Object.fromEntries(named.map((path) => [path, readFileSync(join(repository, path), 'utf8')]));
}

/** The fields that Rulescope reads. A call's input is kept whole. */
const FIELDS = new Set(
  `type subtype uuid parentUuid timestamp cwd sessionId version isSidechain isMeta isCompactSummary agentId agentType
  message id name input content tool_use_id is_error toolUseResult originalFile file filePath startLine numLines
  totalLines attachment files path filename compactMetadata preservedSegment headUuid tailUuid ordinal payload
  cli_version parent_thread_id history_base subagent_history_start_ordinal role text state agents_md call_id arguments
  output`.split(/\s+/),
);

function cutDown(value: unknown, key = ''): unknown {
  if (key === 'input' || key === 'arguments') return value;
  // The vendor's own prompts are not ours to keep.
  if (typeof value === 'string') return value.length < 80 || value.includes('MARK-') ? value : '';
  if (Array.isArray(value)) return value.map((item) => cutDown(item));
  if (typeof value !== 'object' || value === null) return value;
  const kept = Object.entries(value).filter(([name]) => FIELDS.has(name));
  return Object.fromEntries(kept.map(([name, field]) => [name, cutDown(field, name)]));
}

/** What is fit to keep as a test. */
export function forKeeping(recording: RecordedConversation): RecordedConversation {
  const cut = (text: string): string =>
    parseRecords(text)
      .filter(({ uuid, timestamp, type, agentType }, at) => {
        const isOfRollout = /^(session_meta|response_item|world_state|compacted)$/.test(String(type));
        return uuid || agentType || isOfRollout || (timestamp && at < 5);
      })
      .map((record) => `${JSON.stringify(cutDown(record))}\n`)
      .join('');
  const transcripts = Object.entries(recording.transcripts).map(([path, text]) => [path, cut(text)]);
  return { ...recording, transcripts: Object.fromEntries(transcripts) };
}

/** On a copy of a repository's instruction files, each with a mark added, or else on rules of our own. */
export function recordConversation(
  agentsFolder: string,
  agent: keyof typeof SCRIPTS,
  { repository, command, code }: Pick<Stage, 'command' | 'code'> & { repository?: string },
): RecordedConversation {
  const rules = repository ? rulesOf(repository) : ownRules(agent === 'claude' ? 'CLAUDE.md' : 'AGENTS.md');
  const nested = [...new Set(Object.keys(rules).map(owningFolder))].filter(Boolean);
  const folder = (share: number): string =>
    posix.join('/repo', nested[Math.round((nested.length - 1) * share)] ?? 'src');
  const folders: Stage['folders'] = [folder(0), folder(0.5), folder(1)];
  const files = Object.fromEntries([
    ...Object.entries(rules).map(([path, text], at) => [`/repo/${path}`, `${text}\nMARK-${at}\n`]),
    ...folders.map((one) => [`${one}/old.ts`, 'export {};\n']),
  ]);
  // Codex loads a folder's file only if it is launched there.
  const layout = { cwd: agent === 'codex' ? folders[0] : '/repo', git: ['/repo'], files };
  const scenario = { ...layout, turns: SCRIPTS[agent]({ folders, command, code }) };
  return withLaidOut(scenario, { realGit: true }, (root) => {
    const seen = drive(agentsFolder, agent, scenario, root);
    const transcripts = readdirSync(join(root, 'home'), { recursive: true, encoding: 'utf8' })
      .filter((path) => /\/(projects|sessions)\/.*\.(jsonl|meta\.json)$/.test(path))
      .map((path) => [`/home/${path}`, readFileSync(join(root, 'home', path), 'utf8')]);
    const id = `${agent}/${versionOf(agentsFolder, agent)}`;
    return { id, ...layout, transcripts: Object.fromEntries(transcripts), seen };
  });
}
