/** A review by the user's own model: the next brief, and what comes of a reply. It writes nothing. */
import type { Project } from '../agents/project';
import { BRIEF_SIZES, type BriefView, type ReviewOutcome } from '../protocol';
import { accept } from '../review/answer';
import { briefText } from '../review/brief';
import { partsOf } from '../review/parts';
import { type Brief, MAX_BRIEFS, briefsFor } from '../review/plan';
import { REVIEW_PATH, type Review, reviewText, storeIn } from '../review/store';
import { LIMITS } from '../text/limits';

export interface BriefRequest {
  size?: number;
  /** The model can neither read the repository nor run a command. */
  isChatOnly?: boolean;
}

export class ReviewRefusal extends Error {}

function reviewIn({ workspace }: Project): Review {
  const { review, problem } = storeIn(workspace);
  if (problem)
    throw new ReviewRefusal(`${REVIEW_PATH} cannot be used, because ${problem}. Mend or delete it.`);
  return review;
}

function planned(project: Project, review: Review, { size, isChatOnly }: BriefRequest): Brief[] {
  const options = { size: Math.max(BRIEF_SIZES.least, size ?? BRIEF_SIZES.usual), withCode: !isChatOnly };
  const briefs: Brief[] = [];
  for (const brief of briefsFor(partsOf(project), review.answered, options))
    if (briefs.push(brief) === MAX_BRIEFS) break;
  return briefs;
}

export const hasFilesToReview = (project: Project): boolean => partsOf(project).length > 0;

/** Undefined once all has been reviewed. */
export function nextBrief(project: Project, request: BriefRequest = {}): BriefView | undefined {
  const briefs = planned(project, reviewIn(project), request);
  const parts = briefs.flatMap((brief) => brief.parts);
  return (
    briefs[0] && {
      text: briefText(project, briefs[0], !request.isChatOnly),
      briefs: briefs.length,
      isCapped: briefs.length === MAX_BRIEFS,
      files: [...new Set(parts.map(({ path }) => path))],
      characters: parts.reduce((sum, { text }) => sum + text.length, 0),
    }
  );
}

/** The stored review as it is, but with every file to be asked about again. */
export const restarted = (project: Project): string => reviewText({ ...reviewIn(project), answered: [] });

/** What to tell the user, and the new content of the stored review. */
export function takeAnswer(
  project: Project,
  text: string,
  model?: string,
): { outcome: ReviewOutcome; content: string; size: number } {
  const accepted = accept(project, reviewIn(project), text, model);
  if (typeof accepted === 'string') throw new ReviewRefusal(accepted);
  const { review, kept, thrownAway, options } = accepted;
  const content = reviewText(review);
  if (Buffer.byteLength(content) > LIMITS.fileBytes)
    throw new ReviewRefusal(`${REVIEW_PATH} would be over 1 MiB. Mend some of its findings first.`);
  const briefsLeft = planned(project, review, { size: options.size, isChatOnly: !options.withCode }).length;
  return {
    content,
    size: options.size,
    outcome: {
      kept: kept.map(({ rule: { path, line }, why }) => ({ path, line, why })),
      thrownAway,
      briefsLeft,
    },
  };
}
