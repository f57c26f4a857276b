import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { profileOf } from '../../server/src/core/agents/profiles';
import { copyIn, writeLayout } from './layout';

const CLI = resolve('dist/cli.js');

/** The skills that `skillwright list` reports in the layout. */
export function ourSkillsIn(layout, folder) {
  const { cwd, env } = writeLayout(layout, join(folder, 'scratch'));
  const output = execFileSync(process.execPath, [CLI, 'list', '--format', 'json'], {
    cwd,
    env,
    stdio: 'pipe',
  });
  return JSON.parse(String(output)).skills;
}

const label = ({ name, copy }) => `${name} (${copy ?? 'by name only'})`;

/**
 * Where our answer and the real listing part, each with an `id` that stays the same while a layout shrinks.
 * "Unknown" is a difference too, but for an agent that really picks among the copies of a name by chance.
 * A bare name among `commands` need not be a skill's.
 */
export function differencesBetween(agent, ourSkills, realListing, commands = []) {
  const ours = ourSkills
    .filter(({ agents }) => agents[agent])
    .map(({ description, agents }) => ({ ...agents[agent], copy: copyIn(description) }));
  const claimed = new Set(ours.filter(({ status }) => status === 'listed' || status === 'unknown'));
  const unknown = ours.filter(({ status }) => status === 'unknown');
  const isRacing = (answer) =>
    profileOf(agent).discovery.precedence.kind === 'race' &&
    answer.status === 'unknown' &&
    unknown.some((other) => other !== answer && other.name === answer.name);

  const differences = [];
  const note = (kind, entry, text) =>
    differences.push({ id: `${kind} ${entry.copy ?? entry.name}`, kind, text });
  const said = ({ name, status, reason }) => `we say ${status} as ${name}: ${reason}`;
  const raced = new Set();

  for (const real of realListing) {
    const match = [...claimed].find(
      ({ name, copy }) => name === real.name && (!real.copy || copy === real.copy),
    );
    const sameCopy = ours.find(({ copy }) => copy === real.copy);
    if (match && isRacing(match)) {
      if (raced.has(match.name))
        note('missed', real, `The model gets several copies of ${real.name}; ${said(match)}`);
      raced.add(match.name);
      claimed.delete(match);
    } else if (match) {
      if (match.status === 'unknown')
        note('undecided', real, `The model gets ${label(real)}; ${said(match)}`);
      claimed.delete(match);
    } else if (real.copy || !commands.includes(real.name)) {
      const kind = claimed.delete(sameCopy) ? 'misnamed' : 'missed';
      note(
        kind,
        real,
        `The model gets ${label(real)}; ${sameCopy ? said(sameCopy) : 'we say that it is not found.'}`,
      );
    }
  }
  for (const answer of claimed) {
    if (isRacing(answer) && raced.has(answer.name)) continue;
    const kind = answer.status === 'unknown' ? 'undecided' : 'invented';
    note(kind, answer, `The model does not get ${label(answer)}; ${said(answer)}`);
  }
  return differences;
}
