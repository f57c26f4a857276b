import {
  among,
  DOUBLE_QUOTED,
  found,
  identifiersIn,
  onlyDefines,
  SINGLE_QUOTED,
  type ScriptLanguage,
} from './language';

const IMPORT = /^[ \t]*(?:from[ \t]+\S+[ \t]+)?import[ \t]+(\([^()]*\)|.*)/gm;
const BINDINGS = [
  IMPORT,
  /\b(?:def|class)[ \t]+(\w+)/g,
  /\bdef[ \t]+\w+\(([^()]*)/g,
  /\b(?:for|lambda)\b([\w\s,()*]{0,200}?)(?:\bin\b|[:=])/g,
  /\bas[ \t]+(\w+)/g,
  /^[ \t]*([\p{L}\p{N}_][\p{L}\p{N}_, ]*)(?::[^=\n]+)?=(?!=)/gmu,
  /\b(\w+) ?:=/g,
];
/** Not an attribute, a keyword argument or a string's prefix. */
const NAME = /(?<![\p{L}\p{N}_.])[\p{L}_][\p{L}\p{N}_]*(?![\p{L}\p{N}_"]|[ \t]*=(?!=))/gu;
const isBuiltIn =
  among(`False None True and as assert async await break class continue def del elif else except finally
  for from global if import in is lambda nonlocal not or pass raise return try while with yield __name__ abs all any bin
  bool bytearray bytes callable chr classmethod dict dir divmod enumerate exit filter float format frozenset getattr
  hasattr hash hex id input int isinstance iter len list map max min next object oct open ord pow print property range
  repr reversed round set setattr slice sorted staticmethod str sum super tuple type vars zip Exception KeyboardInterrupt
  StopIteration SystemExit`);
/** Python looks for modules beside a script, and no longer in the working folder. */
const LOCAL_IMPORT =
  /^[ \t]*(?:from|import)[ \t]+(?:\.|(?:scripts|src|app|lib|core|utils|helpers|config|settings|models|tests|my\w*|your\w*)\b)|\bimport \*/m;
/** An unindented statement that is neither a definition nor an assignment. */
const ACTION = /^(?!(?:def|class|import|from|async)\b|[\w.,[\]" ]+(?::[^=\n]+)?=(?!=))\w/m;

/** Without the bodies of its functions. */
const topLevelOf = (bare: string): string =>
  bare.replace(/^([ \t]*)(?:async )?def .*(?:\n(?:\1[ \t)].*|$))*/gm, '');

export const python: ScriptLanguage = {
  names: /^(?:python3?|py)$/,
  extension: 'py',
  interpreter: 'python3',
  literals: new RegExp(
    String.raw`(?<comment>#.*)|(?:\b[rRbBfF]{1,2})?(?:"""[^]*?"""|'''[^]*?'''|${DOUBLE_QUOTED}|${SINGLE_QUOTED})`,
    'g',
  ),
  codeIn: (literal) =>
    /^r?f/i.test(literal)
      ? found(literal, /(?<!\{)\{(\w+)/g)
          .map((name) => ` ${name} `)
          .join('')
      : '',
  namesIn: (bare) => ({
    defined: identifiersIn(bare, ...BINDINGS).filter((name) => !isBuiltIn(name)),
    used: found(bare.replace(IMPORT, ''), NAME),
  }),
  isGiven: (name) => isBuiltIn(name) || /^[A-Z]\w+Error$/.test(name),
  isUnfit: ({ bare }) =>
    LOCAL_IMPORT.test(bare) ||
    !ACTION.test(bare) ||
    onlyDefines(bare, /^(?<!^@.*\n)(?:async )?(?:def|class) (\w+)/gm) ||
    // A session, a notebook's magic, or a piece of something larger.
    /^(?:>>>|[!%$])/m.test(bare) ||
    /^\n*(?:[ \t]+\S|(?:except|elif|else|finally)\b)/.test(bare) ||
    /\b(?:await|async|return|yield)\b/.test(topLevelOf(bare)),
};
