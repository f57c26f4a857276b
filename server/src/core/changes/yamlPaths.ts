import { PROFILES } from '../agents/profiles';
import { findPathTokens } from '../parse/pathTokens';
import { parseYamlFile } from '../parse/yamlFile';
import type { YamlEntry, YamlValue } from '../parse/yamlValue';
import { ownerOfPrefix } from '../skill/prefixes';
import { resolvePath } from '../skill/resolve';
import type { Skill } from '../skill/skill';
import { applyEdits } from '../text/edit';
import { spanAt, type Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import type { GradedEdit } from './gradedEdits';
import type { Relocation } from './relocation';

const SAFE_IN_ANY_SCALAR = /^[\p{L}\p{M}\p{N}_.$][\p{L}\p{M}\p{N}_./ -]*$/u;
/** These say when the skill applies, and a hook runs in the project's folder. */
const ABOUT_THE_PROJECT = /^(?:description|when_to_use|paths|globs|argument-hint|compatibility|hooks)$/;

/** The settings files that agents read beside SKILL.md, such as `agents/openai.yaml`. */
export function sidecarsOf(skill: Skill): TextFile[] {
  const paths = new Set(PROFILES.flatMap(({ sidecar }) => sidecar?.path ?? []));
  return [...paths].flatMap((path) => skill.text(path) ?? []);
}

/** Keeps the frontmatter's paths true: the licence file, and scripts in hooks or allowed tools. */
export function frontmatterPathEdits(relocation: Relocation): GradedEdit[] {
  const { frontmatter, main } = relocation.skill;
  return editsIn(frontmatter.entries, main.file, relocation);
}

export function sidecarPathEdits(file: TextFile, relocation: Relocation): GradedEdit[] {
  return editsIn(parseYamlFile(file).entries, file, relocation);
}

function scalarsIn(value: YamlValue): YamlValue[] {
  if (value.type === 'string') return value.style === 'alias' ? [] : [value];
  return [...value.items, ...value.entries.map((entry) => entry.value)].flatMap(scalarsIn);
}

function editsIn(entries: readonly YamlEntry[], file: TextFile, relocation: Relocation): GradedEdit[] {
  return entries.flatMap(({ key, value }) =>
    scalarsIn(value).flatMap(({ span, text, style }) => {
      const inValue = movedPathsIn(text, key, relocation);
      if (inValue.length === 0) return [];
      const inSource = movedPathsIn(file.slice(span), key, relocation);
      const isSafe = style === 'block' || inSource.every((each) => SAFE_IN_ANY_SCALAR.test(each.text));
      if (isSafe && inSource.length === inValue.length)
        return inSource.map((each) => ({
          ...each,
          span: spanAt(span.start + each.span.start, each.span.end - each.span.start),
        }));
      // Where escapes hide a path, or the new one needs them, the value is written afresh.
      const doubt = inValue.find((each) => each.doubt)?.doubt;
      return [{ span, text: JSON.stringify(applyEdits(text, inValue)), doubt }];
    }),
  );
}

/** Outside `license`, a bare name such as README.md is taken for the user's file. */
function movedPathsIn(text: string, key: string, relocation: Relocation): GradedEdit[] {
  const { files, main, root } = relocation.skill;
  const isLicence = key === 'license';
  const tokens = findPathTokens(text, 0, files.hints);
  const spans = isLicence && tokens.length === 0 ? wordsOf(text) : tokens;
  return spans.flatMap(({ start, end }): GradedEdit | [] => {
    const written = text.slice(start, end);
    const found = isLicence || written.includes('/') ? resolvePath(written, main.path, files) : undefined;
    const isOwn = found?.state === 'file' || (found && found.state !== 'missing' && written.includes('/'));
    if (!isOwn) return [];
    const { target, prefix } = found;
    const after = relocation.pathAfter(target);
    const at = written.lastIndexOf(target);
    if (after === target || at < 0) return [];
    const edit = { span: spanAt(start + at, target.length), text: after };
    if (prefix.length > './'.length)
      return ownerOfPrefix(found, root) === 'foreign' ? { ...edit, doubt: 'longer-path' } : edit;
    return ABOUT_THE_PROJECT.test(key) ? { ...edit, doubt: 'users-own' } : edit;
  });
}

/** A licence file often has no extension to know it by. */
function wordsOf(text: string): Span[] {
  return [...text.matchAll(/[\w./-]*\w/g)].map((match) => spanAt(match.index, match[0].length));
}
