import fc from 'fast-check';
import { dirname, relative } from 'pathe';
import type { RecordedAgent, Scenario } from './scenario';

const FOLDERS = [
  '/repo',
  '/repo/packages',
  '/repo/packages/api',
  '/repo/packages/api/src',
  '/repo/packages/web',
];
const PATTERNS = [
  '**/*.ts',
  '*.ts',
  'src/**',
  'src/*.ts',
  'packages/api/**',
  'api/**',
  '**/*.{py,tsx}',
  '**',
  '!**/*.tsx',
  './src/**',
  'packages/*',
];
const NAMES: Record<RecordedAgent, string[]> = {
  claude: [
    'CLAUDE.md',
    '.claude/CLAUDE.md',
    'CLAUDE.local.md',
    'AGENTS.md',
    'AGENTS.md',
    '.claude/AGENTS.md',
    '.claude/rules/a.md',
    '.claude/rules/x/b.md',
    'docs/c.md',
    'docs/d.md',
  ],
  codex: ['AGENTS.md', 'AGENTS.md', 'AGENTS.override.md', 'CLAUDE.md'],
  gemini: ['GEMINI.md', 'GEMINI.md', 'AGENTS.md', 'docs/c.md', 'docs/d.md'],
  'copilot-cli': [
    'AGENTS.md',
    'CLAUDE.md',
    'GEMINI.md',
    '.github/copilot-instructions.md',
    '.github/instructions/a.instructions.md',
    '.github/instructions/x/b.instructions.md',
    '.claude/rules/a.md',
    '.claude/CLAUDE.md',
    'docs/c.md',
  ],
  opencode: ['AGENTS.md', 'CLAUDE.md', 'CLAUDE.md', 'CONTEXT.md', 'docs/c.md', 'docs/d.md'],
};
const USER_FILES: Record<RecordedAgent, string[]> = {
  claude: ['.claude/CLAUDE.md', '.claude/rules/u.md', 'notes.md'],
  codex: ['.codex/AGENTS.md', '.codex/AGENTS.override.md'],
  gemini: ['.gemini/GEMINI.md', '.gemini/notes.md'],
  'copilot-cli': [
    '.copilot/copilot-instructions.md',
    '.copilot/instructions/u.instructions.md',
    '.claude/CLAUDE.md',
  ],
  opencode: ['.config/opencode/AGENTS.md', '.claude/CLAUDE.md'],
};
const agentsMode = (mode: string): object => ({
  pluginConfigs: { 'cc-plugin-agents-md@builtin': { options: { instructionFiles: mode } } },
});
const SETTINGS: Record<RecordedAgent, [string, string][]> = {
  claude: [
    ['/home/user/.claude/settings.json', JSON.stringify(agentsMode('claude-md-and-agents-md'))],
    ['/home/user/.claude/settings.json', JSON.stringify(agentsMode('claude-md'))],
    ['/repo/.claude/settings.json', '{"claudeMdExcludes":["**/api/CLAUDE.md","**/docs/c.md"]}'],
    ['/repo/.claude/settings.local.json', '{"claudeMdExcludes":["/repo/CLAUDE.md","**/rules/a.md"]}'],
  ],
  codex: [
    ['/home/user/.codex/config.toml', 'project_doc_fallback_filenames = ["CLAUDE.md"]\n'],
    ['/home/user/.codex/config.toml', 'project_doc_max_bytes = 110\n'],
  ],
  gemini: [
    ['/repo/.gemini/settings.json', '{"context":{"fileName":"AGENTS.md"}}'],
    ['/home/user/.gemini/settings.json', '{"context":{"fileName":["AGENTS.md"]}}'],
  ],
  'copilot-cli': [['/repo/.gitignore', 'CLAUDE.md\n']],
  opencode: [
    ['/repo/opencode.json', '{"instructions":["docs/*.md"]}'],
    ['/repo/opencode.json', '{"instructions":["docs/c.md","packages/*/CLAUDE.md"]}'],
    ['/repo/packages/.opencode/opencode.jsonc', '{"instructions":["**/d.md"]}'],
  ],
};

const rarely = <Value>(value: fc.Arbitrary<Value>, freq: number): fc.Arbitrary<Value | undefined> =>
  fc.oneof({ weight: freq - 1, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: value });

function scenarios(agent: RecordedAgent): fc.Arbitrary<Omit<Scenario, 'id'>> {
  const inProject = fc
    .tuple(fc.constantFrom('/repo', ...FOLDERS), fc.constantFrom(...NAMES[agent]))
    .map((parts) => parts.join('/'));
  const inHome = fc.constantFrom(...USER_FILES[agent]).map((name) => `/home/user/${name}`);
  const entry = fc.record({
    path: fc.oneof({ weight: 8, arbitrary: inProject }, { weight: 1, arbitrary: inHome }),
    patterns: fc.array(fc.constantFrom(...PATTERNS), { maxLength: 2 }),
    imports: fc.array(fc.nat(), { maxLength: 2 }),
    isEmpty: rarely(fc.constant(true), 10),
    linksTo: rarely(fc.nat(), 10),
  });
  return fc
    .record({
      entries: fc.uniqueArray(entry, { minLength: 4, maxLength: 14, selector: ({ path }) => path }),
      settings: rarely(fc.constantFrom(...SETTINGS[agent]), 3),
      cwd: fc.constantFrom('/repo', '/repo', '/repo/packages', '/repo/packages/api'),
      file: fc.constantFrom(
        '/repo/packages/api/src/user.ts',
        '/repo/packages/api/src/user.ts',
        '/repo/packages/web/page.tsx',
      ),
      git: fc.constantFrom(['/repo'], ['/repo'], ['/repo', '/repo/packages/api'], []),
    })
    .map(({ entries, settings, cwd, file, git }) => {
      const files: Record<string, string> = Object.fromEntries([
        [file, 'export {};\n'],
        ...(settings ? [settings] : []),
      ]);
      const symlinks: Record<string, string> = {};
      const real = entries.filter(({ linksTo }) => linksTo === undefined);
      entries.forEach(({ path, patterns, imports, isEmpty, linksTo }, index) => {
        const pathTo = (pick: number, among = entries): string =>
          relative(dirname(path), among[pick % among.length]?.path ?? path);
        const key = path.includes('/rules/') ? 'paths' : path.includes('/instructions/') && 'applyTo';
        const header = key && patterns.length > 0 ? `---\n${key}: ${JSON.stringify(patterns)}\n---\n` : '';
        const mentions = imports.map((pick) => `\n@${pathTo(pick)}\n`).join('');
        if (linksTo !== undefined && real.length > 0) symlinks[path] = pathTo(linksTo, real);
        else
          files[path] = isEmpty
            ? ''
            : `${header}- Run the MARK-f${index}x check before each commit.\n${mentions}`;
      });
      return { agent, cwd, git: [...git], file, files, symlinks };
    });
}

/** Workspaces in which the loading rules interact in ways that nobody thought to write down. */
export const randomScenarios = (agent: RecordedAgent, count: number, seed: number): Scenario[] =>
  fc
    .sample(scenarios(agent), { numRuns: count, seed, unbiased: true })
    .map((scenario, index) => ({ id: `${agent}/random-${seed}-${index}`, ...scenario }));
