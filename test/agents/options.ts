import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { AGENTS } from './agents';

const USAGE = `Usage: npm run test:agents -- [options]

  --seed <n>             The first seed; give several with commas to run only those. Default: a random one
  --count <n>            How many layouts, from the first seed on. Default: 10 for a random seed, else 1
  --agents <a,b>         Of ${Object.keys(AGENTS).join(', ')}. Default: all
  --shrink               Cuts each layout that differs down to what its first difference needs
  --recordings <folder>  Keeps what the agents sent, and does not start one again for the same layout`;

function refuse(problem) {
  console.error(`${problem}\n\n${USAGE}`);
  process.exit(2);
}

const wholeNumber = (text) =>
  /^\d+$/.test(text) ? Number(text) : refuse(`"${text}" is not a whole number.`);

function parsedArguments() {
  const text = { type: 'string' };
  const flag = { type: 'boolean' };
  try {
    return parseArgs({
      options: { seed: text, count: text, agents: text, recordings: text, shrink: flag, help: flag },
    }).values;
  } catch (error) {
    return refuse(error.message);
  }
}

export function readOptions() {
  const values = parsedArguments();
  if (values.help) {
    console.log(USAGE);
    process.exit(0);
  }
  const firsts = values.seed?.split(',').map(wholeNumber) ?? [Math.floor(Math.random() * 1e9)];
  const count = wholeNumber(values.count ?? (values.seed ? '1' : '10'));
  if (count === 0) refuse('--count must be at least 1.');
  const agents = values.agents?.split(',') ?? Object.keys(AGENTS);
  for (const agent of agents)
    if (!Object.hasOwn(AGENTS, agent)) refuse(`"${agent}" is not one of the agents.`);
  return {
    seeds: firsts.flatMap((first) => Array.from({ length: count }, (_, index) => first + index)),
    agents,
    shouldShrink: values.shrink,
    recordings: values.recordings && resolve(values.recordings),
  };
}
