import { rewriteField } from '../../agents/header-fixes';
import { type Pattern, type RuleFile, patternsOf, ruleFilesOf } from '../../agents/patterns';
import { covers, filesIn, hasFiles, sampleFiles, withPattern } from '../../agents/scope';
import type { Fix } from '../../text/edit';
import type { Globs } from '../../text/globs';
import { fieldOf } from '../../text/header';
import { plural } from '../../text/wording';
import { Kept } from '../../workspace/kept';
import type { Workspace } from '../../workspace/workspace';
import { type Check, type Finding, eachAgent, inEach } from '../check';
import { formFindings } from './frontmatter';

/** Slips that make a pattern miss the files it was written for, each with its repair. */
const SLIPS: { why: string; repair(pattern: string): string }[] = [
  { why: 'A leading ./ never matches.', repair: (pattern) => pattern.replace(/^\.\//, '') },
  { why: 'A leading / never matches.', repair: (pattern) => pattern.replace(/^\//, '') },
  { why: 'Folders are separated by /, on Windows too.', repair: (pattern) => pattern.replaceAll('\\', '/') },
  {
    why: 'Brackets are a character class unless they are escaped.',
    repair: (pattern) => pattern.replace(/(?<!\\)[[\]]/g, '\\$&'),
  },
  {
    why: 'Alternatives go in braces.',
    repair: (pattern) =>
      pattern.replace(
        /[@+]?\(([^()]*\|[^()]*)\)/g,
        (_, choices: string) => `{${choices.replaceAll('|', ',')}}`,
      ),
  },
  { why: 'It names a folder, not the files in it.', repair: (pattern) => `${pattern}/**` },
  {
    why: 'It matches only at the top, and the files lie deeper.',
    repair: (pattern) => (pattern.startsWith('*.') || /^[^/*]+$/.test(pattern) ? `**/${pattern}` : pattern),
  },
  { why: 'It matches only from the top, and that folder lies deeper.', repair: (pattern) => `**/${pattern}` },
];

/** How many files a pattern must miss for each one that it matches, to look like a slip. */
const STUNTED_RATIO = 3;

/** The whole field is written anew, because a repaired pattern may need quotes or escapes that the old one did not. */
function repairFix({ document, dialect, source }: RuleFile, { text }: Pattern, repaired: string): Fix[] {
  const field = fieldOf(document.header, dialect.key);
  const patterns = source.scope?.patterns?.written.map((pattern) => (pattern === text ? repaired : pattern));
  const written = patterns && dialect.write(patterns);
  return field && written
    ? [{ title: `Change to ${repaired}`, edits: [rewriteField(document, field, written)] }]
    : [];
}

function deadPatterns(workspace: Workspace, file: RuleFile): Finding[] {
  const patterns = patternsOf(file);
  // What is wrong with the header comes first.
  if (formFindings(file).some(({ severity }) => severity !== 'hint')) return [];
  const dead = patterns.filter(({ scope }) => !scope.patterns?.globs.refusal && !hasFiles(workspace, scope));
  const stem = ({ text }: Pattern): string => text.replace(/\.[^./]*$/, '');
  const liveStems = new Set(patterns.filter((pattern) => !dead.includes(pattern)).map(stem));
  // Listing `.jsx` beside `.tsx` is foresight, and files that git ignores may well exist.
  const suspect = dead.filter(
    (pattern) =>
      !liveStems.has(stem(pattern)) &&
      !sampleFiles(pattern.scope).some((path) => workspace.isGitIgnored(path)),
  );
  return suspect.map((pattern) => {
    const slip = SLIPS.find(({ repair }) => {
      const text = repair(pattern.text);
      return (
        text !== pattern.text &&
        hasFiles(workspace, withPattern(pattern.scope, text, file.dialect.compile([text])))
      );
    });
    const fixes = slip ? repairFix(file, pattern, slip.repair(pattern.text)) : [];
    const message = `As ${file.agent.name} reads it, ${pattern.text} matches no file.${slip ? ` ${slip.why}` : ''}`;
    // While another pattern matches, the rule still loads.
    const severity = liveStems.size > 0 && !slip ? 'hint' : undefined;
    return { document: pattern.document, span: pattern.span, message, severity, fixes: constant(fixes) };
  });
}

/** `*.rs` that is anchored, and so reaches `build.rs` but not the many files below the root. */
function stuntedPatterns(workspace: Workspace, file: RuleFile): Finding[] {
  const whole = file.source.scope;
  return patternsOf(file).flatMap((pattern) => {
    const { document, span, text, scope } = pattern;
    if (!whole || !/^\*\.[^/]+$/.test(text)) return [];
    const anywhere = `**/${text}`;
    const reached = filesIn(workspace, scope).length;
    const all =
      reached > 0 ? filesIn(workspace, withPattern(scope, anywhere, file.dialect.compile([anywhere]))) : [];
    const missed = all.filter((path) => !covers(whole, workspace.absolute(path))).length;
    // Another pattern that reaches deeper files shows that the author chose among them.
    if (missed < STUNTED_RATIO * reached || missed === 0 || all.length - missed > reached) return [];
    const message = `As ${file.agent.name} reads it, ${text} matches only at the top: ${reached} of ${plural(all.length, 'such file')}.`;
    return [
      {
        document,
        span,
        message,
        severity: 'info' as const,
        fixes: constant(repairFix(file, pattern, anywhere)),
      },
    ];
  });
}

/** Made outside `deadPatterns`, so that a remembered finding does not hold on to its workspace. */
const constant = (fixes: Fix[]) => (): Fix[] => fixes;

/** By a rule's compiled patterns, which stand for one version of it as one agent reads it. */
const kept = new Kept<Globs, Finding[]>();

export const deadGlob: Check = {
  code: 'dead-glob',
  severity: 'warning',
  description:
    "A pattern matches no file, by that agent's own matching. A hint while another of the rule's patterns does, and an info for a `*.ext` that reaches only the few at the top.",
  fix: 'Repairs the pattern, where a small change makes it match.',
  run: (project) =>
    eachAgent(project, function* (agent) {
      const { workspace } = project;
      for (const file of ruleFilesOf(project)) {
        const { path, scope } = file.source;
        const globs = scope?.patterns?.globs;
        // A user's own rule serves other repositories too.
        if (file.agent !== agent || !globs || workspace.relative(path) === undefined) continue;
        yield* inEach([file.document], () =>
          kept.get(workspace, globs, [path], () => [
            ...deadPatterns(workspace, file),
            ...stuntedPatterns(workspace, file),
          ]),
        );
      }
    }),
};
