import { basename, resolve } from 'node:path';
import { errors, type FrameLocator, type Locator, type Page } from 'playwright-core';
import type { Profile } from './profile';

const themes = {
  dark: { label: 'Dark Modern', className: 'vs-dark' },
  light: { label: 'Light Modern', className: 'vs' },
  highContrast: { label: 'Dark High Contrast', className: 'hc-black' },
  highContrastLight: { label: 'Light High Contrast', className: 'hc-light' },
};

export type Theme = keyof typeof themes;

/** Drives the editor as a person would. For anything else there is `page`. */
export class Workbench {
  constructor(
    readonly page: Page,
    readonly profile: Profile,
  ) {}

  get quickInput(): Locator {
    return this.page.locator('.quick-input-widget');
  }

  /** Opens a file by its absolute path, or its path in the workspace, with the cursor at a 1-based position. */
  async openFile(path: string, line = 1, column = 1): Promise<void> {
    const file = resolve(this.profile.workspace, path);
    await this.search(`${file}:${line}:${column}`, basename(file));
    // Not the tab's label: every skill's is SKILL.md.
    await this.page.waitForFunction((suffix) => {
      const uri = document.activeElement?.closest<HTMLElement>('.monaco-editor')?.dataset.uri;
      return decodeURIComponent(uri ?? '').endsWith(suffix);
    }, file);
  }

  /** Runs a command by its title in the palette, such as "View: Toggle Problems". */
  async runCommand(title: string): Promise<void> {
    await this.search(`>${title}`, title);
  }

  /** Replaces the text of the open quick input, without accepting it. */
  async type(text: string): Promise<void> {
    await this.quickInput.locator('.quick-input-box input').fill(text);
  }

  /** Types into the open quick input and accepts. */
  async answer(text: string): Promise<void> {
    await this.type(text);
    await this.press('Enter');
  }

  /** Clicks the first row of the open quick pick that has this text, unless one has exactly this label. */
  async pick(text: string | RegExp): Promise<void> {
    await this.quickPickRow(text).waitFor();
    const exact = this.quickInput.locator('.quick-input-list .label-name').getByText(text, { exact: true });
    await ((await exact.count()) > 0 ? exact.first() : this.quickPickRow(text)).click();
  }

  /** A key or chord in Playwright's notation, such as "Control+Period". */
  async press(key: string): Promise<void> {
    await this.page.keyboard.press(key);
  }

  /** Waits until the text is visible, anywhere or inside a CSS selector, and returns its element. */
  async waitForText(text: string | RegExp, within = '.monaco-workbench'): Promise<Locator> {
    const element = this.page.locator(within).getByText(text).filter({ visible: true }).first();
    await element.waitFor();
    return element;
  }

  async setTheme(theme: Theme): Promise<void> {
    const { label, className } = themes[theme];
    await this.runCommand('Preferences: Color Theme');
    await this.quickInput.getByPlaceholder(/Select Color Theme/).fill(label);
    await this.pick(label);
    await this.quickInput.waitFor({ state: 'hidden' });
    await this.page.locator(`.monaco-workbench.${className}`).waitFor();
  }

  /** The document inside the visible webview. */
  webview(): FrameLocator {
    return this.page
      .locator('iframe.webview.ready:visible')
      .last()
      .contentFrame()
      .frameLocator('#active-frame');
  }

  /** Saves a PNG of the window, or of the part a CSS selector names. */
  async screenshot(path: string, selector = 'body'): Promise<void> {
    await this.page.locator(selector).screenshot({ path, animations: 'disabled' });
  }

  private quickPickRow(text: string | RegExp): Locator {
    return this.quickInput.locator('.quick-input-list .monaco-list-row', { hasText: text }).first();
  }

  /** The palette does not refresh when an extension arrives, and closes if focus moves, so ask again. */
  private async search(query: string, rowText: string): Promise<void> {
    const attempt = { timeout: 4000 };
    for (let attemptsLeft = 15; attemptsLeft > 0; attemptsLeft--) {
      try {
        await this.press('F1');
        await this.quickInput.locator('.quick-input-box input').fill(query, attempt);
        await this.quickPickRow(rowText).waitFor(attempt);
      } catch (error) {
        if (!(error instanceof errors.TimeoutError)) throw error;
        await this.press('Escape');
        continue;
      }
      return this.pick(rowText);
    }
    throw new Error(`The palette never offered "${rowText}" for "${query}".`);
  }
}
