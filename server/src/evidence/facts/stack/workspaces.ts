import { owningFolder } from '../../../agents/discovery';
import { factsOf } from '../../../prose';
import { dig } from '../../../workspace/json';
import { CARGO_TOML, PACKAGE_JSON } from '../../repository/members';
import { type Repository, inFolder, upFrom } from '../../repository/repository';
import type { Verifier } from '../doubt';
import { doubtOf } from './proof';

interface Form {
  manifest: string;
  pattern: RegExp;
  /** Where the manifest declares a workspace. */
  keys: string[];
}

const NODE = { manifest: 'package.json', pattern: PACKAGE_JSON, keys: ['workspaces'] };
const FORMS: Record<string, Form> = {
  cargo: { manifest: 'Cargo.toml', pattern: CARGO_TOML, keys: ['workspace'] },
  uv: { manifest: 'pyproject.toml', pattern: /^pyproject\.toml$/, keys: ['tool', 'uv', 'workspace'] },
};
const PNPM_WORKSPACE = /^pnpm-workspace\.yaml$/;

/** A manifest that cannot be read may declare one. */
const mayHaveWorkspace = (repository: Repository, form: Form): boolean =>
  (form === NODE && repository.named(PNPM_WORKSPACE).length > 0) ||
  repository
    .named(form.pattern)
    .some((path) => !repository.data(path) || dig(repository.data(path), ...form.keys));

export const verifyWorkspaces: Verifier = (speaker) => {
  const { document, path, repository } = speaker;
  return factsOf(document, 'workspace').flatMap(({ span, tool }) => {
    const form = FORMS[tool] ?? NODE;
    const manifest = upFrom(owningFolder(path))
      .map((folder) => inFolder(folder, form.manifest))
      .find((one) => repository.files.has(one));
    if (!manifest || mayHaveWorkspace(repository, form)) return [];
    const refutation = {
      message: `Says ${document.slice(span)}, but neither ${manifest} nor any other manifest declares a workspace.`,
      proof: [{ path: manifest, line: 1, note: 'No workspace' }],
    };
    return doubtOf(speaker, span, refutation, true, (past) => mayHaveWorkspace(past.repository, form));
  });
};
