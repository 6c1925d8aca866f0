/** The instruction files that a model reviews, cut into parts that a brief can hold. */
import { createHash } from 'node:crypto';
import type { Project } from '../agents/project';
import { isPayload } from '../agents/payload';
import { commonFolderOf, reachOf } from '../agents/reach';
import type { Document } from '../text/document';
import { memoize } from '../text/memo';
import { isWithin } from '../text/paths';

export interface Part {
  document: Document;
  /** Relative to the root. */
  path: string;
  /** The innermost folder that holds every file for which it loads. */
  folder: string;
  isFirst: boolean;
  /** Each line that is not blank, behind its number. */
  text: string;
  /** Of its path and words. Moving it up or down in its file changes nothing. */
  digest: string;
}

/** In characters. A part ends before a heading once it is half this long. */
const PART_SIZE = 12_000;

/** Unlike `text/digest.ts`, it ignores changes of spacing. Reviews store it, so it must not change. */
export const digestOf = (...texts: string[]): string =>
  createHash('sha256').update(texts.join('\n').replace(/\s+/g, ' ')).digest('hex').slice(0, 12);

/** The numbers of the lines in each part. */
const cutsOf = memoize(({ lines }: Document): number[][] => {
  const cuts: number[][] = [];
  let size = Infinity;
  for (let line = 1; line <= lines.count; line++) {
    const text = lines.textOf(line);
    if (!text.trim()) continue;
    const length = `${line}| ${text}\n`.length;
    if (size + length > PART_SIZE || (size > PART_SIZE / 2 && /^#{1,3} /.test(text))) {
      cuts.push([]);
      size = 0;
    }
    cuts.at(-1)?.push(line);
    size += length;
  }
  return cuts;
});

/** Every checked file that an agent in use loads. Of two equal files for one folder, the first stands for both. */
export const partsOf = memoize((project: Project): Part[] => {
  const { workspace } = project;
  const seen = new Set<string>();
  const files = [...project.documents]
    .map((document) => ({ document, path: workspace.display(document.path) }))
    .filter(({ document, path }) => !document.refusal && workspace.files.has(path) && !isPayload(path))
    .filter(({ document }) => reachOf(project, document).length > 0)
    .map((file) => ({ ...file, folder: commonFolderOf(reachOf(project, file.document)) }))
    .sort((a, b) => (`${a.folder}/ ${a.path}` < `${b.folder}/ ${b.path}` ? -1 : 1));
  return files.flatMap(({ document, path, folder }) => {
    if (seen.size === seen.add(digestOf(folder, document.text)).size) return [];
    return cutsOf(document).map((lines, index) => ({
      document,
      path,
      folder,
      isFirst: index === 0,
      text: lines.map((line) => `${line}| ${document.lines.textOf(line)}`).join('\n'),
      digest: digestOf(path, ...lines.map((line) => document.lines.textOf(line))),
    }));
  });
});

/** Whether some file may fall under both. Those of sibling folders never do. */
export const mayMeet = (a: Part, b: Part): boolean =>
  isWithin(a.folder, b.folder) || isWithin(b.folder, a.folder);
