/** What the verifiers of `stale-fact` share. */
import { ownerOfProcedure } from '../../../agents/procedures';
import type { Declaration } from '../../manifests';
import type { Doubt, Proof, Refutation, Speaker } from '../doubt';
import type { Past } from '../../history/past';
import type { Span } from '../../../text/span';

export const proofOf = (declaration: Declaration): Proof => ({
  path: declaration.path,
  line: declaration.line(),
  note: `${declaration.name} ${declaration.version}`.trim(),
});

export const placeOf = ({ path, line }: Proof): string => `${path}:${line}`;

/**
 * A refutation that holds at once if `isCertain`, and otherwise only if the fact was true when it was written.
 * A skill or a subagent is often written for any project, so nothing in it is certain.
 */
export const doubtOf = (
  { path }: Speaker,
  span: Span,
  refutation: Refutation,
  isCertain: boolean,
  wasTrue: (past: Past) => boolean,
): Doubt =>
  isCertain && ownerOfProcedure(path) === undefined
    ? { span, refutation }
    : { span, inHindsight: (past) => (wasTrue(past) ? refutation : undefined) };
