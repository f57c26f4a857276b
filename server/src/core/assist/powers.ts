import { isScript } from '../skill/fileKinds';
import type { Skill } from '../skill/skill';
import { loadTimeCommands } from '../skill/substitutions';
import { counted, figure, quoted } from '../text/wording';

const MAX_NAMED = 5;

function some(items: readonly string[]): string {
  const rest = items.length > MAX_NAMED ? ` and ${figure(items.length - MAX_NAMED)} more` : '';
  return `${items
    .slice(0, MAX_NAMED)
    .map((item) => quoted(item, 120))
    .join(', ')}${rest}`;
}

/** What a skill can do without the user being asked, in agents that honour it. */
export function powersOf(skill: Skill): string[] {
  const commands = loadTimeCommands(skill.main).map(({ command }) => command);
  const allowed = skill.frontmatter.entry('allowed-tools')?.value;
  const tools = allowed ? [allowed, ...allowed.items].map(({ text }) => text.trim()).filter(Boolean) : [];
  const hooks = skill.frontmatter.entry('hooks')?.value.entries.map(({ key }) => key) ?? [];
  const scripts = [...skill.files.all].filter(isScript);
  return [
    commands.length > 0 && `Runs ${counted(commands.length, 'command')} while it loads: ${some(commands)}.`,
    tools.length > 0 && `Pre-approves tools: ${some(tools)}.`,
    hooks.length > 0 && `Sets hooks on ${some(hooks)}.`,
    scripts.length > 0 && `Bundles ${counted(scripts.length, 'script')}: ${some(scripts)}.`,
  ].filter((power) => power !== false);
}
