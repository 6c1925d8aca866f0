import { storeIn } from '../review/store';
import { jsoncOf, spanAt } from '../workspace/json';
import type { Workspace } from '../workspace/workspace';
import { type Check, type Finding, wholeLine } from './check';

export function* problemsInSettings(workspace: Workspace): Generator<Finding> {
  const document = workspace.settingsFile;
  if (!document) return;
  const json = jsoncOf(document);
  if (json.error)
    yield {
      document,
      span: json.error.span,
      message: `These settings are ignored, because ${json.error.message}.`,
    };
  for (const { path, part, message } of workspace.settingProblems)
    yield { document, span: spanAt(json, path, part), message };
}

function* problemsInReview(workspace: Workspace): Generator<Finding> {
  const { document, problem } = storeIn(workspace);
  if (document && problem)
    yield { ...wholeLine(document, 1), message: `This review is ignored, because ${problem}.` };
}

export const config: Check = {
  code: 'config',
  severity: 'error',
  description: 'A setting is malformed or unknown.',
  run: ({ workspace }) => [...problemsInSettings(workspace), ...problemsInReview(workspace)],
};
