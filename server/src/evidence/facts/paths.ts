import { type Fact, factsOf, needNotExist } from '../../prose';
import { relative } from '../../text/paths';
import type { Span } from '../../text/span';
import { join, missingPath } from '../repository/paths';
import { upFrom } from '../repository/repository';
import { folderOf } from '../source/files';
import type { Doubt, Speaker, Verifier } from './doubt';

function doubtsAbout({ document, repository }: Speaker, fact: Fact<'path'>, folder: string): Doubt[] {
  const missing = missingPath(repository, folder, fact);
  const isCertain = fact.isLink || missing?.onlyCaseDiffers;
  if (!missing || (!isCertain && needNotExist(document, fact.span))) return [];
  const message = missing.onlyCaseDiffers
    ? `\`${fact.path}\` has other letter case in the repository.`
    : `There is no \`${fact.path}\` in the repository.`;
  // Prose may be about the wrong spelling. A link is only there to be followed.
  const automatic = fact.isLink && missing.onlyCaseDiffers;
  const correction = missing.near ? { text: missing.near, automatic } : undefined;
  return [{ span: fact.span, refutation: { message, correction } }];
}

/**
 * Doubts the path that stands at a span, such as a command's argument. Empty if it exists, or is no path.
 * @param folder Where the command runs, relative to the root.
 */
export const doubtPath = (speaker: Speaker, span: Span, folder: string): Doubt[] =>
  doubtsAbout(speaker, { span, path: speaker.document.slice(span), isLink: false }, folder);

export const verifyPaths: Verifier = (speaker) =>
  factsOf(speaker.document, 'path').flatMap((fact) => doubtsAbout(speaker, fact, folderOf(speaker.path)));

/** What to write where the document names a file or folder, or something in it, that is about to move. Both are relative to the root. */
export function referencesTo(speaker: Speaker, from: string, to: string): { span: Span; text: string }[] {
  const { files } = speaker.repository;
  return factsOf(speaker.document, 'path').flatMap(({ span, path }) => {
    for (const base of upFrom(folderOf(speaker.path))) {
      const target = join(base, path);
      if (!target || !(files.has(target) || files.hasFolder(target))) continue;
      if (target !== from && !target.startsWith(`${from}/`)) break;
      const moved = relative(`/${base}`, `/${to}${target.slice(from.length)}`);
      return { span, text: `${path.startsWith('./') ? './' : ''}${moved}${path.endsWith('/') ? '/' : ''}` };
    }
    return [];
  });
}
