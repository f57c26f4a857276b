import { format } from 'node:util';
import type { ConsoleMessage } from 'playwright-core';
import { banner } from '../../test/editor/support/options';
import type { Profile } from './profile';
import { withSession, type SessionOptions } from './session';

/** Mocha ends a test that hangs, so this much silence means that the extension host is gone. */
const silenceLimitMs = 180_000;

export function runInCodeServer(profile: Profile, options: SessionOptions): Promise<void> {
  return withSession(profile, options, async (page, url) => {
    let watchdog: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve, reject) => {
      watchdog = setTimeout(() => reject(new Error('The extension host stopped answering.')), silenceLimitMs);
      let printed = Promise.resolve();
      let started = false;
      page.on('console', (message) => {
        started ||= message.text().includes(banner);
        if (!started || !isFromSuite(message.text())) return;
        watchdog?.refresh();
        printed = printed.then(() => print(message)).catch(reject);
      });
      page.on('crash', () => reject(new Error('The browser crashed.')));
      // The workbench calls this when the suite's run() settles.
      page
        .exposeFunction('codeAutomationExit', () => resolve(printed))
        .then(() => page.goto(url))
        .catch(reject);
    }).finally(() => clearTimeout(watchdog));
  });
}

function isFromSuite(text: string): boolean {
  // The workbench logs this many times over when it has no gallery.
  return text.startsWith('%c INFO') && !text.includes('additional builtin extensions');
}

/** The extension host's console arrives as ('%c INFO', css, format, ...args). */
async function print(message: ConsoleMessage): Promise<void> {
  const values = message.args().slice(2);
  console.log(format(...(await Promise.all(values.map((value) => value.jsonValue())))));
}
