/** Where tests live. */
import { has } from '../syntax/tokens';
import { type Found, type Piece, affirmedIn, isAbout } from './passage';

export const BESIDE_THE_CODE = 'next to the code';

/** `__tests__/` may itself be next to the code, and `src/test/` is a language's own layout. */
const TEST_FOLDER = /^(?:\.?\/)?(tests?|spec)\/(?:\*\*)?$/;
const NAMES_A_TEST = /[._](?:test|spec)\.|test_\*/;

export function testPlacesIn(piece: Piece): Found[] {
  const tokens = isAbout(piece, 'test') ? affirmedIn(piece) : [];
  const around = tokens.filter(({ text }) => !NAMES_A_TEST.test(text));
  return tokens.flatMap((token, at) => {
    const folder = TEST_FOLDER.exec(token.literal?.text ?? '')?.[1];
    const isPlaced = tokens.slice(0, at).some((before) => has(before, 'place'));
    const value = token.sense.term === 'beside' ? BESIDE_THE_CODE : folder && isPlaced && `${folder}/`;
    return value ? { setting: 'testPlace', value, at: token, around } : [];
  });
}
