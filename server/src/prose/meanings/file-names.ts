/** What the name of a file or folder says, in any language. */

const endingIn = (endings: string): RegExp =>
  new RegExp(`[^/]\\.(${endings.trim().split(/\s+/).join('|')})$`);

const SOURCE = `[cm]?[jt]sx? vue svelte astro pyi? go rs rb rake erb java kts? scala cs fs php swift dart exs? heex
  c cc cpp h hpp zig lua sh bash ps1 bat prisma proto graphql s?css tf nix`;
const OTHER = `mdx? mdc rst adoc txt json[c5]? ya?ml toml ini cfg conf xml html sql lock gradle properties csproj sln
  plist twig pkl mk cmake csv png svg example template sample`;

/** People write such a file. One of data or prose may also be a program's output, or its user's. */
export const SOURCE_FILE = endingIn(SOURCE);
export const FILE_ENDING = endingIn(`${SOURCE} ${OTHER}`);

/** A made-up path that stands for any other: `src/foo.ts`, `MyComponent.tsx`, `path/to/file`. */
export const PLACEHOLDER =
  /(^|[/._-])(foo|bar|baz|x{2,}|xyz|my|your|some|example(?!$)|name|yyyy\w*|YYYY\w*|n{3,}|N+|X+)([/._-]|$)|(^|\/)((my|your|some)[A-Z]|(My|Your|Some|Foo|Xxx|Example|Component(?=\.))([A-Z.]|$))|[a-z]Name(Here)?\b|(^|\/)(feature|other-\w+|sub(dir|folder)\w*)\/|path\/to|\.\.\.|(snake|kebab|camel|Pascal)[_-]?[cC]ase/;

/** A build, an install or each developer makes it, so a fresh checkout need not have it. */
export const MADE_LATER =
  /(^|\/)(node_modules|dist|build|out|target|coverage|tmp|temp|logs?|\.?venv|\.git|\.next|\.cache|_*generated_*|\.env(?!.*\.(example|template|sample)$)[^/]*)(\/|$)|\.local\b/;

/** Accounts that stand for anyone, or that a container or a build machine has. */
export const ANYONE =
  /^(users?|user_?name|you|your\w*|me|my\w*|name|someone|foo|x+|dev|developer|test\w*|example|alice|bob|john\w*|jane\w*|shared|public|runner|node|app\w*|ubuntu|vscode|linuxbrew|agent|claude|sandbox|deploy|admin|git|pi)$/i;
