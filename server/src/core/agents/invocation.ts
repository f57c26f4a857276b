import * as l10n from '@vscode/l10n';
import { isTrueWord } from '../parse/booleanWords';
import { textOf } from './checks';
import { parseDialect } from './parser/dialect';
import { assertWithinLimits } from './parser/frontmatter';
import { type Fields, valueAt } from './parser/parsed';
import type { Profile, Sidecar } from './profileTypes';
import type { Problem, SkillOnDisk } from './types';

const MANUAL_ONLY = 'disable-model-invocation';

/** The settings that keep a loaded skill from the model. */
export function* checkInvocation(profile: Profile, fields: Fields, skill: SkillOnDisk): Iterable<Problem> {
  if (fields.has(MANUAL_ONLY)) yield* checkManualOnly(profile, fields.get(MANUAL_ONLY));
  for (const key of profile.pathKeys ?? []) {
    if (narrowsPaths(fields.get(key))) {
      yield {
        kind: 'unlists',
        key,
        cause: 'setting',
        reason: l10n.t('The model is told of the skill only once a file matching "{key}" is in use.', {
          key,
        }),
      };
    }
  }
  const sidecarText = profile.sidecar && skill.readFile(profile.sidecar.path);
  if (profile.sidecar && sidecarText) yield* checkSidecar(profile.sidecar, sidecarText);
}

function* checkManualOnly(profile: Profile, value: unknown): Iterable<Problem> {
  const key = MANUAL_ONLY;
  const word = textOf(value) ?? '';
  const isTrue = word === 'true' || profile.trueWords?.includes(word.trim().toLowerCase());
  const looksTrue = isTrueWord(word);
  if (!profile.fields.includes(key)) {
    if (looksTrue && !profile.upload)
      yield {
        kind: 'ignores',
        key,
        cause: 'unknown-key',
        reason: l10n.t('"{key}" is ignored, so the skill is still offered to the model.', { key }),
      };
  } else if (isTrue) {
    yield {
      kind: 'unlists',
      key,
      cause: 'setting',
      reason: l10n.t('"{key}" keeps the skill from the model; the user can still start it.', { key }),
    };
  } else if (looksTrue && !(key in profile.types)) {
    yield {
      kind: 'ignores',
      key,
      cause: 'type',
      reason: l10n.t('"{key}" counts only when it is exactly true.', { key }),
    };
  }
}

function narrowsPaths(value: unknown): boolean {
  const globs = [value].flat().flatMap((item) => (typeof item === 'string' ? item.split(',') : []));
  return globs.some((glob) => !/^(?:\*\*)?(?:\/\*\*)?$/.test(glob.trim()));
}

function* checkSidecar({ path, syntax, implicitUseKey, products }: Sidecar, text: string): Iterable<Problem> {
  assertWithinLimits(text);
  const parsed = parseDialect(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'), syntax);
  if (parsed.fault) return;
  const data = Object.fromEntries(parsed.fields);
  const named = [valueAt(data, ...products.key.split('.')) ?? []].flat().map((name) => textOf(name) ?? '');
  if (!named.every((name) => products.known.includes(name))) return;
  if (named.length > 0 && !named.some((name) => name.toLowerCase() === products.own)) {
    yield {
      kind: 'rejects',
      cause: 'setting',
      reason: l10n.t('{path} limits the skill to other products.', { path }),
    };
  }
  if (valueAt(data, ...implicitUseKey.split('.')) === false) {
    yield {
      kind: 'unlists',
      cause: 'setting',
      reason: l10n.t('{path} keeps the skill from the model; the user can still start it.', { path }),
    };
  }
}
