import { factsOf, needNotExist } from '../../prose';
import { missingScript } from '../repository/scripts';
import { folderOf } from '../source/files';
import type { Verifier } from './doubt';

const NOUNS = { package: 'script', make: 'target', just: 'recipe' };

export const verifyScripts: Verifier = ({ document, path, repository }) =>
  factsOf(document, 'script').flatMap(({ span, runner, name }) => {
    const missing = missingScript(repository, folderOf(path), runner, name);
    if (!missing || needNotExist(document, span)) return [];
    const message = `${missing.file} has no ${NOUNS[runner]} \`${name}\`.`;
    return { span, refutation: { message, correction: missing.near ? { text: missing.near } : undefined } };
  });
