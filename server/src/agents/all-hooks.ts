// npm run docs writes this file from server/src/agents/.
import { hooks as claude } from './claude/hooks';
import { hooks as cursor } from './cursor/hooks';
import { hooks as codex } from './codex/hooks';
import { hooks as gemini } from './gemini/hooks';

/** For the hook script, which must not bundle the loaders. */
export const HOOKS = [claude, cursor, codex, gemini];
