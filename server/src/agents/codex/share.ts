import { type Fix, insert } from '../../text/edit';
import { formatNumber } from '../../text/wording';
import { byteLengthOf } from '../cut';
import type { Project } from '../project';
import type { Source } from '../source';

const KEY = 'project_doc_max_bytes';
const SETS_KEY = new RegExp(`^[ \\t]*["']?${KEY}`, 'm');
const STEP_BYTES = 32_768;

const isShort = ({ cut, cause }: Source): boolean => !!cut || cause === 'over-budget';

/** Makes room for the longest chain of files, unless the project has chosen a cap. */
export function raiseCap(project: Project): Fix | undefined {
  const { workspace } = project;
  const needs = project
    .launchesOf('codex')
    .filter(({ atLaunch }) => atLaunch.some(isShort))
    .map(({ atLaunch }) =>
      atLaunch
        .filter(
          (source) =>
            source.kind === 'instructions' && !source.key && (source.loads === 'launch' || isShort(source)),
        )
        .reduce((sum, { document }) => sum + (document ? byteLengthOf(document) : 0), 0),
    );
  const path = workspace.absolute('.codex/config.toml');
  const document = workspace.document(path);
  if (needs.length === 0 || document?.refusal || SETS_KEY.test(document?.text ?? '')) return undefined;
  const bytes = (Math.floor(Math.max(...needs) / STEP_BYTES) + 1) * STEP_BYTES;
  // In TOML, a key above all tables is a top-level one.
  const text = `${KEY} = ${bytes}\n`;
  return {
    title: `Let Codex read ${formatNumber(bytes)} bytes, in .codex/config.toml. It takes that from a project that you have trusted.`,
    edits: [document ? insert(document, 0, text) : { kind: 'create', path, text }],
  };
}
