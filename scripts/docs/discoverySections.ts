// The sections of docs/agents.md on where agents find skills.
import type {
  Discovery,
  PersonalRoot,
  PluginSource,
  SettingsFiles,
} from '../../server/src/core/agents/discoveryTypes';
import { LOCAL_AGENTS, OTHER_PROFILES, PROFILES } from '../../server/src/core/agents/profiles';
import type { BasicProfile } from '../../server/src/core/agents/profileTypes';
import { code, codes, known, table } from './agentTables';

export const ALL: readonly BasicProfile[] = [...PROFILES, ...OTHER_PROFILES];

export function discovery(): string[] {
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

export function settings(): string[] {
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

export function plugins(): string[] {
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
