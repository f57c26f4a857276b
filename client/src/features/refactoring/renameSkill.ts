import { window } from 'vscode';
import { CheckSkillRename, PrepareRenameSkill, RenameSkill } from '../../../../server/src/protocol';
import { inert } from '../../editor/notify';
import type { Server } from '../../connection/server';
import { uriFrom, type SkillArgument } from '../../editor/skillFiles';

export async function renameSkill(server: Server, argument: SkillArgument): Promise<void> {
  const uri = uriFrom(argument)?.toString();
  if (!uri) throw new Error('Open a file of the skill to rename.');
  const typed = await window.showInputBox({
    title: 'Rename Skill',
    prompt: 'Its folder, and the paths that spell the folder, change with it.',
    value: await server.request(PrepareRenameSkill, { uri }),
    validateInput: async (name) => {
      const fault = await server.request(CheckSkillRename, { uri, name: name.trim() });
      return fault && inert(fault);
    },
  });
  if (typed !== undefined) await server.request(RenameSkill, { uri, name: typed.trim() });
}
