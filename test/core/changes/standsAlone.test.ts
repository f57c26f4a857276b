import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { extractScript } from '../../../server/src/core/changes/extractScript';
import { scratch } from '../../support/disk';
import { demo } from '../../support/project';

const fence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;

/** The offer for the block at `index` of the body. */
function offerIn(body, { index = 0, files } = {}) {
  const skill = demo({ body, files }).skill();
  const { start } = skill.main.markdown.leaves.filter(({ kind }) => kind === 'code')[index].span;
  return extractScript(skill, skill.main, { start, end: start });
}

test.each([
  ['sh', 'export MODE=fast\nmake'],
  ['sh', 'mkdir -p out && cd out\nls'],
  ['sh', 'python3 -m venv env\nsource env/bin/activate'],
  ['sh', 'ls\nif true; then . ./env.sh; fi'],
  ['sh', 'ls\nconda activate work'],
  ['sh', 'ls\neval "$(ssh-agent -s)"'],
  ['sh', 'ls\nset -a'],
  ['zsh', 'ls\nalias k=kubectl'],
  ['sh', 'ls\nMODE=fast'],
  ['sh', 'greet() {\n  echo hi\n}'],
  ['sh', 'npm install\nnpm start &'],
  ['sh', 'ls "$OUT_DIR"\npwd'],
  ['sh', 'cat <<EOF\n$OUT_DIR\nEOF'],
  ['sh', 'ls "$1"\npwd'],
  ['sh', 'ls "$(dirname "$0")"\npwd'],
  ['sh', 'pwd\necho "$ARGUMENTS"'],
  ['sh', 'pwd\nls ${CLAUDE_SKILL_DIR}'],
  ['sh', 'pwd\ngit switch <分支>'],
  ['sh', 'pwd\ngh api "repos/{owner}/tools"'],
  ['sh', 'pwd\nconvert INPUT_FILE [--force]'],
  ['sh', '0 9 * * * backup\n0 18 * * * backup'],
  ['sh', '$ ls\na.txt'],
  ['sh', 'gh pr merge --squash # one commit\ngh pr merge --rebase # many'],
  ['sh', '# Bad\nrm -rf build\nls'],
  ['sh', '#!/usr/bin/env python3\nprint\nexit'],
  ['py', 'from scripts.util import go\ngo()'],
  ['py', 'from . import util\nutil.go()'],
  ['py', 'import json\nprint(json.dumps(rows))'],
  ['py', 'import os\nprint(f"{rows}")'],
  ['py', 'import os\nprint(__file__)'],
  ['py', 'import asyncio\nawait asyncio.sleep(1)'],
  ['py', 'def go():\n    print(1)'],
  ['py', '>>> print(1)\n1'],
  ['js', 'const db = require("./db");\ndb.open();'],
  ['js', 'import express from "express";\nexpress();'],
  ['js', 'const os = require("os");\nawait os.EOL;'],
  ['js', 'const a = 1;\ndocument.title = a;'],
  ['js', 'const a = 1;\nconsole.log(__dirname, a);'],
  ['ts', 'export const a = 1;\nconsole.log(a);'],
  ['ts', '// src/main.ts\nconsole.log(1);'],
  ['ruby', 'require_relative "db"\nputs 1'],
  ['ruby', 'puts 1\nputs user.name'],
  ['perl', 'use strict;\nprint $rows;'],
  ['php', '$a = 1;\necho $a;'],
  ['php', '<?php\nrequire "vendor/autoload.php";'],
  ['r', 'setwd("data")\nprint(1)'],
  ['r', 'library(stats)\nsummary(rows)'],
  ['pwsh', '$env:MODE = "fast"\nGet-Date'],
  ['pwsh', 'Set-Location out\nGet-Date'],
  ['pwsh', 'Get-Date\nGet-Item $target'],
])('%s %j would not do the same as a script', (language, code) => {
  expect(offerIn(fence(language, code))).toBeUndefined();
});

test.each([
  ['sh', 'set -euo pipefail\necho "cd $HOME; export it" # source'],
  ['sh', 'out=$(mktemp /tmp/a.XXXXXX)\nfor f in *.pdf; do\n  wc -c "$f" >> "$out"\ndone'],
  ['sh', 'greet() {\n  local who=$1\n  echo "hi $who"\n}\ngreet you'],
  ['sh', "cat <<'EOF'\ncd $NOWHERE\nEOF"],
  ['sh', 'MODE=fast make \\\n  source'],
  ['py', 'import pandas as pd\nrows = pd.read_csv("a.csv", sep=";")\nprint([x for x in rows], f"{rows}")'],
  ['py', 'import asyncio\nasync def go(n=1):\n    await asyncio.sleep(n)\n\n    return n\nasyncio.run(go())'],
  ['ruby', 'rows = [1, 2]\nrows.each { |row| puts row }'],
  ['perl', 'my @rows = (1, 2);\nprint "$_" for @rows;'],
  ['php', '<?php\n$a = 1;\necho "$a";'],
  ['r', 'rows <- read.csv("a.csv", header = TRUE)\nsummary(rows$total)'],
  ['pwsh', '$Rows = Get-ChildItem\n$Rows | ForEach-Object { $_.Name }'],
])('%s %j is offered', (language, code) => {
  expect(offerIn(fence(language, code))).toBeDefined();
});

test('a block that another one, or the text, depends on stays', () => {
  const setsDir = fence('sh', 'dir=$(mktemp -d)\nls "$dir"');
  expect(offerIn(`${setsDir}\n\n${setsDir}`)).toBeDefined();
  expect(offerIn(`${setsDir}\n\n${fence('bash', 'rmdir "$dir"')}`)).toBeUndefined();
  expect(offerIn(`${setsDir}\n\nThen remove \`$dir\`.`)).toBeUndefined();
  expect(offerIn(`${fence('py', 'a = 1\nprint(a)')}\n\n${fence('py', 'print(a + 1)')}`)).toBeUndefined();
  expect(
    offerIn(`${fence('sh', 'greet() { ls; }')}\n\n${fence('sh', 'pwd\ngreet')}`, { index: 1 }),
  ).toBeUndefined();
});

test('a module is importable from beside the script, but not from the top of the skill', () => {
  const body = fence('py', 'import tidy\ntidy.go()');
  expect(offerIn(body, { files: { 'scripts/tidy.py': '' } })).toBeDefined();
  expect(offerIn(body, { files: { 'tidy.py': '' } })).toBeUndefined();
});

test.each([
  'const n = await Promise.resolve(2);\nconsole.log(n);',
  'for (const n of [2]) {\n  console.log(`${await n}`);\n}',
  'const { EOL } = require("node:os");\n(async () => {\n  process.stdout.write((await 2) + EOL);\n})();',
])('%j runs, whatever package.json lies above', (code) => {
  const [{ path, content }] = offerIn(fence('js', code)).change();
  const name = path.split('/').at(-1);
  for (const type of ['module', 'commonjs']) {
    const cwd = scratch({ [name]: content, 'package.json': JSON.stringify({ type }) });
    expect(spawnSync(process.execPath, [name], { cwd, encoding: 'utf8' }).stdout.trim()).toBe('2');
  }
});
