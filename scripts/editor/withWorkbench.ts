import { createProfile, type ProfileOptions } from './profile';
import { projectRoot } from './project';
import { withSession, type SessionOptions } from './session';
import { Workbench } from './workbench';

export type WorkbenchOptions = ProfileOptions & Omit<SessionOptions, 'testsPath'>;

/**
 * Opens a real editor for the length of `use`, then removes every trace of it. Unless a `vsix` or
 * `developmentPath` is given, it loads this checkout as last built.
 */
export async function withWorkbench<T>(
  options: WorkbenchOptions,
  use: (workbench: Workbench) => Promise<T>,
): Promise<T> {
  const profile = createProfile(options);
  const developmentPath = options.developmentPath ?? (options.vsix ? undefined : projectRoot);
  try {
    return await withSession(profile, { ...options, developmentPath }, async (page, url) => {
      await page.goto(url);
      await page.locator('.explorer-folders-view').waitFor();
      return use(new Workbench(page, profile));
    });
  } finally {
    profile.remove();
  }
}
