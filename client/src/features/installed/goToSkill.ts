import { commands, l10n, Uri, window, type QuickPickItem } from 'vscode';
import type { Overview } from '../../../../server/src/protocol';
import { onDidChangeInstalled, overviewOf } from '../../connection/installedSkills';
import type { Server } from '../../connection/server';
import { latestOnly } from '../../editor/latestOnly';
import { inert } from '../../text/inert';
import { joinPresent } from '../../text/labels';
import { excerpt, Search, type Match } from './search';
import { costText } from '../cost/rowCost';
import { ICONS } from './skillItems';
import { toThemeIcon } from './treeItem';

interface SkillItem extends QuickPickItem {
  readonly file: string;
}

function toItem({ row, hiddenState }: Match, query: string): SkillItem {
  const { name, description, state, place, file } = row;
  return {
    label: inert(name),
    description: inert(
      joinPresent([costText(row), hiddenState, state.kind !== 'listed' && state.text, place], ' · '),
    ),
    detail: inert(excerpt(description, query)),
    iconPath: toThemeIcon(ICONS[state.kind]),
    alwaysShow: true,
    file,
  };
}

/** Matches by words, as the tree's filter does: the picker's own matching wants them in order and side by side. */
export async function goToSkill(server: Server): Promise<void> {
  const picker = window.createQuickPick<SkillItem>();
  let overview: Overview | undefined;
  const show = (): void => {
    const matches = overview ? new Search(overview, picker.value).ranked(overview.skills) : [];
    picker.items = matches.map((match) => toItem(match, picker.value));
  };
  const load = async (): Promise<void> => {
    overview = await overviewOf(server);
    const { skills, isComplete } = overview;
    picker.busy = !isComplete;
    if (isComplete && skills.length === 0) picker.placeholder = l10n.t('No skills were found');
    show();
  };
  // Once the list is complete it stands still, so that the selection does not jump.
  const listener = onDidChangeInstalled(
    server,
    latestOnly(async () => picker.busy && load()),
  );
  picker.title = l10n.t('Go to Skill');
  picker.placeholder = l10n.t('Search names and descriptions');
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
