import * as l10n from '@vscode/l10n';

/** Why some text may not mean this skill's file, each with the label under which a preview lists it. */
export const DOUBTS = {
  'bare-name': () => l10n.t("A name alone, which may be another file's"),
  'longer-path': () => l10n.t('The end of a longer path or an address'),
  'after-cd': () => l10n.t('After a change of folder'),
  output: () => l10n.t('A place that is written to'),
  sample: () => l10n.t('In a sample, a search pattern or a changelog'),
  'users-own': () => l10n.t("May be the project's own file"),
  'another-skill': () => l10n.t("May be another skill's file"),
  'not-there': () => l10n.t('Not a file of this skill'),
  'in-script': () => l10n.t('In a script, which may run in any folder'),
  'needs-quoting': () => l10n.t('The new path may need quotes here'),
  'skill-name': () => l10n.t('May name the skill'),
};

export type Doubt = keyof typeof DOUBTS;
