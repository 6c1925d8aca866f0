/** Which instruction files were meant for a step, whether or not the agent had them. */
import type { Launch } from '../../agents/context';
import type { Project } from '../../agents/project';
import { scopesOf } from '../../agents/reach';
import { covers } from '../../agents/scope';
import { type Cause, type Source, isLoaded } from '../../agents/source';
import type { Document } from '../../text/document';
import { cached } from '../../text/memo';
import type { Step } from '../conversation';

/** Accidents. A file that was overridden, excluded or written for another agent was not meant to load. */
const MISHAPS: readonly (Cause | undefined)[] = [
  'hidden',
  'below-launch',
  'outside-launch',
  'over-budget',
  'import-too-deep',
];

/** Each file with what the loader says of it. It says nothing of one that only the transcript shows. */
export type Governors = ReadonlyMap<Document, Source | undefined>;

export class Governing {
  private readonly byFile = new Map<string, Governors>();
  private readonly anywhere: Governors;

  constructor(
    private readonly project: Project,
    private readonly launch: Launch,
  ) {
    const nested = project.folders.flatMap((folder) => launch.contextFor(`${folder}/_`));
    this.anywhere = this.meant([...launch.atLaunch, ...nested]);
  }

  /** Those whose rules about code hold in a file. */
  forFile(file: string, step: Step): Governors {
    const isAbout = (document: Document): boolean =>
      scopesOf(this.project, document).some((scope) => covers(scope, file));
    const predicted = cached(this.byFile, file, () =>
      this.meant(
        this.launch
          .contextFor(file)
          .filter((source) => isLoaded(source) || (source.document && isAbout(source.document))),
      ),
    );
    const surprises = this.seenBy(step).filter(
      (document) => !this.anywhere.has(document) && isAbout(document),
    );
    return new Map([...surprises.map((document) => [document, undefined] as const), ...predicted]);
  }

  /** Those whose rules about commands and paths may hold. Each deny line has its own scope. */
  forCalls(step: Step): Governors {
    return new Map([
      ...this.seenBy(step).map((document) => [document, undefined] as const),
      ...this.anywhere,
    ]);
  }

  private seenBy({ inContext, dropped }: Step): Document[] {
    const { workspace, documents } = this.project;
    return [...inContext.keys(), ...dropped.keys()]
      .flatMap((path) => workspace.document(path) ?? [])
      .filter((document) => documents.has(document));
  }

  private meant(sources: readonly Source[]): Governors {
    const meant = new Map<Document, Source>();
    for (const source of this.project.checked(sources))
      if ((isLoaded(source) || MISHAPS.includes(source.cause)) && !meant.has(source.document))
        meant.set(source.document, source);
    return meant;
  }
}
