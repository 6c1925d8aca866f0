import type { FrameLocator, Locator, Page } from 'playwright-core';

/** VS Code's window, worked as a person would. */
export class Workbench {
  constructor(readonly page: Page) {}

  async command(title: string): Promise<void> {
    await this.quickInput('F1', `>${title}`, title);
  }

  async goTo(line: number, column: number): Promise<void> {
    await this.quickInput('Control+g', `:${line}:${column}`, `line ${line}`);
  }

  /** The open quick pick, known by its placeholder. */
  question(placeholder: string): Locator {
    return this.page.locator(`.quick-input-box input[placeholder^="${placeholder}"]`);
  }

  /** Accepts the row with this text, or else what is chosen already. */
  async answer(placeholder: string, text = ''): Promise<void> {
    await this.question(placeholder).fill(text);
    await this.page.locator('.quick-input-list .monaco-list-row.focused', { hasText: text }).waitFor();
    await this.page.keyboard.press('Enter');
  }

  async showSidebar(width: number): Promise<void> {
    await this.page.locator('.activitybar a.action-label[aria-label^="Rulescope"]').click();
    const box = await this.page.locator('.part.sidebar').boundingBox();
    if (!box) throw new Error('The sidebar is hidden.');
    const middle = box.y + box.height / 2;
    await this.page.mouse.move(box.x + box.width, middle);
    await this.page.mouse.down();
    await this.page.mouse.move(box.x + width, middle, { steps: 4 });
    await this.page.mouse.up();
  }

  row(label: string): Locator {
    const name = this.page.locator('.label-name').getByText(label, { exact: true });
    return this.page.locator('.sidebar .monaco-list-row', { has: name });
  }

  async expand(row: Locator): Promise<void> {
    await row.locator('.monaco-tl-twistie').click();
    await row.and(this.page.locator('[aria-expanded=true]')).waitFor();
  }

  get webview(): FrameLocator {
    return this.page.frameLocator('iframe.webview.ready:visible').frameLocator('#active-frame');
  }

  private async quickInput(keys: string, text: string, expected: string): Promise<void> {
    await this.page.keyboard.press(keys);
    await this.page.locator('.quick-input-box input').fill(text);
    await this.page.locator('.quick-input-list .monaco-list-row.focused', { hasText: expected }).waitFor();
    await this.page.keyboard.press('Enter');
  }
}
