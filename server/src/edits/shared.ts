import { ALL_AGENTS } from '../agents/registry';
import type { Document } from '../text/document';
import { basename } from '../text/paths';
import type { Workspace } from '../workspace/workspace';

/** Whether the team has the file. No fix moves text between a personal file and a shared one. */
export const isShared = (workspace: Workspace, { path }: Document): boolean =>
  workspace.files.has(workspace.relative(path) ?? '') &&
  !ALL_AGENTS.some(({ files }) => files.personal === basename(path));
