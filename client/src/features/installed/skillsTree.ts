import {
  commands,
  ConfigurationTarget,
  EventEmitter,
  window,
  workspace,
  type ExtensionContext,
  type TreeDataProvider,
  type TreeItem,
  type TreeView,
} from 'vscode';
import {
  SkillDetailsRequest,
  SkillFilesRequest,
  type Overview,
  type SkillDetails,
} from '../../../../server/src/protocol';
import { latestOnly } from '../../editor/latestOnly';
import { inert, registerCommand } from '../../editor/notify';
import type { InstalledSkills } from './installedSkills';
import { itemOf } from './skillItems';
import { matching, topNodes, type Node, type SkillNode } from './skillNodes';
import { gathered, tooltipOf } from './skillTooltip';

const VIEW_ID = 'skillwright.skills';

class SkillsTree implements TreeDataProvider<Node> {
  readonly #installed: InstalledSkills;
  readonly #changed = new EventEmitter<void>();
  readonly onDidChangeTreeData = this.#changed.event;
  readonly view: TreeView<Node>;
  #overview?: Promise<Overview>;
  #filter = '';

  constructor(installed: InstalledSkills) {
    this.#installed = installed;
    this.view = window.createTreeView(VIEW_ID, { treeDataProvider: this, showCollapseAll: true });
  }

  get filter(): string {
    return this.#filter;
  }

  set filter(text: string) {
    this.#filter = text.trim();
    void commands.executeCommand('setContext', 'skillwright.isFiltered', this.#filter !== '');
    this.#changed.fire();
  }

  /** A hidden tree asks for nothing: the editor calls `getChildren` when it is shown again. */
  refresh(): void {
    this.#overview = undefined;
    this.#changed.fire();
  }

  getTreeItem(node: Node): TreeItem {
    return itemOf(node);
  }

  async getChildren(node?: Node): Promise<Node[]> {
    if (!node) return this.#top();
    if (node.kind === 'skill') return this.#inside(node);
    return node.kind === 'group' ? [...node.children] : [];
  }

  async resolveTreeItem(item: TreeItem, node: Node): Promise<TreeItem> {
    const details = node.kind === 'skill' && (await this.#detailsOf(node));
    if (details) item.tooltip = tooltipOf(node.row, details);
    return item;
  }

  async #top(): Promise<Node[]> {
    let overview: Overview;
    try {
      overview = await (this.#overview ??= this.#installed.overview());
    } catch {
      this.#overview = undefined;
      this.view.message = 'The skills could not be listed. Run "Skillwright: Show Log" for the reason.';
      return [];
    }
    const { skills, troubles, isComplete } = overview;
    const filter = this.#filter;
    this.view.message = filter
      ? `${matching(skills, filter).length} of ${skills.length} skills match "${inert(filter)}".`
      : undefined;
    void commands.executeCommand(
      'setContext',
      'skillwright.hasNoSkills',
      isComplete && skills.length + troubles.length === 0,
    );
    return topNodes(overview, {
      filter,
      byAgent: workspace.getConfiguration('skillwright').get('groupBy') === 'agent',
    });
  }

  #detailsOf({ uri }: SkillNode): Promise<SkillDetails | null> {
    return this.#installed.server.request(SkillDetailsRequest, { uri: uri.toString() });
  }

  async #inside(node: SkillNode): Promise<Node[]> {
    const { id, uri, row, agent } = node;
    const [details, files] = await Promise.all([
      this.#detailsOf(node),
      this.#installed.server.request(SkillFilesRequest, { uri: uri.toString() }),
    ]);
    if (!details) return [];
    const odd = details.agents.filter(
      (state) => state.kind !== 'listed' && (agent ? state.agent === agent : state.kind !== 'unknown'),
    );
    const remarks =
      odd.length === 0 && row.fault && !agent
        ? [{ kind: 'rejected' as const, label: 'Broken', reason: row.fault }]
        : gathered(odd);
    const main = {
      label: row.file.slice(row.file.lastIndexOf('/') + 1),
      file: row.file,
      tokens: row.tokens.body,
    };
    return [
      ...remarks.map((state): Node => ({ kind: 'remark', id: `${id}\0remark:${state.label}`, state })),
      ...details.copies.map((copy): Node => ({
        kind: 'copy',
        id: `${id}\0copy:${copy.path}`,
        copy,
        of: uri,
      })),
      ...[main, ...files].map((part): Node => ({ kind: 'file', id: `${id}\0file:${part.file}`, part })),
    ];
  }
}

/** Filters as the user types. Escape brings back the filter there was. */
function askForFilter(tree: SkillsTree): void {
  const input = window.createInputBox();
  let kept = tree.filter;
  input.title = 'Filter Skills';
  input.placeholder = 'Words from a name, description, folder or state, such as "pdf" or "shadowed"';
  input.value = kept;
  input.onDidChangeValue((text) => (tree.filter = text));
  input.onDidAccept(() => {
    kept = input.value;
    input.hide();
  });
  input.onDidHide(() => {
    tree.filter = kept;
    input.dispose();
  });
  input.show();
}

/** Writes where the setting is decided, so that the command always shows. */
function groupBy(choice: 'scope' | 'agent'): Thenable<void> {
  const settings = workspace.getConfiguration('skillwright');
  const isSetInWorkspace = settings.inspect('groupBy')?.workspaceValue !== undefined;
  return settings.update(
    'groupBy',
    choice,
    isSetInWorkspace ? ConfigurationTarget.Workspace : ConfigurationTarget.Global,
  );
}

export function registerSkillsTree(context: ExtensionContext, installed: InstalledSkills): void {
  const tree = new SkillsTree(installed);
  context.subscriptions.push(
    tree.view,
    installed.onDidChange(latestOnly(async () => tree.refresh())),
    registerCommand('skillwright.refreshSkills', () => installed.overview(true).then(() => {})),
    registerCommand('skillwright.filterSkills', async () => {
      if (!tree.view.visible) await commands.executeCommand(`${VIEW_ID}.focus`);
      askForFilter(tree);
    }),
    registerCommand('skillwright.clearFilter', () => (tree.filter = '')),
    registerCommand('skillwright.groupByAgent', () => groupBy('agent')),
    registerCommand('skillwright.groupByScope', () => groupBy('scope')),
  );
}
