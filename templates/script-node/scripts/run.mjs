#!/usr/bin/env node
import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';

const USAGE = `Usage: ${basename(process.argv[1])} [--dry-run] [FILE...]

Adds a final newline to each file that lacks one, and prints the files it changes.

  --dry-run   print what would change, and write nothing
  --help      show this help`;

// Replace these two functions with your own work. A second run should find nothing to do.
function needsChange(file) {
  return /[^\n]$/.test(readFileSync(file, 'utf8'));
}

function change(file) {
  appendFileSync(file, '\n');
}

function main() {
  const { values, positionals: files } = parseArgs({
    options: { 'dry-run': { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
    allowPositionals: true,
  });
  if (values.help) return console.log(USAGE);
  for (const file of files) {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`${file} is not a file`);
  }

  const pending = [...new Set(files)].filter(needsChange);
  for (const file of pending) {
    if (!values['dry-run']) change(file);
    console.log(file);
  }
  console.error(`${values['dry-run'] ? 'Would change' : 'Changed'} ${pending.length} of ${files.length} files.`);
}

try {
  main();
} catch (error) {
  console.error(`${error.message}. See --help.`);
  process.exitCode = 2;
}
