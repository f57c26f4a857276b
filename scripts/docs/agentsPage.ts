import type {
  Discovery,
  Known,
  PersonalRoot,
  PluginSource,
  SettingsFiles,
} from '../../server/src/core/agents/discoveryTypes';
import { FIELDS } from '../../server/src/core/agents/fields';
import { LOCAL_AGENTS, OTHER_PROFILES, PROFILES } from '../../server/src/core/agents/profiles';
import type { BasicProfile, Body, Budget, Limit, Profile } from '../../server/src/core/agents/profileTypes';
import { SIDECAR_FIELDS } from '../../server/src/core/agents/sidecarFields';
import type { Field } from '../../server/src/core/agents/types';
import { VARIABLES } from '../../server/src/core/agents/variables';
import { figure } from '../../server/src/core/text/wording';

const ALL: readonly BasicProfile[] = [...PROFILES, ...OTHER_PROFILES];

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

function discovery(): string[] {
  const searching = ALL.filter((profile) => profile.discovery.projectRoots.length > 0);
  return [
    '## Where skills are found',
    table(
      ['Agent', 'Project', 'Personal and admin', 'Same skill twice', 'Notes'],
      searching,
      ({ label, identity, discovery }) => [
        label,
        discovery.projectRoots.map(code).join(', '),
        [
          ...discovery.personalRoots.map(personalRoot),
          ...discovery.adminRoots.map(({ path }) => code(path)),
        ].join(', '),
        `${precedence(discovery)}${identity === 'unknown' ? '' : ` (known by ${identity})`}`,
        [...(discovery.notes ?? []), builtIn(discovery)].join(' ').trim(),
      ],
    ),
    table(
      [
        'Agent',
        'Parent folders',
        'Depth',
        'Nested skills',
        'SKILL.md in the root',
        'Dot-folders',
        'Linked folder',
        'Linked SKILL.md',
        'Needs trust',
      ],
      LOCAL_AGENTS,
      ({ label, discovery: found }) => [
        label,
        parents(found),
        known(found.depth),
        known(found.nestedSkills),
        found.looseSkill === 'alone' ? 'yes, and it hides the others' : known(found.looseSkill),
        found.dotFoldersOnlyIn ? `in ${codes(found.dotFoldersOnlyIn)}` : known(found.dotFolders),
        ...[found.linkedFolders, found.linkedFiles, found.needsTrust].map(known),
      ],
    ),
  ];
}

function builtIn({ builtInSkills }: Discovery): string {
  if (!builtInSkills) return '';
  return `A skill replaces the built-in one of its name, but a project's does not replace ${codes(builtInSkills.overProject)}.`;
}

function parents(found: Discovery): string {
  if (found.parentsToGitRoot !== true) return known(found.parentsToGitRoot);
  const outsideGit = { none: 'none', 'to-home': 'up to the home folder', all: 'all' };
  return [
    `up to the git root; outside Git, ${outsideGit[found.parentsOutsideGit ?? 'none']}`,
    found.rootMarkers && `${code(found.rootMarkers.key.join('.'))} replaces \`.git\``,
    found.stopsBelowHome && 'never the home folder or above',
    found.skippedInHome && `not ${codes(found.skippedInHome)} in the home folder`,
  ]
    .filter(Boolean)
    .join('; ');
}

function settings(): string[] {
  const agents = LOCAL_AGENTS.filter(({ discovery }) => discovery.disabledBy);
  return [
    '## Settings',
    table(
      [
        'Agent',
        'Files, the weakest first',
        'Holds skills back',
        'Adds roots',
        'Commands in the same listing',
      ],
      agents,
      ({ label, discovery }) => {
        const { disabledBy, extraRootsSetting, extraRootsVariable, variableRoots = [], commands } = discovery;
        const { files, key, toolsKey, masterSwitches = [] } = disabledBy!;
        const keys = [key, toolsKey, ...masterSwitches.map((master) => master.key)];
        return [
          label,
          files.map(settingsFiles).join(', '),
          codes(keys.map((each) => each?.join('.'))),
          codes([
            extraRootsSetting?.key.join('.'),
            extraRootsVariable,
            ...variableRoots.map(({ variable, path }) => `$${variable}/${path}`),
          ]),
          codes([commands?.personal && `~/${commands.personal.path}`, commands?.project]),
        ];
      },
    ),
  ];
}

function settingsFiles(files: SettingsFiles): string {
  if ('variable' in files) return code([`$${files.variable}`, files.path].filter(Boolean).join('/'));
  if ('path' in files) return code(`~/${files.path}`);
  const where = {
    'working-folder': 'in the working folder',
    'git-root': 'in the git root',
    upward: 'from the working folder up',
    downward: 'from the git root down',
  };
  return `${files.names.map(code).join(' and ')} ${where[files.from]}`;
}

function plugins(): string[] {
  const agents = LOCAL_AGENTS.filter(({ discovery }) => discovery.plugins ?? discovery.extensions);
  return [
    '## Plugins and extensions',
    table(
      ['Agent', 'Turned on or off in', 'Manifest', 'Rules'],
      agents,
      ({ label, discovery: { plugins, extensions } }) => {
        const { files, key } = (plugins ?? extensions)!.enabled;
        return [
          label,
          key.length > 0 ? code(key.join('.')) : files.map(settingsFiles).join(', '),
          codes(plugins?.manifests.map(({ path }) => path) ?? [extensions?.manifest]),
          plugins
            ? pluginRules(plugins)
            : 'An extension, copied or linked, is on unless a rule for the working folder turns it off.',
        ];
      },
    ),
  ];
}

function pluginRules(source: PluginSource): string {
  return [
    source.namespaced === true && "A skill is `plugin:name`, by the manifest's `name`.",
    source.prefixesAnySkill && 'A manifest in or above any other skill gives it that prefix too.',
    source.prefixesTwins && 'Skills of one name from several plugins are all kept, each as `plugin:name`.',
    source.manifestIs === 'needed' && 'A plugin needs a manifest.',
    `The manifest's \`skills\` ${source.manifestReplacesDefault ? 'replaces' : 'adds to'} \`skills/\`.`,
    source.barePaths &&
      `A path without \`./\` ${source.barePaths === 'fail' ? 'makes the plugin fail' : 'is ignored'}.`,
    source.skillAtRoot && 'A plugin with no other skills may have one SKILL.md at its top.',
    source.directBeatPersonal && 'A plugin that was installed from no marketplace beats a personal skill.',
    source.ignoresPaths && "`paths` does not hold a plugin's skill back.",
    source.marketOfRoots &&
      `A folder with a manifest directly in a root is the plugin \`name@${source.marketOfRoots}\`.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function personalRoot({ path, movedBy, droppedBy, beatsProject }: PersonalRoot): string {
  const remarks = [
    movedBy && `moved by ${code(movedBy.variable)}`,
    droppedBy && `dropped by ${code(droppedBy)}`,
    beatsProject && 'beats project',
  ].filter(Boolean);
  return code(`~/${path}`) + (remarks.length > 0 ? ` (${remarks.join(', ')})` : '');
}

function precedence({ precedence }: Discovery): string {
  if (precedence.kind === 'first-wins')
    return [
      precedence.scopes.join(' beats '),
      precedence.rootsBeforeNearness && 'the order of the roots counts before nearness',
      precedence.withinRoot && 'within a root the first path wins',
    ]
      .filter(Boolean)
      .join('; ');
  return { 'keeps-all': 'all are kept', race: 'the winner varies between runs', unknown: 'unknown' }[
    precedence.kind
  ];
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

function table<T>(header: readonly string[], items: readonly T[], cells: (item: T) => string[]): string {
  const rows = [header, header.map(() => '---'), ...items.map(cells)];
  return rows.map((row) => `| ${row.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`).join('\n');
}

function known(value: Known<boolean | number>): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return value === Infinity ? 'no limit found' : String(value);
}

function labels(agents: Field['honouredBy']): string {
  return agents.map(({ label }) => label).join(', ') || 'none';
}

function codes(texts: readonly (string | undefined)[]): string {
  return texts.flatMap((text) => (text ? code(text) : [])).join(', ');
}

function code(text: string): string {
  return `\`${text}\``;
}
