import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';
import manifest from '../../package.json';

const { resolve } = createRequire(import.meta.url);
const contributed = manifest.contributes.grammars;

// VS Code's own Markdown grammar, as the tm-grammars package republishes it.
const paths = new Map([
  ['text.html.markdown', resolve('tm-grammars/grammars/markdown.json')],
  ['source.yaml', resolve('tm-grammars/grammars/yaml.json')],
  ...contributed.map(({ scopeName, path }) => [scopeName, path] as const),
]);

const registry = new textmate.Registry({
  onigLib: oniguruma
    .loadWASM(readFileSync(resolve('vscode-oniguruma/release/onig.wasm')))
    .then(() => oniguruma),
  loadGrammar: async (scope) => {
    const path = paths.get(scope);
    return path ? textmate.parseRawGrammar(readFileSync(path, 'utf8'), path) : null;
  },
  getInjections: (scope) =>
    contributed
      .filter(({ injectTo }) => injectTo?.some((target) => scope.startsWith(target)))
      .map(({ scopeName }) => scopeName),
});

/** Returns a function that lists the stretches of the text that have a scope. */
export async function tokenize(grammarScope: string, text: string) {
  const grammar = (await registry.loadGrammar(grammarScope))!;
  let stack = textmate.INITIAL;
  const lines = text.split('\n').map((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, stack);
    stack = ruleStack;
    return { line, tokens };
  });
  return (scope: string) =>
    lines.flatMap(({ line, tokens }) =>
      tokens
        .map(({ startIndex, endIndex, scopes }) =>
          scopes.some((name) => name.startsWith(scope)) ? line.slice(startIndex, endIndex) : '\n',
        )
        .join('')
        .split('\n')
        .filter(Boolean),
    );
}
