import { constants } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { launchBrowser } from './browser';
import { findCodeServer, installVsix, startCodeServer } from './codeServer';
import { isolatedEnvironment, type Profile } from './profile';

export interface SessionOptions {
  /** A package to install first. */
  vsix?: string;
  /** A folder with an extension's package.json, loaded as F5 would. */
  developmentPath?: string;
  /** A module whose `run()` the extension host calls. */
  testsPath?: string;
  viewport?: { width: number; height: number };
  deviceScaleFactor?: number;
}

/** Starts code-server and a browser for the length of `use`, which gets a blank page and the workbench's address. */
export async function withSession<T>(
  profile: Profile,
  options: SessionOptions,
  use: (page: Page, url: string) => Promise<T>,
): Promise<T> {
  const codeServer = findCodeServer();
  if (!codeServer)
    throw new Error('No code-server found. Set SKILLWRIGHT_CODE_SERVER to its install prefix.');
  const env = isolatedEnvironment(profile);
  if (options.vsix) installVsix(codeServer, profile, options.vsix, env);

  const server = await startCodeServer(codeServer, profile, env, ['--auth=none']);
  // A signal skips 'exit' listeners, which are what end the server and the browser.
  const exitOnSignal = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
  for (const signal of signals) process.once(signal, exitOnSignal);
  try {
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage({
        viewport: options.viewport ?? { width: 1280, height: 800 },
        deviceScaleFactor: options.deviceScaleFactor,
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      page.setDefaultTimeout(60_000);
      return await use(page, workbenchUrl(server.url, options));
    } finally {
      await browser.close();
    }
  } finally {
    for (const signal of signals) process.off(signal, exitOnSignal);
    await server.stop();
  }
}

function workbenchUrl(server: URL, { developmentPath, testsPath }: SessionOptions): string {
  const paths = { extensionDevelopmentPath: developmentPath, extensionTestsPath: testsPath };
  const payload = Object.entries(paths).flatMap(([key, path]) =>
    path ? [[key, `vscode-remote://${server.host}${pathToFileURL(resolve(path)).pathname}`]] : [],
  );
  const url = new URL(server);
  url.searchParams.set('payload', JSON.stringify(payload));
  return url.href;
}
