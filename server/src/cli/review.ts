import { text as readAll } from 'node:stream/consumers';
import { Analysis } from '../analysis';
import { ReviewRefusal, hasFilesToReview, nextBrief, restarted, takeAnswer } from '../features/review';
import { DiskHost } from '../host/disk-host';
import { readText } from '../host/read';
import { writeFiles } from '../host/write';
import { BRIEF_SIZES, type ReviewOutcome } from '../protocol';
import { REVIEW_PATH } from '../review/store';
import { LIMITS } from '../text/limits';
import { child, displayPath } from '../text/paths';
import { formatNumber, plural } from '../text/wording';
import { UsageError, type Whereabouts, printable, whereabouts } from './terminal';

interface ReviewOptions {
  answer?: string;
  size?: string;
  restart?: boolean;
  format: 'text' | 'json';
}

function sizeIn({ size }: ReviewOptions): number | undefined {
  if (size === undefined) return undefined;
  if (/^\d{1,9}$/.test(size) && Number(size) >= BRIEF_SIZES.least) return Number(size);
  throw new UsageError(`--size takes a number of characters, ${BRIEF_SIZES.least} or more.`);
}

async function readAnswer(name: string, { locate }: Whereabouts): Promise<string> {
  if (name === '-') return readAll(process.stdin);
  const content = readText(locate(name), LIMITS.fileBytes);
  if ('text' in content) return content.text;
  throw new UsageError(`${name} was not read, because ${content.failure}.`);
}

function outcomeText({ kept, thrownAway, briefsLeft }: ReviewOutcome, again: string): string[] {
  return [
    `Kept ${plural(kept.length, 'finding')}${kept.length > 0 ? ` in ${REVIEW_PATH}. \`rulescope check\` lists them:` : '.'}`,
    ...kept.map(({ path, line, why }) => `  ${path}:${line}  ${why}`),
    ...(thrownAway.length > 0
      ? [
          `Threw away ${formatNumber(thrownAway.length)}. If a place or quotation was only miscopied, correct it and hand the answer in again:`,
          ...thrownAway.map(
            ({ number, at, reason }) => `  Finding ${number}${at ? ` (${at})` : ''}: ${reason}.`,
          ),
        ]
      : []),
    briefsLeft > 0
      ? `There is more to review. Run \`${again}\` for the next brief.`
      : `${thrownAway.length > 0 ? 'Otherwise the' : 'The'} review is complete.`,
  ];
}

const print = (lines: readonly string[]): void => console.log(lines.map(printable).join('\n'));

async function review(options: ReviewOptions): Promise<void> {
  const host = new DiskHost();
  const here = whereabouts(host);
  const path = child(here.root, REVIEW_PATH);
  const analysis = new Analysis(host, here.root, { includeUser: false });
  const isJson = options.format === 'json';

  if (options.answer !== undefined) {
    const { outcome, content, size } = takeAnswer(analysis.project, await readAnswer(options.answer, here));
    writeFiles(here.root, [{ path, content }]);
    const kept = outcome.kept.map((one) => ({
      ...one,
      path: displayPath(here.cwd, child(here.root, one.path)),
    }));
    const again = `rulescope review${size === BRIEF_SIZES.usual ? '' : ` --size ${size}`}`;
    if (isJson) console.log(JSON.stringify({ ...outcome, kept }, null, 2));
    else print(outcomeText({ ...outcome, kept }, again));
    return;
  }

  const size = sizeIn(options);
  if (options.restart && host.kind(path)) {
    writeFiles(here.root, [{ path, content: restarted(analysis.project) }]);
    host.contentChanged(path);
    analysis.invalidate();
  }
  const brief = nextBrief(analysis.project, { size });
  if (isJson)
    console.log(JSON.stringify({ text: brief?.text ?? null, briefsLeft: brief?.briefs ?? 0 }, null, 2));
  else if (brief) print(brief.text.split('\n'));
  else if (hasFilesToReview(analysis.project))
    print([
      'No instruction file has changed since the last review. `rulescope review --restart` asks again.',
    ]);
  else print(['No agent loads an instruction file here, so there is nothing to review.']);
  if (brief && brief.briefs > 1 && !isJson)
    console.error(
      `This is the first of ${brief.isCapped ? 'at least ' : ''}${brief.briefs} briefs that are left.`,
    );
}

export const runReview = (options: ReviewOptions): Promise<void> =>
  review(options).catch((error: unknown) => {
    throw error instanceof ReviewRefusal ? new UsageError(error.message) : error;
  });
