import { LOCAL_AGENTS, type Profile } from '../agents/profiles';
import type { Reading } from '../agents/types';
import { listingTokens } from '../skill/cost';
import { SKILL_FILE } from '../skill/folder';
import { readingOf } from '../skill/readings';
import type { Skill } from '../skill/skill';

/** The little that is kept of an installed skill. */
export interface Summary {
  readonly name: string;
  readonly description: string;
  readonly mainName: string;
  readonly listingTokens: number;
  readonly unreadable?: string;
  /** Not read yet: only the folder's name is known. */
  readonly isPending?: boolean;
  /** By agent id, with only the fields that a listing shows. */
  readonly readings: ReadonlyMap<string, Reading>;
}

export function pendingSummary(folderName: string): Summary {
  return {
    name: folderName,
    description: '',
    mainName: SKILL_FILE,
    listingTokens: 0,
    isPending: true,
    readings: new Map(),
  };
}

export function summarise(skill: Skill): Summary {
  // A slice of a text keeps the whole file alive, so each distinct text is copied, once.
  const copies = new Map<string, string>();
  const detach = (text: string): string => {
    if (!copies.has(text)) copies.set(text, Buffer.from(text, 'utf16le').toString('utf16le'));
    return copies.get(text)!;
  };
  const detachValue = (value: unknown): unknown =>
    typeof value === 'string' ? detach(value) : structuredClone(value);
  const slim = (profile: Profile): Reading => {
    const { agent, status, reason, name, rawDescription, fields, effects } = readingOf(skill, profile);
    const shown = ['name', profile.description.appends?.key].flatMap((key) =>
      key && fields.has(key) ? [key] : [],
    );
    return {
      agent,
      status,
      reason: detach(reason),
      name: name && detach(name),
      rawDescription: rawDescription && detach(rawDescription),
      fields: new Map(shown.map((key) => [key, detachValue(fields.get(key))])),
      effects: effects.map((effect) => ({ ...effect, key: effect.key && detach(effect.key) })),
    };
  };
  return {
    name: detach(skill.name),
    description: detach(skill.description),
    mainName: skill.main.path,
    listingTokens: listingTokens(skill),
    unreadable: skill.unreadable?.explain(skill.main.path),
    readings: new Map(LOCAL_AGENTS.map((profile) => [profile.id, slim(profile)])),
  };
}
