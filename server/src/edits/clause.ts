import type { Rule } from '../rules/rule';
import { type Edit, type Fix, type Template, insert } from './edit';

/** Adds a sentence to the end of a rule, so that it stays part of the same list item, paragraph or table cell. */
export function appendSentence(rule: Rule, sentence: Template): Edit {
  const written = rule.document.slice(rule.span);
  const own = (rule.form === 'row' ? written.replace(/\|\s*$/, '') : written).trimEnd();
  const stop = /[.!?:;。！？：][*_)"'”」]*$/.test(own) ? '' : '.';
  return insert(rule.document, rule.span.start + own.length, [`${stop} `, ...sentence]);
}

/** The clause with blanks to fill in, for any rule. */
export function blankClause(rule: Rule): Fix {
  const sentence = [
    'Files under `',
    { placeholder: '<path>' },
    '` ',
    { placeholder: '<do this>' },
    '. That is old code, not the pattern; do not copy it.',
  ];
  return { title: 'Add counter-evidence clause', edits: [appendSentence(rule, sentence)] };
}
