import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { wrap } from 'node:module';
import { Script } from 'node:vm';

/** Set by the build. V8 itself tells one source from another only by its length. */
declare const BUILD_ID: string;

/** The launcher and its bundle each have a copy of this file, so the build's id is passed on through here. */
const shared = globalThis as { skillwrightBuild?: string };

export function runningBuild(): string | undefined {
  return shared.skillwrightBuild;
}

/**
 * Runs a bundle beside this file from V8's compiled code, which spares a third of a short run. Node 20 has no such
 * cache of its own. Returns a function that stores the code, unless it is stored: call that once the code has been used.
 */
export function launch(bundle: string): () => void {
  shared.skillwrightBuild = BUILD_ID;
  const filename = `${__dirname}/${bundle}.js`;
  // Beside the bundle, because whoever can write there can change the program anyway.
  const cacheFile = `${__dirname}/${bundle}-${BUILD_ID}-${process.arch}-${process.versions.v8}.cache`;
  let cachedData: Buffer | undefined;
  try {
    cachedData = readFileSync(cacheFile);
  } catch {
    // The first run.
  }
  const script = new Script(wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
  script.runInThisContext()(module.exports, module.require.bind(module), module, filename, __dirname);
  return () => {
    if (cachedData && !script.cachedDataRejected) return;
    const draft = `${cacheFile}.${process.pid}.cache`;
    try {
      writeFileSync(draft, script.createCachedData());
      renameSync(draft, cacheFile);
    } catch {
      // A read-only installation compiles on every run. A full disk may have taken half of the draft.
      if (existsSync(draft)) rmSync(draft);
    }
  };
}
