import { estimateTokenCount } from 'tokenx';

/** An estimate: each vendor's tokenizer differs, and not all are public. */
export const estimateTokens = (text: string): number => estimateTokenCount(text);
