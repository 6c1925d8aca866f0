/** Quotes and semicolons, which a rule's `style` statements have read already. */
import type { Rule } from '../extract/rule';
import { statementsOf } from '../statements';
import type { Style } from '../statements/style';
import type { Found } from './passage';

/** How a style's value is written, in a rule's values and the repository's alike. */
export const styleText = (key: keyof Style, value: Style[keyof Style]): string =>
  typeof value === 'boolean' ? `${value ? '' : 'no '}${key}` : String(value);

export const punctuationIn = (rule: Rule): Found[] =>
  statementsOf(rule, 'style').flatMap(({ style, span, unread, saysMore }) =>
    (['quotes', 'semicolons'] as const).flatMap((setting) =>
      setting in style && unread.length === 0 && !saysMore
        ? { setting, value: styleText(setting, style[setting]), at: span, force: 'order' }
        : [],
    ),
  );
