import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  rmdirSync,
  writeFileSync,
} from 'node:fs';
import type { Project } from '../agents/project';
import { parseDenyFile, textToAppend } from '../guard/deny-line';
import { type DecisionRecord, pendingDrafts } from '../guard/drafts';
import { exampleProblems } from '../guard/examples';
import {
  CODE_CACHE,
  DENY_FILE,
  DRAFTS_LOG,
  HOOK_FILES,
  LOADS_LOG,
  LOCAL_FOLDER,
  SCRIPT_FILE,
  olderPart,
} from '../guard/files';
import { type Plan, type ReadFile, Refusal, planInstall, planUninstall } from '../guard/install';
import { parseObject } from '../guard/json';
import { pathWithin, physicalPath } from '../guard/place';
import { OPTIONAL_HOOKS, isRegistered } from '../guard/registration';
import { attempt, placeOnDisk } from '../guard/runtime/disk';
import { appendRecord, readLog } from '../guard/runtime/log';
import type { GuardOutcome, GuardStatus, OptionalHook } from '../protocol';
import { child, dirname } from '../text/paths';
import { messageOf } from '../text/wording';
import { readText } from './read';

/** Reads the disk itself, not unsaved buffers, since that is what the agent will read. */
function readerOf(root: string): ReadFile {
  return (name) => {
    const path = child(root, name);
    if (!existsSync(path)) return undefined;
    const content = readText(path);
    if ('failure' in content) throw new Refusal(`${name} cannot be used, because ${content.failure}.`);
    return content.text;
  };
}

/** A repository's symbolic link must not lead a write to someone's other files. */
function checkWritable(root: string, name: string): void {
  const place = placeOnDisk(root);
  const path = child(root, name);
  if (pathWithin(place, place.root, physicalPath(place.disk, path)) === undefined) {
    throw new Refusal(`Nothing was changed, because ${name} leads outside the workspace.`);
  }
  const bytes = attempt(() => readFileSync(path));
  if (bytes && !bytes.equals(Buffer.from(bytes.toString()))) {
    throw new Refusal(`Nothing was changed, because ${name} is not UTF-8.`);
  }
}

function carryOut(root: string, { changes, notes }: Plan, ifUnchanged: string): string[] {
  for (const name of changes.keys()) checkWritable(root, name);
  const done = [...changes].map(([name, text]) => {
    const path = child(root, name);
    if (text === undefined) {
      rmSync(path);
      attempt(() => rmdirSync(dirname(path)));
      return `Removed ${name}.`;
    }
    const verb = existsSync(path) ? 'Updated' : 'Created';
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return `${verb} ${name}.`;
  });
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
  const settings = parseObject(attempt(() => readerOf(root)(HOOK_FILES.claude)) ?? '');
  return {
    installed: existsSync(child(root, SCRIPT_FILE)) && isRegistered('claude', settings),
    hooks: OPTIONAL_HOOKS.filter((hook) => isRegistered('claude', settings, hook)),
    drafts: pendingDrafts(attempt(() => readLog(root, DRAFTS_LOG)) ?? ''),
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
    checkWritable(root, LOCAL_FOLDER);
    const messages = carryOut(root, planUninstall(readerOf(root)), 'The guard is not installed.');
    const keepsDrafts = guardStatus(root).drafts.length > 0;
    const logs = keepsDrafts ? [LOADS_LOG] : [LOADS_LOG, DRAFTS_LOG];
    for (const log of [CODE_CACHE, ...logs, ...logs.map(olderPart)])
      rmSync(child(root, log), { force: true });
    if (keepsDrafts) return [...messages, `Drafts that wait for review are kept in ${LOCAL_FOLDER}.`];
    rmSync(child(root, `${LOCAL_FOLDER}/.gitignore`), { force: true });
    for (const folder of [LOCAL_FOLDER, dirname(LOCAL_FOLDER)]) attempt(() => rmdirSync(child(root, folder)));
    return messages;
  });
}

function addDenyLine(root: string, text: string): void {
  const record = parseObject(text);
  const compact = record ? JSON.stringify(record) : text.replace(/\s+/g, ' ');
  const { lines, problems } = parseDenyFile(compact);
  const [problem] = [...problems, ...lines.flatMap(exampleProblems)];
  if (problem || !record) throw new Refusal(`The line was not added. ${problem?.message ?? 'It is empty.'}`);
  checkWritable(root, DENY_FILE);
  const existing = readerOf(root)(DENY_FILE) ?? '';
  if (!existing.includes(compact)) appendFileSync(child(root, DENY_FILE), textToAppend(existing, compact));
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
    if (!draft) throw new Refusal(`No draft with the id ${id} is waiting.`);
    checkWritable(root, DRAFTS_LOG);
    if (decision === 'accept') addDenyLine(root, line ?? draft.line);
    appendRecord(root, DRAFTS_LOG, { at: new Date().toISOString(), id, decision } satisfies DecisionRecord);
    if (decision === 'discard') return [`Discarded the draft about ${draft.label}.`];
    return [`Added the line to ${DENY_FILE}.`, ...(installed ? [] : ['Install the guard to enforce it.'])];
  });
}
