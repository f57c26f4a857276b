import type { Session } from '../session';

export function serveScaffolding(_session: Session): void {}
