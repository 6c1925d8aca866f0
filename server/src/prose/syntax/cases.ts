/** The exceptions to the grammar are records, so that each has a name to trace and an example to test. */

export interface Case<Args extends unknown[] = never> {
  name: string;
  /** A rule, or Markdown of several lines, that would be read otherwise without this case. */
  example: string;
  when: (...args: Args) => unknown;
}

/** Every case, in the order of definition. */
export const CASES: Case[] = [];

/** Set only during `traceCases`. It hears of each case that applies, and may overrule it. */
let allows: ((applied: Case) => boolean) | undefined;

/** Makes a function that gives the `then` of the first case that applies. */
export function firstCase<Args extends unknown[], Result>(cases: (Case<Args> & { then: Result })[]) {
  CASES.push(...cases);
  return (...args: Args): Result | undefined => {
    for (const one of cases) if (one.when(...args) && (!allows || allows(one))) return one.then;
    return undefined;
  };
}

/** Makes a function that tells whether a case applies. */
export function namedCase<Args extends unknown[]>(one: Case<Args>): (...args: Args) => boolean {
  CASES.push(one);
  return (...args) => !!one.when(...args) && (!allows || allows(one));
}

/** The same for one of several. */
export function anyCase<Args extends unknown[]>(cases: Case<Args>[]): (...args: Args) => boolean {
  const first = firstCase<Args, true>(cases.map((one) => ({ ...one, then: true })));
  return (...args) => first(...args) ?? false;
}

/** Runs `read`, with one case switched off if given, and lists the cases that decided something. */
export function traceCases<Result>(read: () => Result, without?: Case): { result: Result; decided: Case[] } {
  const decided = new Set<Case>();
  allows = (applied) => applied !== without && !!decided.add(applied);
  try {
    return { result: read(), decided: [...decided] };
  } finally {
    allows = undefined;
  }
}
