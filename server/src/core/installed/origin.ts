import * as l10n from '@vscode/l10n';
import { basename, dirname } from 'pathe';
import { valueAt } from '../agents/parser/parsed';
import type { Skill } from '../skill/skill';
import { selfAndAncestors } from '../text/paths';
import { quoted } from '../text/wording';
import type { InstalledSkill } from './inventory';
import { homePathOf } from '../agents/folders';
import { textAt, type AgentSettings } from './agentSettings';

const PERSONAL_LOCK = {
  path: '.agents/.skill-lock.json',
  movedBy: { variable: 'XDG_STATE_HOME', path: 'skills/.skill-lock.json' },
};
const PROJECT_LOCK = 'skills-lock.json';
/** A project's lock lies above `<folder>/skills/<name>`. */
const LOCK_LEVELS = 3;

/** A source may be a URL with a token in it. */
function source(text: string, ref?: string): string {
  const address = quoted(text.replace(/\/\/[^/@]*@/, '//').replace(/\?.*/, ''), 200);
  return ref ? l10n.t('{address} at {ref}', { address, ref: quoted(ref) }) : address;
}

function fromLock(settings: AgentSettings, { paths, summary }: InstalledSkill): string[] {
  return paths.flatMap(({ path, scope }) => {
    const inProject = [...selfAndAncestors(dirname(path))]
      .slice(0, LOCK_LEVELS)
      .map((folder) => `${folder}/${PROJECT_LOCK}`);
    const locks =
      scope === 'personal'
        ? [homePathOf(PERSONAL_LOCK, settings.machine)]
        : scope === 'project'
          ? inProject
          : [];
    const entry = locks
      .flatMap((lock) =>
        [summary.name, basename(path)].map((name) => valueAt(settings.read(lock), 'skills', name)),
      )
      .find(Boolean);
    const from = textAt(entry, 'source');
    return from
      ? [
          l10n.t('The lock file of "skills" says that it came from {source}.', {
            source: source(from, textAt(entry, 'ref')),
          }),
        ]
      : [];
  });
}

function fromMetadata({ frontmatter }: Skill): string[] {
  const textOf = (key: string): string | undefined =>
    frontmatter.entry('metadata')?.value.entries.find((entry) => entry.key === key)?.value.text;
  const from = textOf('github-repo') ?? textOf('local-path');
  return from
    ? [
        l10n.t('Its metadata says that "gh skill" installed it from {source}.', {
          source: source(from, textOf('github-ref')),
        }),
      ]
    : [];
}

/** Where a skill came from, as far as its installer left a record. */
export function originOf(settings: AgentSettings, installed: InstalledSkill, skill: Skill): string[] {
  const plugins = installed.paths.flatMap(({ plugin }) =>
    plugin ? [l10n.t('It comes with the plugin {plugin}.', { plugin: quoted(plugin) })] : [],
  );
  return [...new Set([...plugins, ...fromLock(settings, installed), ...fromMetadata(skill)])];
}
