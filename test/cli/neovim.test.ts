import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, scratch } from '../support/disk';
import { skillText } from '../support/skills';

const minorVersion = /NVIM v0\.(\d+)/.exec(
  spawnSync('nvim', ['--version'], { encoding: 'utf8' }).stdout ?? '',
)?.[1];

const SESSION = `
local function rules()
  return vim.tbl_map(function(found) return found.code or found.user_data.lsp.code end, vim.diagnostic.get(0))
end
vim.wait(20000, function() return #rules() > 0 end)
local seen = { opened = rules() }
local position = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = { line = 2, character = 2 } }
seen.hover = vim.inspect(vim.lsp.buf_request_sync(0, 'textDocument/hover', position, 20000))
vim.api.nvim_buf_set_lines(0, 1, 2, true, { 'name: demo' })
seen.isMended = vim.wait(20000, function() return #rules() == 0 end)
io.stdout:write(vim.fn.json_encode(seen))
`;

test.skipIf(!(Number(minorVersion) >= 7))("the docs' recipe gives Neovim live findings and hovers", () => {
  const [current, older] = [...readFileSync('docs/cli.md', 'utf8').matchAll(/```lua\n(.*?)```/gs)].map(
    ([, code]) => code,
  );
  const cwd = scratch({
    'init.lua': Number(minorVersion) >= 11 ? current : older,
    'session.lua': SESSION,
    'demo/SKILL.md': skillText({ name: 'other' }),
  });
  mkdirSync(join(cwd, 'bin'));
  symlinkSync(CLI, join(cwd, 'bin/skillwright'));
  const { stdout, stderr } = spawnSync(
    'nvim',
    ['--headless', '-n', '-u', 'init.lua', 'demo/SKILL.md', '+luafile session.lua', '+qall!'],
    {
      cwd,
      encoding: 'utf8',
      timeout: 55_000,
      env: { HOME: cwd, PATH: join(cwd, 'bin') + delimiter + process.env.PATH },
    },
  );
  expect(stderr).not.toMatch(/error/i);
  expect(JSON.parse(stdout)).toEqual({
    opened: ['name-matches-folder'],
    hover: expect.stringContaining('What the skill does'),
    isMended: true,
  });
});
