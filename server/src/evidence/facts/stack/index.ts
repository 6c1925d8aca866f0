/** What a project is said to be built with, held against its manifests. */
import { verifyCounts } from './counts';
import { verifyLibraries } from './libraries';
import { verifyManagers } from './managers';
import { verifyPorts } from './ports';
import { verifyUsers } from './users';
import { verifyVersions } from './versions';
import { verifyWorkspaces } from './workspaces';

export const STACK_VERIFIERS = [
  verifyVersions,
  verifyLibraries,
  verifyUsers,
  verifyManagers,
  verifyWorkspaces,
  verifyCounts,
  verifyPorts,
];
