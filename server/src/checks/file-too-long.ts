import { isShipped } from '../agents/unread';
import { moveLargestSections } from '../edits/move/offers';
import { plural } from '../text/wording';
import { type Check, wholeLine } from './check';

export const fileTooLong: Check = {
  code: 'file-too-long',
  severity: 'warning',
  description:
    'An instruction file is over 200 lines (`maxLines`). A hint for one inside a skill, a template or a fixture.',
  fix: 'Moves sections to a folder, a scoped rule, a skill or a linked document.',
  *run(project) {
    const { maxLines } = project.workspace.settings;
    for (const document of project.documents) {
      const { count } = document.lines;
      if (count <= maxLines || document.refusal) continue;
      yield {
        ...wholeLine(document, maxLines + 1),
        // Part of a skill or a fixture is mostly someone else's text.
        severity: isShipped(project, document) ? 'hint' : undefined,
        message: `This file has ${plural(count, 'line')}, over the limit of ${maxLines}. Move sections to where they load only when they are needed.`,
        fixes: (now) => moveLargestSections(now, document),
      };
    }
  },
};
