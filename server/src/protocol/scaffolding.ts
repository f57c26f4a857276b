import type { Range } from 'vscode-languageserver-protocol';
import { RequestType } from './messageTypes';
import type { AgentId } from '../core/agents/types';
import type { FileKind } from '../core/authoring/addFile';
import type { InputCheck } from '../core/authoring/inputCheck';
import type { SkillParams } from './inspection';

export type { AgentId as NewSkillAgentId, FileKind as BundledFileKind, InputCheck };

export interface NewSkillOrigin {
  /** The URI of the folder that the command was run on, else of the workspace folder. Absent in an empty window. */
  readonly folder?: string;
  /** Text that is to be the skill, in place of a template. */
  readonly prompt?: string;
}

export interface TemplateChoice {
  readonly id: string;
  readonly label: string;
  readonly summary: string;
  readonly isTeams: boolean;
  /** By agent: what of the template it does not honour. */
  readonly caveats: Readonly<Record<string, string>>;
}

/** URIs of skills folders: the one that holds the skill, and those that get a link to it. */
export interface SkillPlacement {
  readonly folder: string;
  readonly links: readonly string[];
}

export interface NewSkillChoices {
  readonly templates: readonly TemplateChoice[];
  readonly templatesProblem?: string;
  readonly agents: readonly { readonly id: AgentId; readonly label: string; readonly isDefault: boolean }[];
  /** Set when the folder already says where the skill goes, so that agents and location need no asking. */
  readonly placement?: SkillPlacement;
  /** Suggested by the prompt, else empty. */
  readonly name: string;
  readonly description: string;
  /** The fields of `promptFile` that the prompt lacks. To carry them, put `head` before the prompt. */
  readonly fieldsLeftBehind?: { readonly names: string; readonly head: string };
}

export interface SkillDraft extends NewSkillOrigin {
  readonly name: string;
  readonly description: string;
  readonly template?: string;
  readonly agents?: readonly AgentId[];
  readonly placement?: SkillPlacement;
}

export interface PlacementChoice extends InputCheck {
  readonly placement: SkillPlacement;
  readonly scope: 'project' | 'personal';
  readonly label: string;
  /** Who finds the skill there. */
  readonly reach: string;
}

export interface CreatedSkill {
  /** Of SKILL.md. */
  readonly uri: string;
  readonly tabStops: readonly Range[];
  readonly warnings: readonly string[];
  /** What the prompt holds and the skill does not, as sentences. */
  readonly losses: readonly string[];
}

export interface NewSkillStart extends NewSkillOrigin {
  /** The whole text from which the prompt was selected. */
  readonly promptFile?: string;
}

export const NewSkillChoicesRequest = new RequestType<NewSkillStart, NewSkillChoices>(
  'skillwright/newSkill/choices',
);
export const JudgeDraftRequest = new RequestType<
  SkillDraft & { readonly field: 'name' | 'description' },
  InputCheck
>('skillwright/newSkill/judge');
export const PlacementsRequest = new RequestType<SkillDraft, PlacementChoice[]>(
  'skillwright/newSkill/placements',
);
export const CreateSkillRequest = new RequestType<SkillDraft, CreatedSkill>('skillwright/newSkill/create');

export interface FileDraft extends SkillParams {
  readonly kind: FileKind;
  readonly fileName: string;
  /** For a script, one of the ids in `AddFileChoices`. */
  readonly language?: string;
  /** The URI of a file to copy. */
  readonly copyOf?: string;
  /** The end of the sentence that mentions the file. */
  readonly when?: string;
}

export interface AddFileChoices {
  readonly skillName: string;
  /** The URI of SKILL.md. */
  readonly main: string;
  readonly languages: readonly { readonly id: string; readonly label: string }[];
}

export const AddFileChoicesRequest = new RequestType<SkillParams, AddFileChoices>(
  'skillwright/addFile/choices',
);
/** `sentence` is the start of the mention, and absent if SKILL.md mentions the file already. */
export const JudgeFileRequest = new RequestType<FileDraft, InputCheck & { readonly sentence?: string }>(
  'skillwright/addFile/judge',
);
/** Gives the new file's URI. */
export const AddFileRequest = new RequestType<FileDraft, string>('skillwright/addFile/create');
