// After `share`, each real agent sends a root rule and a nested one, and all that it sent before.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { hasInstructionName } from '../../server/src/agents/discovery';
import { AGENTS } from '../../server/src/agents/registry';
import { walkFiles } from '../../server/src/host/walk';
import { isStub } from '../../server/src/agents/stub';
import { Document } from '../../server/src/text/document';
import { memoizeText } from '../../server/src/text/memo';
import { type Trial, drive } from './sandbox';
import { type Layout, RECORDED_AGENTS, type RecordedAgent, withLaidOut } from './scenario';

/** Texts by their path from the root. */
type Files = Record<string, string>;

const RULE = '- Run the tests before each commit.\n';

const REPOSITORIES: Record<string, Files> = {
  'CLAUDE.md only': { 'CLAUDE.md': RULE, 'api/CLAUDE.md': RULE },
  'AGENTS.md only': { 'AGENTS.md': RULE, 'api/AGENTS.md': RULE },
  'a bridge and several kinds': {
    'AGENTS.md': RULE,
    'CLAUDE.md': '@AGENTS.md\n',
    'api/CLAUDE.md': RULE,
    '.claude/rules/scoped.md': `---\npaths: ["api/**"]\n---\n${RULE}`,
    '.cursor/rules/always.mdc': `---\nalwaysApply: true\n---\n${RULE}`,
    '.github/copilot-instructions.md': RULE,
  },
};

const markOf = (path: string): string => `MARK-${path.toLowerCase().replace(/[^a-z0-9]+/g, '-')}-x`;
const isRootGuide = (path: string): boolean => /^(AGENTS|CLAUDE)\.md$/.test(path);

function instructionFilesIn(folder: string): Files {
  const paths = walkFiles(folder).filter(hasInstructionName);
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

/** Ends each file that has rules with one more, which names it. */
const marked = (files: Files): Files =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [
      path,
      isStub(new Document(path, text)) ? text : `${text}\n- Run the ${markOf(path)} check.\n`,
    ]),
  );

const layoutOf = (files: Files, cwd = '/repo'): Layout => ({
  cwd,
  git: ['/repo'],
  files: Object.fromEntries(Object.entries(files).map(([path, text]) => [`/repo/${path}`, text])),
});

function shared(files: Files): Files {
  return withLaidOut(layoutOf(files), { realGit: true }, (root) => {
    const cwd = join(root, 'repo');
    execFileSync(process.execPath, [resolve('dist/rulescope.js'), 'share'], { cwd });
    return Object.fromEntries(walkFiles(cwd).map((path) => [path, readFileSync(join(cwd, path), 'utf8')]));
  });
}

/** The marks that an agent has after it has read a file in a folder. */
function sentBy(agentsFolder: string, agent: RecordedAgent, files: Files, folder: string): string[] {
  // An agent that loads nothing on a read must be started there.
  const cwd = AGENTS[agent].files.loadsNested ? '/repo' : `/repo/${folder}`;
  const layout = {
    ...layoutOf({ ...files, [`${folder}/example.ts`]: 'export {};\n' }, cwd),
    file: `/repo/${folder}/example.ts`,
  };
  return withLaidOut(
    layout,
    { realGit: true },
    (root) => drive(agentsFolder, agent, layout, root).afterRead ?? [],
  );
}

export function shareTrials(agentsFolder: string, repository?: string): Trial[] {
  const all = repository
    ? { ...REPOSITORIES, [basename(repository)]: instructionFilesIn(repository) }
    : REPOSITORIES;
  const afterSharing = memoizeText((name) => shared(marked(all[name] ?? {})));
  return Object.entries(all).flatMap(([name, files]) =>
    RECORDED_AGENTS.map((agent): Trial => [
      `share, ${name}, ${AGENTS[agent].name}`,
      () => {
        const before = marked(files);
        const guides = Object.keys(files).filter(
          (path) => before[path] !== files[path] && isRootGuide(basename(path)),
        );
        const [top, nested] = [guides.find(isRootGuide), guides.find((path) => /^[^.].*\//.test(path))];
        if (!top || !nested) return ['it has no root file, or no nested one'];
        const [old = [], now = []] = [before, afterSharing(name)].map((state) =>
          sentBy(agentsFolder, agent, state, dirname(nested)),
        );
        return [...new Set([markOf(top), markOf(nested), ...old])]
          .filter((mark) => !now.includes(mark))
          .map((mark) => `${mark} was not sent`);
      },
    ]),
  );
}
