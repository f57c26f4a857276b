import { chromium, type Browser } from 'playwright-core';
import { findOnPath } from './findOnPath';

/** Headless Chromium that can reach nothing but this machine. */
export function launchBrowser(): Promise<Browser> {
  const executablePath =
    process.env.SKILLWRIGHT_CHROMIUM ?? findOnPath('chromium', 'chromium-browser', 'google-chrome');
  if (!executablePath) throw new Error('Chromium is not on PATH. Install it, or set SKILLWRIGHT_CHROMIUM.');
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
}
