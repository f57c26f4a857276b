import { createHash } from 'node:crypto';

/** Letters and digits that look random and are the same on every run. */
export const noise = (length, seed = '') =>
  createHash('shake256', { outputLength: 2 * length })
    .update(seed)
    .digest('base64')
    .replace(/\W/g, '')
    .slice(0, length);

/** Put together here, so that the repository holds nothing with the shape of a secret. */
export const MADE_UP = {
  github: ['ghp', noise(36)].join('_'),
  npm: ['npm', noise(36)].join('_'),
  slack: ['xoxb', '8302719465', '5928301746', noise(24)].join('-'),
  anthropic: ['sk', 'ant', 'api03', `${noise(93)}AA`].join('-'),
  awsId: ['AK', 'IA', noise(16).toUpperCase()].join(''),
  awsSecret: `aws_secret_access_key = ${noise(40)}`,
  stripe: ['sk', 'live', noise(24)].join('_'),
  google: ['AI', 'za', noise(35)].join(''),
  plainKey: ['sk', noise(32)].join('-'),
  database: `postgres://app:${noise(12)}@db.acme.internal/main`,
  assigned: `API_KEY = "${noise(32)}"`,
};
