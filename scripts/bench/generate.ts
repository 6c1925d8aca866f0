import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';

const RULES_PER_FILE = 40;
const SOURCES_PER_PACKAGE = 100;

const words = (text: string): string[] => text.split(/\s+/);
const SUBJECTS =
  words(`invoice ledger coupon shipment parcel warehouse tenant session webhook quota receipt refund payout catalog basket review
  profile avatar locale digest export audit ticket roster booking voucher sensor reading route beacon playlist episode thread badge survey`);
const QUALIFIERS =
  words(`draft archived pending shared nightly regional partial signed cached bulk trial legacy manual remote primary hourly mobile
  guest billing partner staged frozen linked inbound outbound`);
const VERBS = words(
  'validate encrypt log cache retry paginate archive sort redact compress sign queue index mirror throttle',
);
const FOLDERS = words('handlers models services jobs views');
const LIBRARIES = words('lodash moment axios request underscore bluebird ramda jquery');

/** A seeded source of choices, so that every run measures the same workspace. */
export class Picker {
  private readonly numbers: number[];
  private next = 0;

  constructor(seed: number) {
    this.numbers = fc.sample(fc.nat(), { numRuns: 200_003, seed, unbiased: true });
  }

  below(limit: number): number {
    return (this.numbers[this.next++ % this.numbers.length] ?? 0) % limit;
  }

  of<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }
}

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** Mostly sound rules of many shapes. A few are vague, clash, name what is gone or are broken by the code. */
export function ruleText(pick: Picker): string {
  const thing = (): string => `${pick.of(QUALIFIERS)} ${pick.of(SUBJECTS)}`;
  const name = (): string => `${pick.of(VERBS)}${capital(pick.of(QUALIFIERS))}${capital(pick.of(SUBJECTS))}`;
  const common = [
    () => `${capital(pick.of(VERBS))} each ${thing()} before it reaches the ${thing()} queue.`,
    () => `Never ${pick.of(VERBS)} a ${thing()} while its ${thing()} is open.`,
    () => `Call \`${name()}()\` after you change a ${thing()}.`,
    () =>
      `A ${thing()} ${pick.of(SUBJECTS)} must expire after ${1 + pick.below(90)} ${pick.of(['minutes', 'hours', 'days'])}.`,
    () => `Put ${thing()} code in \`src/${pick.of(FOLDERS)}/\`.`,
    () => `**${capital(thing())}s**: use \`${name()}\` instead of \`${name()}\`.`,
    () =>
      `When a ${thing()} fails, ${pick.of(VERBS)} the ${thing()} and return \`${pick.of(SUBJECTS).toUpperCase()}_${pick.below(900)}\`.`,
    () =>
      `The ${thing()} service owns the \`${pick.of(SUBJECTS)}_${pick.of(QUALIFIERS)}\` table, which the ${thing()} job reads.`,
    () => `Ask before you delete a ${thing()} from the ${thing()} store.`,
  ];
  const rare = [
    () => `Do not import \`${pick.of(LIBRARIES)}\`.`,
    () => `Handle ${thing()} errors properly.`,
    () => `Keep lines under ${pick.of([100, 100, 100, 120])} characters.`,
    () => `See \`src/${pick.of(FOLDERS)}/${pick.of(SUBJECTS)}.ts\` for an example.`,
    () => 'Never use `console.log`.',
    () => 'Never force-push.',
  ];
  return pick.of(pick.below(20) === 0 ? rare : common)();
}

function instructions(pick: Picker, title: string): string {
  const section = (): string =>
    `## ${capital(pick.of(QUALIFIERS))} ${pick.of(SUBJECTS)}s\n\n${Array.from({ length: 10 }, () => `- ${ruleText(pick)}\n`).join('')}`;
  return [`# ${title}\n`, ...Array.from({ length: RULES_PER_FILE / 10 }, section)].join('\n');
}

function source(pick: Picker): string {
  const library = pick.below(100) === 0 ? pick.of(LIBRARIES) : `./${pick.of(SUBJECTS)}`;
  const body = (index: number): string =>
    `export async function ${pick.of(VERBS)}${capital(pick.of(SUBJECTS))}${index}(input: Input): Promise<Result> {\n` +
    `  // The ${pick.of(QUALIFIERS)} path.\n  const rows = await helper.load(input.${pick.of(SUBJECTS)}, ${pick.below(500)});\n` +
    `${pick.below(2000) === 0 ? '  console.log(rows);\n' : ''}  return { rows, kind: '${pick.of(SUBJECTS)}' };\n}\n`;
  return [`import helper from '${library}';\n`, ...Array.from({ length: 8 }, (_, index) => body(index))].join(
    '\n',
  );
}

export interface Generated {
  /** Relative to the root. */
  instructionFiles: string[];
  sourceFiles: string[];
}

/** A monorepo in git. Each 100 packages bring 200 instruction files, 8,000 rules and 10,000 source files. */
export function generateWorkspace(root: string, packages: number): Generated {
  const pick = new Picker(packages);
  const made: Generated = { instructionFiles: [], sourceFiles: [] };
  const write = (path: string, text: string, list?: string[]): void => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
    list?.push(path);
  };
  for (let index = 0; index < packages; index++) {
    const folder = `packages/${pick.of(SUBJECTS)}-${index}`;
    const guide = (path: string, header = ''): void =>
      write(path, header + instructions(pick, folder), made.instructionFiles);
    guide(index === 0 ? 'CLAUDE.md' : `${folder}/CLAUDE.md`);
    if (index === 0) guide('AGENTS.md');
    else if (index % 3 === 0)
      guide(`.claude/rules/package-${index}.md`, `---\npaths:\n  - "${folder}/**/*.ts"\n---\n`);
    else if (index % 3 === 1)
      guide(`.cursor/rules/package-${index}.mdc`, `---\nglobs: ${folder}/src/**\nalwaysApply: false\n---\n`);
    else guide(`${folder}/src/AGENTS.md`);
    write(`${folder}/package.json`, `{ "name": "package-${index}", "scripts": { "test": "vitest" } }\n`);
    for (let file = 0; file < SOURCES_PER_PACKAGE; file++) {
      write(
        `${folder}/src/${FOLDERS[file % FOLDERS.length]}/${pick.of(SUBJECTS)}-${file}.ts`,
        source(pick),
        made.sourceFiles,
      );
    }
  }
  execFileSync('git', ['init', '-q'], { cwd: root });
  // The index is all that listing files needs, so no objects are written.
  execFileSync('git', ['add', '--intent-to-add', '.'], { cwd: root });
  return made;
}
