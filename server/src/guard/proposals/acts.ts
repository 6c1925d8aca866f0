/** The commands by which a deed is done in one repository. */
import { NODE_LOCKS } from '../../evidence/repository/lock-files';
import { exists } from '../../evidence/repository/paths';
import { inFolder } from '../../evidence/repository/repository';
import type { Statement } from '../../prose';
import { dig, strictJsonOf } from '../../workspace/json';
import type { Workspace } from '../../workspace/workspace';
import type { Command } from './commands';
import { filesThrough } from './paths';

/** By the lockfile that shows each to be in use. */
const NODE_MANAGERS = new Map(
  Object.entries(NODE_LOCKS).flatMap(([manager, locks]) => locks.map((lock) => [lock, manager])),
);
const ADDING = new Map([
  ['uv.lock', 'uv add'],
  ['poetry.lock', 'poetry add'],
  ['Cargo.lock', 'cargo add'],
  ['composer.lock', 'composer require'],
  ['Gemfile.lock', 'bundle add'],
]);
/** A line cannot tell `npm install NAME` from the `npm install` that adds nothing. */
const NPM_ADDING: Command = { command: 'npm install', flags: ['--save', '--save-dev', '-D'] };

const plain = (command: string): Command => ({ command, flags: [] });

/** What the files in a folder, or else at the root, stand for. */
function shownBy({ files }: Workspace, scope: string, signs: Map<string, string>): string[] {
  const found = [scope && `${scope}/`, ''].map((prefix) =>
    [...signs].flatMap(([file, meaning]) => (files.has(prefix + file) ? meaning : [])),
  );
  return [...new Set(found.find(({ length }) => length > 0))];
}

function devServerCommands(workspace: Workspace, scope: string): Command[] {
  const manifest = workspace.document(workspace.absolute(inFolder(scope, 'package.json')));
  const script = manifest && dig(strictJsonOf(manifest).value, 'scripts', 'dev');
  if (typeof script !== 'string') return [];
  const managers = shownBy(workspace, scope, NODE_MANAGERS);
  return (managers.length > 0 ? managers : ['npm'])
    .flatMap((name) => [`${name} run dev`, ...(name === 'npm' ? [] : [`${name} dev`])])
    .map(plain);
}

/** `rm NAME` matches in any folder, so the name has to be the only one of its kind. */
function removalCommands({ files }: Workspace, scope: string, written: string): Command[] {
  const path = written.replace(/^\.\/|\/$/g, '');
  const full = inFolder(scope, path);
  if (!/^[\w.][\w./-]*$/.test(path) || !exists(files, full)) return [];
  const isUnique = filesThrough(files, '', path).every((file) => `${file}/`.startsWith(`${full}/`));
  return isUnique ? [`rm ${path}`, `git rm ${path}`].map(plain) : [];
}

/** Empty if the repository does not show any. */
export function commandsFor(workspace: Workspace, ban: Statement<'act'>, scope: string): Command[] {
  switch (ban.act) {
    case 'merge-pr':
      return [plain('gh pr merge')];
    case 'open-pr':
      return [plain('gh pr create')];
    case 'dev-server':
      return devServerCommands(workspace, scope);
    case 'delete':
      return removalCommands(workspace, scope, ban.path);
    case 'add-dependency':
      return [
        ...shownBy(workspace, scope, NODE_MANAGERS).map((name) =>
          name === 'npm' ? NPM_ADDING : plain(`${name} add`),
        ),
        ...shownBy(workspace, scope, ADDING).map(plain),
      ];
  }
}
