import { commands, Uri, window, type ExtensionContext, type QuickPickItem } from 'vscode';
import type { SkillRow } from '../../../../server/src/protocol';
import { latestOnly } from '../../editor/latestOnly';
import { inert, registerCommand } from '../../editor/notify';
import type { InstalledSkills } from './installedSkills';
import { costText, iconOf } from './skillItems';
import { matching } from './skillNodes';

interface SkillItem extends QuickPickItem {
  readonly file: string;
}

const VISIBLE_LENGTH = 70;
const LEAD_IN = 25;

/** The picker shows one line, so a match further on is brought into view. */
function excerpt(description: string, query: string): string {
  const at = description.toLowerCase().indexOf(query.trim().toLowerCase().split(/\s+/)[0]!);
  if (at < VISIBLE_LENGTH) return description;
  const space = description.indexOf(' ', at - LEAD_IN);
  return `…${description.slice(space >= 0 && space < at ? space + 1 : at)}`;
}

function toItem(row: SkillRow, query: string): SkillItem {
  const { name, description, state, place, file } = row;
  return {
    label: inert(name),
    description: inert(
      [costText(row), state.kind !== 'listed' && state.text, place].filter(Boolean).join(' · '),
    ),
    detail: inert(excerpt(description, query)),
    iconPath: iconOf(state.kind),
    alwaysShow: true,
    file,
  };
}

/** Matches by words, as the tree's filter does: the picker's own matching wants them in order and side by side. */
async function goToSkill(installed: InstalledSkills): Promise<void> {
  const picker = window.createQuickPick<SkillItem>();
  let rows: readonly SkillRow[] = [];
  const show = (): void =>
    void (picker.items = matching(rows, picker.value).map((row) => toItem(row, picker.value)));
  const load = async (): Promise<void> => {
    const { skills, isComplete } = await installed.overview();
    rows = skills;
    picker.busy = !isComplete;
    if (isComplete && skills.length === 0) picker.placeholder = 'No skills were found';
    show();
  };
  // Once the list is complete it stands still, so that the selection does not jump.
  const listener = installed.onDidChange(latestOnly(async () => picker.busy && load()));
  picker.title = 'Go to Skill';
  picker.placeholder = 'Search names and descriptions';
  picker.matchOnDetail = true;
  picker.busy = true;
  picker.onDidChangeValue(show);
  picker.onDidAccept(() => {
    const [item] = picker.selectedItems;
    if (!item) return;
    picker.hide();
    void commands.executeCommand('vscode.open', Uri.file(item.file));
  });
  picker.onDidHide(() => {
    listener.dispose();
    picker.dispose();
  });
  picker.show();
  await load();
}

export function registerGoToSkill(context: ExtensionContext, installed: InstalledSkills): void {
  context.subscriptions.push(registerCommand('skillwright.goToSkill', () => goToSkill(installed)));
}
