import { bundledParts } from '../../core/assist/costBreakdown';
import * as protocol from '../../protocol';
import type { Session } from '../session';
import type { InstalledService } from './installedService';

/** The Skills tree, its actions and the pictures of cost. Nothing is loaded or read until the client asks. */
export function serveInstalled(session: Session): void {
  let service: Promise<InstalledService> | undefined;
  const serve = <Params, Result>(
    type: protocol.RequestType<Params, Result>,
    answer: (service: InstalledService, params: Params) => Promise<Result> | Result,
  ): void => {
    session.serve(type, async (params) => {
      service ??= import('./installedService').then(({ InstalledService }) => new InstalledService(session));
      return answer(await service, params);
    });
  };

  serve(protocol.InstalledRequest, (installed, { extraFolders, afresh }) =>
    installed.overview(extraFolders, afresh),
  );
  serve(protocol.SkillDetailsRequest, (installed, { uri }) => installed.details(uri));
  serve(protocol.ContextBudgetRequest, (installed, params) => installed.budgets(params));
  serve(protocol.DifferencesRequest, (installed, { uri, otherUri }) => installed.differences(uri, otherUri));
  serve(protocol.DestinationsRequest, (installed, { uri }) => installed.destinations(uri));
  serve(protocol.ShareRequest, (installed, params) => installed.share(params));
  serve(protocol.CopyContentsRequest, (installed, params) => installed.copyContents(params));
  serve(protocol.LinkObstacleRequest, (installed, { uri }) => installed.linkObstacle(uri));
  serve(protocol.MoveSkillRequest, (installed, { uri }) => installed.move(uri));
  serve(protocol.RepointLinkRequest, (installed, { uri, folderUri }) => installed.repoint(uri, folderUri));
  serve(protocol.RemovalRequest, (installed, { uri }) => installed.removal(uri));

  session.serve(protocol.RemovedRequest, ({ paths }) => {
    session.noticeDiskEvents(paths.map((path) => ({ path, isEdit: false })));
    return null;
  });
  session.serve(protocol.MainFileRequest, ({ uri }) => {
    const skill = session.skillOf(uri);
    return skill ? session.uriOf(skill.main.file.path) : null;
  });
  session.serve(protocol.SkillFilesRequest, ({ uri }) => {
    const skill = session.skillOf(uri);
    return skill ? bundledParts(skill) : [];
  });
}
