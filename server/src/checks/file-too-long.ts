import { moveLargestSections } from '../edits/move-section';
import { plural } from '../text/wording';
import { type Check, wholeLine } from './check';

export const fileTooLong: Check = {
  code: 'file-too-long',
  severity: 'warning',
  description: 'An instruction file is over 200 lines (`maxLines`).',
  fix: 'Moves a section beside the code.',
  *run(project) {
    const { maxLines } = project.workspace.settings;
    for (const document of project.documents) {
      const { count } = document.lines;
      if (count <= maxLines || document.refusal) continue;
      yield {
        ...wholeLine(document, maxLines + 1),
        message: `This file has ${plural(count, 'line')}, over the limit of ${maxLines}. Move a section beside the code it governs, so that it loads only there.`,
        fixes: (now) => moveLargestSections(now, document),
      };
    }
  },
};
