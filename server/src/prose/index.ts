/** All that the other layers may know of prose. */

// Rules, and how each is read.
export { type Heading, type Rule, isNumbered } from './extract/rule';
export { ruleAfter, ruleAt, ruleBefore, ruleIndexFrom, rulesOf } from './extract/rules';
export { sentencesIn } from './extract/sentences';
export { anyCase } from './syntax/cases';
export { isPath, languageOfFile } from './syntax/literals';
export { type Clause, readingOf } from './syntax/reading';
export { framingOf } from './syntax/framing';
export * from './syntax/ties';

// Statements, for probes and deny lines.
export { type Statement, type StatementKind, statementsOf } from './statements';
export { forbids, rulesOut } from './statements/banned';
export { restricts } from './statements/ban-consent';
export { type Limit, isOutrightBan, limitOf } from './statements/ban-limits';
export { isCommand } from './meanings/programs';
export { manifestOf } from './meanings/command-acts';
export { codeAllowedBy } from './statements/code';
export { isAboutCode } from './statements/code/about-code';
export { coreOf } from './statements/code/allowances';
export { sentencesAfter } from './statements/code/nearby';
export { type WrittenClause, writtenClausesIn } from './statements/code/written-clause';
export { isImperativeSubject } from './statements/commit';
export type { Region } from './statements/statement';
export type { Style } from './statements/style';
export type { CodeConstruct } from './meanings/constructs';
export {
  GLOBAL_OBJECTS,
  GO_STANDARD_ROOTS,
  builtInTo,
  isWellKnown,
  syntaxesOfMethod,
} from './meanings/known-names';

// Facts, to hold against the repository.
export { type Fact, factsOf } from './statements/facts';
export { leavesProject } from './statements/facts/managers';
export { namesAround } from './statements/facts/surroundings';
export type { Runner } from './meanings/runners';
export { RIVALS, RUNTIMES, SERVERS, keysOf, packageKey } from './meanings/packages';
export { FILE_ENDING, MADE_LATER, PLACEHOLDER, SOURCE_FILE } from './meanings/file-names';
export { type Listing, type PathFact, isPlainlyPath } from './statements/facts/path-fact';
export { decoded, pathAt } from './statements/facts/paths';

// Claims, for conflicts.
export { claimsOf, ownerIn, technologiesOf } from './claims';
export type { Claim } from './claims/claim';
export { compoundsOf, needsLeadIn } from './claims/clause-claims';
export { FAMILIES, type Family } from './meanings/families';
export * as meanings from './meanings/groups';
export { DATA_LANGUAGES } from './meanings/technology';
export { LIGHT_ACTIONS } from './syntax/verb';

// Values and steps, for conflicts.
export { type Setting, questionOf } from './meanings/settings';
export { valuesOf } from './values';
export type { Value } from './values/value';
export { type Line, type LineWord, linesOf, wordsOfLine } from './values/lines';
export { styleText } from './values/punctuation';
export { BESIDE_THE_CODE } from './values/test-place';
export { type Step, stepsIn } from './values/steps';

// Two versions of a text, for a comparison of revisions.
export { bansIn, codeKeyOf, keyOf, termsIn, wordsIn } from './wording/comparison';

// What the wording checks ask, and what their fixes write.
export type { ClauseWords } from './languages/code-words';
export { namesIn, overrideClaimIn, personaIn } from './wording/boilerplate';
export { isExample, isSketched, isUnwanted, needNotExist } from './wording/hypothetical';
export { prohibitionsIn } from './wording/prohibitions';
export { stressesIn, unstressed } from './wording/stress';
export { TEMPLATES, templatesFor } from './wording/templates';
