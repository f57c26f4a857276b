// npx tsx test/bench/activation.ts, after a build. Prints what VS Code itself measures.
import { withWorkbench } from '../../scripts/editor/withWorkbench';
import { report } from './figures';

void withWorkbench({ workspace: 'examples', viewport: { width: 1280, height: 1200 } }, async (workbench) => {
  await workbench.openFile('.agents/skills/csv-profile/SKILL.md');
  await workbench.waitForText(/Offered by/);
  await workbench.runCommand('Developer: Show Running Extensions');
  const row = workbench.page.locator('.runtime-extensions-editor .monaco-list-row', {
    hasText: 'Skillwright',
  });
  report('Activation', (await row.locator('.activation-time').innerText()).replace(/^\D*(\d+).*/, '$1 ms'));
});
