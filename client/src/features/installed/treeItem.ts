import { l10n, ThemeColor, ThemeIcon, TreeItem, TreeItemCollapsibleState, Uri, type Command } from 'vscode';
import { showingLine } from '../../editor/openAt';
import { itemOf, type Icon, type Item } from './skillItems';
import type { Node } from './skillNodes';

const FOLDS = { open: TreeItemCollapsibleState.Expanded, closed: TreeItemCollapsibleState.Collapsed };

export function toThemeIcon([id, colour]: Icon): ThemeIcon {
  return new ThemeIcon(id, colour ? new ThemeColor(colour) : undefined);
}

function commandFor(file: Uri, { comparedWith, line }: Item): Command {
  return comparedWith
    ? { title: l10n.t('Compare'), command: 'skillwright.compareCopies', arguments: [comparedWith, file] }
    : {
        title: l10n.t('Open'),
        command: 'vscode.open',
        arguments: [file, ...(line === undefined ? [] : [showingLine(line)])],
      };
}

export function toTreeItem(node: Node): TreeItem {
  const shown = itemOf(node);
  const { label, description, tooltip, icon, fold, contextValue, spokenLabel, opens } = shown;
  const file = opens === undefined ? undefined : Uri.file(opens);
  const item = new TreeItem(label, fold && FOLDS[fold]);
  Object.assign(item, { id: node.id, description, tooltip, contextValue });
  item.iconPath = icon ? toThemeIcon(icon) : ThemeIcon.File;
  if (!icon) item.resourceUri = file;
  if (file) item.command = commandFor(file, shown);
  if (spokenLabel) item.accessibilityInformation = { label: spokenLabel };
  return item;
}
