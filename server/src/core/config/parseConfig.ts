import * as l10n from '@vscode/l10n';
import { findNodeAtLocation, getNodeValue, parseTree, type Node, type ParseError } from 'jsonc-parser';
import * as v from 'valibot';
import { sentences } from '../text/sentences';
import { closest } from '../text/similar';
import { spanAt, type Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import { printable, quoted } from '../text/wording';
import { explainJsonError } from './jsonErrors';
import { configSchema, keysOf, type ConfigData, type RuleSummary } from './schema';

export interface ConfigProblem {
  readonly span: Span;
  readonly message: string;
}

const MAX_BRACKETS = 2_000;

/** Reads skillwright.json, comments and trailing commas allowed. With any problem, there is no data. */
export function parseConfig(
  file: TextFile,
  rules: readonly RuleSummary[],
): { data?: ConfigData; problems: ConfigProblem[] } {
  // The parser recurses on nesting.
  if ((file.text.match(/[[{]/g)?.length ?? 0) > MAX_BRACKETS) {
    return {
      problems: [
        {
          span: spanAt(0),
          message: l10n.t('This file has more than {limit} lists and objects.', { limit: MAX_BRACKETS }),
        },
      ],
    };
  }
  const errors: ParseError[] = [];
  const tree = parseTree(file.text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error || !tree)
    return {
      problems: [{ span: spanAt(error?.offset ?? 0, error?.length), message: explainJsonError(error) }],
    };
  if (tree.type !== 'object')
    return { problems: [{ span: spanOf(tree), message: l10n.t('The file must hold one JSON object.') }] };
  const problems = repeatedKeys(tree);
  const schema = configSchema(rules);
  const result = v.safeParse(schema, getNodeValue(tree));
  if (result.success && problems.length === 0) return { data: result.output, problems };
  const ruleIds = rules.map(({ id }) => id);
  const settings = keysOf(schema).filter((key) => key !== '$schema' && !ruleIds.includes(key));
  return {
    problems: [
      ...problems,
      ...(result.issues ?? []).map((issue) => explain(issue, tree, { ruleIds, settings })),
    ],
  };
}

function spanOf({ offset, length }: Node): Span {
  return spanAt(offset, length);
}

function repeatedKeys(node: Node): ConfigProblem[] {
  const seen = new Set<string>();
  const problems: ConfigProblem[] = [];
  for (const child of node.children ?? []) {
    const keyNode = child.type === 'property' ? child.children?.[0] : undefined;
    if (keyNode) {
      const key = String(keyNode.value);
      if (seen.has(key))
        problems.push({
          span: spanOf(keyNode),
          message: l10n.t('{key} is set twice. Keep one.', { key: quoted(key) }),
        });
      seen.add(key);
    }
    for (const problem of repeatedKeys(child)) problems.push(problem);
  }
  return problems;
}

function explain(
  issue: v.BaseIssue<unknown>,
  tree: Node,
  known: { ruleIds: readonly string[]; settings: readonly string[] },
): ConfigProblem {
  const path = (issue.path ?? []).map(({ key }) => key as string | number);
  const node = findNodeAtLocation(tree, path);
  const key = String(path.findLast((part) => typeof part === 'string'));
  if (!node)
    return {
      span: spanOf(findNodeAtLocation(tree, path.slice(0, -1)) ?? tree),
      message: l10n.t('{key} is required here.', { key: quoted(key) }),
    };
  if (issue.expected !== 'never')
    return {
      span: spanOf(node),
      message: l10n.t('{key}: {problem}.', { key: quoted(key), problem: printable(issue.message) }),
    };
  const isRule = path.at(-2) === 'rules';
  const meant = closest(key, isRule ? known.ruleIds : known.settings);
  return {
    span: spanOf(node.parent?.children?.[0] ?? node),
    message: sentences(
      isRule
        ? l10n.t('{key} is not a rule.', { key: quoted(key) })
        : l10n.t('{key} is not a setting here.', { key: quoted(key) }),
      meant && meant !== key && l10n.t('Did you mean "{meant}"?', { meant }),
    ),
  };
}
