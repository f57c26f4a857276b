import {
  among,
  BRACED_WORD,
  DOUBLE_QUOTED,
  found,
  identifiersIn,
  isMenu,
  onlyDefines,
  PLAIN_LITERALS,
  SINGLE_QUOTED,
  type ScriptLanguage,
} from './language';

const SIGILLED = /[$@%][A-Za-z_]\w*/g;
const variablesIn = (literal: string): string =>
  literal.startsWith('"') ? found(literal, /\$[\w:]+/g).join(' ') : '';

export const ruby: ScriptLanguage = {
  names: /^(?:ruby|rb)$/,
  extension: 'rb',
  interpreter: 'ruby',
  literals: PLAIN_LITERALS,
  codeIn: (literal) => found(literal, /#\{(@?\w+)/g).join(' '),
  namesIn: (bare) => ({
    defined: identifiersIn(
      bare,
      /\b(\w+) *(?:\|\|)?=(?![=~>])/g,
      /\|([\w, ]+)\|/g,
      /\b(?:def|class|module|for|=>) (.*)/g,
    ),
    used: found(bare, /(?<![\w.:])[A-Za-z_]\w*\b(?!:(?!:))/g),
  }),
  isGiven:
    among(`and begin break case class def do else elsif end ensure false for if in module next nil not or rescue
    return self then true unless until when while yield require puts print p pp printf warn abort exit raise gets loop
    format sleep system ARGV ENV STDIN STDOUT STDERR Array CSV Date Dir File FileUtils Float Hash Integer JSON Math Net
    Pathname Set StandardError String Time URI YAML`),
  isUnfit: ({ text, bare }) =>
    /\brequire\s*\(?["']\./.test(text) || onlyDefines(bare, /\b(?:def|class|module) (\w+)/g),
};

export const perl: ScriptLanguage = {
  names: /^(?:perl|pl)$/,
  extension: 'pl',
  interpreter: 'perl',
  literals: PLAIN_LITERALS,
  codeIn: variablesIn,
  namesIn: (bare) => ({
    defined: found(
      found(bare, /\b(?:my|our|local) *(\([^()]*\)|\S+)/g, /([$@%]\w+) *=(?![=~])/g).join(),
      /\w+/g,
    ),
    used: found(bare, SIGILLED).map((name) => name.slice(1)),
  }),
  isGiven: among('_ a b ARGV ENV'),
  isUnfit: ({ bare }) =>
    /\b(?:package|FindBin|__FILE__)\b|\$0/.test(bare) || onlyDefines(bare, /\bsub (\w+)/g),
};

export const php: ScriptLanguage = {
  names: /^php$/,
  extension: 'php',
  interpreter: 'php',
  literals: new RegExp(
    String.raw`(?<comment>(?:#|\/\/).*|\/\*[^]*?(?:\*\/|$))|${DOUBLE_QUOTED}|${SINGLE_QUOTED}`,
    'g',
  ),
  codeIn: variablesIn,
  namesIn: (bare) => ({
    defined: identifiersIn(bare, /(\$\w+) *=(?![=>])/g, /\b(?:as|catch|function|fn)\b([^)\n]*)/g),
    used: found(bare, /\$\w+/g),
  }),
  isGiven: among('$argv $argc $_ENV'),
  isUnfit: ({ bare }) =>
    // Without its opening tag, the code would be printed.
    !/^\s*<\?php\b/.test(bare) ||
    /\b(?:(?:require|include)(?:_once)?|namespace|__DIR__|__FILE__)\b|^use /m.test(bare) ||
    onlyDefines(bare, /\b(?:function|class) (\w+)/g),
};

export const r: ScriptLanguage = {
  names: /^r$/,
  extension: 'r',
  interpreter: 'Rscript',
  literals: PLAIN_LITERALS,
  codeIn: () => '',
  namesIn: (bare) => ({
    defined: found(
      found(
        bare,
        /(?<![\w.])([\w.]+) *<-/g,
        /^ *([\w.]+) *=/gm,
        /\b(?:function|library|for) *\(([^()]*)/g,
      ).join(),
      /[\w.]+/g,
    ),
    // Not a function, an argument's name, a package or a column.
    used: found(bare, /(?<![\w.$@%])[A-Za-z][\w.]*(?![\w.]| *(?:\(|::|=(?!=)))/g),
  }),
  isGiven: among('TRUE FALSE NULL NA Inf pi else in next break repeat letters'),
  isUnfit: ({ bare }) =>
    /\b(?:setwd|Sys\.setenv|View|plot|ggplot)\(|^>/m.test(bare) ||
    // Nothing but assignments and loading, for the session's sake.
    !/^(?!library\(|options\(|[\w.$]+ *(?:<-|=))\w/m.test(bare),
};

export const powershell: ScriptLanguage = {
  names: /^(?:powershell|pwsh|ps1)$/,
  extension: 'ps1',
  interpreter: 'pwsh',
  literals: /(?<comment><#[^]*?(?:#>|$)|(?<!\S)#.*)|"(?:[^"`]|`[^])*"|'[^']*'/g,
  codeIn: variablesIn,
  namesIn: (bare) => ({
    defined: found(bare.toLowerCase(), /(\$\w+) *(?:=|in\b)/g, /\bfunction ([\w-]+)/g),
    used: found(bare.toLowerCase(), /\$\w+(?!\w| *=)|\b\w+-\w+/g),
  }),
  isGiven: (name) =>
    !name.startsWith('$') || /^\$(?:_|env|true|false|null|home|pwd|matches|lastexitcode)$/.test(name),
  isUnfit: ({ text, bare }) =>
    BRACED_WORD.test(text) ||
    isMenu(text, bare) ||
    /(?:^|[;{])[ \t]*(?:cd|sl|pushd|popd|(?:Set|Push|Pop)-Location|Import-Module|(?:Set|New)-(?:Alias|Variable)|Connect-\w+|\.|PS)\s|\$(?:env|global):\w+ *\+?=|\bActivate\b/im.test(
      bare,
    ) ||
    onlyDefines(bare, /\bfunction ([\w-]+)/gi) ||
    onlyDefines(bare, /^\$(?!ErrorActionPreference)(\w+) *=/gm),
};
