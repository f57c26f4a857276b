import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseAst } from 'vitest/node';

function* callsIn(node, isDeferred = false) {
  if (node === null || typeof node !== 'object') return;
  if (node.callee?.object?.name === 'l10n' && node.callee.property.name === 't')
    yield { call: node, isDeferred };
  const defers = /Function/.test(node.type) || (node.type === 'PropertyDefinition' && !node.static);
  for (const child of Object.values(node)) yield* callsIn(child, isDeferred || defers);
}

function faultOf({ call, isDeferred }) {
  const [first, values, ...rest] = call.arguments;
  const message = first.expressions?.length === 0 ? first.quasis[0].value.cooked : first.value;
  if (typeof message !== 'string') return 'the message is not a literal';
  if (!isDeferred) return 'it runs while the module loads, before the language is known';
  // `${NAME}` is an agent's variable, quoted in the message.
  const wanted = [...message.matchAll(/(?<!\$)\{(\w+)\}/g)].map(([, name]) => name);
  if (rest.length > 0 || wanted.some((name) => /^\d/.test(name))) return 'placeholders must have names';
  // Values that are put together elsewhere cannot be compared here.
  if (values && values.type !== 'ObjectExpression')
    return wanted.length > 0 ? undefined : 'it has no placeholder';
  const given = (values?.properties ?? []).map(({ key }) => key?.name);
  const missing = wanted.find((name) => !given.includes(name));
  if (missing && !given.includes(undefined)) return `{${missing}} has no value`;
  const unused = given.find((name) => name && !message.includes(`{${name}}`));
  return unused && `${unused} is not used`;
}

const faultsIn = (source) =>
  [...callsIn(parseAst(source, { lang: 'ts' }))].map(faultOf).filter((fault) => fault !== undefined);

test.each([
  ["() => l10n.t('A {b}.', { b })", []],
  ['() => l10n.t(`A ${b}.`)', ['the message is not a literal']],
  ["() => l10n.t('A {b}.')", ['{b} has no value']],
  ["() => l10n.t('A.', { b })", ['b is not used']],
  ["() => l10n.t('A {0}.', b)", ['placeholders must have names']],
  ["l10n.t('A.')", ['it runs while the module loads, before the language is known']],
])('the check of messages judges %s', (source, faults) => {
  expect(faultsIn(source)).toEqual(faults);
});

test.each(['client/src', 'server/src'])('every message in %s can be translated', (folder) => {
  const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => [file, readFileSync(`${folder}/${file}`, 'utf8')])
    .filter(([, source]) => source.includes('l10n.t('));
  expect(sources.length).toBeGreaterThan(5);
  expect(sources.flatMap(([file, source]) => faultsIn(source).map((fault) => `${file}: ${fault}`))).toEqual(
    [],
  );
});
