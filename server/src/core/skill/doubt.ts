/** Why some text may not mean this skill's file, each with the label under which a preview lists it. */
export const DOUBTS = {
  'bare-name': "A name alone, which may be another file's",
  'longer-path': 'The end of a longer path or an address',
  'after-cd': 'After a change of folder',
  output: 'A place that is written to',
  sample: 'In a sample, a search pattern or a changelog',
  'users-own': "May be the project's own file",
  'another-skill': "May be another skill's file",
  'not-there': 'Not a file of this skill',
  'in-script': 'In a script, which may run in any folder',
  'needs-quoting': 'The new path may need quotes here',
  'skill-name': 'May name the skill',
} as const;

export type Doubt = keyof typeof DOUBTS;
