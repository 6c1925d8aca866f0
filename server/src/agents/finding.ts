import type { Severity } from '../protocol';
import type { Document, Place } from '../text/document';
import type { Fix } from '../text/edit';
import type { Project } from './project';

export interface Related {
  /** Absolute. */
  path: string;
  line: number;
  message: string;
}

export interface Finding extends Place {
  message: string;
  /** Where it differs from the check's. A severity in the settings wins over both. */
  severity?: Severity;
  related?: Related[];
  /** How many there are in all, where `related` lists only the first. */
  relatedCount?: number;
  /** The language model that found it. Rulescope has only verified its quotations. */
  model?: string;
  /**
   * Called only when someone asks, with the project as it is then. Use that argument: a finding that is
   * remembered across edits must not keep an old project alive.
   */
  fixes?: (project: Project) => Fix[];
}

export const wholeLine = (document: Document, line: number): Place => ({
  document,
  span: document.lines.span(line),
});
