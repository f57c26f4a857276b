import * as l10n from '@vscode/l10n';
import {
  firstScriptOf,
  firstTextOf,
  isMentioned,
  mentionFile,
  pathForNewFile,
  SCRIPT_LANGUAGES,
  sentenceStart,
  type NewFile,
} from '../../../core/authoring/addFile';
import { checkInput } from '../../../core/authoring/inputCheck';
import { Refusal } from '../../../core/changes/change';
import { holdsPrivateKey } from '../../../core/skill/leaveOut';
import { textOf } from '../../../core/authoring/fillTemplate';
import { figure, printable } from '../../../core/text/wording';
import { MAX_COPIED_BYTES } from '../../../core/project/contents/gatherFiles';
import { builtInTemplates, readTemplate, templateNamed } from '../../../core/authoring/templates';
import { packageRoot } from '../../../node/packageRoot';
import type { AddFileChoices, FileDraft, InputCheck, SkillParams } from '../../../protocol';
import { applyChange } from '../../applyChange';
import type { Session } from '../../session';
import { pathOnDisk, skillOnDisk } from './onDisk';

function newFileOf({ kind, fileName, language: id }: FileDraft): NewFile {
  const language = SCRIPT_LANGUAGES.find((each) => each.id === id) ?? SCRIPT_LANGUAGES[0];
  return { kind, fileName, language: kind === 'script' ? language : undefined };
}

export function choices(session: Session, { uri }: SkillParams): AddFileChoices {
  const { name, main } = skillOnDisk(session, uri);
  return { skillName: printable(name), main: session.uriOf(main.file.path), languages: SCRIPT_LANGUAGES };
}

export function judge(session: Session, draft: FileDraft): InputCheck & { sentence?: string } {
  const skill = skillOnDisk(session, draft.uri);
  const file = newFileOf(draft);
  return checkInput(() => {
    const path = pathForNewFile(skill, file);
    if (isMentioned(skill, path))
      return {
        note: l10n.t('Creates {path}, which {main} mentions already.', { path, main: skill.main.path }),
      };
    return {
      note: l10n.t('Creates {path}.', { path }),
      sentence: sentenceStart(file, path).replace(/\[.*\]\(.*\)/, () => path),
    };
  });
}

function contentOf(
  session: Session,
  { language }: NewFile,
  path: string,
  copyOf?: string,
): string | Uint8Array {
  const { fs } = session.workspace;
  if (language) {
    const template = templateNamed({ templates: builtInTemplates(fs, packageRoot) }, `script-${language.id}`);
    return firstScriptOf(path, textOf(readTemplate(fs, template).others[0]!)!);
  }
  if (copyOf === undefined) return firstTextOf(path);
  const source = pathOnDisk(session, copyOf);
  const stat = fs.stat(source);
  if (stat?.kind !== 'file' || stat.size >= MAX_COPIED_BYTES)
    throw new Refusal(
      l10n.t('{path} is not a file of under {limit} bytes.', {
        path: source,
        limit: figure(MAX_COPIED_BYTES),
      }),
    );
  const bytes = fs.readBytes(source);
  if (holdsPrivateKey(source, bytes))
    throw new Refusal(l10n.t('{path} holds a private key, so it was not copied.', { path: source }));
  return bytes;
}

export async function create(session: Session, draft: FileDraft): Promise<string> {
  const skill = skillOnDisk(session, draft.uri);
  const file = newFileOf(draft);
  const relativePath = pathForNewFile(skill, file);
  const path = skill.pathOf(relativePath);
  const mention = mentionFile(skill, file, relativePath, draft.when ?? '');
  const content = contentOf(session, file, relativePath, draft.copyOf);
  // On the disk, not in a buffer: a script needs its run bit, and an unsaved file would count as missing.
  const undo = session.write([{ kind: 'write', path, content, isExecutable: file.kind === 'script' }]);
  try {
    await applyChange(session, l10n.t('Add {path}', { path: relativePath }), mention, {
      origin: skill.main.file.path,
    });
  } catch (error) {
    undo();
    throw error;
  }
  return session.uriOf(path);
}
