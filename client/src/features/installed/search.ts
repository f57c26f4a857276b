import type { Overview, SkillRow, StateKind } from '../../../../server/src/protocol';
import { fileNameOf } from '../../text/labels';

const VISIBLE_LENGTH = 70;
const LEAD_IN = 25;
/** "listed" must not find "not listed". */
const NEGATED: ReadonlySet<StateKind> = new Set(['unlisted', 'overlooked', 'loose']);
/** Nearly every skill is so in some agent, so these count only where the row shows them. */
const UNREMARKABLE: ReadonlySet<StateKind> = new Set(['listed', 'unknown']);

/** A state, and the agents that it holds for unless its text tells. */
type State = SkillRow['state'] & { readonly agents?: string };

export interface Match {
  readonly row: SkillRow;
  /** The state that was asked for, where the row shows a worse one. */
  readonly hiddenState?: string;
}

/** What was typed into the filter or Go to Skill. Every word must occur in a name, description, folder or state. */
export class Search {
  readonly #overview: Pick<Overview, 'agents' | 'stateWords'>;
  readonly #terms: string[] = [];
  /** "listed" alone asks for the state, not for descriptions that have the word. */
  readonly #isStateOnly: boolean;

  constructor(overview: Pick<Overview, 'agents' | 'stateWords'>, query: string) {
    this.#overview = overview;
    const states = Object.values(overview.stateWords).map((word) => word.toLowerCase());
    for (const word of query.toLowerCase().split(/\s+/).filter(Boolean)) {
      const phrase = `${this.#terms.at(-1)} ${word}`;
      if (states.some((state) => state.startsWith(phrase))) this.#terms.splice(-1, 1, phrase);
      else this.#terms.push(word);
    }
    this.#isStateOnly = this.#terms.every((term) => states.includes(term));
  }

  /** With `stateInAgent`, no other state of the skill counts. */
  match(row: SkillRow, stateInAgent?: State): Match | undefined {
    const names = namesOf(row);
    const elsewhere = this.#isStateOnly ? [] : [row.description, row.place, pluginTag(row)];
    const text = [...names, ...elsewhere].join('\n').toLowerCase();
    const rest = this.#terms.filter((term) => !term.split(' ').every((word) => text.includes(word)));
    if (rest.length === 0 || fits(stateInAgent ?? row.state, rest)) return { row };
    const state = stateInAgent ? undefined : this.#statesOf(row).find((each) => fits(each, rest));
    if (!state) return undefined;
    return {
      row,
      hiddenState: state.kind === row.state.kind ? undefined : `${state.text} (${state.agents})`,
    };
  }

  /** The matches, those by name first. Equals keep their order. */
  ranked(rows: readonly SkillRow[]): Match[] {
    return rows
      .flatMap((row) => this.match(row) ?? [])
      .map((match) => ({ match, score: this.#scoreOf(match.row) }))
      .sort((a, b) => b.score - a.score)
      .map(({ match }) => match);
  }

  #scoreOf(row: SkillRow): number {
    const names = namesOf(row);
    const asName = this.#terms.join(' ').replaceAll(' ', '-');
    const count = this.#terms.length;
    if (names.includes(asName)) return count + 2;
    if (names.some((name) => name.startsWith(asName))) return count + 1;
    return this.#terms.filter((term) => names.some((name) => name.includes(term))).length;
  }

  #statesOf(row: SkillRow): State[] {
    const { agents, stateWords } = this.#overview;
    return [...new Set(Object.values(row.agents))]
      .filter((kind) => !UNREMARKABLE.has(kind))
      .map((kind) => ({
        kind,
        text: stateWords[kind] ?? kind,
        agents: agents.flatMap(({ id, label }) => (row.agents[id] === kind ? label : [])).join(', '),
      }));
  }
}

/** In lower case. An agent may go by the folder, and calls a plugin's skill `plugin:name`. */
function namesOf({ name, place, plugin }: SkillRow): string[] {
  const own = [name, fileNameOf(place)];
  const qualified = plugin ? own.map((each) => `${plugin.split('@')[0]}:${each}`) : [];
  return [...own, ...qualified].map((each) => each.toLowerCase());
}

function pluginTag({ plugin }: SkillRow): string {
  return plugin ? `plugin:${plugin}` : '';
}

/** An agent's name only narrows a state: alone, "code" would find nearly every skill. */
function fits({ kind, text, agents = '' }: State, terms: readonly string[]): boolean {
  const words = text.toLowerCase();
  const others = terms.filter((term) => !(NEGATED.has(kind) ? words.startsWith(term) : words.includes(term)));
  return (
    others.length < terms.length && others.every((term) => `${words} ${agents.toLowerCase()}`.includes(term))
  );
}

/** The picker shows one line, so a match further on is brought into view. */
export function excerpt(description: string, query: string): string {
  const at = description.toLowerCase().indexOf(query.trim().toLowerCase().split(/\s+/)[0]!);
  if (at < VISIBLE_LENGTH) return description;
  const space = description.indexOf(' ', at - LEAD_IN);
  return `…${description.slice(space >= 0 && space < at ? space + 1 : at)}`;
}
