import { commands, MarkdownString, StatusBarAlignment, window, type ExtensionContext } from 'vscode';
import { CLIENT_COMMANDS, TiersRequest, type Tiers } from '../../../../server/src/protocol';
import { latestOnly } from '../../editor/latestOnly';
import type { Server } from '../../connection/server';

const compact = (count: number): string =>
  count < 1000 ? String(count) : `${(count / 1000).toFixed(count < 10_000 ? 1 : 0)}k`;

function tooltipOf({ listing, instructions, resources }: Tiers): MarkdownString {
  const row = (tier: string, when: string, tokens: number): string =>
    `| ${tier} | ${when} | ≈ ${tokens.toLocaleString('en')} |`;
  return new MarkdownString(
    [
      '| Tier | Loaded | Tokens |',
      '| :-- | :-- | --: |',
      row('Listing', 'always', listing),
      row('Instructions', 'when the skill is chosen', instructions),
      row('Resources', 'when read', resources),
      '',
      'Estimates by o200k_base. Click for the breakdown.',
    ].join('\n'),
  );
}

/** The active skill's three tiers. Also tells menus whether the active file belongs to a skill. */
export function registerStatusBar(context: ExtensionContext, server: Server): void {
  const item = window.createStatusBarItem('skillwright.cost', StatusBarAlignment.Right, 100);
  item.name = 'Skill Token Cost';
  item.command = CLIENT_COMMANDS.showSkillCost;

  const update = latestOnly(async () => {
    const uri = window.activeTextEditor?.document.uri;
    const tiers =
      uri && server.isRunning ? await server.request(TiersRequest, { uri: uri.toString() }) : null;
    await commands.executeCommand('setContext', 'skillwright.inSkill', tiers !== null);
    if (!tiers) return item.hide();
    item.text = `≈ ${[tiers.listing, tiers.instructions, tiers.resources].map(compact).join(' · ')} tokens`;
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
