import * as l10n from '@vscode/l10n';
import type { YamlValue } from '../../parse/yamlValue';
import { spanAt, type Span } from '../../text/span';
import type { TextFile } from '../../text/textFile';
import type { Rule } from '../rule';

function faultIn(value: YamlValue, file: TextFile): { span: Span; message: string } | undefined {
  const typed = file.slice(value.span);
  const at = (index: number, length: number): Span => spanAt(value.span.start + index, length);
  const open: number[] = [];
  for (const { index, 0: mark } of typed.matchAll(/\\.|[()]/g)) {
    if (mark === '(') open.push(index);
    if (mark === ')' && open.pop() === undefined)
      return {
        span: at(index, 1),
        message: l10n.t(
          'This bracket closes nothing, so the rule matches no tool. Write rules as Tool(pattern).',
        ),
      };
  }
  if (open[0] !== undefined)
    return {
      span: at(open[0], 1),
      message: l10n.t(
        'This bracket is never closed, so the rule matches no tool. Write rules as Tool(pattern).',
      ),
    };
  const spaced = /^(?:[^()]|\([^()]*\))*?\w( +)\(/.exec(typed.slice(0, 2000));
  if (!spaced || value.style === 'block') return undefined;
  return {
    span: at(spaced[0].length - 1 - spaced[1]!.length, spaced[1]!.length + 1),
    message: l10n.t(
      'A space separates tools, so this pattern does not narrow the tool before it. Remove the space.',
    ),
  };
}

export const toolSyntax: Rule = {
  id: 'tool-syntax',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t(
      'A rule in `allowed-tools` or `disallowed-tools` is `Tool` or `Tool(pattern)`. Tool names differ by agent and version, so they are never checked.',
    ),
  flags: { fields: 'allowed-tools: Read Bash(git add *' },
  passes: { fields: 'allowed-tools: Read Bash(git add *)' },
  *check({ skill: { frontmatter, main } }) {
    for (const key of ['allowed-tools', 'disallowed-tools']) {
      const entry = frontmatter.entry(key);
      if (!entry || entry.isBroken) continue;
      for (const value of entry.value.style === 'nested' ? entry.value.items : [entry.value]) {
        const fault = faultIn(value, main.file);
        if (fault) yield fault;
      }
    }
  },
};
