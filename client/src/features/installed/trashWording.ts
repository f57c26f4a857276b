import * as l10n from '@vscode/l10n';
import type { Removable, RemovalChoice } from '../../../../server/src/protocol';
import { fileNameOf, joinPresent } from '../../text/labels';

function placesOf(removables: readonly Removable[]): string {
  return removables.map(({ place }) => place).join(', ');
}

export function summaryOf({ kind, dependents }: RemovalChoice): string {
  if (kind !== 'link') return l10n.t('The real folder, and every link to it.');
  return dependents.length > 0
    ? l10n.t('This link, and what leads through it: {places}. The skill stays where it is.', {
        places: placesOf(dependents),
      })
    : l10n.t('Only this link. The skill stays where it is.');
}

export function questionOf({ kind, place }: RemovalChoice): string {
  return kind === 'link' || kind === 'dangling-link'
    ? l10n.t('Move the link {place} to the trash?', { place })
    : l10n.t('Move {place} to the trash?', { place });
}

export function consequencesOf(
  { kind, dependents, skillsInside }: RemovalChoice,
  unsavedPaths: readonly string[],
): string {
  const whatItIs = {
    link: l10n.t('It is only a link. The real folder stays as it is.'),
    'dangling-link': l10n.t('It is only a link, and it leads nowhere.'),
    folder: l10n.t('This is the real folder, with all its files.'),
    'stray-file': l10n.t(
      'This file lies in a folder of skills, with no folder of its own. Everything else there stays.',
    ),
  };
  const places = placesOf(dependents);
  const files = unsavedPaths.map(fileNameOf).join(', ');
  const sentences = [
    whatItIs[kind],
    skillsInside === 1 && l10n.t('The other skill inside it goes too.'),
    skillsInside > 1 && l10n.t('The {count} other skills inside it go too.', { count: skillsInside }),
    dependents.length === 1 &&
      l10n.t('The link {place} would then lead nowhere, so it goes too.', { place: places }),
    dependents.length > 1 &&
      l10n.t('These links would then lead nowhere, so they go too: {places}.', { places }),
    unsavedPaths.length > 0 && l10n.t('Your unsaved changes to {files} are saved first.', { files }),
  ];
  return joinPresent(sentences, '\n');
}
