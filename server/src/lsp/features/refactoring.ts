import type { Session } from '../session';
import { serveExtractions } from './extractions';
import { serveFileMoves } from './fileMoves';
import { serveRename } from './rename';

export function serveRefactoring(session: Session): void {
  serveExtractions(session);
  serveRename(session);
  serveFileMoves(session);
}
