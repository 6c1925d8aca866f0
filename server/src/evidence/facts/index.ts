import { verifyAliases } from './aliases';
import { verifyAnchors } from './anchors';
import type { Verifier } from './doubt';
import { verifyNames } from './names';
import { verifyOperands } from './operands';
import { verifyGlobs } from './globs';
import { verifyHomePaths } from './home-paths';
import { verifyLineNumbers } from './line-numbers';
import { verifyPaths } from './paths';
import { verifyScriptSteps } from './script-steps';
import { verifyScripts } from './scripts';
import { verifySelections } from './selections';
import { STACK_VERIFIERS } from './stack';

/** One line for each kind of fact, under the code that it is reported with. */
export const VERIFIERS = {
  /** A named thing does not exist. */
  'stale-reference': [
    verifyOperands,
    verifyPaths,
    verifyGlobs,
    verifyAnchors,
    verifyLineNumbers,
    verifyHomePaths,
    verifyAliases,
    verifyScripts,
    verifyScriptSteps,
    verifySelections,
    verifyNames,
  ],
  /** The repository says otherwise. */
  'stale-fact': STACK_VERIFIERS,
} satisfies Record<string, Verifier[]>;

export type FactCode = keyof typeof VERIFIERS;
