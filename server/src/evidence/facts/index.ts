import type { Verifier } from './doubt';
import { verifyPaths } from './paths';
import { verifyScripts } from './scripts';

/** One line for each kind of fact, under the code that it is reported with. */
export const VERIFIERS = {
  /** A named thing does not exist. */
  'stale-reference': [verifyPaths, verifyScripts],
  /** The repository says otherwise. */
  'stale-fact': [],
} satisfies Record<string, Verifier[]>;

export type FactCode = keyof typeof VERIFIERS;
