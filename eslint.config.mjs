import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The server's layers. Each imports only those before it. */
const LAYERS = [
  'text',
  'workspace',
  'prose',
  'conflicts',
  'agents',
  'changes',
  'evidence',
  'guard',
  'conversations',
  'review',
  'edits',
  'vagueness',
  'checks',
  'analysis',
  'features',
  'host',
  'lsp',
  'cli',
];
const ENTRY_LAYERS = ['lsp', 'cli'];
const NO_IO = {
  regex: '^(node:)?(fs|child_process|os|net|http|https)(/|$)|^vscode',
  message: 'Only host/, lsp/, cli/ and the guard runtime do I/O.',
};

// The hook script imports talk.ts, since the index would bring the whole reader with it.
const PAST_PROSE_INDEX = { regex: '^(\\.\\.?/)+prose/(?!talk$)', message: 'Import it from prose/index.ts.' };
/** The features of the model of vague rules are tokens. */
const READS_TOKENS = ['prose', 'vagueness'];

function layerRules(layer, index) {
  const banned = ENTRY_LAYERS.includes(layer)
    ? ENTRY_LAYERS.filter((other) => other !== layer)
    : LAYERS.slice(index + 1);
  const later = {
    regex: `^(\\.\\./)+(${[...banned, 'main'].join('|')})(/|$)`,
    message: `${layer} imports only the layers before it.`,
  };
  const boundary = READS_TOKENS.includes(layer) ? [] : [PAST_PROSE_INDEX];
  const restrict = (patterns) => ({
    'no-restricted-imports': ['error', { patterns: [...patterns, ...boundary] }],
  });
  if (layer === 'analysis') {
    return [
      {
        files: ['server/src/analysis.ts'],
        rules: restrict([{ ...later, regex: `^\\./(${banned.join('|')})/` }, NO_IO]),
      },
    ];
  }
  const own = {
    files: [`server/src/${layer}/**`],
    rules: restrict(index < LAYERS.indexOf('host') ? [later, NO_IO] : [later]),
  };
  return layer === 'guard'
    ? [own, { files: ['server/src/guard/runtime/**'], rules: restrict([later]) }]
    : [own];
}

const AGENT_FOLDER = 'server/src/agents';
const AGENT_IDS = readdirSync(new URL(AGENT_FOLDER, import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .join('|');

/** Ids as values and as keys, tables by id, and imports from an agent's folder. */
const NAMES_AN_AGENT = [
  `Literal[value=/^(${AGENT_IDS})$/]`,
  `Property[shorthand=false] > Identifier.key[name=/^(${AGENT_IDS})$/]`,
  `MemberExpression[object.name='AGENTS'][computed=false]`,
  `TSTypeReference[typeName.name='Record'][typeArguments.params.0.typeName.name='AgentId']`,
  `ImportDeclaration[source.value=/agents.(${AGENT_IDS})\\b/]`,
];
const forbid = (selector, message) => ({ 'no-restricted-syntax': ['error', { selector, message }] });
const agentRules = [
  {
    files: ['server/src/**', 'client/src/**'],
    // To a vocabulary, "cursor" is a word.
    ignores: [`${AGENT_FOLDER}/**`, 'server/src/protocol.ts', 'server/src/prose/languages/**'],
    rules: forbid(NAMES_AN_AGENT.join(), 'Only agents/ knows an agent. Declare this in its Agent.'),
  },
  {
    files: [`${AGENT_FOLDER}/*/**/*.ts`],
    rules: forbid(
      "ImportDeclaration[importKind!='type'][source.value=/^\\W+(registry|discovery|project)$/]",
      'This imports the registry, which imports this agent.',
    ),
  },
  {
    files: [`${AGENT_FOLDER}/*/hooks.ts`],
    rules: forbid("ImportDeclaration[importKind!='type']", 'The hook script would bundle this.'),
  },
];

export default defineConfig(
  { ignores: ['dist', '.vscode-test'] },
  js.configs.recommended,
  ts.configs.strict,
  { languageOptions: { globals: globals.node } },
  {
    files: ['client/**/*.ts', 'server/**/*.ts', 'scripts/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      complexity: ['error', 25],
      eqeqeq: 'error',
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  LAYERS.flatMap(layerRules),
  agentRules,
  {
    files: ['client/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [{ regex: 'server/src/(?!protocol$)', message: 'The client imports only the protocol.' }],
        },
      ],
    },
  },
);
