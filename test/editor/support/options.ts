/** What scripts/testEditor.ts tells the suite. */
export interface SuiteOptions {
  grep?: string;
  restricted: boolean;
  home: string;
  resultFile: string;
}

/** What the suite leaves in `resultFile`. */
export interface SuiteResult {
  passed: number;
  failed: number;
  ok: boolean;
}

/** Starts the suite's output, which tells it from the editor's own start-up log. */
export const banner = 'Running in VS Code';
