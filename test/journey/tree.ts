import { eventually } from '../editor/support/until';

export const treeRows = ({ page }, text) => page.locator('.sidebar .monaco-list-row', { hasText: text });

export async function contextMenu({ page }, row, title) {
  const entry = page.locator('.monaco-menu').getByText(title);
  // A row that is drawn anew closes its menu.
  await eventually(async () => {
    if (!(await entry.isVisible())) await row.click({ button: 'right', timeout: 5000 });
    await entry.waitFor({ timeout: 3000 });
  });
  // A menu ignores a click that comes at once.
  await entry.click({ delay: 200 });
}
