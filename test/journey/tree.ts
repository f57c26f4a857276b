export const treeRows = ({ page }, text) => page.locator('.sidebar .monaco-list-row', { hasText: text });

export async function contextMenu({ page }, row, title) {
  await row.click({ button: 'right' });
  // A menu ignores a click that comes at once.
  await page.locator('.monaco-menu').getByText(title).click({ delay: 200 });
}
