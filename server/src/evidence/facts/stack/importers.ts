/** A line that names one source file and a dependency, which that file had and has no longer. */
import { owningFolder } from '../../../agents/discovery';
import { SOURCE_FILE, factsOf, isUnwanted } from '../../../prose';
import { groupBy } from '../../../text/memo';
import { declarationsFor } from '../../manifests';
import { placesOf } from '../../repository/paths';
import { syntaxOf } from '../../source/files';
import { SourceFile } from '../../source/source-file';
import type { Doubt, Verifier } from '../doubt';
import { viewOf } from '../paths';

function importsNamed(path: string, text: string, name: string): boolean {
  const syntax = syntaxOf(path);
  const imports = syntax ? new SourceFile(path, syntax, text).imports : [];
  return imports.some(({ module }) =>
    module
      .toLowerCase()
      .split(/[/.:@]/)
      .includes(name.toLowerCase()),
  );
}

export const verifyImporters: Verifier = (speaker) => {
  const { document, repository, path } = speaker;
  const files = factsOf(document, 'path').filter((fact) => SOURCE_FILE.test(fact.path));
  return [...groupBy(files, ({ span }) => document.lines.lineAt(span.start))].flatMap(([line, named]) => {
    const [file, other] = named.flatMap((fact) => placesOf(viewOf(speaker), fact));
    if (!file || other || named.length > 1) return [];
    const start = document.lines.startOf(line);
    return [...document.lines.textOf(line).matchAll(/(?<![\w@./-])[\w-]{3,}(?![\w/-]|\.\w)/g)].flatMap(
      ({ 0: name, index }): Doubt | [] => {
        const span = { start: start + index, end: start + index + name.length };
        const isDependency = declarationsFor(repository, owningFolder(path))
          .of(name)
          .some(({ role }) => role === 'requires');
        const text = isDependency && repository.document(file)?.text.toLowerCase();
        if (!text || text.includes(name.toLowerCase()) || isUnwanted(document, span)) return [];
        return {
          span,
          inHindsight: (past) =>
            importsNamed(file, past.narrowedTo([file]).document(file)?.text ?? '', name)
              ? {
                  message: `${file} no longer mentions ${name}, which it imported when this line was written (${past.label}).`,
                  proof: [{ path: file, line: 1, note: 'This is the file.' }],
                  // The file may now reach it through another.
                  isUnproved: true,
                }
              : undefined,
        };
      },
    );
  });
};
