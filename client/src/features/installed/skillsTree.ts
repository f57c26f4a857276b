import {
  commands,
  ConfigurationTarget,
  EventEmitter,
  l10n,
  MarkdownString,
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
import { onDidChangeInstalled, overviewOf } from '../../connection/installedSkills';
import type { Server } from '../../connection/server';
import { latestOnly } from '../../editor/latestOnly';
import { registerCommand } from '../../editor/notify';
import { inert } from '../../text/inert';
import { nodesInside, skillCountIn, topNodes, type Node, type SkillNode } from './skillNodes';
import { tooltipOf } from './skillTooltip';
import { toTreeItem } from './treeItem';

const VIEW_ID = 'skillwright.skills';

class SkillsTree implements TreeDataProvider<Node> {
  readonly #server: Server;
  readonly #changed = new EventEmitter<void>();
  readonly onDidChangeTreeData = this.#changed.event;
  readonly view: TreeView<Node>;
  #overview?: Promise<Overview>;
  #filter = '';

  constructor(server: Server) {
    this.#server = server;
    this.view = window.createTreeView(VIEW_ID, { treeDataProvider: this, showCollapseAll: true });
  }

  get filter(): string {
    return this.#filter;
  }

  set filter(text: string) {
    if (text.trim() === this.#filter) return;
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
    return toTreeItem(node);
  }

  async getChildren(node?: Node): Promise<Node[]> {
    if (!node) return this.#top();
    if (node.kind === 'skill') return this.#inside(node);
    return node.kind === 'group' ? [...node.children] : [];
  }

  async resolveTreeItem(item: TreeItem, node: Node): Promise<TreeItem> {
    const details = node.kind === 'skill' && (await this.#detailsOf(node));
    if (details) item.tooltip = new MarkdownString(tooltipOf(node.row, details));
    return item;
  }

  async #top(): Promise<Node[]> {
    let overview: Overview;
    try {
      overview = await (this.#overview ??= overviewOf(this.#server));
    } catch {
      this.#overview = undefined;
      this.view.message = l10n.t(
        'The skills could not be listed. Run "Skillwright: Show Log" for the reason.',
      );
      return [];
    }
    const { skills, troubles, isComplete } = overview;
    const filter = this.#filter;
    const nodes = topNodes(overview, {
      filter,
      byAgent: workspace.getConfiguration('skillwright').get('groupBy') === 'agent',
    });
    this.view.message = filter
      ? l10n.t('{count} of {total} skills match "{filter}".', {
          count: skillCountIn(nodes),
          total: skills.length,
          filter: inert(filter),
        })
      : undefined;
    void commands.executeCommand(
      'setContext',
      'skillwright.hasNoSkills',
      isComplete && skills.length + troubles.length === 0,
    );
    return nodes;
  }

  #detailsOf({ uri }: SkillNode): Promise<SkillDetails | null> {
    return this.#server.request(SkillDetailsRequest, { uri });
  }

  async #inside(node: SkillNode): Promise<Node[]> {
    const [details, files] = await Promise.all([
      this.#detailsOf(node),
      this.#server.request(SkillFilesRequest, { uri: node.uri }),
    ]);
    return details ? nodesInside(node, details, files) : [];
  }
}

/** Filters as the user types. Escape brings back the filter there was. */
function askForFilter(tree: SkillsTree): void {
  const input = window.createInputBox();
  let kept = tree.filter;
  input.title = l10n.t('Filter Skills');
  input.placeholder = l10n.t('Words from a name, description, folder or state, such as "pdf" or "shadowed"');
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

export function registerSkillsTree(context: ExtensionContext, server: Server): void {
  const tree = new SkillsTree(server);
  context.subscriptions.push(
    tree.view,
    onDidChangeInstalled(
      server,
      latestOnly(async () => tree.refresh()),
    ),
    registerCommand('skillwright.refreshSkills', async () => {
      await overviewOf(server, true);
    }),
    registerCommand('skillwright.filterSkills', async () => {
      if (!tree.view.visible) await commands.executeCommand(`${VIEW_ID}.focus`);
      askForFilter(tree);
    }),
    registerCommand('skillwright.clearFilter', () => (tree.filter = '')),
    registerCommand('skillwright.groupByAgent', () => groupBy('agent')),
    registerCommand('skillwright.groupByScope', () => groupBy('scope')),
  );
}
