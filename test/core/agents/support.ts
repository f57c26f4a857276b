import { profileOf } from '../../../server/src/core/agents/profiles';
import { readSkill } from '../../../server/src/core/agents/read';
import type { AgentId, Reading, SkillOnDisk } from '../../../server/src/core/agents/types';

export const BODY = '\n# Heading line\n\nBody paragraph.\n';

/** The first file is the main one. */
export function skillOnDisk(files: Record<string, string | undefined>, folderName = 'pdf'): SkillOnDisk {
  const [fileName = 'SKILL.md'] = Object.keys(files);
  const root = `/project/.agents/skills/${folderName}`;
  return {
    text: files[fileName] ?? '',
    fileName,
    folderName,
    root,
    isLink: false,
    readFile: (path) => files[path],
  };
}

/** A sound name, then the given lines. */
export function skillWith(lines: string, folderName = 'pdf'): SkillOnDisk {
  return skillOnDisk({ 'SKILL.md': `---\nname: ${folderName}\n${lines}\n---\n${BODY}` }, folderName);
}

export function read(agent: AgentId, skill: SkillOnDisk): Reading {
  return readSkill(profileOf(agent), skill);
}
