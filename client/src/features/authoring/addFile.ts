import { commands, Uri, window, workspace } from 'vscode';
import {
  AddFileChoicesRequest,
  AddFileRequest,
  JudgeFileRequest,
  type BundledFileKind,
  type FileDraft,
} from '../../../../server/src/protocol';
import { inert } from '../../editor/notify';
import type { Server } from '../../connection/server';
import { uriFrom, type SkillArgument } from '../../editor/skillFiles';
import { askPick, askText, runSteps, type Step } from './prompts';

type Answers = { -readonly [Key in keyof FileDraft]: FileDraft[Key] };

const WORDING = {
  reference: { title: 'Add Reference', fileName: 'error-codes.md', when: 'the API returns an error' },
  script: { title: 'Add Script', fileName: 'check-links', when: 'the draft is finished' },
  asset: { title: 'Add Asset', fileName: 'report-template.html', when: 'writing the report' },
};

function nameOf(uri: string): string {
  return Uri.parse(uri).path.split('/').at(-1)!;
}

function sourceStep(answers: Answers): Step {
  const step: Step = async (frame) => {
    const { copyOf } = answers;
    const browse = { label: '$(files) A copy of an existing file…', copyOf };
    let isBrowsing = false;
    const outcome = await askPick(frame, {
      placeholder: 'Where does the file come from?',
      items: [
        { label: '$(new-file) A new file', copyOf: undefined },
        ...(copyOf === undefined ? [] : [{ label: `$(file) A copy of ${inert(nameOf(copyOf))}`, copyOf }]),
        browse,
      ],
      isCurrent: (row) => row.copyOf === copyOf,
      keep([row]) {
        answers.copyOf = row?.copyOf;
        isBrowsing = row === browse;
      },
    });
    if (outcome !== 'next' || !isBrowsing) return outcome;
    const [source] = (await window.showOpenDialog({ title: frame.title, openLabel: 'Copy' })) ?? [];
    if (!source) return step(frame);
    answers.copyOf = source.toString();
    // A name that the user typed stays.
    if (!answers.fileName || answers.fileName === (copyOf && nameOf(copyOf)))
      answers.fileName = nameOf(answers.copyOf);
    return 'next';
  };
  return step;
}

/** Gives the new file's URI. */
async function createFile(server: Server, draft: FileDraft): Promise<string> {
  const document = await workspace.openTextDocument(Uri.parse(draft.uri));
  const hadUnsavedText = document.isDirty;
  const created = await server.request(AddFileRequest, draft);
  if (!hadUnsavedText && document.isDirty) await document.save();
  return created;
}

export async function addFile(server: Server, kind: BundledFileKind, argument: SkillArgument): Promise<void> {
  const uri = uriFrom(argument)?.toString();
  if (uri === undefined) throw new Error('Open a file of a skill first.');
  const { skillName, main, languages } = await server.request(AddFileChoicesRequest, { uri });
  const answers: Answers = { uri: main, kind, fileName: '' };
  const wording = WORDING[kind];
  // Undefined once the name turns out to be in SKILL.md already.
  let sentence: string | undefined = '';

  const languageStep: Step = (frame) =>
    askPick(frame, {
      placeholder: 'In which language?',
      items: languages.map(({ id, label }) => ({ label, language: id })),
      isCurrent: ({ language }) => language === answers.language,
      keep: ([row]) => (answers.language = row?.language),
    });
  const nameStep: Step = (frame) =>
    askText(frame, {
      prompt: "The file's name.",
      placeholder: wording.fileName,
      value: answers.fileName,
      keep: (text) => (answers.fileName = text),
      async judge(fileName) {
        const verdict = await server.request(JudgeFileRequest, { ...answers, fileName });
        if (!verdict.problem && fileName === answers.fileName) sentence = verdict.sentence;
        return verdict;
      },
    });
  const whenStep: Step = (frame) =>
    askText(frame, {
      prompt: `Finish the line for SKILL.md: "${sentence} …"`,
      placeholder: wording.when,
      value: answers.when ?? '',
      keep: (text) => (answers.when = text),
      judge: (text) =>
        text.trim() ? {} : { problem: 'An agent turns to a file only if it is told when to.' },
    });
  const first = { reference: [], script: [languageStep], asset: [sourceStep(answers)] }[kind];
  const steps = (): Step[] => [...first, nameStep, ...(sentence === undefined ? [] : [whenStep])];
  const created = await runSteps(`${wording.title} to ${skillName}`, steps, () =>
    createFile(server, answers),
  );
  // Not showTextDocument: an asset may be a picture.
  if (created) await commands.executeCommand('vscode.open', Uri.parse(created), { preview: false });
}
