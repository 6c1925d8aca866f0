/** Each ecosystem's way to write versions, in npm's notation. */
import validRange from 'semver/ranges/valid';

export type Notation = (version: string) => string | undefined;

/** A tag such as `latest`, a path or a variable is no range. A prerelease counts as its release. */
export const npm: Notation = (version) => {
  const range = version.replace(/(?<=\.\d+)-[\w.-]+/g, '');
  return /\d/.test(range) && range.length < 100 && validRange(range) ? range : undefined;
};

/** A lower bound without its sign, as in go.mod. */
export const atLeast: Notation = (version) => npm(`>=${version}`);

/** `v20`, `3.12-slim`, `temurin-21.0.2+13` */
export const pinned: Notation = (version) =>
  npm(/^(?:(?!nightly|beta)[a-z]+-|v)?(\d{1,4}(?:\.\d+){0,2})(?![\da-z])/.exec(version)?.[1] ?? '');

/** `~> 1.2` and `~=1.2` let the last given number rise. */
function pessimistic(version: string): string {
  const parts = version.split('.').slice(0, 3);
  return `>=${parts.join('.')} ${parts.slice(0, Math.max(1, parts.length - 1)).join('.')}`;
}

/** Python, Ruby and Elixir. What `!=` takes out is left in. */
export const clauses: Notation = (version) =>
  npm(
    version
      .replace(/!= ?[\w.*]+|\band\b|,/g, ' ')
      .replace(/\bor\b/g, '||')
      .replace(/~[>=] ?(\d+(?:\.\d+)*)/g, (_, least: string) => pessimistic(least))
      .replace(/={2,}/g, '=')
      // To npm, `>3.8` starts at 3.9.
      .replace(/>(?!=)/g, '>=')
      .trim(),
  );

export const cargo: Notation = (version) => npm(version.replace(/^(?=[\d.]+$)/, '^').replaceAll(',', ' '));

export const composer: Notation = (version) =>
  clauses(version.replace(/\|+/g, '||').replace(/~(?=\d)/g, '~>'));

/** A workflow's version, or its matrix of them: `[20.x, 22]`. */
export const anyOf: Notation = (version) =>
  npm(
    version
      .replace(/#.*|[[\]]/g, '')
      .replaceAll(',', ' || ')
      .trim(),
  );
