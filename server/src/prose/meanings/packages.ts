/** Runtimes, tools and libraries, as prose names them and as manifests do. */

/** One key for every spelling: "Strong Migrations" and `strong_migrations`, "Next.js" and `next`. */
export const packageKey = (name: string): string =>
  name
    .toLowerCase()
    .replace(/(?<=.)\.js$/, '')
    .replace(/[^a-z\d]+/g, '');

const keys = (list: string): string[] => list.split(/\s+/).map(packageKey);

/** What runs or builds the project. Its manifest says which versions will do. */
export const RUNTIMES: ReadonlySet<string> = new Set(
  keys('node bun deno npm pnpm yarn python go rust ruby php elixir erlang java gradle swift'),
);

/** A dependency of such a name is only its client library, whose version says nothing of the server's. */
export const SERVERS: ReadonlySet<string> = new Set(
  keys(
    'postgres mysql mariadb mongo redis valkey neo4j elasticsearch rabbitmq clickhouse nginx sqlite kafka',
  ),
);

/** Each tool, with those that may have taken over its job. A row's second list has names that only ever replace others. */
export const RIVALS: ReadonlyMap<string, readonly string[]> = new Map(
  [
    ['eslint tslint oxlint biome', ''],
    ['prettier dprint oxfmt biome', ''],
    ['jest vitest mocha jasmine', ''],
    ['cypress playwright', ''],
    ['husky lefthook', 'simple-git-hooks'],
    ['prisma drizzle typeorm sequelize', 'kysely'],
    ['redux zustand mobx jotai recoil', ''],
    ['vuex pinia', ''],
    ['black flake8 isort pylint yapf', 'ruff'],
    ['mypy pyright', 'ty pyrefly'],
    ['rspec', 'minitest'],
  ].flatMap(([named = '', others = '']) =>
    keys(named).map((key) => [key, keys(`${named} ${others}`.trim()).filter((rival) => rival !== key)]),
  ),
);

/** Other names under which a thing is declared. */
const ALIASES = new Map(
  Object.entries({
    nodejs: 'node',
    golang: 'go',
    msrv: 'rust',
    rustc: 'rust',
    jdk: 'java',
    openjdk: 'java',
    otp: 'erlang',
    postgresql: 'postgres',
    mongodb: 'mongo',
    nextjs: 'next',
    vuejs: 'vue',
    tailwind: 'tailwindcss',
    angular: '@angular/core',
    nestjs: '@nestjs/core',
    sveltekit: '@sveltejs/kit',
    remix: '@remix-run/react @remix-run/node',
    reactrouter: 'react-router-dom',
    tanstackquery: '@tanstack/react-query @tanstack/vue-query',
    reactquery: '@tanstack/react-query',
    tanstackrouter: '@tanstack/react-router',
    mui: '@mui/material',
    mantine: '@mantine/core',
    chakraui: '@chakra-ui/react',
    redux: '@reduxjs/toolkit react-redux',
    prisma: '@prisma/client',
    drizzle: 'drizzle-orm',
    biome: '@biomejs/biome',
    playwright: '@playwright/test',
    turborepo: 'turbo',
    docusaurus: '@docusaurus/core',
    pyright: 'basedpyright',
    rspec: 'rspec-rails',
    laravel: 'laravel/framework',
    symfony: 'symfony/framework-bundle',
    pest: 'pestphp/pest',
    springboot: 'org.springframework.boot spring-boot-starter-parent',
    kotlin: 'org.jetbrains.kotlin.jvm org.jetbrains.kotlin.android',
  }).map(([key, names]) => [key, keys(names)]),
);

/** The keys under which a manifest may declare what a name means. */
export const keysOf = (name: string): string[] => [
  packageKey(name),
  ...(ALIASES.get(packageKey(name)) ?? []),
];

/** Names that mean the package, and no protocol, format or service with versions of its own. */
const WELL_KNOWN = new Set([
  ...RUNTIMES,
  ...SERVERS,
  ...RIVALS.keys(),
  ...ALIASES.keys(),
  ...keys(`typescript react react-native preact next vue nuxt svelte astro expo electron tauri vite webpack
    rollup esbuild storybook tailwindcss bootstrap express fastify hono zod axios lodash django flask fastapi
    pydantic sqlalchemy celery pytest ruff numpy pandas rails sidekiq livewire phpunit phoenix ecto tokio axum
    serde clap bevy`),
]);

export const isWellKnownPackage = (name: string): boolean => WELL_KNOWN.has(packageKey(name));
