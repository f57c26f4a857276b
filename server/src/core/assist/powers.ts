import * as l10n from '@vscode/l10n';
import { isScript } from '../skill/fileKinds';
import type { Skill } from '../skill/skill';
import { loadTimeCommands } from '../skill/substitutions';
import { figure, quoted } from '../text/wording';

const MAX_NAMED = 5;

function some(items: readonly string[]): string {
  const named = items
    .slice(0, MAX_NAMED)
    .map((item) => quoted(item, 120))
    .join(', ');
  return items.length > MAX_NAMED
    ? l10n.t('{named} and {count} more', { named, count: figure(items.length - MAX_NAMED) })
    : named;
}

/** What a skill can do without the user being asked, in agents that honour it. */
export function powersOf(skill: Skill): string[] {
  const commands = loadTimeCommands(skill.main).map(({ command }) => command);
  const allowed = skill.frontmatter.entry('allowed-tools')?.value;
  const tools = allowed ? [allowed, ...allowed.items].map(({ text }) => text.trim()).filter(Boolean) : [];
  const hooks = skill.frontmatter.entry('hooks')?.value.entries.map(({ key }) => key) ?? [];
  const scripts = [...skill.files.all].filter(isScript);
  const facts = (items: readonly string[]): Record<string, string> => ({
    count: figure(items.length),
    items: some(items),
  });
  return [
    commands.length === 1 && l10n.t('Runs 1 command while it loads: {items}.', facts(commands)),
    commands.length > 1 && l10n.t('Runs {count} commands while it loads: {items}.', facts(commands)),
    tools.length > 0 && l10n.t('Pre-approves tools: {items}.', facts(tools)),
    hooks.length > 0 && l10n.t('Sets hooks on {items}.', facts(hooks)),
    scripts.length === 1 && l10n.t('Bundles 1 script: {items}.', facts(scripts)),
    scripts.length > 1 && l10n.t('Bundles {count} scripts: {items}.', facts(scripts)),
  ].filter((power) => power !== false);
}
