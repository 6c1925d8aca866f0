// Prints how a sentence is read, and which named cases decided it. `\n` breaks a line.
import { traceCases } from '../../server/src/prose/syntax/cases';
import { describeReading } from './describe';

const text = process.argv.slice(2).join(' ').replaceAll('\\n', '\n');
if (text.trim()) {
  const { result, decided } = traceCases(() => describeReading(text));
  console.log(result || 'The text holds no rule.');
  console.log(decided.length > 0 ? 'cases' : 'No named case applied.');
  for (const { name } of decided) console.log(`  ${name}`);
} else {
  console.error("Usage: npm run read -- 'SENTENCE'");
  process.exitCode = 2;
}
