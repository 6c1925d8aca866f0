import { factsOf, needNotExist } from '../../prose';
import { missingPath } from '../repository/paths';
import { folderOf } from '../source/files';
import type { Verifier } from './doubt';

export const verifyPaths: Verifier = ({ document, path, repository }) =>
  factsOf(document, 'path').flatMap((fact) => {
    const missing = missingPath(repository, folderOf(path), fact);
    const isCertain = fact.isLink || missing?.onlyCaseDiffers;
    if (!missing || (!isCertain && needNotExist(document, fact.span))) return [];
    const message = missing.onlyCaseDiffers
      ? `\`${fact.path}\` has other letter case in the repository.`
      : `There is no \`${fact.path}\` in the repository.`;
    // Prose may be about the wrong spelling. A link is only there to be followed.
    const automatic = fact.isLink && missing.onlyCaseDiffers;
    const correction = missing.near ? { text: missing.near, automatic } : undefined;
    return { span: fact.span, refutation: { message, correction } };
  });
