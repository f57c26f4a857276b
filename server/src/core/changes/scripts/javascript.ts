import {
  among,
  DOUBLE_QUOTED,
  found,
  identifiersIn,
  onlyDefines,
  SINGLE_QUOTED,
  type ScriptLanguage,
} from './language';

const IMPORT = /^[ \t]*import\b([^"(;]{0,1000})"/gm;
const BINDINGS = [
  IMPORT,
  /\b(?:const|let|var)\s+(\{[^{}]*\}|\[[^[\]]*\]|[\w$]+)/g,
  /\b(?:function|class|interface|type|enum)[\s*]+([\w$]+)/g,
  /\b(?:function\b[\s*\w$]*|catch\s*)\(([^()]*)/g,
  /(\([^()]*\)|(?<![\w$])[\w$]+)(?=(?::[^=()\n]+)?\s*=>)/g,
];
/** Not a property or a key. */
const NAME = /(?<![\w$]|(?<!\.\.)\.)[A-Za-z_$][\w$]*(?![\w$]|\??:)/g;
const isBuiltIn =
  among(`as async await break case catch class const continue default delete do else extends false finally
  for function if import in instanceof interface let new null of return switch this throw true try type typeof undefined
  var void while yield any boolean number string unknown Record require console process fetch setTimeout clearTimeout
  setInterval clearInterval structuredClone parseInt parseFloat isNaN encodeURIComponent decodeURIComponent Array BigInt
  Boolean Buffer Date Error Infinity Intl JSON Map Math NaN Number Object Promise RegExp Set String TextDecoder
  TextEncoder TypeError Uint8Array URL URLSearchParams AbortController AbortSignal`);
const isBareNodeModule =
  among(`assert assert/strict async_hooks buffer child_process cluster console constants crypto
  dgram diagnostics_channel dns dns/promises domain events fs fs/promises http http2 https inspector inspector/promises
  module net os path path/posix path/win32 perf_hooks process punycode querystring readline readline/promises repl stream
  stream/consumers stream/promises stream/web string_decoder sys timers timers/promises tls trace_events tty url util
  util/types v8 vm wasi worker_threads zlib`);
const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*["']([^"'\n]+)["']/g;
/** An unindented statement that is not a declaration. */
const ACTION = /^(?!(?:const|let|var|function|async|class|import|interface|type|enum)\b|\w+:)[\w(]/m;

/** Whether Node itself provides what an import names. No package can have the `node:` prefix. */
export function isNodeModule(specifier: string): boolean {
  return specifier.startsWith('node:') || isBareNodeModule(specifier);
}

/** The code that is in no function with braces. */
function topLevelOf(bare: string): string {
  const opensFunction: boolean[] = [];
  let [depth, topLevel, before] = [0, '', ''];
  for (const piece of bare.split(/([{}])/)) {
    if (piece === '{') {
      const isFunction =
        /=>\s*$|\)(?::[^()]*|\s*)$/.test(before) &&
        !/^\s*(?:else\s+)?(?:if|for|while|switch|catch)\b/.test(before);
      opensFunction.push(isFunction);
      if (isFunction) depth++;
    } else if (piece === '}') {
      if (opensFunction.pop()) depth--;
    } else if (depth === 0) topLevel += `${piece} `;
    before = piece.slice(piece.lastIndexOf('\n') + 1);
  }
  return topLevel;
}

/** Whether only an ES module can hold this code. */
export function needsModule(bare: string): boolean {
  return found(bare, IMPORT).length > 0 || /\bawait\b/.test(topLevelOf(bare));
}

export const javascript: ScriptLanguage = {
  names: /^(?:javascript|[cm]?js|node)$/,
  extension: 'js',
  interpreter: 'node',
  literals: new RegExp(
    String.raw`(?<comment>\/\/.*|\/\*[^]*?(?:\*\/|$)|^#!.*)|${DOUBLE_QUOTED}|${SINGLE_QUOTED}|\x60(?:[^\x60\\]|\\[^])*\x60|(?<=[(,=] ?)\/(?:[^/\\\n]|\\.)+\/\w*`,
    'g',
  ),
  codeIn: (literal) => (literal.startsWith('`') ? found(literal, /\$\{((?:await )?[\w$]+)/g).join(' ') : ''),
  namesIn: (bare) => ({
    defined: identifiersIn(bare, ...BINDINGS).filter((name) => !isBuiltIn(name)),
    used: found(bare.replace(IMPORT, ''), NAME),
  }),
  isGiven: isBuiltIn,
  isUnfit: ({ text, bare }) =>
    // Node looks for files and packages from the script's folder, which is not in the user's project.
    !found(text, SPECIFIER).every(isNodeModule) ||
    /\bimport\.meta\b/.test(bare) ||
    (needsModule(bare) && /\brequire\b/.test(bare)) ||
    /\b(?:return|this|yield)\b/.test(topLevelOf(bare)) ||
    onlyDefines(bare, /^(?:async )?(?:function|class) (\w+)/gm) ||
    !ACTION.test(bare),
};

export const typescript: ScriptLanguage = {
  ...javascript,
  names: /^(?:typescript|ts)$/,
  extension: 'ts',
  interpreter: 'npx tsx',
};
