// npm run docs writes this file from server/src/agents/.

export const AGENT_FILES = [
  '**/[Cc][Ll][Aa][Uu][Dd][Ee]*.[Mm][Dd]',
  '**/.cursorrules',
  '**/[Aa][Gg][Ee][Nn][Tt]*.[Mm][Dd]',
  '**/copilot-instructions.md',
  '**/[Gg][Ee][Mm][Ii][Nn][Ii]*.[Mm][Dd]',
  '**/*.mdc',
];
export const AGENT_FOLDERS = ['.claude', '.cursor', '.codex', '.github/instructions', '.gemini', '.opencode'];
