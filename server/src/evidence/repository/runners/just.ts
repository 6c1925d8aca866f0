import { folderOf } from '../../source/files';
import { join } from '../paths';
import { type ScriptReader, UNREADABLE, withIncludes } from './runner';

const RECIPE = /^(?:alias\s+([\w-]+)|@?([\w-]+)(?=[^\n]*:(?!=)).*((?:\n[ \t].*)*))/gm;

export const justRecipes: ScriptReader = {
  noun: 'recipe',
  manifests: ['justfile', 'Justfile', '.justfile', 'JUSTFILE'],
  read: (repository, main) =>
    withIncludes(main, (path) => {
      const text = repository.document(path)?.text;
      if (!text?.trim()) return { scripts: UNREADABLE, includes: [] };
      const modules = [...text.matchAll(/^mod\??\s+([\w-]+)/gm)].map(([, name]) => name);
      const recipes = [...text.matchAll(RECIPE)];
      return {
        scripts: {
          defined: new Map(recipes.map(([, alias, name, body = '']) => [alias ?? name ?? '', body.trim()])),
          mayRun: (name) => modules.includes(name.split('::')[0]),
        },
        includes: [...text.matchAll(/^import\??\s+['"](.+?)['"]/gm)].map(([, name = '']) =>
          join(folderOf(path), name),
        ),
      };
    }),
};
