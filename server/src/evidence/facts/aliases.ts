/** Imports of the repository's own code, through the `paths` of a tsconfig, that lead nowhere. */
import * as v from 'valibot';
import { MADE_LATER, PLACEHOLDER, factsOf } from '../../prose';
import { memoize } from '../../text/memo';
import { basename } from '../../text/paths';
import type { FileList } from '../../workspace/file-list';
import { isAlike, renamedTo } from '../repository/moved';
import { entriesNamed, join } from '../repository/paths';
import type { Repository } from '../repository/repository';
import { folderOf } from '../source/files';
import type { Doubt, Verifier } from './doubt';

const CONFIG_NAME = /^[jt]sconfig(\.[\w-]+)?\.json$/;
/** It may also be installed, and export what it likes. */
const PACKAGE = /^@[\w.-]+\/[\w.-]+\//;
const CONFIG = v.object({
  compilerOptions: v.object({
    baseUrl: v.optional(v.string(), '.'),
    paths: v.record(v.string(), v.array(v.string())),
  }),
});

/** `@/*` to `src/*` has the prefix `@/` and the folder `src`. */
const aliasesOf = memoize((repository: Repository) =>
  repository.named(CONFIG_NAME).flatMap((config) => {
    const parsed = v.safeParse(CONFIG, repository.data(config));
    const { baseUrl = '', paths = {} } = parsed.success ? parsed.output.compilerOptions : {};
    return Object.entries(paths).flatMap(([pattern, targets]) =>
      targets.flatMap((target) => {
        const [start = '', end = ''] = target.split('*');
        const folder = join(folderOf(config), `${baseUrl}/${start}`);
        return folder === undefined ? [] : { prefix: pattern.replace(/\*$/, ''), folder, end };
      }),
    );
  }),
);

function moduleAt(files: FileList, target: string): string | undefined {
  const path = target.replace(/\.[cm]?jsx?$/, '');
  const starts = [`${path}.`, `${path}/index.`];
  return files.has(target)
    ? target
    : (starts.flatMap((start) =>
        files.withStem(basename(start).slice(0, -1)).filter((file) => file.startsWith(start)),
      )[0] ?? [`${path}.d.ts`, `${path}/package.json`].find((file) => files.has(file)));
}

/** A sample may import what it makes up, but hardly what the repository has in another form or place. */
function reasonAgainst(files: FileList, target: string): string | undefined {
  if (files.hasFolder(target)) return `\`${target}/\` has no index file.`;
  const [alike, other] = entriesNamed(files, basename(target)).filter((entry) =>
    isAlike(target, entry.replace(/\.\w+$/, '')),
  );
  return alike && !other ? `There is no \`${target}\`, but there is \`${alike}\`.` : undefined;
}

export const verifyAliases: Verifier = ({ document, repository }) =>
  factsOf(document, 'import').flatMap(({ span, specifier }): Doubt | [] => {
    const { files } = repository;
    const readings = aliasesOf(repository).flatMap((alias) => {
      const applies = alias.prefix.endsWith('/')
        ? specifier.startsWith(alias.prefix)
        : specifier === alias.prefix;
      const target = applies && join(alias.folder, specifier.slice(alias.prefix.length) + alias.end);
      return target ? { ...alias, target } : [];
    });
    const mayResolve = ({ target }: { target: string }): boolean =>
      !!moduleAt(files, target) || MADE_LATER.test(target) || repository.isGitIgnored(`${target}.ts`);
    if (readings.length === 0 || PACKAGE.test(specifier) || readings.some(mayResolve)) return [];
    const unresolved = `\`${specifier}\` does not resolve.`;
    const reason = PLACEHOLDER.test(specifier)
      ? undefined
      : readings.map(({ target }) => reasonAgainst(files, target)).find(Boolean);
    return {
      span,
      refutation: reason ? { message: `${unresolved} ${reason}` } : undefined,
      inHindsight(past) {
        for (const { target, prefix, folder: base, end } of readings) {
          const was = moduleAt(past.repository.files, target);
          if (!was) continue;
          const now = renamedTo(past, files, was)?.replace(/(\/index)?\.[jt]sx?$/, '');
          const ending = /\.[cm]?[jt]sx?$/.exec(specifier)?.[0];
          const start = base && `${base}/`;
          return {
            message: `${unresolved} Commit ${past.label} had \`${was}\`.`,
            correction:
              now?.startsWith(start) && !ending && !end
                ? { text: prefix + now.slice(start.length) }
                : undefined,
          };
        }
        return undefined;
      },
    };
  });
