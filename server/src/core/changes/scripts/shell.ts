import { BRACED_WORD, DOUBLE_QUOTED, found, isMenu, type ScriptLanguage } from './language';

const HERE_DOCUMENT = String.raw`<<-?[ \t]*["']?(?<end>\w+)["']?.*\n(?:[^]*?^\s*\k<end>$|[^]*)`;
const VARIABLE = /\$\{?[#!]?([A-Za-z_]\w*|[\d@*#?!$])/g;
/** Where a command's name stands, past any keywords and assignments. */
const COMMAND =
  /(?:^|[;&|({`]|\)(?= ))[ \t]*(?:(?:if|then|elif|else|do|while|until|time|builtin|command|!|\w+=[^\s;&|]*)[ \t]+)*([^\s;&|()`]+(?:[ \t]+[^\s;&|()`]+)?)/gm;
const FUNCTION = /^[ \t]*(?:function[ \t]+(?=[\w-])|(?=[\w-]+[ \t]*\(\)))([\w-]+)/gm;
const ASSIGNED = /(?<![^\s;&|(])(\w+)\+?=/g;
const FILLED = /\b(?:for|select|read|mapfile|readarray|local|getopts)[ \t]([^;\n<|]*?)(?=[;\n<|]| in )/g;

/** Commands whose point is to change the shell that runs them, or to look at it. */
const ON_THE_SHELL =
  /^(?:(?:export|cd|pushd|popd|source|\.|eval|exec|alias|unalias|unset|declare|typeset|readonly|shopt|setopt|autoload|complete|bind|bindkey|ulimit|umask|hash|rehash|history|jobs|fg|bg|disown|nvm|workon|deactivate|module|su)(?:\s|$)|set(?!\s+[-+][euxoE]+$)(?:\s|$)|\S+\s+(?:activate|deactivate|shell|use)$)/;
/** A prompt, output, a list, a crontab's line, a drawing, an HTTP request or a slash command. */
const NOT_A_COMMAND =
  /^[ \t]*(?:[$%>] |[\d*][\d*.,/)]* |[^\s\w"'$./~()[\]{}!:*|&<>-]|[A-Z][A-Za-z]*:? |\/[\w:-]+(?:\s|$)|\.\w+$|\S+\/$)/m;
/** `[--force]` and `INPUT_FILE`, as usage lines have them. */
const USAGE = /\s\[[\w-][^\]\n]*\]|(?<=[ \t])(?!\w*HEAD\b)[A-Z]+(?:_[A-Z]+)+(?=\s)/;
/** Set by the system or the shell. A key or token comes from the user's environment, which a script inherits. */
const GIVEN_VARIABLE =
  /^\$(?:HOME|PATH|PWD|USER|SHELL|TMPDIR|LANG|EDITOR|OSTYPE|HOSTNAME|E?UID|RANDOM|SECONDS|IFS|REPLY|OPTARG|OPTIND|PIPESTATUS|BASH_REMATCH|[A-Z_]+_(?:KEY|TOKEN)|[?!])$/;

/** Programs are seldom named so. `pg_dump` is, by its short prefix. */
const FUNCTION_NAME = /^[a-z]{3,}_[a-z_]+$/;

const onOneLine = (bare: string): string => bare.replaceAll('\\\n', ' ');

export const bash: ScriptLanguage = {
  names: /^(?:bash|sh|shell|shellscript)$/,
  extension: 'sh',
  interpreter: 'bash',
  literals: new RegExp(`(?<comment>(?<!\\S)#.*)|${HERE_DOCUMENT}|\\\\.|${DOUBLE_QUOTED}|'[^']*'`, 'gm'),
  codeIn: (literal) =>
    /^(?:'|\\|<<-?\s*["'])/.test(literal)
      ? ''
      : found(literal, /(?<!\\)\$(?:\{[^}\s]*\}?|\(\s*[\w-]+|\w+|[@*#$])/g).join(''),
  namesIn(bare) {
    const lines = onOneLine(bare);
    const functions = found(lines, FUNCTION);
    const variables = [...found(lines, ASSIGNED), ...found(found(lines, FILLED).join(' '), /\w+/g)];
    // A function has arguments of its own, but `$0` is still the script.
    const isOwn = (name: string): boolean => functions.length > 0 && /^[1-9@*#]$/.test(name);
    return {
      defined: [...functions, ...variables.map((name) => `$${name}`)],
      used: [
        ...found(lines, VARIABLE).flatMap((name) => (isOwn(name) ? [] : `$${name}`)),
        ...found(lines.replace(FUNCTION, ''), COMMAND).map((command) => command.split(/\s/)[0]!),
      ],
    };
  },
  isGiven: (name) => (name.startsWith('$') ? GIVEN_VARIABLE.test(name) : !FUNCTION_NAME.test(name)),
  isUnfit({ text, bare }) {
    const lines = onOneLine(bare);
    const commands = found(lines, COMMAND);
    const { used } = this.namesIn(bare);
    const hasFunctions = found(lines, FUNCTION).length > 0;
    return (
      commands.some(
        (command) => ON_THE_SHELL.test(command) || (!hasFunctions && /^(?:return|local)\b/.test(command)),
      ) ||
      // What is set and never used is meant for the commands that follow the block.
      found(lines, FUNCTION).some((name) => !used.includes(name)) ||
      found(lines, /^(\w+)=(?:[^\s(]*|\S*\(.*\)\S*)[ \t]*$/gm).some((name) => !used.includes(`$${name}`)) ||
      // The job, or the status, belongs to the calling shell.
      /(?<![&>])&[ \t]*$/m.test(lines) ||
      /^\s*.*\$\?/.test(lines) ||
      NOT_A_COMMAND.test(lines) ||
      USAGE.test(lines) ||
      BRACED_WORD.test(text) ||
      isMenu(text, lines)
    );
  },
};

export const zsh: ScriptLanguage = { ...bash, names: /^zsh$/, extension: 'zsh', interpreter: 'zsh' };
