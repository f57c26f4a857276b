import * as l10n from '@vscode/l10n';
import {
  AddFileChoicesRequest,
  JudgeFileRequest,
  type BundledFileKind,
  type FileDraft,
} from '../../../../server/src/protocol';
import { inert } from '../../text/inert';
import { fileNameOf } from '../../text/labels';
import { runSteps, type Parties, type Prompts, type Step, type Writable } from './wizard';

type Answers = Writable<FileDraft>;

/** The title, and samples of the answers. */
function wordingOf(kind: BundledFileKind, skill: string): { title: string; fileName: string; when: string } {
  return {
    reference: {
      title: l10n.t('Add Reference to {skill}', { skill }),
      fileName: 'error-codes.md',
      when: l10n.t('the API returns an error'),
    },
    script: {
      title: l10n.t('Add Script to {skill}', { skill }),
      fileName: 'check-links',
      when: l10n.t('the draft is finished'),
    },
    asset: {
      title: l10n.t('Add Asset to {skill}', { skill }),
      fileName: 'report-template.html',
      when: l10n.t('writing the report'),
    },
  }[kind];
}

function nameOf(uri: string): string {
  return decodeURIComponent(fileNameOf(uri));
}

function sourceStep(prompts: Prompts, answers: Answers): Step {
  const step: Step = async (frame) => {
    const { copyOf } = answers;
    const browse = { label: `$(files) ${l10n.t('A copy of an existing file…')}`, copyOf };
    let isBrowsing = false;
    const outcome = await prompts.askPick(frame, {
      placeholder: l10n.t('Where does the file come from?'),
      items: [
        { label: `$(new-file) ${l10n.t('A new file')}`, copyOf: undefined },
        ...(copyOf === undefined
          ? []
          : [{ label: `$(file) ${l10n.t('A copy of {file}', { file: inert(nameOf(copyOf)) })}`, copyOf }]),
        browse,
      ],
      isCurrent: (row) => row.copyOf === copyOf,
      keep([row]) {
        answers.copyOf = row?.copyOf;
        isBrowsing = row === browse;
      },
    });
    if (outcome !== 'next' || !isBrowsing) return outcome;
    const source = await prompts.askFile(frame.title);
    if (!source) return step(frame);
    answers.copyOf = source;
    // A name that the user typed stays.
    if (!answers.fileName || answers.fileName === (copyOf && nameOf(copyOf)))
      answers.fileName = nameOf(answers.copyOf);
    return 'next';
  };
  return step;
}

/** Asks what is needed for a new file, and gives what `create` gives. Undefined if the user escapes. */
export async function askAndAddFile(
  { prompts, server }: Parties,
  kind: BundledFileKind,
  uri: string,
  create: (draft: FileDraft) => Promise<string>,
): Promise<string | undefined> {
  const { skillName, main, languages } = await server.request(AddFileChoicesRequest, { uri });
  const answers: Answers = { uri: main, kind, fileName: '' };
  const wording = wordingOf(kind, skillName);
  // Undefined once the name turns out to be in SKILL.md already.
  let sentence: string | undefined = '';

  const languageStep: Step = (frame) =>
    prompts.askPick(frame, {
      placeholder: l10n.t('In which language?'),
      items: languages.map(({ id, label }) => ({ label, language: id })),
      isCurrent: ({ language }) => language === answers.language,
      keep: ([row]) => (answers.language = row?.language),
    });
  const nameStep: Step = (frame) =>
    prompts.askText(frame, {
      prompt: l10n.t("The file's name."),
      placeholder: wording.fileName,
      value: answers.fileName,
      keep: (text) => (answers.fileName = text),
      async judge(fileName) {
        const check = await server.request(JudgeFileRequest, { ...answers, fileName });
        if (!check.problem && fileName === answers.fileName) sentence = check.sentence;
        return check;
      },
    });
  const whenStep: Step = (frame) =>
    prompts.askText(frame, {
      prompt: l10n.t('Finish the line for SKILL.md: "{start} …"', { start: sentence ?? '' }),
      placeholder: wording.when,
      value: answers.when ?? '',
      keep: (text) => (answers.when = text),
      judge: (text) =>
        text.trim() ? {} : { problem: l10n.t('An agent turns to a file only if it is told when to.') },
    });
  const first = { reference: [], script: [languageStep], asset: [sourceStep(prompts, answers)] }[kind];
  const steps = (): Step[] => [...first, nameStep, ...(sentence === undefined ? [] : [whenStep])];
  return runSteps(prompts, wording.title, steps, () => create(answers));
}
