/** The questions that a project answers once, and on which its instruction files are compared. */
import { type Group, group } from './groups';

interface Question {
  /** For messages: "they give different …". */
  label: string;
  /** The words that only restate it. Any other word beside a value makes it the value for some case. */
  isAbout: Group;
  /** Words that make it another question wherever they stand, even in a heading. */
  isOtherCase?: Group;
  /** It is asked of each programming language. */
  perLanguage?: true;
  /** Which of two numbers is the stricter. */
  stricter?: 'higher' | 'lower';
}

const ANYWHERE = `
  use run add write put set default standard convention style follow require enforce ensure maintain configure config
  prefer primary project repository codebase new consistent strict current mandatory rule
`;
const AMOUNT =
  'limit target threshold aim reach achieve stay total overall hard minimum maximum goal exceed level meet';
const FORMAT =
  'format lint prettier:prettier prettier:biome black:black black:ruff rustfmt eslint editorconfig pep quotes:single quotes:double semicolon trailing-comma';

const about = (words: string): Group => group(`${ANYWHERE} ${words}`);
const isNotCode = group('commit subject body comment docstring document pr changelog list output log');

const indentation: Question = {
  label: 'indentation',
  isAbout: about(`${AMOUNT} ${FORMAT} indent indent:spaces indent:tabs width size character`),
  isOtherCase: isNotCode,
  perLanguage: true,
};
const manager: Question = {
  label: 'package managers',
  isAbout: about(
    'dependency package install manage manager tool command script workspace monorepo environment',
  ),
};
const testRunner: Question = {
  label: 'test runners',
  isAbout: about('test unit framework runner tool library'),
  isOtherCase: group('e2e'),
};
const formatter: Question = {
  label: 'formatters',
  isAbout: about('format lint tool quality auto before commit'),
};
const branch = (label: string): Question => ({ label, isAbout: () => true });

const SETTINGS = {
  lineWidth: {
    label: 'line lengths',
    isAbout: about(`${AMOUNT} ${FORMAT} line-length line length long width wide wrap break column character`),
    isOtherCase: isNotCode,
    perLanguage: true,
    stricter: 'lower',
  },
  indentStyle: indentation,
  indentWidth: { ...indentation, label: 'widths of indentation' },
  quotes: { label: 'quotes', isAbout: about(FORMAT), isOtherCase: isNotCode, perLanguage: true },
  semicolons: {
    label: 'rules on semicolons',
    isAbout: about(FORMAT),
    isOtherCase: isNotCode,
    perLanguage: true,
  },
  coverage: {
    label: 'coverage targets',
    isAbout: about(
      `${AMOUNT} coverage cover drop high pr test unit line statement gate ci merge verify check tdd`,
    ),
    isOtherCase: group('integration e2e patch mutation'),
    stricter: 'higher',
  },
  nodeManager: manager,
  pythonManager: manager,
  nodeTestRunner: testRunner,
  pythonTestRunner: testRunner,
  nodeFormatter: formatter,
  pythonFormatter: formatter,
  testPlace: {
    label: 'places for tests',
    isAbout: about(
      'test unit beside source module component implementation mirror structure root top level location cover separate dedicated organize name src assert jest:jest jest:vitest pytest:pytest',
    ),
    isOtherCase: group('e2e integration'),
    perLanguage: true,
  },
  featureBranch: branch('prefixes for a feature branch'),
  fixBranch: branch('prefixes for a fix branch'),
  branchForm: branch('forms for the name of a branch'),
  subjectForm: { label: 'forms for the subject of a commit', isAbout: () => true, isOtherCase: group('pr') },
  subjectLength: {
    label: 'lengths for the subject of a commit',
    isAbout: about(
      `${AMOUNT} commit message subject summary title header description line line-length length long short`,
    ),
    isOtherCase: group('pr'),
    stricter: 'lower',
  },
  /** Whether the agent does a thing unasked. The thing is the value's `occasion`. */
  consent: { label: 'answers on doing it unasked', isAbout: () => true },
} satisfies Record<string, Question>;

export type Setting = keyof typeof SETTINGS;

export const questionOf = (setting: Setting): Question => SETTINGS[setting];
