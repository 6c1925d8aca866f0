/** Two rules send one kind of file to different places. */
import { type Claim, readingOf } from '../../prose';
import { type Comparison, exceptions } from '../comparison';
import { areTogether, verbOf } from '../overlap';
import { haveOneJob } from '../subject';

/** Between slashes, or empty for "next to the code". */
const folderOf = ({ clause: { object, place } }: Claim): string =>
  !place || object.terms.includes('beside') ? '' : `/${place.replace(/^\.?\/|\/?(?:[^/]*[*<{].*)?$/g, '')}/`;

/** Two packages may each describe their own layout, so one of the rules must demand its place, or say where things "go". */
const prescribes = ({ clause, terms }: Claim): boolean =>
  clause.mood === 'order' ||
  clause.universal ||
  clause.exclusive ||
  terms.includes('new') ||
  /^(?:go|belong)/.test(clause.action?.text ?? '');

export const place: Comparison = {
  clash: (a, b) =>
    folderOf(a) !== folderOf(b) &&
    [a, b].some(prescribes) &&
    haveOneJob(a, b) && { kind: 'place', why: 'they name different places for the same thing' },
  isExcepted: exceptions([
    {
      name: 'one place is within the other, as `__tests__/` may be next to the code',
      example: 'Put tests in `tests/`. || Put tests in `tests/api/`.',
      when: (a, b) => folderOf(a).includes(folderOf(b) || '__'),
    },
    {
      name: 'a rule with several paths shares things out among them',
      example: 'Put helpers in `lib/` or `utils/`. || Put helpers in `utils/`.',
      when: ({ rule, clause }) => {
        const hasLandmark = clause.object.terms.some((term) => term === 'mirror' || term === 'beside');
        return readingOf(rule).paths.length > Number(!!clause.place) + Number(hasLandmark);
      },
    },
    {
      name: 'a list of what to use folders for is a map',
      example: '- Use `app/utils` for helpers.\n- Use `server/utils` for helpers.',
      when: (a, b) => areTogether(a, b) && verbOf(a) === 'use' && verbOf(b) === 'use',
    },
  ]),
};
