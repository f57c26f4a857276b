import type { Session } from '../session';

export function serveRefactoring(_session: Session): void {}
