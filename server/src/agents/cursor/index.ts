import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { child } from '../../text/paths';
import type { Workspace } from '../../workspace/workspace';
import type { Agent } from '../agent';
import { cutAfter } from '../cut';
import {
  type Session,
  type Source,
  type Verdict,
  atLaunch,
  maybe,
  never,
  onRead,
  onRequest,
  probe,
  probeRules,
  sourceOf,
} from '../source';
import { cursorHeaderOf } from './header';
import { hooks } from './hooks';
import { rules } from './rules';

const MAX_BYTES = 100 * 1024;

const NOT_A_FOLDER = never(
  'not-a-folder',
  'not a folder',
  `Cursor takes ${rules.folder} for a folder of ${rules.extension} files.`,
  'reported',
);

const cutOf = memoize((document: Document) =>
  cutAfter(document, MAX_BYTES, 'Cursor is reported to cut a rule file at 100 KiB.', 'reported'),
);

const withCut = (source: Source): Source =>
  source.document && cutOf(source.document) ? { ...source, cut: cutOf(source.document) } : source;

function start(workspace: Workspace, launchFolder: string): Session {
  /** The rules for a folder, which `holder` keeps. `always` is how one that is always on loads. */
  function rulesIn(folder: string, always: Verdict, holder = folder): Source[] {
    function verdictFor(document: Document, path: string): Verdict {
      if (!path.endsWith('.mdc'))
        return never(
          'wrong-extension',
          'not a .mdc file',
          'Cursor loads only .mdc files from a rules folder.',
          'documented',
        );
      if (!document.header && !document.refusal)
        return never(
          'no-header',
          'no header',
          'Cursor skips a .mdc file that does not start with a header.',
          'reported',
        );
      const { type, written, globs, isInlineList } = cursorHeaderOf(document);
      if (type === 'always') return always;
      if (type === 'requested')
        return onRequest('The model sees its description and decides whether to load it.', 'documented');
      if (type === 'manual')
        return maybe(
          'manual',
          'only when mentioned',
          'With no globs, description or alwaysApply, it loads only when you @-mention it.',
          'documented',
        );
      if (isInlineList)
        return never(
          'no-match',
          'globs in brackets never match',
          'Cursor takes the brackets and quotes of a list for part of the pattern.',
          'reported',
        );
      // Nobody has said whether a nested rule's globs start at its own folder or at the root.
      const patterns = { written, globs, bases: [...new Set([folder, launchFolder])] };
      const baseMatters = folder !== launchFolder && !written.every((glob) => /^\*\*(\/|$)/.test(glob));
      const reason = 'Cursor attaches it when a file that its globs match is in context.';
      return onRead(
        { folder, patterns },
        'unknown',
        baseMatters
          ? `${reason} It is not known whether they start from ${workspace.display(folder)}/ or from the root.`
          : reason,
        baseMatters ? 'unsettled' : 'documented',
      );
    }
    return probeRules(workspace, child(holder, rules.folder), /\.(mdc|md|markdown|txt)$/i, verdictFor);
  }

  function markdown(folder: string, agents: Verdict, claude = agents): Source[] {
    const own = probe(workspace, child(folder, 'AGENTS.md'), agents);
    const copy = never('copy', 'a copy of AGENTS.md', 'Cursor sends identical files once.', 'documented');
    return [
      ...own,
      ...probe(workspace, child(folder, 'CLAUDE.md'), ({ text }) =>
        text === own[0]?.document?.text ? copy : claude,
      ),
    ];
  }

  const always = atLaunch('alwaysApply is true, so Cursor sends it with every request.', 'documented');
  const rootFile = atLaunch('Cursor sends this root file with every request.', 'documented');
  const aboveRoot = maybe(
    'unknown',
    'above the opened folder',
    'Nothing settles whether Cursor looks above the folder that it was opened in.',
    'unsettled',
  );
  const above = workspace.foldersAbove(launchFolder);

  return {
    atLaunch: [
      ...rulesIn(launchFolder, always, workspace.host.home),
      ...rulesIn(launchFolder, always),
      ...probe(
        workspace,
        child(launchFolder, '.cursorrules'),
        atLaunch('Cursor still sends this legacy file with every request.', 'documented'),
      ),
      ...probe(workspace, child(launchFolder, rules.folder), NOT_A_FOLDER),
      ...markdown(launchFolder, rootFile),
      ...probe(
        workspace,
        child(launchFolder, 'CLAUDE.local.md'),
        maybe(
          'unknown',
          'unknown',
          "Cursor's SDK is reported to read it; nothing says whether the editor does.",
          'reported',
        ),
      ),
      ...above.flatMap((folder) => [
        ...markdown(folder, aboveRoot),
        ...rulesIn(folder, aboveRoot).map((source) => sourceOf(source, aboveRoot)),
      ]),
    ].map(withCut),
    inFolder(folder) {
      const nested = onRead(
        { folder },
        'unknown',
        `Cursor loads it when it works on a file under ${workspace.display(folder)}/.`,
        'documented',
      );
      const legacy = never(
        'wrong-place',
        'not at the root',
        'Cursor reads .cursorrules only at the root.',
        'documented',
      );
      return [
        ...rulesIn(folder, nested),
        ...markdown(folder, nested, { ...nested, evidence: 'reported' }),
        ...probe(workspace, child(folder, '.cursorrules'), legacy),
      ].map(withCut);
    },
  };
}

export const cursor: Agent = {
  id: 'cursor',
  name: 'Cursor',
  files: {
    names: ['.cursorrules'],
    folder: '.cursor',
    // It loads no .md file there, but only a README is not meant for it.
    places: [{ folder: rules.folder, file: /^(?!readme).*\.md$/i }],
    loadsNested: true,
  },
  start,
  imports: 'pointers',
  rules,
  hooks,
  installNotes: () => ['Cursor: restart it if the hook is not listed in its settings.'],
};
