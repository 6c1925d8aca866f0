import { createInterface } from 'node:readline/promises';
import { DiskHost } from '../host/disk-host';
import { guardStatus, reviewDraft } from '../host/guard';
import type { GuardDraft } from '../protocol';
import { plural } from '../text/wording';
import { guardRoot, printOutcome } from './guard-output';
import { UsageError, printable } from './terminal';

interface DraftOptions {
  accept?: string;
  discard?: string;
  line?: string;
  format: 'text' | 'json';
}

function printDraft({ id, label, count, quote, line }: GuardDraft): void {
  const lines = [`${id}  ${label} (${plural(count, 'time')})`, `  "${quote}"`, `  ${line}`, ''];
  console.log(lines.map(printable).join('\n'));
}

async function askAbout(root: string, drafts: GuardDraft[]): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const closed = new Promise<undefined>((resolve) => terminal.once('close', () => resolve(undefined)));
  const ask = (question: string, typed = ''): Promise<string | undefined> => {
    const answer = terminal.question(question).catch(() => undefined);
    terminal.write(typed);
    return Promise.race([answer, closed]);
  };
  for (const draft of drafts) {
    printDraft(draft);
    for (let settled = false; !settled;) {
      const choice = (await ask('[a]ccept, [e]dit, [d]iscard, [s]kip or [q]uit? '))
        ?.trim()
        .toLowerCase()
        .charAt(0);
      const line = choice === 'e' ? await ask('> ', printable(draft.line)) : draft.line;
      if (choice === undefined || choice === 'q' || line === undefined) return terminal.close();
      if (choice === 's') break;
      if (!/[aed]/.test(choice)) continue;
      const { ok, messages } = reviewDraft(root, draft.id, choice === 'd' ? 'discard' : 'accept', line);
      console.log(`${messages.map(printable).join('\n')}\n`);
      settled = ok;
    }
  }
  terminal.close();
}

export async function runDraftReview({ accept, discard, line, format }: DraftOptions): Promise<void> {
  const root = guardRoot(new DiskHost());
  if (line !== undefined && !accept) throw new UsageError('--line goes with --accept.');
  if (accept) return printOutcome(reviewDraft(root, accept, 'accept', line));
  if (discard) return printOutcome(reviewDraft(root, discard, 'discard'));

  const { drafts, hooks } = guardStatus(root);
  if (format === 'json') return console.log(JSON.stringify({ drafts }, null, 2));
  if (drafts.length === 0) {
    const advice = hooks.includes('learn') ? '' : ' To collect some, run: rulescope guard install --learn';
    return console.log(`No drafts are waiting.${advice}`);
  }
  if (process.stdin.isTTY && process.stdout.isTTY) return askAbout(root, drafts);
  drafts.forEach(printDraft);
  console.log('Decide with --accept ID (and --line JSON to edit it) or --discard ID.');
}
