import { LOCAL_AGENTS } from '../agents/profiles';
import type { Lister } from '../skill/listingCost';
import type { Skill } from '../skill/skill';
import { listedAs } from './listings';
import { decideAgain, type Place } from './places';

/** The agents that list a skill where it lies. Undefined in a folder that no agent reads. */
export function listersAt(place: Place, skill: Skill): Lister[] | undefined {
  const installed = decideAgain(place, skill);
  if (!installed) return undefined;
  return LOCAL_AGENTS.flatMap((profile) => {
    const decision = installed.decisions.get(profile.id);
    const share = decision && listedAs(place.inventory, decision);
    return share ? { profile, isNameOnly: share === 'name-only' } : [];
  });
}
