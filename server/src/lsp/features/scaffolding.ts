import {
  AddFileChoicesRequest,
  AddFileRequest,
  CreateSkillRequest,
  JudgeDraftRequest,
  JudgeFileRequest,
  NewSkillChoicesRequest,
  PackRequest,
  PlacementsRequest,
  type RequestType,
} from '../../protocol';
import type { Session } from '../session';

type Answer<Params, Result> = (session: Session, params: Params) => Result | Promise<Result>;

/** New Skill, adding files and packaging. Each is loaded when first used. */
export function serveScaffolding(session: Session): void {
  function serve<Params, Result>(
    type: RequestType<Params, Result>,
    load: () => Promise<NoInfer<Answer<Params, Result>>>,
  ): void {
    session.serve(type, async (params) => (await load())(session, params));
  }
  const newSkill = (): Promise<typeof import('./scaffolding/newSkill')> => import('./scaffolding/newSkill');
  const addFile = (): Promise<typeof import('./scaffolding/addFile')> => import('./scaffolding/addFile');

  serve(NewSkillChoicesRequest, async () => (await newSkill()).choices);
  serve(JudgeDraftRequest, async () => (await newSkill()).judge);
  serve(PlacementsRequest, async () => (await newSkill()).folderChoices);
  serve(CreateSkillRequest, async () => (await newSkill()).create);
  serve(AddFileChoicesRequest, async () => (await addFile()).choices);
  serve(JudgeFileRequest, async () => (await addFile()).judge);
  serve(AddFileRequest, async () => (await addFile()).create);
  serve(PackRequest, async () => (await import('./scaffolding/pack')).pack);
}
