import { resolve } from 'pathe';

/** The installed package's folder, one above the bundles. It holds the docs and the templates. */
export const packageRoot = resolve(__dirname, '..');
