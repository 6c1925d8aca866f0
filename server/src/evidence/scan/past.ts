/** What git shows of a rule's offenders: whether they are old, and which came after a clause was written. */
import type { Place } from '../../text/document';
import { cached, memoize } from '../../text/memo';
import type { History } from '../../workspace/host';
import type { Workspace } from '../../workspace/workspace';
import type { Target } from '../probes/target';
import { syntaxOf } from '../source/files';
import { SourceFile } from '../source/source-file';
import { suppressionsIn } from '../source/suppressions';
import type { Offences } from './offenders';
import { hitIn } from './sweep';

const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

/** Code from the disk is read a byte at a time, and may have other line breaks than its commit. */
const asciiOf = (text: string): string => text.replace(/[^\t\n -~]/g, '');

/** Whether every file is as it was a year ago, and none defends a line to a linter. */
export function areOld(workspace: Workspace, paths: readonly string[]): boolean {
  const { host, root } = workspace;
  const history = host.history(root);
  const revision = history?.revision(new Date(Date.now() - YEAR_MS));
  const texts = revision && history?.textsOf(paths.map((path) => ({ revision, path })));
  if (!texts) return false;
  return paths.every((path, at) => {
    const [then, now, syntax] = [texts[at], host.readOnce(workspace.absolute(path)), syntaxOf(path)];
    if (then === undefined || !('text' in now) || asciiOf(then) !== asciiOf(now.text)) return false;
    return !!syntax && suppressionsIn(new SourceFile(path, syntax, then)).length === 0;
  });
}

/** Git is asked again only when its history may have changed, not after each edit. */
const answers = memoize<
  History,
  { head?: string; versions: Map<string, Version[]>; offended: Map<string, boolean> }
>((history) => ({ head: history.revision(), versions: new Map(), offended: new Map() }));

interface Version {
  revision: string;
  words?: string;
}

/** Wrapping a clause's lines does not make it a new one. */
export const withoutWrapping = (text: string): string => text.replace(/[\s>]+/g, '');

/** The commit since which a file has had these words without a break. */
function revisionWith(history: History, path: string, words: string): string | undefined {
  const versions = cached(answers(history).versions, path, () => {
    const files = history.revisionsOf(path).map((revision) => ({ revision, path }));
    const texts = history.textsOf(files) ?? [];
    return files.map(({ revision }, at) => ({ revision, words: texts[at] && withoutWrapping(texts[at]) }));
  });
  const without = versions.findIndex((version) => !version.words?.includes(words));
  return versions[(without < 0 ? versions.length : without) - 1]?.revision;
}

/**
 * The offenders that did not yet offend when a clause was committed. For one that is not committed, or with none,
 * those that do not offend in the last commit. None where git cannot say.
 */
export function newcomersAmong(workspace: Workspace, offences: Offences, clause?: Place): Set<string> {
  const history = offences.size > 0 ? workspace.host.history(workspace.root) : undefined;
  if (!history) return new Set();
  const { head, offended } = answers(history);
  const file = clause && workspace.relative(clause.document.path);
  const revision =
    (file && revisionWith(history, file, withoutWrapping(clause.document.slice(clause.span)))) || head;
  if (!revision) return new Set();

  const targetsOf = (path: string): Target[] => offences.get(path)?.probes.map(({ target }) => target) ?? [];
  const keyOf = (path: string): string =>
    [revision, path, ...targetsOf(path).map(({ key }) => key)].join('\0');
  const unasked = [...offences.keys()].filter((path) => !offended.has(keyOf(path)));
  const texts = unasked.length > 0 ? history.textsOf(unasked.map((path) => ({ revision, path }))) : [];
  for (const [at, path] of unasked.entries()) {
    const [text, syntax] = [texts?.[at], syntaxOf(path)];
    const then = text !== undefined && syntax && new SourceFile(path, syntax, text);
    offended.set(keyOf(path), !texts || (!!then && targetsOf(path).some((target) => hitIn(then, target))));
  }
  return new Set([...offences.keys()].filter((path) => !offended.get(keyOf(path))));
}
