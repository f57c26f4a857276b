import { PROFILES } from '../agents/profiles';
import { findPathTokens } from '../parse/pathTokens';
import { parseYamlFile } from '../parse/yamlFile';
import type { YamlEntry, YamlValue } from '../parse/yamlValue';
import { resolvePath } from '../skill/resolve';
import type { Skill } from '../skill/skill';
import { applyEdits, type TextEdit } from '../text/edit';
import { spanAt, type Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import type { Relocation } from './relocation';

const SAFE_IN_ANY_SCALAR = /^[\p{L}\p{M}\p{N}_.$][\p{L}\p{M}\p{N}_./ -]*$/u;

/** The settings files that agents read beside SKILL.md, such as `agents/openai.yaml`. */
export function sidecarsOf(skill: Skill): TextFile[] {
  const paths = new Set(PROFILES.flatMap(({ sidecar }) => sidecar?.path ?? []));
  return [...paths].flatMap((path) => skill.text(path) ?? []);
}

/** Keeps the frontmatter's paths true: the licence file, and scripts in hooks or allowed tools. */
export function frontmatterPathEdits(relocation: Relocation): TextEdit[] {
  const { frontmatter, main } = relocation.skill;
  return editsIn(frontmatter.entries, main.file, relocation);
}

export function sidecarPathEdits(file: TextFile, relocation: Relocation): TextEdit[] {
  return editsIn(parseYamlFile(file).entries, file, relocation);
}

function scalarsIn(value: YamlValue): YamlValue[] {
  if (value.type === 'string') return value.style === 'alias' ? [] : [value];
  return [...value.items, ...value.entries.map((entry) => entry.value)].flatMap(scalarsIn);
}

function editsIn(entries: readonly YamlEntry[], file: TextFile, relocation: Relocation): TextEdit[] {
  return entries.flatMap(({ key, value }) =>
    scalarsIn(value).flatMap(({ span, text, style }) => {
      const isLicence = key === 'license';
      const inValue = movedPathsIn(text, isLicence, relocation);
      if (inValue.length === 0) return [];
      const source = file.slice(span);
      const inSource = movedPathsIn(source, isLicence, relocation);
      const isSafe = style === 'block' || inSource.every((each) => SAFE_IN_ANY_SCALAR.test(each.text));
      // Where escapes hide a path, or the new one needs them, the value is written afresh.
      if (!isSafe || inSource.length !== inValue.length)
        return [{ span, text: JSON.stringify(applyEdits(text, inValue)) }];
      return inSource.map((each) => ({
        span: spanAt(span.start + each.span.start, each.span.end - each.span.start),
        text: each.text,
      }));
    }),
  );
}

/** Outside `license`, a bare name such as README.md is taken for the user's file. */
function movedPathsIn(text: string, isLicence: boolean, relocation: Relocation): TextEdit[] {
  const { files, main } = relocation.skill;
  const tokens = findPathTokens(text, 0, files.hints);
  const spans = isLicence && tokens.length === 0 ? wordsOf(text) : tokens;
  return spans.flatMap(({ start, end }) => {
    const written = text.slice(start, end);
    const found = isLicence || written.includes('/') ? resolvePath(written, main.path, files) : undefined;
    const isOwn = found?.state === 'file' || (found && found.state !== 'missing' && written.includes('/'));
    if (!isOwn) return [];
    const { target } = found;
    const after = relocation.pathAfter(target);
    const at = written.lastIndexOf(target);
    return after === target || at < 0 ? [] : [{ span: spanAt(start + at, target.length), text: after }];
  });
}

/** A licence file often has no extension to know it by. */
function wordsOf(text: string): Span[] {
  return [...text.matchAll(/[\w./-]*\w/g)].map((match) => spanAt(match.index, match[0].length));
}
