/** Languages and frameworks, and whether a repository shows any sign of them. */
import { memoize } from '../../text/memo';
import { basename } from '../../text/paths';
import type { FileList } from '../../workspace/file-list';
import type { Repository } from './repository';

export interface Stack {
  /** As prose spells it. Letter case counts, so that "react to" and "express" stay words. */
  name: string;
  /** The extensions of the files it is written in. */
  extensions: string[];
  /** For a framework: its manifests, and what one of them would say. */
  dependency?: { manifests: RegExp; name: string };
}

const SCRIPTS = 'js jsx ts tsx mjs cjs vue svelte astro';
const language = (name: string, extensions: string): Stack => ({ name, extensions: extensions.split(' ') });
const frameworks = (extensions: string, manifests: RegExp, names: Record<string, string>): Stack[] =>
  Object.entries(names).map(([name, dependency]) => ({
    ...language(name, extensions),
    dependency: { manifests, name: dependency },
  }));

export const STACKS: readonly Stack[] = [
  language('Python', 'py pyi ipynb'),
  language('TypeScript', 'ts tsx mts cts vue svelte astro'),
  language('Golang', 'go'),
  language('Go', 'go'),
  language('Rust', 'rs'),
  language('Java', 'java kt scala'),
  language('Kotlin', 'kt kts'),
  language('Scala', 'scala'),
  language('Swift', 'swift'),
  language('SwiftUI', 'swift'),
  language('Ruby', 'rb'),
  language('Rails', 'rb'),
  language('PHP', 'php'),
  language('Laravel', 'php'),
  language('Elixir', 'ex exs'),
  language('Flutter', 'dart'),
  language('Dart', 'dart'),
  language('Solidity', 'sol'),
  language('C#', 'cs'),
  language('Spring Boot', 'java kt'),
  ...frameworks(SCRIPTS, /^(package\.json|deno\.jsonc?)$/, {
    'React Native': 'react-native',
    React: 'react',
    'Next.js': '"next"',
    Vue: 'vue',
    Nuxt: 'nuxt',
    Angular: 'angular',
    Svelte: 'svelte',
    SvelteKit: 'svelte',
    NestJS: 'nestjs',
    Tailwind: 'tailwind',
    Redux: 'redux',
    Prisma: 'prisma',
  }),
  ...frameworks(
    'py',
    /^(pyproject\.toml|setup\.(py|cfg)|Pipfile|.*requirements.*\.(txt|in)|environment\.ya?ml)$/,
    {
      Django: 'django',
      Flask: 'flask',
      FastAPI: 'fastapi',
    },
  ),
];

const ANY_CODE = new Set([...STACKS.flatMap(({ extensions }) => extensions), 'c', 'cpp']);

/** A project that has only its manifest so far still uses the language. */
const BY_MANIFEST = new Map(
  Object.entries({
    'pyproject.toml': 'py',
    'go.mod': 'go',
    'Cargo.toml': 'rs',
    'tsconfig.json': 'ts',
    'pubspec.yaml': 'dart',
    Gemfile: 'rb',
  }),
);

const extensionsIn = memoize(
  (files: FileList) =>
    new Set(
      files.all.map((path) => BY_MANIFEST.get(basename(path)) ?? path.slice(path.lastIndexOf('.') + 1)),
    ),
);

/** How the repository shows that it does not use the stack, as the end of a sentence. Undefined if it may. */
export function absenceOf(
  repository: Repository,
  { name, extensions, dependency }: Stack,
): string | undefined {
  const present = extensionsIn(repository.files);
  // A collection of rules, or a project not yet begun, has no stack to compare with.
  if (![...ANY_CODE].some((extension) => present.has(extension))) return undefined;
  if (!extensions.some((extension) => present.has(extension)))
    return `the repository has no \`.${extensions[0]}\` file`;
  if (!dependency || present.has(name.toLowerCase())) return undefined;
  const manifests = repository.named(dependency.manifests);
  const mayDepend = (path: string): boolean => {
    const text = repository.document(path)?.text.toLowerCase() ?? '';
    return text.includes(dependency.name) || !text.trim();
  };
  const isMalformed = (path: string): boolean => path.endsWith('.json') && !repository.data(path);
  const listsAny = (path: string): boolean =>
    !path.endsWith('.json') || /ependencies"|"imports"/.test(repository.document(path)?.text ?? '');
  return !manifests.some(listsAny) || manifests.some(mayDepend) || manifests.some(isMalformed)
    ? undefined
    : 'no manifest in the repository depends on it';
}
