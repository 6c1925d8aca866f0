import { memoize } from '../text/memo';
import { Workspace } from '../workspace/workspace';
import { Project } from './project';

/** The project without the user's own files, as a teammate or CI has it. */
export const teamView = memoize((project: Project): Project => {
  const { workspace } = project;
  const { host, root, options } = workspace;
  return options.includeUser
    ? new Project(new Workspace(host, root, { ...options, includeUser: false }, workspace))
    : project;
});
