import { replace } from '../../text/edit';
import { type Runner, mentionsOf } from '../../evidence/repository/mentions';
import { missingPath } from '../../evidence/repository/paths';
import { type Repository, perDocument } from '../../evidence/repository/repository';
import { missingScript } from '../../evidence/repository/scripts';
import { folderOf, isForeign } from '../../evidence/source/files';
import { IN_AGENT_FOLDER, owningFolder } from '../../agents/discovery';
import { needNotExist } from '../../prose';
import type { Document, Place } from '../../text/document';
import { type Check, type Finding, inEach } from '../check';

const NOUNS: Record<Runner, string> = { package: 'script', make: 'target', just: 'recipe' };

function finding(place: Place, message: string, near?: string, automatic = false): Finding {
  return {
    ...place,
    message: near ? `${message} Did you mean \`${near}\`?` : message,
    fixes: () => (near ? [{ title: `Change to ${near}`, edits: [replace(place, near)], automatic }] : []),
  };
}

function staleIn(document: Document, repository: Repository, path: string): Finding[] {
  // A vendored file or a fixture speaks of the repository that it came from.
  if (isForeign(`${owningFolder(path)}/`.replace(IN_AGENT_FOLDER, '$1').replace(/^\.github\//, '')))
    return [];
  const { paths, scripts } = mentionsOf(document);
  const folder = folderOf(path);
  const findings: Finding[] = [];
  for (const mention of paths) {
    const missing = missingPath(repository, folder, mention);
    const isCertain = mention.isLink || missing?.onlyCaseDiffers;
    if (!missing || (!isCertain && needNotExist(document, mention.span))) continue;
    const message = missing.onlyCaseDiffers
      ? `\`${mention.path}\` has other letter case in the repository.`
      : `There is no \`${mention.path}\` in the repository.`;
    // Prose may be about the wrong spelling. A link is only there to be followed.
    const automatic = mention.isLink && missing.onlyCaseDiffers;
    findings.push(finding({ document, span: mention.span }, message, missing.near, automatic));
  }
  for (const { span, runner, name } of scripts) {
    const missing = missingScript(repository, folder, runner, name);
    if (missing && !needNotExist(document, span))
      findings.push(
        finding({ document, span }, `${missing.file} has no ${NOUNS[runner]} \`${name}\`.`, missing.near),
      );
  }
  return findings;
}

const remembered = perDocument(staleIn);

export const staleReference: Check = {
  code: 'stale-reference',
  severity: 'info',
  description: 'A named path, package script, make target or just recipe does not exist.',
  fix: 'Changes it to the near match, if there is one.',
  run: (project) => inEach(project.documents, (document) => remembered(project, document)),
};
