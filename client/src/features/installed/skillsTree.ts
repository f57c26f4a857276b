import { isDeepStrictEqual } from 'node:util';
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

const isByAgent = (): boolean => workspace.getConfiguration('skillwright').get('groupBy') === 'agent';

class SkillsTree implements TreeDataProvider<Node> {
  readonly #server: Server;
  readonly #changed = new EventEmitter<Node[] | void>();
  readonly onDidChangeTreeData = this.#changed.event;
  readonly view: TreeView<Node>;
  #overview?: Promise<Overview>;
  #filter = '';
  /** What the rows were last drawn from. */
  #drawn?: { readonly overview: Overview; readonly byAgent: boolean };
  /** The rows that show more than the overview tells: a tooltip, or what is inside. */
  readonly #detailed = new Set<Node>();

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
  async refresh(): Promise<void> {
    // From the event until the new rows are there, a row's menu has no subject, so the answer is awaited first.
    const overview = this.view.visible ? await overviewOf(this.#server).catch(() => undefined) : undefined;
    this.#overview = overview && Promise.resolve(overview);
    if (!overview || !isDeepStrictEqual(this.#drawn, { overview, byAgent: isByAgent() }))
      this.#changed.fire();
    else if (this.#detailed.size > 0) this.#changed.fire([...this.#detailed]);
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
    this.#drawn = undefined;
    this.#detailed.clear();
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
    const byAgent = isByAgent();
    const nodes = topNodes(overview, { filter, byAgent });
    this.#drawn = { overview, byAgent };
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

  #detailsOf(node: SkillNode): Promise<SkillDetails | null> {
    this.#detailed.add(node);
    return this.#server.request(SkillDetailsRequest, { uri: node.uri });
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
      latestOnly(() => tree.refresh()),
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
