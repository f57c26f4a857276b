import { commands, l10n, MarkdownString, StatusBarAlignment, window, type ExtensionContext } from 'vscode';
import { CLIENT_COMMANDS, figure, TiersRequest, type PlacedTiers } from '../../../../server/src/protocol';
import type { Server } from '../../connection/server';
import { latestOnly } from '../../editor/latestOnly';
import { shortFigure } from '../../text/labels';

function whenListed({ listing, isInstalled }: PlacedTiers): string {
  if (listing === 0) return l10n.t('never: no agent is known to list it');
  return isInstalled ? l10n.t('always') : l10n.t('always, once installed');
}

function tooltipOf(tiers: PlacedTiers): MarkdownString {
  const row = (title: string, when: string, tier: keyof PlacedTiers['claude']): string =>
    `| ${title} | ${when} | ≈ ${figure(tiers[tier])} | ≈ ${figure(tiers.claude[tier])} |`;
  return new MarkdownString(
    [
      `| ${l10n.t('Tier')} | ${l10n.t('Loaded')} | o200k_base | Claude |`,
      '| :-- | :-- | --: | --: |',
      row(l10n.t('Listing'), whenListed(tiers), 'listing'),
      row(l10n.t('Instructions'), l10n.t('when the skill is chosen'), 'instructions'),
      row(l10n.t('Resources'), l10n.t('when read'), 'resources'),
      '',
      l10n.t("Claude's tokens are estimates. Click for the breakdown."),
    ].join('\n'),
  );
}

/** The active skill's three tiers. Also tells menus whether the active file belongs to a skill. */
export function registerStatusBar(context: ExtensionContext, server: Server): void {
  const item = window.createStatusBarItem('skillwright.cost', StatusBarAlignment.Right, 100);
  item.name = l10n.t('Skill Token Cost');
  item.command = CLIENT_COMMANDS.showSkillCost;

  const update = latestOnly(async () => {
    const uri = window.activeTextEditor?.document.uri;
    const tiers =
      uri && server.isRunning ? await server.request(TiersRequest, { uri: uri.toString() }) : null;
    await commands.executeCommand('setContext', 'skillwright.inSkill', tiers !== null);
    if (!tiers || tiers.isPending) return item.hide();
    const count = [tiers.listing, tiers.instructions, tiers.resources].map(shortFigure).join(' · ');
    item.text = l10n.t('≈ {count} tokens', { count });
    item.tooltip = tooltipOf(tiers);
    item.show();
  });
  context.subscriptions.push(
    item,
    window.onDidChangeActiveTextEditor(update),
    server.onDidStart(update),
    server.onDidChangeSkills(update),
  );
}
