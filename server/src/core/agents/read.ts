import * as l10n from '@vscode/l10n';
import { collapseWhitespace } from '../text/wording';
import { checkFields, checkName, textOf } from './checks';
import { checkDescription, declaredDescription, descriptionFromBody, descriptionToList } from './description';
import { checkInvocation } from './invocation';
import { type ParsedHeader, readFrontmatter } from './parser/frontmatter';
import { type Fields, ReadingRefused } from './parser/parsed';
import type { Profile } from './profileTypes';
import type { Effect, LoadStatus, Problem, Reading, SkillOnDisk } from './types';

const GRAVEST_FIRST: readonly Effect['kind'][] = ['rejects', 'loses-fields', 'unlists', 'cuts', 'ignores'];

/** What an agent makes of a skill, as if it lay in one of the agent's roots. Never throws. */
export function readSkill(profile: Profile, skill: SkillOnDisk): Reading {
  try {
    return read(profile, skill);
  } catch (error) {
    return unknown(
      profile,
      error instanceof ReadingRefused
        ? error.message
        : l10n.t('Skillwright could not read the skill ({error}).', { error: String(error) }),
    );
  }
}

function read(profile: Profile, skill: SkillOnDisk): Reading {
  const frontmatter = readFrontmatter(skill.text, profile.parser);
  const { fields } = frontmatter;
  const problems = [
    ...checkFile(profile, skill),
    ...frontmatter.problems,
    ...checkContents(profile, skill, frontmatter),
  ];
  const gravest = problems.toSorted(
    (a, b) => GRAVEST_FIRST.indexOf(a.kind) - GRAVEST_FIRST.indexOf(b.kind),
  )[0];
  if (gravest?.kind === 'rejects' && profile.documentedOnly) {
    return unknown(
      profile,
      [gravest.reason, l10n.t('What {agent} does then is not documented.', { agent: profile.label })].join(
        ' ',
      ),
    );
  }
  const effects = problems.map(({ kind, key, cause }): Effect =>
    key === undefined ? { kind, cause } : { kind, key, cause },
  );
  if (gravest?.kind === 'rejects')
    return { agent: profile.id, status: 'rejected', reason: gravest.reason, fields, effects };

  const { whenMissing } = profile.description;
  const rawDescription =
    declaredDescription(profile.description, fields) ??
    (typeof whenMissing === 'object'
      ? descriptionFromBody(whenMissing, skill.text.slice(frontmatter.bodyStart))
      : undefined);
  const unlisting = problems.find(({ kind }) => kind === 'unlists');
  const status: LoadStatus = unlisting || rawDescription === undefined ? 'unlisted' : 'listed';
  return {
    agent: profile.id,
    status,
    reason: explain(profile, frontmatter.salvaged ? gravest : (unlisting ?? gravest), frontmatter, status),
    name: nameOf(profile, fields, skill),
    get description() {
      return rawDescription && collapseWhitespace(rawDescription);
    },
    declaredName: textOf(fields.get('name'))?.trim(),
    descriptionToList: descriptionToList(profile.description, rawDescription ?? '', fields),
    fields,
    effects,
  };
}

function unknown(profile: Profile, reason: string): Reading {
  return { agent: profile.id, status: 'unknown', reason, fields: new Map(), effects: [] };
}

function* checkFile(profile: Profile, skill: SkillOnDisk): Iterable<Problem> {
  if (skill.fileName !== 'SKILL.md')
    yield { kind: 'rejects', cause: 'file', reason: l10n.t('The file must be named exactly SKILL.md.') };
  if (skill.isLink && profile.discovery.linkedFiles === false) {
    yield {
      kind: 'rejects',
      cause: 'link',
      reason: l10n.t('SKILL.md is a symbolic link, which is not followed.'),
    };
  }
}

function checkContents(
  profile: Profile,
  skill: SkillOnDisk,
  { fields, salvaged, source }: ParsedHeader,
): Problem[] {
  // An agent that loads the skill without its fields finds no fault in them.
  if (salvaged && profile.parser.onFailure === 'loses-fields') return [];
  const checked = salvaged ?? fields;
  const problems = [
    ...checkFields(profile, checked),
    ...checkName(profile, checked, skill.folderName),
    ...checkDescription(profile, checked, source),
    ...checkInvocation(profile, checked, skill),
  ];
  // A key that could not be parsed is not missing.
  return salvaged
    ? problems.filter(({ kind, cause }) => kind === 'rejects' && cause !== 'missing')
    : problems;
}

function nameOf(profile: Profile, fields: Fields, skill: SkillOnDisk): string {
  if (profile.identity === 'folder') return skill.folderName;
  const { required, rewrite } = profile.name;
  const declared = textOf(fields.get('name')) ?? '';
  const name = required ? declared : declared.trim() || skill.folderName;
  return rewrite ? name.replace(rewrite.pattern, rewrite.to) : name;
}

function explain(
  profile: Profile,
  problem: Problem | undefined,
  { salvaged }: ParsedHeader,
  status: LoadStatus,
): string {
  if (problem && salvaged)
    return status === 'listed' ? listedWithoutFields(problem) : unlistedWithoutFields(problem);
  if (problem) return problem.reason;
  if (profile.upload) return l10n.t('The frontmatter meets the documented upload rules.');
  if (profile.documentedOnly)
    return l10n.t("By {agent}'s documentation, the skill loads and is offered to the model.", {
      agent: profile.label,
    });
  const byNameOnly = profile.listing !== 'unknown' && profile.listing.omitsDescriptions;
  return byNameOnly
    ? l10n.t('The skill loads and is offered to the model, by default without its description.')
    : l10n.t('The skill loads and is offered to the model.');
}

function listedWithoutFields({ code, key, reason }: Problem): string {
  if (code === 'unopened')
    return l10n.t(
      'The file does not start with a --- line, so every field is lost and the start of the body stands in for the description.',
    );
  if (code === 'unclosed')
    return l10n.t(
      'The frontmatter has no closing --- line, so every field is lost and the start of the body stands in for the description.',
    );
  if (code === 'invalid-yaml')
    return key === undefined
      ? l10n.t(
          'The frontmatter is not valid YAML, so every field is lost and the start of the body stands in for the description.',
        )
      : l10n.t(
          'The frontmatter is not valid YAML at "{key}", so every field is lost and the start of the body stands in for the description.',
          { key },
        );
  if (code === 'early-close')
    return key === undefined
      ? l10n.t(
          'A --- inside the frontmatter ends the frontmatter early, so every field is lost and the start of the body stands in for the description.',
        )
      : l10n.t(
          'A --- inside "{key}" ends the frontmatter early, so every field is lost and the start of the body stands in for the description.',
          { key },
        );
  return [
    reason,
    l10n.t('Every field is lost, and the start of the body stands in for the description.'),
  ].join(' ');
}

function unlistedWithoutFields({ code, reason }: Problem): string {
  if (code === 'unopened')
    return l10n.t(
      'The file does not start with a --- line, so every field is lost and the model is not told of the skill.',
    );
  if (code === 'byte-order-mark')
    return l10n.t(
      'A byte order mark hides the opening --- line, so every field is lost and the model is not told of the skill.',
    );
  return [reason, l10n.t('Every field is lost, and the model is not told of the skill.')].join(' ');
}
