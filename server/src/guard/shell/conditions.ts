import type { TestExpression } from 'unbash';
import { baseName } from '../place';
import { matchName } from '../wildcards';
import { grepSucceeds, matching } from './grep';
import { type Invocation, textsOf } from './invocation';
import type { Survey } from './survey';
import { type Expander, type Output, UNKNOWN, textOfWord } from './words';

// A loop over files often leaves some alone. Only tests of the loop's own value are answered:
// any other variable may have been set in a branch that would not run.

/** Undefined where only running the command would tell. */
export type Truth = boolean | undefined;

export const negated = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);

export function combined(truths: Truth[], operator: '&&' | '||'): Truth {
  const decisive = operator === '||';
  if (truths.includes(decisive)) return decisive;
  return truths.includes(undefined) ? undefined : !decisive;
}

/** `==` takes a glob on its right, and `=~` a regular expression. */
export function compare(left: string, operator: string, right: string, item: string): Truth {
  if ((left !== item && left !== baseName(item)) || (left + right).includes(UNKNOWN)) return undefined;
  if (operator === '=~') return matching(right, '', [left])?.[0];
  return /^[=!]?=$/.test(operator) ? matchName(right, left) === (operator !== '!=') : undefined;
}

/** Of `[[ … ]]`. */
export function truthOfTest(test: TestExpression, expander: Expander, item: string): Truth {
  const inner = (part: TestExpression): Truth => truthOfTest(part, expander, item);
  switch (test.type) {
    case 'TestBinary':
      return compare(textOfWord(test.left, expander), test.operator, textOfWord(test.right, expander), item);
    case 'TestLogical':
      return combined(test.operands.map(inner), test.operator);
    case 'TestNot':
      return test.negations.reduce(negated, inner(test.operand));
    case 'TestGroup':
      return inner(test.expression);
    default:
      return undefined;
  }
}

export function truthOfRun(invocation: Invocation, input: Output, item: string, survey: Survey): Truth {
  const { program, words, operands } = invocation;
  const [, left = '', operator = '', right = ''] = textsOf(words);
  if (program === '[' || program === 'test')
    return words.length <= 5 ? compare(left, operator, right, item) : undefined;
  if (program !== 'grep' && program !== 'rg') return undefined;
  const text = input?.();
  return text === item || operands.at(-1)?.value === item
    ? grepSucceeds(invocation, text, survey)
    : undefined;
}
