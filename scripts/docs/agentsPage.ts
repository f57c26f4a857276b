import type { Known } from '../../server/src/core/agents/discoveryTypes';
import { FIELDS } from '../../server/src/core/agents/fields';
import { LOCAL_AGENTS, PROFILES } from '../../server/src/core/agents/profiles';
import type { Body, Budget, Limit, Profile } from '../../server/src/core/agents/profileTypes';
import { SIDECAR_FIELDS } from '../../server/src/core/agents/sidecarFields';
import type { Field } from '../../server/src/core/agents/types';
import { VARIABLES } from '../../server/src/core/agents/variables';
import { figure } from '../../server/src/core/text/wording';
import { code, known, table } from './agentTables';
import { ALL, discovery, plugins, settings } from './discoverySections';

const OVERFLOW = {
  'least-used-lose-descriptions': 'the least used skills lose their descriptions',
  'descriptions-shrink': 'descriptions shrink evenly, then skills are dropped',
  'later-lose-descriptions': 'later skills are listed by name only',
};

/** The text of docs/agents.md. */
export function agentsPage(): string {
  const blocks = [
    '# Agents',
    'What each agent does with a skill. `npm run generate` writes this page from the profiles in `server/src/core/agents/profiles`.',
    ...evidence(),
    ...parsing(),
    ...fields(),
    ...listings(),
    ...bodies(),
    ...discovery(),
    ...settings(),
    ...plugins(),
    ...PROFILES.flatMap(extras),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function evidence(): string[] {
  return [
    '## Versions and evidence',
    'Runs were on Linux, with a scratch home, no account and no network. Windows, macOS and settings sent by a vendor were not tested.',
    table(['Agent', 'Id', 'Version', 'Checked', 'Evidence', 'Source'], ALL, ({ label, id, checked }) => [
      label,
      code(id),
      checked.version,
      checked.date,
      checked.evidence,
      checked.source,
    ]),
  ];
}

function parsing(): string[] {
  return [
    '## Reading the frontmatter',
    table(['Agent', 'Parser'], PROFILES, ({ label, parser }) => [label, parser.summary]),
    table(['Agent', 'No name', 'No description', 'Name limit', 'Description limit'], PROFILES, (profile) => [
      profile.label,
      profile.name.required ? refusal(profile) : "the folder's name",
      withoutDescription(profile),
      limit(profile.limits.name, profile),
      limit(profile.limits.description, profile),
    ]),
  ];
}

function refusal(profile: Profile): string {
  return profile.documentedOnly ? 'unknown' : 'rejected';
}

function withoutDescription(profile: Profile): string {
  const { whenMissing } = profile.description;
  if (typeof whenMissing === 'object') return 'the start of the body';
  return whenMissing === 'unlists' ? 'not listed' : refusal(profile);
}

function limit(value: Limit | undefined, profile: Profile): string {
  if (!value) return profile.documentedOnly ? 'unknown' : 'none found';
  return `${figure(value.max)} ${value.unit}, then ${value.over === 'cuts' ? 'cut' : 'rejected'}`;
}

function fields(): string[] {
  return [
    '## Fields',
    table(['Key', 'Type', 'In the format', 'Acted on by', 'Meaning'], [...FIELDS.values()], (field) => [
      code(field.key),
      field.closed
        ? (field.values ?? []).map(({ value }) => code(value)).join(', ')
        : field.type.replaceAll('-', ' '),
      known(field.inFormat),
      labels(field.honouredBy),
      field.help,
    ]),
  ];
}

function listings(): string[] {
  return [
    '## The listing',
    'The model gets one entry for each listed skill, in every conversation.',
    table(['Agent', 'Entry', 'Budget'], LOCAL_AGENTS, ({ label, listing, budget }) => {
      if (listing === 'unknown') return [label, listing, budgetText(budget)];
      const entry = (listing.omitsDescriptions && listing.nameOnly) || listing.entry;
      return [label, code(entry.replace(/\n */g, '').trim()), budgetText(budget)];
    }),
  ];
}

function budgetText(budget: Known<Budget>): string {
  if (budget === 'unknown') return budget;
  if (budget.kind === 'none') return 'none';
  const { size, unit, overflow, caveats } = budget;
  const amount =
    'fixed' in size ? `${figure(size.fixed)} ${unit}` : `${size.shareOfContext * 100}% of the context window`;
  return [`${amount}; past it, ${OVERFLOW[overflow]}.`, ...caveats].join(' ');
}

function bodies(): string[] {
  return [
    '## The body',
    table(['Agent', 'What it does to the text'], LOCAL_AGENTS, ({ label, body }) => [label, bodyText(body)]),
    table(['Placeholder', 'Filled in by', 'Meaning'], VARIABLES, ({ text, honouredBy, help }) => [
      code(text),
      labels(honouredBy),
      help,
    ]),
  ];
}

function bodyText(body: Body): string {
  if (body.unknown) return 'unknown';
  const actions = [
    body.argumentVariables && 'fills in arguments',
    body.runsCommands && 'runs a backticked command after `!`',
    body.attachesFiles && 'attaches `@file` from the working folder',
  ].filter(Boolean);
  return `${actions.join(', ') || 'nothing'}${body.onlyAsCommand ? ', only when the user runs the skill as a command' : ''}`;
}

function extras({ label, sidecar, upload }: Profile): string[] {
  const blocks: string[] = [];
  if (sidecar) {
    blocks.push(
      `## ${code(sidecar.path)}`,
      `${label} reads this file from the skill's folder. It ignores a file that it cannot decode, and still loads the skill.`,
      table(['Key', 'Type', 'Meaning'], SIDECAR_FIELDS, ({ path, type, required, maxLength, help }) => [
        code(path),
        [type, required && 'required', maxLength && `up to ${figure(maxLength)}`].filter(Boolean).join(', '),
        help,
      ]),
    );
  }
  if (upload) {
    const rules = [
      `Only these keys: ${upload.allowedKeys.map(code).join(', ')}.`,
      `The name may not contain ${upload.reservedWords.map(code).join(' or ')}.`,
      `Under ${upload.maxBytes / 1e6} MB and, by users' reports, at most ${upload.maxFiles} files.`,
      ...(upload.singleSkillFile ? ['Exactly one SKILL.md.'] : []),
    ];
    blocks.push(`## Uploading to ${label}`, rules.map((rule) => `- ${rule}`).join('\n'));
  }
  return blocks;
}

function labels(agents: Field['honouredBy']): string {
  return agents.map(({ label }) => label).join(', ') || 'none';
}
