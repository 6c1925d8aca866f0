/** A path into this repository that holds on one person's machine only. */
import { factsOf, needNotExist } from '../../prose';
import { basename } from '../../text/paths';
import { exists } from '../repository/paths';
import type { Verifier } from './doubt';

const PERSONAL_FILE = /\.local\.\w+$|\.override\.md$/;

export const verifyHomePaths: Verifier = ({ document, path, repository }) =>
  factsOf(document, 'homePath').flatMap(({ span, home, segments }) => {
    const { files } = repository;
    if (PERSONAL_FILE.test(path) || !files.has(path) || segments[0]?.startsWith('.')) return [];
    const within = segments
      .map((_, at) => segments.slice(at + 1).join('/'))
      .find((tail) => tail && exists(files, tail));
    const isRoot = segments.at(-1) === basename(document.path.slice(0, -path.length - 1));
    if ((!within && !isRoot) || needNotExist(document, span)) return [];
    const message = `This path starts in \`${home}\`, which is on one person's machine only.`;
    return { span, refutation: { message, correction: within ? { text: within } : undefined } };
  });
