/** Whether a script that exists can run: its own commands are held against the repository, one step deep. */
import { FILE_ENDING, MADE_LATER, factsOf, needNotExist } from '../../prose';
import { Document } from '../../text/document';
import { basename } from '../../text/paths';
import { escapeRegExp } from '../../text/wording';
import { exists, join } from '../repository/paths';
import { SCRIPT_READERS, scriptsIn } from '../repository/scripts';
import { folderOf } from '../source/files';
import type { Speaker, Verifier } from './doubt';
import { foldersFor } from './folders';
import { manifestsReachedBy } from './scripts';
import { verifySelections } from './selections';

/** The runners whose scripts are plain shell that starts beside the manifest. */
const RUNS_SHELL = /^(package|make)$/;
/** A step that may fail, or may not be taken. */
const IS_CONDITIONAL = /\|\||\bif\b|^\s*@?-/m;

/** As a fence, the script is read like any command that a document gives. */
const asSample = (manifest: string, body: string): Document =>
  new Document(`/${manifest}.md`, `\`\`\`sh\n${body.replace(/^\s*@/gm, '')}\n\`\`\`\n`);

function missingInputs({ document, path, repository }: Speaker): string[] {
  const { files } = repository;
  // A file that the manifest names in any other role may be made by it.
  const isOnlyRead = (name: string): boolean =>
    !new RegExp(`(>|-o|--out\\S*|^)[ =]*\\S*${escapeRegExp(name)}`, 'm').test(
      repository.document(path)?.text ?? '',
    );
  return factsOf(document, 'operand').flatMap((operand) => {
    if (operand.role !== 'input' || !FILE_ENDING.test(operand.path) || MADE_LATER.test(operand.path))
      return [];
    const targets = foldersFor(repository, path, operand.command).flatMap(
      (folder) => join(folder, operand.path) ?? [],
    );
    const [meant] = targets;
    const isMissing =
      meant !== undefined &&
      files.hasFolder(folderOf(meant)) &&
      !targets.some((one) => exists(files, one) || repository.isGitIgnored(one));
    return isMissing && isOnlyRead(basename(meant)) ? `There is no \`${meant}\` for it to read.` : [];
  });
}

export const verifyScriptSteps: Verifier = ({ document, path, repository }) =>
  factsOf(document, 'script').flatMap((script) => {
    const { span, name, runner, command } = script;
    if (!RUNS_SHELL.test(runner) || command.isWrong) return [];
    const [manifest, other] = (manifestsReachedBy(repository, path, script) ?? []).filter((one) =>
      scriptsIn(repository, runner, one).defined.has(name),
    );
    const body = manifest && !other && scriptsIn(repository, runner, manifest).defined.get(name);
    if (!body || IS_CONDITIONAL.test(body)) return [];
    const steps = { document: asSample(manifest, body), path: manifest, repository };
    const [fault] = [
      ...missingInputs(steps),
      ...verifySelections(steps).flatMap(({ refutation }) => refutation?.message ?? []),
    ];
    if (!fault || needNotExist(document, span)) return [];
    const source = repository.document(manifest);
    const start = source?.text.search(new RegExp(`(^|")${escapeRegExp(name)}"?\\s*:`, 'm')) ?? 0;
    return {
      span,
      refutation: {
        message: `The ${SCRIPT_READERS[runner].noun} \`${name}\` in ${manifest} fails. ${fault}`,
        proof: [
          {
            path: manifest,
            line: source?.lines.lineAt(Math.max(0, start)) ?? 1,
            note: 'It is defined here.',
          },
        ],
      },
    };
  });
