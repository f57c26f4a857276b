import * as l10n from '@vscode/l10n';
import {
  CreateSkillRequest,
  JudgeDraftRequest,
  NewSkillChoicesRequest,
  PlacementsRequest,
  type CreatedSkill,
  type NewSkillChoices,
  type NewSkillStart,
  type PlacementChoice,
  type SkillDraft,
} from '../../../../server/src/protocol';
import { inert } from '../../text/inert';
import { runSteps, type Parties, type PickRow, type Step, type Writable } from './wizard';

type Answers = Writable<SkillDraft> & {
  /** Apart from `placement`, so that after Back a name is not refused for a place that can still change. */
  chosenPlacement?: PlacementChoice;
};

function templateStep({ prompts }: Parties, { templates }: NewSkillChoices, answers: Answers): Step {
  const builtIn = templates.some(({ isTeams }) => isTeams) ? l10n.t('Built in') : '';
  return (frame) =>
    prompts.askPick(frame, {
      placeholder: l10n.t('Start from which template?'),
      items: templates.map(({ id, label, summary, isTeams }) => ({
        id,
        group: isTeams ? l10n.t('Your team') : builtIn,
        label: inert(label),
        detail: inert(summary),
      })),
      isCurrent: ({ id }) => id === answers.template,
      keep: ([row]) => (answers.template = row?.id),
    });
}

function fieldsStep(
  { prompts }: Parties,
  { names, head }: NonNullable<NewSkillChoices['fieldsLeftBehind']>,
  answers: Answers,
): Step {
  const items = [
    { label: l10n.t('Carry them over'), detail: inert(names), prompt: head + answers.prompt },
    { label: l10n.t('Leave them out'), prompt: answers.prompt },
  ];
  answers.prompt = items[0]!.prompt;
  return (frame) =>
    prompts.askPick(frame, {
      placeholder: l10n.t("The file's frontmatter has fields that are not in the selection"),
      items,
      isCurrent: ({ prompt }) => prompt === answers.prompt,
      keep: ([row]) => (answers.prompt = row?.prompt ?? answers.prompt),
    });
}

function textStep({ prompts, server }: Parties, answers: Answers, field: 'name' | 'description'): Step {
  const questions = {
    name: {
      prompt: l10n.t("The skill's name: lower-case letters, digits and hyphens."),
      placeholder: 'release-notes',
    },
    description: {
      prompt: l10n.t('What the skill does and when to use it. The model chooses it by this text alone.'),
      placeholder: l10n.t(
        'Writes release notes from merged changes. Use when the user is cutting a release.',
      ),
    },
  };
  return (frame) =>
    prompts.askText(frame, {
      ...questions[field],
      value: answers[field],
      keep: (text) => (answers[field] = text),
      judge: (text) => server.request(JudgeDraftRequest, { ...answers, [field]: text, field }),
    });
}

function agentsStep({ prompts }: Parties, { agents, templates }: NewSkillChoices, answers: Answers): Step {
  return (frame) => {
    const caveats = templates.find(({ id }) => id === answers.template)?.caveats;
    return prompts.askPick(frame, {
      placeholder: l10n.t('Which agents must it work in?'),
      canSelectMany: true,
      items: agents.map((agent) => ({ ...agent, description: caveats?.[agent.id] })),
      isCurrent: ({ id, isDefault }) => answers.agents?.includes(id) ?? isDefault,
      keep(rows) {
        const ids = rows.map(({ id }) => id);
        // A place that suited other agents may not reach these.
        if (ids.join() !== answers.agents?.join()) answers.chosenPlacement = undefined;
        answers.agents = ids;
      },
    });
  };
}

function placementRow(choice: PlacementChoice): PickRow & { readonly choice: PlacementChoice } {
  const { label, scope, reach, problem, warning } = choice;
  return {
    choice,
    group: scope === 'project' ? l10n.t('This project') : l10n.t('Personal, in every project'),
    label: inert(label),
    description: reach,
    detail: problem ? `$(error) ${inert(problem)}` : warning && `$(warning) ${inert(warning)}`,
  };
}

function placementStep({ prompts, server }: Parties, answers: Answers): Step {
  return async (frame) => {
    const choices = await server.request(PlacementsRequest, answers);
    if (choices.length === 0)
      throw new Error(l10n.t('None of those agents reads a folder. Open a project to keep the skill in.'));
    // Not simply the first that works: Enter should never move a skill to another scope by surprise.
    const current = choices.find(({ label }) => label === answers.chosenPlacement?.label) ?? choices[0];
    return prompts.askPick(frame, {
      placeholder: l10n.t('Where should it live?'),
      items: choices.map(placementRow),
      isCurrent: ({ choice }) => choice === current,
      keep: ([row]) => (answers.chosenPlacement = row?.choice),
      problemWith: ({ choice }) => choice.problem,
    });
  };
}

function titleOf(usesTemplate: boolean, placement: SkillDraft['placement']): string {
  if (!placement) return usesTemplate ? l10n.t('New Skill') : l10n.t('New Skill from Selection');
  const folder = decodeURIComponent(placement.folder).split('/').slice(-2).join('/');
  return usesTemplate
    ? l10n.t('New Skill in {folder}', { folder })
    : l10n.t('New Skill from Selection in {folder}', { folder });
}

/** Asks what is needed for a new skill, and creates it. Undefined if the user escapes. */
export async function askAndCreateSkill(
  parties: Parties,
  start: NewSkillStart,
): Promise<(CreatedSkill & { readonly name: string }) | undefined> {
  const { prompts, server } = parties;
  const choices = await server.request(NewSkillChoicesRequest, start);
  const { name, description, placement, templatesProblem, fieldsLeftBehind } = choices;
  const answers: Answers = { folder: start.folder, prompt: start.prompt, name, description, placement };
  const usesTemplate = start.prompt === undefined;
  if (usesTemplate && templatesProblem) prompts.warn(templatesProblem);
  const steps = [
    ...(usesTemplate ? [templateStep(parties, choices, answers)] : []),
    ...(fieldsLeftBehind ? [fieldsStep(parties, fieldsLeftBehind, answers)] : []),
    textStep(parties, answers, 'name'),
    textStep(parties, answers, 'description'),
    ...(placement ? [] : [agentsStep(parties, choices, answers), placementStep(parties, answers)]),
  ];
  return runSteps(
    prompts,
    titleOf(usesTemplate, placement),
    () => steps,
    async () => {
      const draft = { ...answers, placement: placement ?? answers.chosenPlacement?.placement };
      const created = await server.request(CreateSkillRequest, draft);
      const leftOut =
        fieldsLeftBehind && draft.prompt === start.prompt
          ? [l10n.t('It leaves out {fields}.', { fields: fieldsLeftBehind.names })]
          : [];
      return { ...created, name: draft.name, losses: [...created.losses, ...leftOut] };
    },
  );
}
