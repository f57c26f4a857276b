import { parseArgs } from 'node:util';
import * as l10n from '@vscode/l10n';
import { resolve } from 'pathe';
import { Files, finish } from '../../core/files/files';
import { InstalledCache } from '../../core/installed/cache';
import { contextBudgets } from '../../core/installed/contextBudget';
import { measureAll } from '../../core/installed/rows';
import { agentStatesOf } from '../../core/installed/state';
import { takeInventory } from '../../core/installed/takeInventory';
import { Scanner } from '../../core/project/scan';
import { isInside } from '../../core/text/paths';
import { figure, quoted } from '../../core/text/wording';
import { diskFileSystem } from '../../node/diskFileSystem';
import { thisMachine } from '../../node/machine';
import { EXIT, oneOf, print, printJson, tell, type Command } from '../command';
import { installedJson, type InstalledReport } from '../formats/installedJson';
import { installedTable } from '../formats/installedTable';

/** Keeps a run in a huge folder short. The roots that agents read at once never depend on this search. */
const MAX_SEARCHED_FOLDERS = 20_000;

export const command: Command = {
  get help() {
    return l10n.t(`Usage: skillwright list [--format text|json] [--all] [--context <tokens>] [--with-descriptions]

Shows the skills that are installed, seen from the working folder and your home:
which agent sees each, which copy wins, and what the listings cost. The project
is taken to be trusted.

  --all                Also the skills below this folder that no agent would find
  --context <tokens>   The context size, for budgets that are a share of it
  --with-descriptions  Count descriptions for an agent that leaves them out by default

Example:
  skillwright list --context 200000`);
  },
  run(args) {
    const { values } = parseArgs({
      args,
      options: {
        format: { type: 'string', default: 'text' },
        all: { type: 'boolean' },
        context: { type: 'string' },
        'with-descriptions': { type: 'boolean' },
      },
    });
    const format = oneOf('--format', values.format, ['text', 'json']);
    if (values.context !== undefined && !/^[1-9]\d{0,9}$/.test(values.context))
      throw new Error(
        l10n.t('--context takes a number of tokens, such as 200000, not {value}.', {
          value: quoted(values.context),
        }),
      );
    const budgetOptions = {
      contextSize: values.context === undefined ? undefined : Number(values.context),
      withDescriptions: values['with-descriptions'],
    };

    const machine = thisMachine();
    const files = new Files(diskFileSystem);
    const folder = resolve();
    // Below a home folder lie other projects and agents' caches, which are no part of this one.
    const holdsHome = isInside(diskFileSystem.realPath(machine.home) ?? machine.home, folder);
    const skillsBelow =
      values.all || !holdsHome
        ? skillsUnder(files, folder, values.all ? Infinity : MAX_SEARCHED_FOLDERS)
        : [];
    const cache = new InstalledCache(files);
    const inventory = finish(
      takeInventory(cache, {
        machine,
        projectFolders: [folder],
        skillsBelow,
        extraFolders: [],
        budgetOptions,
      }),
    );
    finish(measureAll(cache, inventory));
    const report: InstalledReport = {
      cache,
      inventory,
      skills: [...inventory.skills.values()].filter(
        (skill) => values.all || agentStatesOf(inventory, skill).length > 0,
      ),
      budgets: finish(contextBudgets(inventory, () => budgetOptions)),
    };

    if (format === 'json') printJson(installedJson(report));
    else print(installedTable(report));
    for (const { message } of inventory.troubles) tell(message);
    return EXIT.ok;
  },
};

function skillsUnder(files: Files, folder: string, maxFolders: number): readonly string[] {
  const { roots, isCutShort } = finish(new Scanner(files, folder, maxFolders).scan());
  if (isCutShort)
    tell(
      l10n.t("Only {count} folders were searched for sub-projects' skills. Pass --all to search them all.", {
        count: figure(maxFolders),
      }),
    );
  return roots;
}
