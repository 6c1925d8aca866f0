/** Questions on which instruction files often disagree, in words that have little in common. */

export interface Debate {
  /** What is in question, for messages. */
  label: string;
  /**
   * Ways to take one side and the other; a prohibition takes the side opposite to its words. Each is a list of
   * meanings that a clause must all have, with `|` between alternatives.
   */
  sides: readonly [readonly string[], readonly string[]];
  /** Other meanings that only restate the question. */
  about: string;
}

const CONFIG = 'config|environment|variable|required';

export const DEBATES: Record<string, Debate> = {
  recap: {
    label: 'whether to end with a summary',
    sides: [['summarize reply|response|end|close|final'], []],
    about: 'task edit message turn',
  },
  length: {
    label: 'how long replies should be',
    sides: [['reply|explain short|concise|brief|terse'], ['reply|explain long|detailed|thorough|verbose']],
    about: 'response',
  },
  comments: {
    label: 'whether to write comments',
    sides: [['comment'], []],
    about:
      'explain explanatory annotate short brief inline block step logic logical function body above inside',
  },
  returnTypes: {
    label: 'whether to write return types',
    sides: [['return type explicit|annotate|spell|declare|function'], ['return type infer|inference']],
    about: 'let build compiler signature',
  },
  testFirst: {
    label: 'whether tests come first',
    sides: [
      ['tdd', 'failure test before|first|start', 'write test before|first'],
      ['add|come test after', 'write test after implementation|code|feature'],
    ],
    about: 'implementation implement code touch fix feature',
  },
  history: {
    label: 'whether pushed history may be rewritten',
    sides: [['edit history', 'amend|edit|merge:rebase|merge:squash push commit', 'force-push'], []],
    about: 'release remote git share branch after review check fixup',
  },
  commitSize: {
    label: 'how many commits a change takes',
    sides: [['commit several|atomic|small'], ['commit single task|session|feature']],
    about: 'task split break release focused',
  },
  commitBody: {
    label: 'whether commit messages have a body',
    sides: [['commit body'], ['commit message line']],
    about: 'message paragraph explain motivation why',
  },
  shims: {
    label: 'whether old names are kept',
    sides: [['alias deprecated|legacy', 'shim', 'retain compatibility'], ['break compatibility']],
    about: 'compatibility compat api name rename public function export behind work',
  },
  failFast: {
    label: 'whether a missing setting stops the program',
    sides: [
      [`crash|exit|abort|failure|refuse|stop ${CONFIG} miss|absent|unset`],
      [`fall_back ${CONFIG}`, `start ${CONFIG} miss|absent|unset`],
    ],
    about: 'startup start default read proceed boot sensible',
  },
  traces: {
    label: 'whether clients see stack traces',
    sides: [['trace response|client|user'], ['put trace server']],
    about: 'show send return body error reach',
  },
  offline: {
    label: 'whether tests use the network',
    sides: [['test network'], []],
    about: 'api sandbox live host query hit access pass',
  },
  translation: {
    label: 'whether interface text is translated',
    sides: [
      ['translation string|text|label'],
      ['hardcode|literal label|ui', 'hardcode|literal user string|text'],
    ],
    about: 'catalog catalogue visible face speech:en button template come',
  },
  root: {
    label: 'whether containers run as root',
    sides: [['root container|image'], ['unprivileged container|image', 'non root container|image']],
    about: 'main process runtime',
  },
  foreignKeys: {
    label: 'whether to have foreign keys',
    sides: [['fk constraint|enforce|schema'], []],
    about: 'database relation let',
  },
  deadCode: {
    label: 'whether unused code is deleted',
    sides: [['remove unused'], ['unused comment put|left|leave']],
    about: 'function refer',
  },
  warnings: {
    label: 'whether warnings fail the build',
    sides: [['warn failure|break build'], ['warn succeed|advisory']],
    about: 'compiler compilation single',
  },
  emoji: {
    label: 'whether commit messages have emoji',
    sides: [['emoji|subject:gitmoji commit'], []],
    about: 'message subject open start prefix',
  },
};
