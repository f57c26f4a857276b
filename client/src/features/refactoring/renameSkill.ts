import { l10n, window } from 'vscode';
import { CheckSkillRename, PrepareRenameSkill, RenameSkill } from '../../../../server/src/protocol';
import type { Server } from '../../connection/server';
import { requiredUri, type SkillArgument } from '../../editor/skillFiles';
import { inert } from '../../text/inert';

export async function renameSkill(server: Server, argument: SkillArgument): Promise<void> {
  const uri = requiredUri(argument, l10n.t('Open a file of the skill to rename.')).toString();
  const typed = await window.showInputBox({
    title: l10n.t('Rename Skill'),
    prompt: l10n.t('Its folder, and the paths that spell the folder, change with it.'),
    value: await server.request(PrepareRenameSkill, { uri }),
    validateInput: async (name) => {
      const fault = await server.request(CheckSkillRename, { uri, name: name.trim() });
      return fault && inert(fault);
    },
  });
  if (typed !== undefined) await server.request(RenameSkill, { uri, name: typed.trim() });
}
