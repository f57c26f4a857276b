import type { Command } from '../command';

export const command: Command = {
  help: '',
  run() {
    throw new Error('This command is not built yet.');
  },
};
