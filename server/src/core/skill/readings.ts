import * as l10n from '@vscode/l10n';
import type { Profile } from '../agents/profiles';
import { readSkill } from '../agents/read';
import type { Reading } from '../agents/types';
import { oncePer } from '../text/oncePer';
import type { Skill } from './skill';

const readingsOf = oncePer((_skill: Skill) => new Map<Profile, Reading>());

/** What an agent makes of a skill. A file that Skillwright cannot read has an unknown fate. */
export function readingOf(skill: Skill, profile: Profile): Reading {
  const readings = readingsOf(skill);
  let reading = readings.get(profile);
  reading ??= skill.unreadable
    ? {
        agent: profile.id,
        status: 'unknown',
        reason: skill.unreadable.explain(l10n.t('The file')),
        fields: new Map(),
        effects: [],
      }
    : readSkill(profile, skill.onDisk);
  readings.set(profile, reading);
  return reading;
}
