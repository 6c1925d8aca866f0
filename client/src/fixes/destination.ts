import { window, type InputBoxOptions, type QuickPickItem } from 'vscode';
import type { Destination, SectionView, SectionsView } from '../../../server/src/protocol';
import { withoutIcons, withoutLinks } from '../text';

type Choice = QuickPickItem & { ask(): Promise<Destination | undefined> };

const STEP = { title: 'Move Section', ignoreFocusOut: true };

async function askText(options: InputBoxOptions): Promise<string | undefined> {
  const validateInput = (text: string): string | undefined =>
    text.trim() ? undefined : 'This cannot be empty.';
  return (await window.showInputBox({ ...STEP, validateInput, ...options }))?.trim();
}

async function askFolder({ folders }: SectionsView): Promise<Destination | undefined> {
  const other = { label: '$(edit) Type another path…', folder: undefined, alwaysShow: true };
  const picked = await window.showQuickPick(
    [...folders.map((folder) => ({ label: withoutIcons(`${folder}/`), folder })), other],
    { ...STEP, placeHolder: "Which folder's files is the text about?" },
  );
  const folder =
    picked && (picked.folder ?? (await askText({ prompt: 'The folder, from the root of the repository' })));
  return folder ? { kind: 'folder', folder } : undefined;
}

async function askPatterns(): Promise<Destination | undefined> {
  const text = await askText({
    prompt: 'Which files is the text about?',
    placeHolder: 'src/**/*.test.ts, e2e/**',
  });
  // A comma inside braces belongs to its pattern.
  const patterns = text?.split(/,(?![^{}]*\})/).map((pattern) => pattern.trim());
  return patterns && { kind: 'rule', patterns: patterns.filter(Boolean) };
}

async function askSkill(sections: readonly SectionView[]): Promise<Destination | undefined> {
  const name = await askText({ prompt: "The skill's name", value: sections[0]?.slug });
  const description =
    name &&
    (await askText({
      prompt: 'When should an agent use it? This is all that it sees until then',
      value: `Use when your work touches: ${sections.map(({ title }) => title).join('; ')}.`,
    }));
  return name && description ? { kind: 'skill', name, description } : undefined;
}

async function askDocument(sections: readonly SectionView[]): Promise<Destination | undefined> {
  const path = await askText({
    prompt: 'The document, from the root of the repository. One that exists is added to',
    value: sections[0]?.newDocument,
  });
  return path ? { kind: 'document', path } : undefined;
}

/** The places that all the sections name themselves. */
function suggestions([first, ...others]: readonly SectionView[]): Choice[] {
  const names = (section: SectionView, place: Destination): boolean =>
    section.suggested.some((one) => JSON.stringify(one) === JSON.stringify(place));
  return (first?.suggested ?? [])
    .filter((place) => others.every((section) => names(section, place)))
    .map((place) => ({
      label: `$(lightbulb) ${withoutIcons(place.kind === 'folder' ? `${place.folder}/` : place.kind === 'rule' ? `A rule for ${place.patterns.join(', ')}` : '')}`,
      description: 'named by the text itself',
      ask: async () => place,
    }));
}

/** `refusal` says why the last answer would not do. */
export async function askDestination(
  view: SectionsView,
  sections: readonly SectionView[],
  refusal?: string,
): Promise<Destination | undefined> {
  if (refusal) void window.showWarningMessage(withoutLinks(`Nothing was moved. ${refusal}`));
  const choices: Choice[] = [
    ...suggestions(sections),
    {
      label: '$(folder) A folder…',
      detail: 'Loads when an agent reads a file there.',
      ask: () => askFolder(view),
    },
    {
      label: '$(filter) A scoped rule…',
      detail: 'Loads when an agent reads a file that matches a pattern.',
      ask: askPatterns,
    },
    {
      label: '$(tools) A skill…',
      detail: 'For a procedure. Loads when the agent decides to use it.',
      ask: () => askSkill(sections),
    },
    {
      label: '$(book) A linked document…',
      detail: 'For reference. A link stays, which an agent may or may not follow.',
      ask: () => askDocument(sections),
    },
  ];
  return (await window.showQuickPick(choices, { ...STEP, placeHolder: 'Where should the text go?' }))?.ask();
}
