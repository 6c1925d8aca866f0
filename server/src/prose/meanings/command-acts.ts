/** What everyday commands are for, in terms that hold for every language. */
import { type Group, group } from './groups';

interface Act {
  commands: RegExp;
  /** An occasion is the command's own only if it names the act. */
  isAct: Group;
  isPart: Group;
  /** The file that the command is a way of editing. */
  manifest?: string;
}

const isDependency = group('dependency package library');
const isPartOfAdding = group(
  'add install new package.json pyproject.toml cargo.toml go.mod monorepo project repo',
);

const adding = (commands: RegExp, manifest: string): Act => ({
  commands,
  isAct: isDependency,
  isPart: isPartOfAdding,
  manifest,
});

const ACTS: Act[] = [
  { commands: /^git (commit|add)\b/, isAct: group('commit'), isPart: group('write change code git') },
  { commands: /^git push\b/, isAct: group('push'), isPart: group('change code commit git') },
  adding(/^(npm|pnpm|yarn|bun) add\b/, 'package.json'),
  adding(/^(uv|poetry) add\b/, 'pyproject.toml'),
  adding(/^cargo add\b/, 'Cargo.toml'),
  adding(/^go get\b/, 'go.mod'),
];

const actOf = (command: string): Act | undefined => ACTS.find(({ commands }) => commands.test(command));

/** Whether a condition holds whenever a command is run, as "when committing" does for `git commit`. */
export function isOccasionFor(command: string, terms: readonly string[]): boolean {
  const act = actOf(command);
  return !!act && terms.some(act.isAct) && terms.every((term) => act.isAct(term) || act.isPart(term));
}

/** The name of the file that a command is a way of editing. */
export const manifestOf = (command: string): string | undefined => actOf(command)?.manifest;
