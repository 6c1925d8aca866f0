import type { Document } from '../../../text/document';
import { anchoredGlobs } from '../../../text/globs';
import { memoize } from '../../../text/memo';
import { folderOf } from '../../source/files';
import { join } from '../paths';
import { type ScriptReader, type Scripts, UNREADABLE, withIncludes } from './runner';

const RULE = /^ *([^\s#=:][^#=:\n]*)::?(?!:?=)(.*(?:\n\t.*)*)/gm;
const IS_OPEN = /^%\s*:|^\.DEFAULT\s*:|\$[({]eval\b/m;
const VARIABLE = /\$[({][^)}]*[)}]+/g;

/** `test-%` and `build-$(OS)` stand for many targets. */
function isPatternFor(target: string, name: string): boolean {
  const fixed = target.split('%');
  const [first = '', last = ''] = [fixed[0], fixed.at(-1)];
  return fixed.length > 1 && first + last !== '' && name.startsWith(first) && name.endsWith(last);
}

const readMakefile = memoize((document: Document): { scripts: Scripts; included: string[] } => {
  const text = document.text.replaceAll('\\\n', ' ');
  const rules = [...text.matchAll(RULE)].flatMap(([, head = '', body = '']) =>
    head
      .replace(VARIABLE, '%')
      .trim()
      .split(/\s+/)
      .map((target) => [target, body.replace(/#.*/, '').trim()] as const),
  );
  const patterns = rules.map(([target]) => target).filter((target) => target.includes('%'));
  // A target that is built from a variable is usually spelled out in the variable or in `.PHONY`.
  const lists = patterns.includes('%') ? (text.match(/^(\w+\s*[:+?]?=|\.PHONY).*/gm) ?? []) : [];
  const spelled = new Set(lists.flatMap((line) => line.split(/[\s=]+/)));
  const isOpen =
    !text.trim() ||
    IS_OPEN.test(text) ||
    lists.some((line) => /\$[({](wildcard|add\w+fix|patsubst|foreach|notdir)/.test(line));
  return {
    scripts: {
      defined: new Map(rules.filter(([target]) => !/^\.|%/.test(target))),
      mayRun: (name) => isOpen || spelled.has(name) || patterns.some((one) => isPatternFor(one, name)),
    },
    included: [...text.matchAll(/^ *[-s]?include[ \t]+([^#\n]+)/gm)].flatMap(([, names = '']) =>
      names.split(/\s+/).filter((name) => name && !/\.env\b|\.d$/.test(name)),
    ),
  };
});

export const makeTargets: ScriptReader = {
  noun: 'target',
  manifests: ['GNUmakefile', 'makefile', 'Makefile'],
  reads: 'here',
  read: (repository, main) =>
    withIncludes(main, (path) => {
      const document = repository.document(path);
      if (!document) return { scripts: UNREADABLE, includes: [] };
      const { scripts, included } = readMakefile(document);
      const includes = included.flatMap((name) => {
        const file = /^\/|\$/.test(name) ? undefined : join(folderOf(main), name);
        return file?.includes('*') ? [...repository.files.matching(anchoredGlobs([file]))] : [file];
      });
      return { scripts, includes };
    }),
};
