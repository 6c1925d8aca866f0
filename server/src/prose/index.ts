/** All that the other layers may know of prose. */
export type { Heading, Rule } from './extract/rule';
export { rulesOf } from './extract/rules';
export { type Statement, type StatementKind, statementsOf } from './statements';
export { forbids, isOutrightBan } from './statements/banned';
export type { FileKind, Polarity, Region } from './statements/statement';
export { isPath } from './syntax/literals';
export { type Clause, type Phrase, type Reading, readingOf } from './syntax/reading';
export { listsSeveral, mayInstruct } from './syntax/ties';
export { namesIn, overrideClaimIn, personaIn } from './wording/boilerplate';
export { prohibitionsIn } from './wording/prohibitions';
export { stressesIn, unstressed } from './wording/stress';
