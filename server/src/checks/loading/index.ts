import type { Check } from '../check';
import { brokenImport } from './broken-import';
import { contextBudget } from './context-budget';
import { deadGlob } from './dead-glob';
import { frontmatter } from './frontmatter';
import { lostOnCompaction } from './lost-on-compaction';
import { neverLoaded } from './never-loaded';
import { truncated } from './truncated';

export const loadingChecks: Check[] = [
  neverLoaded,
  brokenImport,
  frontmatter,
  deadGlob,
  truncated,
  contextBudget,
  lostOnCompaction,
];
