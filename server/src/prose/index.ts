/** All that the other layers may know of prose. */
export type { Heading, Rule } from './extract/rule';
export { rulesOf } from './extract/rules';
export { type Statement, type StatementKind, statementsOf } from './statements';
export { forbids, isOutrightBan } from './statements/banned';
export { codeAllowedBy } from './statements/code';
export { isAboutCode } from './statements/code/about-code';
export { coreOf } from './statements/code/allowances';
export { sentencesAfter } from './statements/code/passage';
export { type WrittenClause, writtenClausesIn } from './statements/code/written-clause';
export { isImperativeSubject } from './statements/commit';
export type { Style } from './statements/style';
export type { CodeConstruct } from './meanings/constructs';
export {
  GLOBAL_OBJECTS,
  GO_STANDARD_ROOTS,
  builtInTo,
  isWellKnown,
  syntaxesOfMethod,
} from './meanings/known-names';
export type { FileKind, Polarity, Region } from './statements/statement';
export { isPath } from './syntax/literals';
export { type Clause, type Phrase, type Reading, readingOf } from './syntax/reading';
export { listsSeveral, mayInstruct } from './syntax/ties';
export { namesIn, overrideClaimIn, personaIn } from './wording/boilerplate';
export { needNotExist } from './wording/hypothetical';
export { prohibitionsIn } from './wording/prohibitions';
export { stressesIn, unstressed } from './wording/stress';
export { ruleAfter } from './extract/rules';
export { claimsOf, ownerIn, technologiesOf } from './claims';
export type { Claim } from './claims/claim';
export { needsLeadIn } from './claims/clause-claims';
export { DEBATES } from './meanings/debates';
export { FAMILIES, type Family } from './meanings/families';
export * as meanings from './meanings/groups';
export { anyCase } from './syntax/cases';
export { LIGHT_ACTIONS } from './syntax/verb';
export { TEMPLATES, templatesFor } from './wording/templates';
