import { dig } from '../../workspace/json';
import { type Source, type Verdict, atLaunch, maybe } from '../source';
import type { ClaudeSettings } from './settings';

const UNKNOWN_TEXT = 'Its text is unknown, because Rulescope never runs a hook.';

/** Undefined for a regular expression, which is the workspace's code as far as we are concerned. */
function matcherAccepts(matcher: unknown, event: string): boolean | undefined {
  if (typeof matcher !== 'string' || /^(\.?\*)?$/.test(matcher)) return true;
  const names = matcher.replace(/^\^?\(?|\)?\$?$/g, '');
  return /^[\w|, -]+$/.test(names) ? names.split(/[|,]/).some((name) => name.trim() === event) : undefined;
}

function sessionStart(matcher: unknown): Verdict {
  const [onStart, onCompact] = [matcherAccepts(matcher, 'startup'), matcherAccepts(matcher, 'compact')];
  if (onStart === undefined) {
    return maybe(
      'unknown',
      'SessionStart hook',
      `Its matcher is a regular expression, which decides when it runs. ${UNKNOWN_TEXT}`,
      'documented',
    );
  }
  const afterCompaction = onCompact ? 'kept' : 'lost';
  if (!onStart) {
    const reason = `This SessionStart hook does not run at a fresh launch, only on "${String(matcher)}". ${UNKNOWN_TEXT}`;
    return {
      ...maybe('conditional', `SessionStart hook: ${String(matcher)}`, reason, 'recorded'),
      afterCompaction,
    };
  }
  const fate = onCompact
    ? 'and again after compaction'
    : 'but not after compaction, which its matcher leaves out';
  return {
    ...atLaunch(`This hook runs at launch ${fate}. ${UNKNOWN_TEXT}`, 'recorded', 'SessionStart hook'),
    afterCompaction,
  };
}

const promptSubmit = (): Verdict =>
  atLaunch(
    `This hook runs with every prompt, so also after compaction. ${UNKNOWN_TEXT}`,
    'recorded',
    'UserPromptSubmit hook',
  );

/** The hooks whose output reaches the model as context, one source for each group. */
export function contextHooks(settings: ClaudeSettings): Source[] {
  const disabled = maybe(
    'conditional',
    'hooks are off',
    'disableAllHooks is set.',
    'documented',
    'switched-off',
  );
  const events = { SessionStart: sessionStart, UserPromptSubmit: promptSubmit };
  return settings.layers.flatMap(({ path, value }) =>
    Object.entries(events).flatMap(([event, verdictFor]) => {
      const groups = dig(value, 'hooks', event);
      return (Array.isArray(groups) ? groups : []).flatMap((group, index): Source[] => {
        if (!dig(group, 'hooks', '0')) return [];
        const verdict = settings.hooksAreOff ? disabled : verdictFor(dig(group, 'matcher'));
        return [{ path, kind: 'hook', key: `${event}.${index}`, ...verdict }];
      });
    }),
  );
}
