import type { Session } from '../session';

export function serveInstalled(_session: Session): void {}
