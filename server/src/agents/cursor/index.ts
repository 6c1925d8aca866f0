import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { child } from '../../text/paths';
import type { Workspace } from '../../workspace/workspace';
import type { Agent } from '../agent';
import { offsetOfByte } from '../cut';
import { bodyOf } from '../header-patterns';
import {
  type Session,
  type Source,
  type Verdict,
  atLaunch,
  maybe,
  never,
  onRead,
  probe,
  sourceOf,
} from '../source';
import { cursorHeaderOf } from './header';
import { hooks } from './hooks';
import { rules } from './rules';

const MAX_BYTES = 100 * 1024;

const cutOf = memoize((document: Document): Source['cut'] => {
  const offset = offsetOfByte(document, MAX_BYTES);
  return offset === undefined
    ? undefined
    : { offset, reason: 'Cursor is reported to cut a rule file at 100 KiB.', evidence: 'reported' };
});

const withCut = (source: Source): Source =>
  source.document && cutOf(source.document) ? { ...source, cut: cutOf(source.document) } : source;

function start(workspace: Workspace, launchFolder: string): Session {
  /** @param always How a rule that is always on loads from this folder. */
  function rulesIn(rulesFolder: string, folder: string, always: Verdict): Source[] {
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
        return maybe(
          'on-request',
          'if the model asks',
          'The model sees its description and decides whether to load it.',
          'documented',
        );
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
    return workspace
      .walk(rulesFolder)
      .filter((path) => /\.(mdc|md|markdown|txt)$/i.test(path))
      .flatMap((path) => probe(workspace, path, verdictFor, { kind: 'rule', sent: bodyOf }));
  }

  function markdown(folder: string, agents: Verdict, claude: Verdict): Source[] {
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
      ...rulesIn(child(workspace.host.home, '.cursor/rules'), launchFolder, always),
      ...rulesIn(child(launchFolder, '.cursor/rules'), launchFolder, always),
      ...probe(
        workspace,
        child(launchFolder, '.cursorrules'),
        atLaunch('Cursor still sends this legacy file with every request.', 'documented'),
      ),
      ...markdown(launchFolder, rootFile, rootFile),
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
        ...markdown(folder, aboveRoot, aboveRoot),
        ...rulesIn(child(folder, '.cursor/rules'), folder, aboveRoot).map((source) =>
          sourceOf(source, aboveRoot),
        ),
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
        ...rulesIn(child(folder, '.cursor/rules'), folder, nested),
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
