/** Files that hold no rules of their own, and only lead to a shared one. */
import type { Document } from '../text/document';
import { memoize } from '../text/memo';

export const SHARED_NAME = 'AGENTS.md';

/** For an agent that reads the shared file by itself, so that an import would send it twice. */
export const pointerTo = (link: string): string => `The rules are in [${SHARED_NAME}](${link}).`;

const SAYS_NOTHING = /^(#\s.*|@\S+|<!--.*-->|The rules are in \[AGENTS\.md\]\(\S+\)\.)?$/;

export const isStub = memoize(
  ({ text, bodyStart, refusal }: Document): boolean =>
    !refusal &&
    text
      .slice(bodyStart)
      .split('\n')
      .every((line) => SAYS_NOTHING.test(line.trim())),
);
