const LONGEST_WHOLE_PATH = 44;
const LONGEST_SHORTENED_PATH = 36;

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

export function tokenEstimate(tokens: number): string {
  return tokens < 1000 ? `~${count(tokens, 'token')}` : `~${Number((tokens / 1000).toFixed(1))}k tokens`;
}

export function folderLabel(folder: string): string {
  return `${folder}/`;
}

/** Drops leading folders from a path that a sidebar could not show the end of. */
export function shortPath(path: string): string {
  if (path.length <= LONGEST_WHOLE_PATH) return path;
  const parts = path.split('/');
  let start = 0;
  while (parts.length - start > 2 && parts.slice(start).join('/').length > LONGEST_SHORTENED_PATH) start++;
  return start === 0 ? path : `…/${parts.slice(start).join('/')}`;
}

/** Joins the parts that are present. */
export function joined(separator: string, ...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}

/** Notifications and prompts turn `[text](command:…)` into a link that runs the command. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', ']\u200b(');
}

/** Quick picks and the status bar turn `$(name)` into an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', '$\u200b(');
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
