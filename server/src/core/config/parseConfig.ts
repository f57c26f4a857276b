import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import * as v from 'valibot';
import { closest } from '../text/similar';
import { spanAt, type Span } from '../text/span';
import type { TextFile } from '../text/textFile';
import { printable, quoted } from '../text/wording';
import { configSchema, type ConfigData, type RuleSummary } from './schema';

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
      problems: [{ span: spanAt(0), message: `This file has more than ${MAX_BRACKETS} lists and objects.` }],
    };
  }
  const errors: ParseError[] = [];
  const tree = parseTree(file.text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error || !tree) {
    const words = error
      ? printParseErrorCode(error.error)
          .replace(/\B(?=[A-Z])/g, ' ')
          .toLowerCase()
      : 'it is empty';
    return {
      problems: [
        { span: spanAt(error?.offset ?? 0, error?.length), message: `This is not valid JSON: ${words}.` },
      ],
    };
  }
  if (tree.type !== 'object')
    return { problems: [{ span: spanOf(tree), message: 'The file must hold one JSON object.' }] };
  const problems = repeatedKeys(tree);
  const result = v.safeParse(configSchema(rules), getNodeValue(tree));
  if (result.success && problems.length === 0) return { data: result.output, problems };
  const knownKeys = [
    ...rules.map(({ id }) => id),
    'targets',
    'rules',
    'limits',
    'allowedKeys',
    'ignore',
    'templates',
    'overrides',
    'paths',
    'bodyLines',
    'bodyTokens',
  ];
  return {
    problems: [...problems, ...(result.issues ?? []).map((issue) => explain(issue, tree, knownKeys))],
  };
}

function spanOf({ offset, length }: Node): Span {
  return spanAt(offset, length);
}

function repeatedKeys(node: Node): ConfigProblem[] {
  const seen = new Set<unknown>();
  return (node.children ?? []).flatMap((child) => {
    const key = child.type === 'property' ? child.children?.[0] : undefined;
    const isRepeated = key && seen.size === seen.add(key.value).size;
    const own = isRepeated
      ? [{ span: spanOf(key), message: `${quoted(String(key.value))} is set twice. Keep one.` }]
      : [];
    return [...own, ...repeatedKeys(child)];
  });
}

function explain(issue: v.BaseIssue<unknown>, tree: Node, knownKeys: readonly string[]): ConfigProblem {
  const path = (issue.path ?? []).map(({ key }) => key as string | number);
  const node = findNodeAtLocation(tree, path);
  const key = String(path.findLast((part) => typeof part === 'string'));
  if (!node)
    return {
      span: spanOf(findNodeAtLocation(tree, path.slice(0, -1)) ?? tree),
      message: `${quoted(key)} is required here.`,
    };
  if (issue.expected !== 'never')
    return { span: spanOf(node), message: `${quoted(key)}: ${printable(issue.message)}.` };
  const meant = closest(key, knownKeys);
  return {
    span: spanOf(node.parent?.children?.[0] ?? node),
    message: `${quoted(key)} is not a ${path.at(-2) === 'rules' ? 'rule' : 'setting here'}.${meant && meant !== key ? ` Did you mean "${meant}"?` : ''}`,
  };
}
