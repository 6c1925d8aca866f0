import { distance } from 'fastest-levenshtein';

const MAX_CHOICES = 2000;

/** The one choice that a name is a slip away from, or that differs only in case and separators. */
export function nearestName(name: string, choices: Iterable<string>): string | undefined {
  const loose = (text: string): string => text.toLowerCase().replace(/[-_:]/g, '');
  // Swapped letters or words are one slip.
  const letters = (text: string): string => [...loose(text)].sort().join('');
  const wanted = loose(name);
  const allowed = wanted.replace(/\..*/, '').length < 6 ? 1 : 2;
  const [best, second] = [...choices]
    .slice(0, MAX_CHOICES)
    .map((choice) => ({ choice, steps: distance(wanted, loose(choice)) }))
    .filter(({ choice, steps }) => steps <= allowed || letters(choice) === letters(name))
    .sort((a, b) => a.steps - b.steps);
  return best && best.steps !== second?.steps ? best.choice : undefined;
}
