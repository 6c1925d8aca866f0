/** The clashes in wording between rules that an agent is actually sent. */
import type { Project } from '../../agents/project';
import { reachOf } from '../../agents/reach';
import { languagesOf } from '../../conflicts/circumstance';
import { ClaimIndex, type Pair } from '../../conflicts/claim-index';
import { type Claim, readingOf } from '../../prose';
import type { Document } from '../../text/document';
import { memoize, memoizeBy } from '../../text/memo';
import type { Failure } from '../../workspace/failures';
import { Kept, perRoot } from '../../workspace/kept';
import { type Limited, audienceOf, loadedFolders } from './audience';
import type { Conflict, Party } from './conflict';

const indexOf = perRoot(() => new ClaimIndex());
const verdicts = new Kept<Pair, Conflict[]>();

/** All that decides whom a document's rules meet. */
const loadingOf = memoizeBy((project: Project, document: Document): string =>
  reachOf(project, document)
    .map(
      ({ launch, scope, source }) =>
        `${launch.agent.id} ${launch.folder} ${scope.folder} ${scope.patterns?.written} ${source.cut?.offset}`,
    )
    .join(),
);

const limitsOf = (claim: Claim): Limited => ({
  place: claim.rule,
  languages: languagesOf(claim),
  paths: readingOf(claim.rule).framing.paths,
});

const partyOf = ({ rule, clause }: Claim): Party => ({
  document: rule.document,
  span: rule.span,
  rule,
  words: clause.span,
});

function conflictsOf(project: Project, pair: Pair): Conflict[] {
  const { claims, kind, why } = pair;
  const [a, b] = claims;
  const inputs = claims.map(({ rule }) => loadingOf(project, rule.document));
  return verdicts.get(project.workspace, pair, inputs, () => {
    const audience = audienceOf(project, limitsOf(a), limitsOf(b), kind === 'duplicate');
    return audience ? [{ parties: [partyOf(a), partyOf(b)], audience, why }] : [];
  });
}

export const comparedWording = memoize(
  (project: Project): { clashes: Conflict[]; copies: Conflict[]; failures: Failure[] } => {
    const index = indexOf(project.workspace);
    index.update(loadedFolders(project));
    const { pairs, failures } = index;
    const among = (isCopy: boolean): Conflict[] =>
      pairs
        .filter(({ kind }) => (kind === 'duplicate') === isCopy)
        .flatMap((pair) => conflictsOf(project, pair));
    return { clashes: among(false), copies: among(true), failures };
  },
);
