import { readFileSync, writeFileSync } from 'node:fs';
import { GENERATED_PATHS, generate } from './generated';

for (const path of GENERATED_PATHS)
  void generate(path, readFileSync(path, 'utf8')).then((text) => writeFileSync(path, text));
