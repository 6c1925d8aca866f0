import { writeFileSync } from 'node:fs';
import { readExamples, train } from './train';

const lines = train(readExamples()).map((entry) => JSON.stringify(entry));
writeFileSync('server/src/vagueness/weights.json', `[\n${lines.join(',\n')}\n]\n`);
