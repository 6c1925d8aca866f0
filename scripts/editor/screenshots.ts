// Retakes the pictures in docs/images/ from the installed extension, on the demo's workspace.
// Arguments name the pictures to keep; without any, all are.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playConversation } from '../demo/conversation.mjs';
import { EXAMPLE, EXAMPLE_FILE, writeFiles } from '../demo/example.mjs';
import { CodeServer } from './code-server';
import { Profile } from './profile';
import { Workbench } from './workbench';

const LOOK = {
  'window.autoDetectColorScheme': true,
  'window.commandCenter': false,
  'window.title': '${rootName}',
  'workbench.preferredDarkColorTheme': 'Dark Modern',
  'workbench.preferredLightColorTheme': 'Light Modern',
  'workbench.layoutControl.enabled': false,
  'workbench.tree.indent': 14,
  'editor.minimap.enabled': false,
  'editor.cursorBlinking': 'solid',
  'editor.occurrencesHighlight': 'off',
  'editor.hover.above': false,
  'editor.stickyScroll.enabled': false,
  'editor.wordWrap': 'on',
  'breadcrumbs.enabled': false,
};

const WANTED = process.argv.slice(2);
const isWanted = (name: string): boolean => WANTED.length === 0 || WANTED.includes(name);

async function save({ page }: Workbench, name: string): Promise<void> {
  if (!isWanted(name)) return;
  // Colours and decorations arrive a moment after the elements do.
  await page.waitForTimeout(2000);
  const window = await page.locator('.part.activitybar').boundingBox();
  const size = page.viewportSize();
  if (!window || !size) throw new Error('The window is not shown.');
  const clip = { x: 0, y: window.y, width: size.width, height: size.height - window.y };
  await page.screenshot({ path: `docs/images/${name}.png`, clip });
}

async function sidebar(workbench: Workbench): Promise<void> {
  await workbench.showSidebar(470);
  await workbench.expand(workbench.row('CLAUDE.md').first());
  await workbench.row('Write clean code.').click();
  await workbench.page.locator('.squiggly-warning').first().waitFor();
  await workbench.command('View: Focus Active Editor Group');
  await workbench.goTo(14, 3);
  await workbench.page.mouse.move(1000, 50);
  await workbench.command('Show or Focus Hover');
  await workbench.page.locator('.monaco-hover', { hasText: 'counter-evidence' }).waitFor();
  await save(workbench, 'sidebar-dark');
  await workbench.page.emulateMedia({ colorScheme: 'light' });
  await workbench.page.locator('.monaco-workbench.vs').waitFor();
  await save(workbench, 'sidebar-light');
  await workbench.page.emulateMedia({ colorScheme: 'dark' });
  await workbench.page.keyboard.press('Escape');
}

async function quickFix(workbench: Workbench): Promise<void> {
  await workbench.command('View: Toggle Primary Side Bar Visibility');
  await workbench.command('View: Focus Problems');
  await workbench.command('View: Focus Active Editor Group');
  await workbench.goTo(14, 39);
  // VS Code drops a request for fixes that comes on the heels of a cursor move.
  await workbench.page
    .locator('.lightBulbWidget, .codicon-gutter-lightbulb, .codicon-gutter-lightbulb-auto-fix')
    .first()
    .waitFor();
  await workbench.page.keyboard.press('Control+.');
  await workbench.page.locator('.action-widget .monaco-list-row.action').first().waitFor();
  await save(workbench, 'quick-fix');
  await workbench.page.keyboard.press('Escape');
}

async function moveSection(workbench: Workbench): Promise<void> {
  await workbench.command('Rulescope: Move Section');
  await workbench.answer('Tick the sections');
  await workbench.answer('Where should', 'A folder');
  await workbench.answer('Which folder', 'packages/api/');
  await workbench.question('Enter moves it').waitFor();
  await save(workbench, 'move-section');
  await workbench.page.keyboard.press('Escape');
}

async function map(workbench: Workbench): Promise<void> {
  await workbench.command('View: Toggle Panel Visibility');
  await workbench.command('Rulescope: Show Context Map');
  await workbench.webview.locator('h1').waitFor();
  await workbench.command('View: Toggle Maximize Editor Group');
  await save(workbench, 'map');
}

async function why(workbench: Workbench): Promise<void> {
  await workbench.command('View: Toggle Primary Side Bar Visibility');
  await workbench.goTo(14, 5);
  await workbench.command('Rulescope: Why Is This Rule Ignored');
  await workbench.webview.locator('a.fix').first().waitFor();
  await save(workbench, 'why');
}

async function timeline(workbench: Workbench): Promise<void> {
  const { page } = workbench;
  await workbench.command('View: Close All Editor Groups');
  await workbench.showSidebar(300);
  for (const hasText of ['Conversations', 'Rules in Context'])
    await page.locator('.pane-header', { hasText }).click();
  await page.locator('.sidebar .monaco-list-row', { hasText: 'Yesterday' }).click();
  await workbench.webview.locator('button').first().waitFor();
  await page.mouse.move(200, 500);
  await save(workbench, 'timeline');
}

/** A rule moves to another package, one is reworded, and a pattern stops matching. */
async function changes(workbench: Workbench, workspace: string): Promise<void> {
  const git = (...args: string[]): unknown =>
    execFileSync('git', ['-c', 'user.name=Demo', '-c', 'user.email=demo@example.com', ...args], {
      cwd: workspace,
    });
  git('init', '-q');
  git('add', '-A');
  git('commit', '-qm', 'Start');
  const prices = '- Store prices as whole cents.\n';
  const edit = (path: string, old: string | RegExp, text: string): void =>
    writeFileSync(join(workspace, path), readFileSync(join(workspace, path), 'utf8').replace(old, text));
  edit('CLAUDE.md', prices, '');
  edit('CLAUDE.md', 'you commit', 'you commit or push');
  edit('packages/web/CLAUDE.md', /$/, prices);
  edit('.claude/rules/ts.md', '**/*.ts', 'src/**/*.ts');
  await workbench.showSidebar(430);
  await workbench.row('Lost since the last commit').waitFor();
  await workbench.command('Rulescope: Show Rule Changes');
  await workbench.webview.locator('h1').waitFor();
  await workbench.command('View: Join All Editor Groups');
  await workbench.expand(workbench.row('CLAUDE.md').first());
  await workbench.page.mouse.move(1200, 600);
  await save(workbench, 'changes');
}

/** The demo's workspace in a window of its own. */
async function inWindow(
  take: (workbench: Workbench, workspace: string, profile: Profile) => Promise<void>,
  { file = EXAMPLE_FILE, height = 660 } = {},
): Promise<void> {
  const profile = new Profile(LOOK);
  const workspace = join(profile.root, 'shop');
  writeFiles(workspace, EXAMPLE);
  const server = await CodeServer.start(profile);
  try {
    const page = await server.newPage({
      viewport: { width: 1300, height },
      deviceScaleFactor: 1.5,
      colorScheme: 'dark',
    });
    await page.goto(server.url(workspace, { openFile: join(workspace, file) }));
    await page.locator('.statusbar-item', { hasText: /\d+ rules/ }).waitFor();
    await take(new Workbench(page), workspace, profile);
  } finally {
    await server.stop();
    profile.remove();
  }
}

async function main(): Promise<void> {
  // Each of these starts from the window as the last one left it.
  if (['sidebar-dark', 'sidebar-light', 'quick-fix', 'move-section', 'map'].some(isWanted))
    await inWindow(async (workbench) => {
      for (const take of [sidebar, quickFix, moveSection, map]) await take(workbench);
    });
  if (isWanted('why')) await inWindow(why, { file: 'CLAUDE.md', height: 800 });
  if (isWanted('timeline'))
    await inWindow((workbench, workspace, { env }) => {
      playConversation(workspace, env.CLAUDE_CONFIG_DIR);
      return timeline(workbench);
    });
  if (isWanted('changes')) await inWindow(changes);
}

void main();
