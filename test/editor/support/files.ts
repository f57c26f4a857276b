import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname } from 'node:path';
import * as vscode from 'vscode';

/** Text by path, relative to the skill's folder. */
export type SkillFiles = Record<string, string>;

export function workspaceUri(path = ''): vscode.Uri {
  const folder = vscode.workspace.workspaceFolders?.[0];
  assert.ok(folder, 'The editor has no workspace folder.');
  return vscode.Uri.joinPath(folder.uri, path);
}

/** A path in the scratch HOME. */
export function homeUri(path = ''): vscode.Uri {
  return vscode.Uri.joinPath(vscode.Uri.file(homedir()), path);
}

/** Writes behind the editor's back, as another program would. */
export function writeFile(uri: vscode.Uri, text: string): vscode.Uri {
  mkdirSync(dirname(uri.fsPath), { recursive: true });
  writeFileSync(uri.fsPath, text);
  return uri;
}

/** A SKILL.md with nothing wrong in it. */
export function skillText(name: string, body = 'Read the request, then answer it.\n'): string {
  const description = `Handles ${name} requests. Use when the user asks about ${name}.`;
  return `---\nname: ${name}\ndescription: ${description}\n---\n\n${body}`;
}

/** Writes `.claude/skills/<name>` in the workspace, with a valid SKILL.md unless given one, and returns its URI. */
export function writeSkill(
  name: string,
  files: SkillFiles = {},
  root = workspaceUri('.claude/skills'),
): vscode.Uri {
  const { 'SKILL.md': text = skillText(name), ...bundled } = files;
  // SKILL.md goes last, so that the skill is never seen with files missing.
  for (const [path, content] of Object.entries(bundled))
    writeFile(vscode.Uri.joinPath(root, name, path), content);
  return writeFile(vscode.Uri.joinPath(root, name, 'SKILL.md'), text);
}

/** The same, in the scratch HOME. */
export function writePersonalSkill(name: string, files: SkillFiles = {}): vscode.Uri {
  return writeSkill(name, files, homeUri('.claude/skills'));
}
