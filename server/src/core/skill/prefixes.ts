// What the start of a path says about whose file it names.
import { basename, dirname } from 'pathe';
import { SKILLS_FOLDER_NAMES } from '../agents/folders';
import type { Resolution } from './resolve';

const OWN_VARIABLE =
  /^(?:\$\{?|\{\{?|<)?(?:base_?dir|(?:(?:claude|this|current|agent|absolute|abs|full|path|to|of|the)[-_]?)*skill(?:[-_]?(?:base|install|dir|directory|root|path|folder|home))*)(?:\}\}?|>)?\/$/i;
/** Stands for a place that holds skills, a plugin or the project. */
const ABOVE_SKILL =
  /^(?:\.\/|\/?(?:absolute\/)?path\/to\/|(?:\$\{?|[{<])[\w${:-]*(?:skills|plugin|project|repo|workspace)[\w-]*[}>]*\/)/i;
const ADDRESS = /^(?:[\w-]+@)?[\w-]+(?:\.[\w-]+)+[:/]|:\/\//;

/** Whether `lead`, written before the folder name of the skill at `root`, is a place where that skill lies or is installed. */
export function leadsToSkill(lead: string, root: string): boolean {
  if (ADDRESS.test(lead)) return false;
  if (SKILLS_FOLDER_NAMES.some((folder) => `/${lead}`.endsWith(`/${folder}/`))) return true;
  const rest = lead.replace(ABOVE_SKILL, '');
  const parent = `${dirname(root)}/`;
  return lead !== '' && (rest === 'skills/' || parent === lead || parent.endsWith(`/${rest}`));
}

/**
 * `own` is the skill's folder by a variable that means nothing else, `installed` a place where the skill lies or is
 * installed, and `foreign` any other folder, which only may be the skill's.
 */
export function ownerOfPrefix(
  { base, prefix, target }: Resolution,
  root: string,
): 'own' | 'installed' | 'foreign' {
  if (base === 'plugin' || OWN_VARIABLE.test(prefix)) return 'own';
  const name = basename(root);
  // `search/config.json` could be anywhere, but hardly `pdf-forms/a.md` or `search/scripts/run.py`.
  if (prefix === `${name}/`) return name.includes('-') || target.includes('/') ? 'installed' : 'foreign';
  if (`/${prefix}`.endsWith(`/${name}/`))
    return leadsToSkill(prefix.slice(0, -name.length - 1), root) ? 'installed' : 'foreign';
  const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const standIn = bare(prefix).replace(
    /^(?:absolute)?pathto|(?:skill)?(?:dir|directory|root|path|home)?$/g,
    '',
  );
  return standIn === bare(name) || (standIn === '' && /skill/i.test(prefix)) ? 'installed' : 'foreign';
}
