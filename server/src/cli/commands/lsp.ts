import { join } from 'node:path';
import * as l10n from '@vscode/l10n';
import { EXIT, type Command } from '../command';

export const command: Command = {
  get help() {
    return l10n.t(`Usage: skillwright lsp --stdio

Runs the language server on standard input and output, for any editor that speaks LSP.`);
  },
  run(args) {
    if (args.length === 0) process.argv.push('--stdio');
    // The server is a bundle of its own, so that the other commands do not load it.
    module.require(join(__dirname, 'server.js'));
    return EXIT.ok;
  },
};
