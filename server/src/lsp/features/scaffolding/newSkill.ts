import * as l10n from '@vscode/l10n';
import { PROFILES } from '../../../core/agents/profiles';
import { fieldsLeftBehind, identityIn } from '../../../core/authoring/fromPrompt';
import { SKILL_FILE } from '../../../core/skill/folder';
import { TextFile } from '../../../core/text/textFile';
import { listed, printable } from '../../../core/text/wording';
import type { NewSkillFolders } from '../../../core/authoring/newSkillFolders';
import { SkillWizard, type Draft } from '../../../core/authoring/skillWizard';
import { keysIgnoredBy, type Template } from '../../../core/authoring/templates';
import { packageRoot } from '../../../node/packageRoot';
import type {
  CreatedSkill,
  InputCheck,
  NewSkillChoices,
  NewSkillOrigin,
  NewSkillStart,
  PlacementChoice,
  SkillDraft,
  SkillPlacement,
  TemplateChoice,
} from '../../../protocol';
import type { Session } from '../../session';
import { pathOnDisk } from './onDisk';

function wizardFor(session: Session, { folder }: NewSkillOrigin): SkillWizard {
  return new SkillWizard(session.workspace, packageRoot, folder && pathOnDisk(session, folder));
}

function mapped({ folder, links }: NewSkillFolders, convert: (folder: string) => string): SkillPlacement {
  return { folder: convert(folder), links: links.map(convert) };
}

function draftOf(session: Session, { placement, ...draft }: SkillDraft): Draft {
  return { ...draft, placement: placement && mapped(placement, (uri) => pathOnDisk(session, uri)) };
}

function asChoice({ workspace }: Session, template: Template): TemplateChoice {
  const { id, label, summary, isTeams } = template;
  const caveats = PROFILES.flatMap((agent) => {
    const keys = keysIgnoredBy(workspace.fs, agent, template);
    if (keys.length === 0) return [];
    const values = { keys: listed(keys) };
    return [[agent.id, agent.upload ? l10n.t('rejects {keys}', values) : l10n.t('ignores {keys}', values)]];
  });
  return {
    id,
    label: printable(label),
    summary: printable(summary),
    isTeams,
    caveats: Object.fromEntries(caveats),
  };
}

export function choices(session: Session, origin: NewSkillStart): NewSkillChoices {
  const { prompt = '', promptFile = '' } = origin;
  const left = fieldsLeftBehind(promptFile, prompt);
  const { catalogue, defaultAgents, fixedPlacement } = wizardFor(session, origin);
  return {
    templates: catalogue.templates.map((template) => asChoice(session, template)),
    templatesProblem: catalogue.problem,
    agents: PROFILES.map((agent) => ({
      id: agent.id,
      label: agent.label,
      isDefault: defaultAgents.includes(agent),
    })),
    placement: fixedPlacement && mapped(fixedPlacement, (path) => session.uriOf(path)),
    ...identityIn(prompt),
    fieldsLeftBehind: left && { names: printable(listed(left.keys)), head: left.head },
  };
}

export function judge(session: Session, params: SkillDraft & { readonly field: string }): InputCheck {
  const wizard = wizardFor(session, params);
  const draft = draftOf(session, params);
  return params.field === 'name' ? wizard.judgeName(draft) : wizard.judgeDescription(draft);
}

export function folderChoices(session: Session, params: SkillDraft): PlacementChoice[] {
  return wizardFor(session, params)
    .folderChoices(draftOf(session, params), session.knownRoots)
    .map((choice) => ({ ...choice, placement: mapped(choice.placement, (path) => session.uriOf(path)) }));
}

export function create(session: Session, params: SkillDraft): CreatedSkill {
  const { root, main, change, warnings, losses } = wizardFor(session, params).plan(draftOf(session, params));
  session.write(change);
  const file = new TextFile(`${root}/${SKILL_FILE}`, main.text);
  return {
    uri: session.uriOf(file.path),
    tabStops: main.tabStops.map((span) => session.rangeOf(file, span)),
    warnings: warnings.map(printable),
    losses,
  };
}
