import { writeFileSync } from 'node:fs';
import { readExamples, train } from './train';

const weights = train(readExamples());
writeFileSync('server/src/prose/vagueness/weights.json', `${JSON.stringify(weights, undefined, 2)}\n`);
