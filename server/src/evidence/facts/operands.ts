/** Whether the files and folders that commands name exist. */
import { factsOf } from '../../prose';
import { exists, join } from '../repository/paths';
import type { Verifier } from './doubt';
import { foldersFor } from './folders';
import { doubtPath } from './paths';

export const verifyOperands: Verifier = (speaker) => {
  const { document, repository } = speaker;
  const { files } = repository;
  return factsOf(document, 'operand').flatMap(({ span, path, command, role }) => {
    const folders = foldersFor(repository, speaker.path, command);
    const targets = folders.flatMap((folder) => join(folder, path) ?? []);
    if (folders[0] === undefined || targets.some((one) => exists(files, one))) return [];
    return doubtPath(speaker, span, folders[0]).map((doubt) => {
      const isSure = role === 'input' || (role === 'test' && doubt.refutation?.correction);
      return isSure && !command.isWrong ? doubt : { ...doubt, refutation: undefined };
    });
  });
};
