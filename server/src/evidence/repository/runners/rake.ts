import type { Document } from '../../../text/document';
import { memoize } from '../../../text/memo';
import { folderOf } from '../../source/files';
import { inFolder } from '../repository';
import type { ScriptReader } from './runner';

const DECLARATION = /^([ \t]*)(namespace|task|\S+Task\.new)[ (]+[:'"]?(\w+(?::\w+)*)/gm;

/** Indentation tells which namespaces hold a task. */
const tasksIn = memoize(({ text }: Document): string[] => {
  let open: { depth: number; name: string }[] = [];
  return [...text.matchAll(DECLARATION)].flatMap(([, indent = '', keyword, name = '']) => {
    open = open.filter(({ depth }) => depth < indent.length);
    if (keyword !== 'namespace') return [...open.map((one) => one.name), name].join(':');
    open.push({ depth: indent.length, name });
    return [];
  });
});

export const rakeTasks: ScriptReader = {
  noun: 'task',
  manifests: ['Rakefile', 'rakefile', 'Rakefile.rb'],
  read(repository, path) {
    const others = ['lib', 'rakelib', 'tasks']
      .flatMap((name) => repository.files.under(inFolder(folderOf(path), name)))
      .filter((one) => one.endsWith('.rake'));
    const documents = [path, ...others].flatMap((one) => repository.document(one) ?? []);
    return { defined: new Map(documents.flatMap(tasksIn).map((name) => [name, ''])) };
  },
};
