import { QuickPickItemKind, window, type QuickPickItem } from 'vscode';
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
import { inert } from '../../editor/notify';
import type { Server } from '../../connection/server';
import { askPick, askText, runSteps, type Step } from './prompts';

type Answers = { -readonly [Key in keyof SkillDraft]: SkillDraft[Key] } & {
  /** Apart from `placement`, so that after Back a name is not refused for a place that can still change. */
  place?: PlacementChoice;
};
type Row<Value> = QuickPickItem & { readonly value?: Value };

const TEXT_QUESTIONS = {
  name: { prompt: "The skill's name: lower-case letters, digits and hyphens.", placeholder: 'release-notes' },
  description: {
    prompt: 'What the skill does and when to use it. The model chooses it by this text alone.',
    placeholder: 'Writes release notes from merged changes. Use when the user is cutting a release.',
  },
};
const SCOPES = { project: 'This project', personal: 'Personal, in every project' };

/** Puts a separator above each run of rows of one group. */
function grouped<Value>(
  values: readonly Value[],
  groupOf: (value: Value) => string,
  rowOf: (value: Value) => QuickPickItem,
): Row<Value>[] {
  return values.flatMap((value, index) => {
    const label = groupOf(value);
    const isFirst = index === 0 || groupOf(values[index - 1]!) !== label;
    return [...(isFirst ? [{ label, kind: QuickPickItemKind.Separator }] : []), { ...rowOf(value), value }];
  });
}

function templateStep({ templates }: NewSkillChoices, answers: Answers): Step {
  const hasTeams = templates.some(({ isTeams }) => isTeams);
  return (frame) =>
    askPick(frame, {
      placeholder: 'Start from which template?',
      items: grouped(
        templates,
        ({ isTeams }) => (isTeams ? 'Your team' : hasTeams ? 'Built in' : ''),
        ({ label, summary }) => ({ label: inert(label), detail: inert(summary) }),
      ),
      isCurrent: ({ value }) => value !== undefined && value.id === answers.template,
      keep: ([row]) => (answers.template = row?.value?.id),
    });
}

function fieldsStep(
  { names, head }: NonNullable<NewSkillChoices['fieldsLeftBehind']>,
  answers: Answers,
): Step {
  const items = [
    { label: 'Carry them over', detail: inert(names), prompt: head + answers.prompt },
    { label: 'Leave them out', prompt: answers.prompt },
  ];
  answers.prompt = items[0]!.prompt;
  return (frame) =>
    askPick(frame, {
      placeholder: "The file's frontmatter has fields that are not in the selection",
      items,
      isCurrent: ({ prompt }) => prompt === answers.prompt,
      keep: ([row]) => (answers.prompt = row?.prompt ?? answers.prompt),
    });
}

function textStep(server: Server, answers: Answers, field: keyof typeof TEXT_QUESTIONS): Step {
  return (frame) =>
    askText(frame, {
      ...TEXT_QUESTIONS[field],
      value: answers[field],
      keep: (text) => (answers[field] = text),
      judge: (text) => server.request(JudgeDraftRequest, { ...answers, [field]: text, field }),
    });
}

function agentsStep({ agents, templates }: NewSkillChoices, answers: Answers): Step {
  return (frame) => {
    const caveats = templates.find(({ id }) => id === answers.template)?.caveats;
    return askPick(frame, {
      placeholder: 'Which agents must it work in?',
      canSelectMany: true,
      items: agents.map((agent) => ({ ...agent, description: caveats?.[agent.id] })),
      isCurrent: ({ id, isDefault }) => answers.agents?.includes(id) ?? isDefault,
      keep(rows) {
        const ids = rows.map(({ id }) => id);
        // A place that suited other agents may not reach these.
        if (ids.join() !== answers.agents?.join()) answers.place = undefined;
        answers.agents = ids;
      },
    });
  };
}

function placementRow({ label, reach, problem, warning }: PlacementChoice): QuickPickItem {
  const detail = problem ? `$(error) ${inert(problem)}` : warning && `$(warning) ${inert(warning)}`;
  return { label: inert(label), description: reach, detail };
}

function placementStep(server: Server, answers: Answers): Step {
  return async (frame) => {
    const offers = await server.request(PlacementsRequest, answers);
    if (offers.length === 0)
      throw new Error('None of those agents reads a folder. Open a project to keep the skill in.');
    // Not simply the first that works: Enter should never move a skill to another scope by surprise.
    const current = offers.find(({ label }) => label === answers.place?.label) ?? offers[0];
    return askPick(frame, {
      placeholder: 'Where should it live?',
      items: grouped(offers, ({ scope }) => SCOPES[scope], placementRow),
      isCurrent: ({ value }) => value === current,
      keep: ([row]) => (answers.place = row?.value),
      problemWith: ({ value }) => value?.problem,
    });
  };
}

/** Asks what is needed for a new skill, and creates it. Undefined if the user escapes. */
export async function askAndCreateSkill(
  server: Server,
  start: NewSkillStart,
): Promise<(CreatedSkill & { readonly name: string }) | undefined> {
  const choices = await server.request(NewSkillChoicesRequest, start);
  const { name, description, placement, templatesProblem, fieldsLeftBehind } = choices;
  const answers: Answers = { folder: start.folder, prompt: start.prompt, name, description, placement };
  const usesTemplate = start.prompt === undefined;
  if (usesTemplate && templatesProblem) void window.showWarningMessage(inert(templatesProblem));
  const steps = [
    ...(usesTemplate ? [templateStep(choices, answers)] : []),
    ...(fieldsLeftBehind ? [fieldsStep(fieldsLeftBehind, answers)] : []),
    textStep(server, answers, 'name'),
    textStep(server, answers, 'description'),
    ...(placement ? [] : [agentsStep(choices, answers), placementStep(server, answers)]),
  ];
  const where = placement ? ` in ${decodeURIComponent(placement.folder).split('/').slice(-2).join('/')}` : '';
  const title = `New Skill${usesTemplate ? '' : ' from Selection'}${where}`;
  return runSteps(
    title,
    () => steps,
    async () => {
      const draft = { ...answers, placement: placement ?? answers.place?.placement };
      const created = await server.request(CreateSkillRequest, draft);
      const leftOut =
        fieldsLeftBehind && draft.prompt === start.prompt ? [`It leaves out ${fieldsLeftBehind.names}.`] : [];
      return { ...created, name: draft.name, losses: [...created.losses, ...leftOut] };
    },
  );
}
