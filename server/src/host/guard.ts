import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, rmdirSync } from 'node:fs';
import type { Hook } from '../agents/hooks';
import type { Project } from '../agents/project';
import { DEFAULT_AGENT } from '../agents/registry';
import { parseDenyFile, textToAppend } from '../guard/deny-line';
import { type DecisionRecord, pendingDrafts } from '../guard/drafts';
import { exampleProblems } from '../guard/examples';
import {
  CODE_CACHE,
  DENY_FILE,
  DRAFTS_LOG,
  LOADS_LOG,
  LOCAL_FOLDER,
  SCRIPT_FILE,
  olderPart,
} from '../guard/files';
import { type Changes, type Plan, type ReadFile, planInstall, planUninstall } from '../guard/install';
import { OPTIONAL_HOOKS, isRegistered } from '../guard/registration';
import { readIfThere } from '../guard/runtime/disk';
import { appendRecord, readLog } from '../guard/runtime/log';
import type { GuardOutcome, GuardStatus, OptionalHook } from '../protocol';
import { parseObject } from '../text/json';
import { orUndefined } from '../text/or-undefined';
import { child, dirname } from '../text/paths';
import { messageOf } from '../text/wording';
import { readText } from './read';
import { checkWritable, writeFiles } from './write';

/** Reads the disk itself, not unsaved buffers, since that is what the agent will read. */
function readerOf(root: string): ReadFile {
  return (name) => {
    const path = child(root, name);
    if (!existsSync(path)) return undefined;
    // Installing only asks whether it has lines, which an odd encoding or size must not prevent.
    if (name === DENY_FILE) return readIfThere(path);
    const content = readText(path);
    if ('failure' in content) throw new Error(`${name} cannot be used, because ${content.failure}.`);
    return content.text;
  };
}

const notUtf8 = (name: string): Error => new Error(`Nothing was changed, because ${name} is not UTF-8.`);

/** Writing back a text that was decoded with losses would change the user's other bytes. */
function checkEncoding(root: string, name: string): void {
  const bytes = orUndefined(() => readFileSync(child(root, name)));
  if (bytes && !isUtf8(bytes)) throw notUtf8(name);
}

/** Makes all the changes or none, and takes away the folders that this leaves empty. */
function write(root: string, changes: Changes): void {
  for (const [name, text] of changes) if (text !== undefined) checkEncoding(root, name);
  const files = [...changes].map(([name, content]) => ({ path: child(root, name), content }));
  writeFiles(root, files);
  const emptied = files.filter(({ content }) => content === undefined).map(({ path }) => dirname(path));
  // The deepest first.
  for (const folder of emptied.sort().reverse()) orUndefined(() => rmdirSync(folder));
}

/** `litter` is removed with the rest, and not reported. */
function carryOut(
  root: string,
  { changes, notes }: Plan,
  ifUnchanged: string,
  litter: string[] = [],
): string[] {
  const isThere = (name: string): boolean => existsSync(child(root, name));
  const done = [...changes].map(
    ([name, text]) => `${text === undefined ? 'Removed' : isThere(name) ? 'Updated' : 'Created'} ${name}.`,
  );
  write(root, new Map([...changes, ...litter.filter(isThere).map((name) => [name, undefined] as const)]));
  return [...(done.length > 0 ? done : [ifUnchanged]), ...notes];
}

function outcomeOf(action: () => string[]): GuardOutcome {
  try {
    return { ok: true, messages: action() };
  } catch (error) {
    return { ok: false, messages: [messageOf(error)] };
  }
}

export function guardStatus(root: string): GuardStatus {
  const { hooks } = DEFAULT_AGENT;
  const settings = hooks && parseObject(orUndefined(() => readerOf(root)(hooks.file)));
  const has = (hook: Hook): boolean => hooks !== undefined && isRegistered(hooks, settings, hook);
  return {
    installed: existsSync(child(root, SCRIPT_FILE)) && has('guard'),
    hooks: OPTIONAL_HOOKS.filter(has),
    drafts: pendingDrafts(orUndefined(() => readLog(root, DRAFTS_LOG)) ?? ''),
  };
}

/** Afterwards, just these optional hooks are registered. */
export function installGuard({ workspace, agents }: Project, hooks: readonly OptionalHook[]): GuardOutcome {
  return outcomeOf(() => {
    const script = new TextDecoder().decode(workspace.host.asset('guard.cjs'));
    const plan = planInstall(readerOf(workspace.root), { script, inUse: agents, hooks });
    return carryOut(workspace.root, plan, 'The guard is already installed and up to date.');
  });
}

export function uninstallGuard(root: string): GuardOutcome {
  return outcomeOf(() => {
    const keepsDrafts = guardStatus(root).drafts.length > 0;
    const litter = [CODE_CACHE, LOADS_LOG, olderPart(LOADS_LOG)];
    if (!keepsDrafts) litter.push(DRAFTS_LOG, olderPart(DRAFTS_LOG), `${LOCAL_FOLDER}/.gitignore`);
    const messages = carryOut(root, planUninstall(readerOf(root)), 'The guard is not installed.', litter);
    return keepsDrafts ? [...messages, `Drafts that wait for review are kept in ${LOCAL_FOLDER}.`] : messages;
  });
}

function addDenyLine(root: string, text: string): void {
  const record = parseObject(text);
  const compact = record ? JSON.stringify(record) : text.replace(/\s+/g, ' ');
  const { lines, problems } = parseDenyFile(compact);
  const [problem] = [...problems, ...lines.flatMap(exampleProblems)];
  if (problem || !record) throw new Error(`The line was not added. ${problem?.message ?? 'It is empty.'}`);
  const existing = readerOf(root)(DENY_FILE) ?? '';
  if (existing.includes('\0')) throw notUtf8(DENY_FILE);
  if (!existing.includes(compact))
    write(root, new Map([[DENY_FILE, existing + textToAppend(existing, compact)]]));
}

/** `line` replaces the draft's own. */
export function reviewDraft(
  root: string,
  id: string,
  decision: DecisionRecord['decision'],
  line?: string,
): GuardOutcome {
  return outcomeOf(() => {
    const { drafts, installed } = guardStatus(root);
    const draft = drafts.find((one) => one.id === id);
    if (!draft) throw new Error(`No draft with the id ${id} is waiting.`);
    checkWritable(root, [child(root, DRAFTS_LOG)]);
    if (decision === 'accept') addDenyLine(root, line ?? draft.line);
    appendRecord(root, DRAFTS_LOG, { at: new Date().toISOString(), id, decision } satisfies DecisionRecord);
    if (decision === 'discard') return [`Discarded the draft about ${draft.label}.`];
    return [`Added the line to ${DENY_FILE}.`, ...(installed ? [] : ['Install the guard to enforce it.'])];
  });
}
