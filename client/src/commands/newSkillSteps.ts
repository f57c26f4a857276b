import { QuickPickItemKind, window, type QuickPickItem } from 'vscode';
import {
  JudgeDraftRequest,
  NewSkillChoicesRequest,
  PlacementsRequest,
  type NewSkillChoices,
  type NewSkillOrigin,
  type PlacementChoice,
  type SkillDraft,
} from '../../../server/src/protocol';
import { inert } from '../notify';
import type { Server } from '../server';
import { askPick, askText, runSteps, type Step } from './steps';

type Answers = { -readonly [Key in keyof SkillDraft]: SkillDraft[Key] };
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
      accept([row]) {
        answers.template = row?.value?.id;
        return true;
      },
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
      accept(rows) {
        answers.agents = rows.map(({ id }) => id);
        return true;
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
    return askPick(frame, {
      placeholder: 'Where should it live?',
      items: grouped(offers, ({ scope }) => SCOPES[scope], placementRow),
      // Not simply the first that works: Enter should never move a skill to another scope by surprise.
      isCurrent: ({ value }) => value === offers[0],
      accept([row]) {
        const { problem, placement } = row!.value!;
        if (problem) void window.showErrorMessage(inert(problem));
        else answers.placement = placement;
        return !problem;
      },
    });
  };
}

/** Asks what is needed for a new skill. Undefined if the user escapes. */
export async function askForSkill(server: Server, origin: NewSkillOrigin): Promise<SkillDraft | undefined> {
  const choices = await server.request(NewSkillChoicesRequest, origin);
  const { name, description, placement, templatesProblem } = choices;
  const answers: Answers = { ...origin, name, description, placement };
  const usesTemplate = origin.prompt === undefined;
  if (usesTemplate && templatesProblem) void window.showWarningMessage(inert(templatesProblem));
  const steps = [
    ...(usesTemplate ? [templateStep(choices, answers)] : []),
    textStep(server, answers, 'name'),
    textStep(server, answers, 'description'),
    ...(placement ? [] : [agentsStep(choices, answers), placementStep(server, answers)]),
  ];
  const where = placement ? ` in ${decodeURIComponent(placement.folder).split('/').slice(-2).join('/')}` : '';
  const title = `New Skill${usesTemplate ? '' : ' from Selection'}${where}`;
  return (await runSteps(title, () => steps)) ? answers : undefined;
}
