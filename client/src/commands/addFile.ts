import { commands, Uri, window, workspace } from 'vscode';
import {
  AddFileChoicesRequest,
  AddFileRequest,
  JudgeFileRequest,
  type BundledFileKind,
  type FileDraft,
} from '../../../server/src/protocol';
import type { Server } from '../server';
import { uriFrom, type SkillArgument } from '../skillFiles';
import { askPick, askText, runSteps, type Step } from './steps';

type Answers = { -readonly [Key in keyof FileDraft]: FileDraft[Key] };

const WORDING = {
  reference: { title: 'Add Reference', fileName: 'error-codes.md', when: 'the API returns an error' },
  script: { title: 'Add Script', fileName: 'check-links', when: 'the draft is finished' },
  asset: { title: 'Add Asset', fileName: 'report-template.html', when: 'writing the report' },
};

function sourceStep(answers: Answers): Step {
  const step: Step = async (frame) => {
    let isCopy = false;
    const outcome = await askPick(frame, {
      placeholder: 'Where does the file come from?',
      items: [
        { label: '$(new-file) A new file', isCopy: false },
        { label: '$(files) A copy of an existing file…', isCopy: true },
      ],
      isCurrent: (row) => row.isCopy === (answers.copyOf !== undefined),
      accept([row]) {
        isCopy = row!.isCopy;
        return true;
      },
    });
    answers.copyOf = undefined;
    if (outcome !== 'next' || !isCopy) return outcome;
    const [source] = (await window.showOpenDialog({ title: frame.title, openLabel: 'Copy' })) ?? [];
    if (!source) return step(frame);
    answers.copyOf = source.toString();
    answers.fileName = source.path.split('/').at(-1)!;
    return 'next';
  };
  return step;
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
      accept([row]) {
        answers.language = row!.language;
        return true;
      },
    });
  const nameStep: Step = async (frame) => {
    const outcome = await askText(frame, {
      prompt: "The file's name.",
      placeholder: wording.fileName,
      value: answers.fileName,
      keep: (text) => (answers.fileName = text),
      judge: (fileName) => server.request(JudgeFileRequest, { ...answers, fileName }),
    });
    if (outcome === 'next') ({ sentence } = await server.request(JudgeFileRequest, answers));
    return outcome;
  };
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
  if (!(await runSteps(`${wording.title} to ${skillName}`, steps))) return;

  const document = await workspace.openTextDocument(Uri.parse(main));
  const hadUnsavedText = document.isDirty;
  const created = await server.request(AddFileRequest, answers);
  if (!hadUnsavedText && document.isDirty) await document.save();
  // Not showTextDocument: an asset may be a picture.
  await commands.executeCommand('vscode.open', Uri.parse(created), { preview: false });
}
