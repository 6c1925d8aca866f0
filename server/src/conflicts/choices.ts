/** Which of several exclusive options a clause chooses. */
import { memoize } from '../text/memo';
import type { Clause } from '../prose/syntax/reading';
import { FAMILIES, type Family } from '../prose/meanings/families';
import { termsOf } from '../prose/meanings/groups';

/** The terms that only restate what a family's options are for. The first is the job itself. */
export const jobOf = memoize(({ about }: Family): readonly string[] => termsOf(`${about} handle`));

export const familyOf = (term: string): string => term.slice(0, Math.max(0, term.indexOf(':')));
/** `pnpm add x` chooses pnpm. `npm publish` and `npm install -g` choose nothing. */
export function toolOf(command = ''): string | undefined {
  if (/^ruff format|^black /.test(command)) return `black:${command.split(' ')[0]}`;
  const [, tool] = /^(\w+) (?:install|add|ci|i|sync)\b(?!.* (?:-g|--global)\b)/.exec(command) ?? [];
  const family = tool && ['npm', 'pip'].find((id) => Object.hasOwn(FAMILIES[id]?.options ?? {}, tool));
  return family && `${family}:${tool}`;
}

/** Whether changes go straight to the main branch or through review. */
export function flowOf({ action, universal, mood }: Clause, terms: readonly string[]): string | undefined {
  const lands = ['push', 'commit', 'work'].includes(action?.term ?? '');
  if (terms.includes('pr') || (terms.includes('featur') && terms.includes('branch')))
    return universal || (lands && mood === 'order') ? 'flow:review' : undefined;
  return lands && terms.includes('main') ? 'flow:direct' : undefined;
}
