import { ThemeColor, Uri, type FileDecorationProvider } from 'vscode';
import type { Severity } from '../../../server/src/protocol';
import type { Row } from './row';

// A tree item can only be coloured as a file is, so each look gets a made-up URI that describes it.
const SCHEME = 'rulescope-row';
const DIMMED = 'list.deemphasizedForeground';

const LABEL_COLOURS: Partial<Record<Severity, string>> = {
  error: 'list.errorForeground',
  warning: 'list.warningForeground',
};

const ICON_COLOURS: Record<string, string> = {
  error: 'problemsErrorIcon.foreground',
  warning: 'problemsWarningIcon.foreground',
  info: 'problemsInfoIcon.foreground',
  shield: 'charts.green',
  'diff-added': 'gitDecoration.addedResourceForeground',
  'diff-modified': 'gitDecoration.modifiedResourceForeground',
  'diff-removed': 'gitDecoration.deletedResourceForeground',
};

export function iconColour({ dimmed, icon = '' }: Row): ThemeColor | undefined {
  const colour = dimmed ? DIMMED : ICON_COLOURS[icon];
  return colour ? new ThemeColor(colour) : undefined;
}

export function decorationUri({ dimmed, findings, isRule }: Row): Uri | undefined {
  const colour = dimmed ? DIMMED : findings && LABEL_COLOURS[findings.worst];
  const badge = findings && !isRule ? (findings.count > 9 ? '9+' : String(findings.count)) : undefined;
  if (!colour && !badge) return undefined;
  return Uri.from({ scheme: SCHEME, path: `/${colour ?? '-'}/${badge ?? '-'}` });
}

export const rowDecorations: FileDecorationProvider = {
  provideFileDecoration(uri) {
    if (uri.scheme !== SCHEME) return undefined;
    const [, colour, badge] = uri.path.split('/').map((part) => (part === '-' ? undefined : part));
    return { color: colour ? new ThemeColor(colour) : undefined, badge };
  },
};
