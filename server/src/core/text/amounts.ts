// A number with its unit, as a label of its own.
import * as l10n from '@vscode/l10n';
import { figure } from './wording';

export function byteAmount(count: number): string {
  return count === 1 ? l10n.t('1 byte') : l10n.t('{count} bytes', { count: figure(count) });
}

export function errorAmount(count: number): string {
  return count === 1 ? l10n.t('1 error') : l10n.t('{count} errors', { count: figure(count) });
}

export function fileAmount(count: number): string {
  return count === 1 ? l10n.t('1 file') : l10n.t('{count} files', { count: figure(count) });
}

export function lineAmount(count: number): string {
  return count === 1 ? l10n.t('1 line') : l10n.t('{count} lines', { count: figure(count) });
}

export function skillAmount(count: number): string {
  return count === 1 ? l10n.t('1 skill') : l10n.t('{count} skills', { count: figure(count) });
}

export function tokenAmount(count: number): string {
  return count === 1 ? l10n.t('1 token') : l10n.t('{count} tokens', { count: figure(count) });
}

export function warningAmount(count: number): string {
  return count === 1 ? l10n.t('1 warning') : l10n.t('{count} warnings', { count: figure(count) });
}
