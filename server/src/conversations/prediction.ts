/** What an agent's loader says of one launch, to fill in what a transcript leaves out and to hold against what it shows. */
import type { Launch } from '../agents/context';
import type { Project } from '../agents/project';
import { covers } from '../agents/scope';
import { type Source, isLoaded } from '../agents/source';
import type { Document } from '../text/document';
import { groupBy } from '../text/memo';
import { isWithin } from '../text/paths';
import type { Load } from './conversation';

export type Arrival = Omit<Load, 'since' | 'time'>;

type FileSource = Source & { document: Document };

const isFile = (source: Source): source is FileSource =>
  source.document !== undefined && source.kind !== 'skill' && source.kind !== 'hook' && !source.key;

const sentText = ({ document, cut }: FileSource): string => document.text.slice(0, cut?.offset).trim();

const arrivalOf = ({ document, cut }: FileSource, isInferred: boolean, isUnexpected = false): Arrival => ({
  path: document.path,
  isInferred,
  isUnexpected,
  cutAt: cut?.offset,
});

export class Prediction {
  private readonly atLaunch: FileSource[];
  private readonly byPath: Map<string, FileSource[]>;
  private readonly documents: Map<string, Document>;

  constructor(
    project: Project,
    private readonly launch: Launch,
  ) {
    const nested = project.folders
      .filter((folder) => isWithin(launch.folder, folder))
      .flatMap((folder) => launch.inFolder(folder));
    const sources = [...launch.atLaunch, ...nested].filter(isFile);
    this.atLaunch = launch.atLaunch.filter(isFile);
    this.byPath = groupBy(sources, ({ document }) => document.path);
    this.documents = new Map([...project.documents].map((document) => [document.path, document]));
  }

  get loadsAtLaunch(): boolean {
    return this.atLaunch.some(({ loads }) => loads === 'launch');
  }

  /** The instruction file at a path, if it is one. */
  document(path: string): Document | undefined {
    return this.documents.get(path);
  }

  /** A load that the transcript names. `hasTouched` searches the files that could have brought it. */
  logged(path: string, hasTouched: (fits: (file: string) => boolean) => boolean): Arrival {
    const sources = this.byPath.get(path) ?? [];
    const explains = ({ loads, scope }: Source): boolean =>
      loads !== 'never' && (!scope?.patterns || hasTouched((file) => covers(scope, file)));
    // Of a file that is gone, the loader has nothing to say.
    const isUnexpected = (sources.length > 0 || this.documents.has(path)) && !sources.some(explains);
    return { path, isInferred: false, isUnexpected, cutAt: sources.find(isLoaded)?.cut?.offset };
  }

  /** What comes at launch, or with a file. */
  inferred(file: string | undefined, admits: (source: Source) => boolean): Arrival[] {
    const sources = file === undefined ? this.atLaunch : this.launch.contextFor(file).filter(isFile);
    const refused = new Set<Document>();
    const arrivals: Arrival[] = [];
    for (const source of sources) {
      const importer = source.importedBy?.document;
      if (!admits(source) || (importer && refused.has(importer))) refused.add(source.document);
      else if (source.loads === (file === undefined ? 'launch' : 'on-read'))
        arrivals.push(arrivalOf(source, true));
    }
    return arrivals;
  }

  /** The files of a text that joins them. One that has been edited since can only be inferred. */
  joined(text: string): Arrival[] {
    let rest = text.replaceAll('\r\n', '\n');
    const take = (source: FileSource): boolean => {
      const { length } = rest;
      rest = rest.replace(sentText(source), '');
      return rest.length < length;
    };
    // The longest first, since one file's text may be part of another's.
    const sources = this.atLaunch.filter(sentText).sort((a, b) => sentText(b).length - sentText(a).length);
    const expected = sources.filter(isLoaded);
    const edited = expected.filter((source) => !take(source));
    const lines = new Set(rest.split('\n').filter((line) => line.trim()));
    const alike = edited.filter(({ document }) => document.text.split('\n').some((line) => lines.has(line)));
    const unexpected = alike.length > 0 ? [] : sources.filter((source) => !isLoaded(source) && take(source));
    const guessed = alike.length > 0 || !rest.trim() ? alike : edited;
    return [
      ...expected.filter((source) => !edited.includes(source)).map((source) => arrivalOf(source, false)),
      ...unexpected.map((source) => arrivalOf(source, false, true)),
      ...guessed.map((source) => arrivalOf(source, true)),
    ];
  }
}
