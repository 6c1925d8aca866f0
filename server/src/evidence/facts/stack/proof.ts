/** What the verifiers of `stale-fact` share. */
import type { Declaration } from '../../manifests';
import type { Doubt, Proof, Refutation, Speaker } from '../doubt';
import type { Past } from '../../history/past';
import type { Span } from '../../../text/span';

/** A skill or a subagent is often written for any project. */
const IS_PORTABLE = /(^|\/)\.[\w-]+\/(skills|agents|commands|prompts)\/|(^|\/)SKILL\.md$/;

export const proofOf = (declaration: Declaration): Proof => ({
  path: declaration.path,
  line: declaration.line(),
  note: `${declaration.name} ${declaration.version}`.trim(),
});

export const placeOf = ({ path, line }: Proof): string => `${path}:${line}`;

/** A refutation that holds at once if `isCertain`, and otherwise only if the fact was true when it was written. */
export const doubtOf = (
  { path }: Speaker,
  span: Span,
  refutation: Refutation,
  isCertain: boolean,
  wasTrue: (past: Past) => boolean,
): Doubt =>
  isCertain && !IS_PORTABLE.test(path)
    ? { span, refutation }
    : { span, inHindsight: (past) => (wasTrue(past) ? refutation : undefined) };
