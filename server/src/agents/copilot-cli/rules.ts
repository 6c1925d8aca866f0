import type { Document } from '../../text/document';
import { fieldOf } from '../../text/header';
import type { Dialect } from '../agent';
import { rules as localRules } from '../copilot/rules';
import type { Finding } from '../finding';
import { rekey, rewriteField } from '../header-fixes';
import { areWellFormed, foreignScope, intendedPatterns, matchesEverything } from '../header-patterns';
import { copilotCliGlobs, patternsOf } from './header';
import { NAME } from './name';

/** The Local agent's files, read in another way. */
export const rules: Dialect = { ...localRules, compile: copilotCliGlobs, findings, always: undefined };

function findings(document: Document): Finding[] {
  const field = fieldOf(document.header, rules.key);
  const read = patternsOf(document);
  const foreign = field || read ? undefined : foreignScope(document, rules.key);
  if (foreign && !matchesEverything(intendedPatterns(document, foreign))) {
    const message = `Only "applyTo" scopes a rule, not "${foreign.key}", so ${NAME} loads this one at launch, for every file.`;
    return [
      { document, span: foreign.keySpan, message, fixes: (now) => rekey(now, document, foreign, rules) },
    ];
  }
  const intended = field ? intendedPatterns(document, field) : [];
  if (!field || matchesEverything(intended) || intended.join('\n') === (read?.written ?? []).join('\n'))
    return [];
  const message = read
    ? `${NAME} reads ${JSON.stringify(read.written.find((one) => !intended.includes(one)) ?? field.value)} as one pattern.`
    : `This is not valid YAML, so ${NAME} loads the rule at launch, for every file.`;
  const edits = [rewriteField(document, field, rules.write(intended))];
  const fixes = areWellFormed(intended)
    ? [{ title: 'Write the patterns as one quoted string', edits, automatic: true }]
    : [];
  return [{ document, span: field.span, message, fixes: () => fixes }];
}
