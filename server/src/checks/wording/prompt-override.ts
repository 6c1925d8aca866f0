import { reachOf } from '../../agents/reach';
import { deletion } from '../../edits/delete-rule';
import { overrideClaimIn, rulesOf } from '../../prose';
import { type Check, eachDocument, isFailure } from '../check';

const claimsIn = eachDocument((document) =>
  rulesOf(document).flatMap((rule) => {
    const span = overrideClaimIn(rule);
    if (!span) return [];
    return {
      document,
      span,
      message:
        'An instruction file reaches the model as a message beside the system prompt, and cannot override it. To change the prompt itself, use an output style (Claude Code); to make a rule binding, use a hook.',
      fixes: () => deletion(rule, 'Delete this claim', span),
    };
  }),
);

export const promptOverride: Check = {
  code: 'prompt-override',
  severity: 'info',
  description: 'Prose claims to override the system prompt, which an instruction file cannot do.',
  fix: 'Deletes the claim.',
  run: (project) =>
    claimsIn(project).filter(
      (found) =>
        isFailure(found) ||
        !reachOf(project, found.document).some(({ source }) => source.kind === 'output-style'),
    ),
};
