import { l10n, Uri, window, type TextDocument } from 'vscode';

/** By path, not by language: the language id differs between versions of VS Code. */
export const SKILL_FILE_GLOB = '**/[Ss][Kk][Ii][Ll][Ll].[Mm][Dd]';

export function isSkillFile({ uri }: Pick<TextDocument, 'uri'>): boolean {
  return uri.scheme === 'file' && /\/skill\.md$/i.test(uri.path);
}

/** What a command gets from the Explorer, a lens or a row of the Skills tree. */
export type SkillArgument = Uri | string | { readonly uri: Uri | string } | undefined;

/** The file or folder that a command was run on, else the active editor's file. */
function uriFrom(argument: SkillArgument): Uri | undefined {
  if (typeof argument === 'string') return Uri.parse(argument);
  if (argument instanceof Uri) return argument;
  return argument?.uri ? uriFrom(argument.uri) : window.activeTextEditor?.document.uri;
}

export function requiredUri(argument: SkillArgument, problem = l10n.t('Open a skill first.')): Uri {
  const uri = uriFrom(argument);
  if (!uri) throw new Error(problem);
  return uri;
}
