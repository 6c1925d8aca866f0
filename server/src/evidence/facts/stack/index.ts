/** What a project is said to be built with, held against its manifests. */
import { verifyCounts } from './counts';
import { verifyImporters } from './importers';
import { verifyLibraries } from './libraries';
import { verifyManagers } from './managers';
import { verifyPorts } from './ports';
import { verifyVersions } from './versions';
import { verifyWorkspaces } from './workspaces';

export const STACK_VERIFIERS = [
  verifyVersions,
  verifyLibraries,
  verifyImporters,
  verifyManagers,
  verifyWorkspaces,
  verifyCounts,
  verifyPorts,
];
