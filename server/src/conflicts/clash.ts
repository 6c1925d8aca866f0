/** Whether two claims about the same thing can both be followed. */
import { differInCircumstance } from './circumstance';
import type { Claim } from './claim';
import { choiceClash } from './clashes/choice';
import { consentClash } from './clashes/consent';
import { commandClash, meansClash } from './clashes/means';
import { numberClash } from './clashes/number';
import { placeClash } from './clashes/place';
import { polarityClash } from './clashes/polarity';
import { rejectionClash } from './clashes/rejection';
import { sequenceClash } from './clashes/sequence';
import { stanceClash } from './clashes/stance';

export interface Clash {
  kind:
    | 'polarity'
    | 'reversed'
    | 'choice'
    | 'number'
    | 'place'
    | 'command'
    | 'means'
    | 'sequence'
    | 'consent'
    | 'duplicate';
  /** Why both cannot hold, as a clause. */
  why: string;
}

function clashOfKinds(a: Claim, b: Claim): Clash | undefined {
  switch (a.kind) {
    case 'do':
      return b.kind === 'rejects' ? rejectionClash(a, b) : polarityClash(a, b);
    case 'ask':
      return consentClash(a, b);
    case 'dont':
    case 'rejects':
    case 'alone':
    case 'always':
      return clashOfKinds(b, a);
    case 'choice':
      return choiceClash(a, b);
    case 'stance':
      return stanceClash(a, b);
    case 'number':
      return numberClash(a, b);
    case 'place':
      return placeClash(a, b);
    case 'command':
      return commandClash(a, b);
    case 'means':
      return meansClash(a, b);
    case 'sequence':
      return sequenceClash(a, b);
    case 'text':
      return { kind: 'duplicate', why: 'they say the same' };
  }
}

/** Takes two claims from rival channels. It does not ask whether an agent ever sees both. */
export function clashOf(a: Claim, b: Claim): Clash | undefined {
  const clash = a.rule === b.rule ? undefined : clashOfKinds(a, b);
  return clash && !differInCircumstance(a, b) ? clash : undefined;
}
