import type { Dialect } from '../profileTypes';

const NULL = /^(?:~|null|Null|NULL|)$/;
const BOOLEAN = /^(?:true|True|TRUE|false|False|FALSE)$/;
const OLD_BOOLEAN = /^(?:yes|Yes|YES|no|No|NO|on|On|ON|off|Off|OFF)$/;
const NUMBER = /^(?:[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?|0x[\da-fA-F]+|0o[0-7]+)$/;
const OLD_NUMBER =
  /^[-+]?(?:0b[01_]+|0x[\da-fA-F_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*|\d[\d_]*\.[\d_]*(?:[eE][-+]\d+)?)$/;
const INFINITY = /^[-+]?\.(?:inf|Inf|INF)$/;
const NOT_A_NUMBER = /^\.(?:nan|NaN|NAN)$/;
const DATE = /^\d{4}-\d\d-\d\d(?:[Tt ]\d\d?:\d\d:\d\d\S*)?$/;

/** What an unquoted value means. */
export function resolvePlain(text: string, scalars: Dialect['scalars']): unknown {
  if (NULL.test(text)) return null;
  if (scalars === 'text') return text;
  if (BOOLEAN.test(text)) return /^t/i.test(text);
  if (INFINITY.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  if (NOT_A_NUMBER.test(text)) return NaN;
  if (scalars === 'yaml-1.1') return resolveOld(text);
  if (scalars === 'core-with-binary') {
    if (/^0b[01]+$/.test(text)) return Number(text);
    if (/^[-+]?0\d+$/.test(text)) return text;
  }
  return NUMBER.test(text) ? Number(text) : text;
}

function resolveOld(text: string): unknown {
  if (OLD_BOOLEAN.test(text)) return /^(?:yes|on)$/i.test(text);
  if (DATE.test(text)) return new Date(text);
  if (!OLD_NUMBER.test(text)) return text;
  const sixtieths = text.replaceAll('_', '').split(':');
  return sixtieths.reduce((total, part) => total * 60 + Number(part), 0);
}
