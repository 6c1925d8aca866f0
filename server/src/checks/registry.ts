import type { Check } from './check';
import { codeChecks } from './code';
import { config } from './config';
import { conflictChecks } from './conflicts';
import { fileTooLong } from './file-too-long';
import { guardChecks } from './guard';
import { loadingChecks } from './loading';
import { notChecked } from './not-checked';
import { unreadable } from './unreadable';
import { wordingChecks } from './wording';

export const CHECKS: readonly Check[] = [
  ...loadingChecks,
  ...wordingChecks,
  ...conflictChecks,
  ...codeChecks,
  ...guardChecks,
  fileTooLong,
  unreadable,
  config,
  // Last, because it reports where the others failed.
  notChecked,
];
