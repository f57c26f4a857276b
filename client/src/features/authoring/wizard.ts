// Steps with Back. They meet the user only through `Prompts`, so they run without an editor too.
import type { InputCheck, RequestType } from '../../../../server/src/protocol';
import { inert } from '../../text/inert';

export type Outcome = 'next' | 'back' | 'cancel';

export interface Frame {
  readonly title: string;
  readonly step: number;
  readonly totalSteps: number;
}

export type Step = (frame: Frame) => Promise<Outcome>;

export interface TextQuestion {
  readonly prompt: string;
  readonly placeholder: string;
  readonly value: string;
  /** Called on every edit, so that Back keeps what was typed. */
  readonly keep: (text: string) => void;
  readonly judge: (text: string) => InputCheck | Promise<InputCheck>;
}

export interface PickRow {
  readonly label: string;
  readonly description?: string;
  readonly detail?: string;
  /** The heading above a run of rows. */
  readonly group?: string;
}

export interface PickQuestion<Item> {
  readonly placeholder: string;
  readonly items: readonly Item[];
  /** The items that start out active, or ticked. */
  readonly isCurrent: (item: Item) => boolean;
  readonly canSelectMany?: boolean;
  /** Gets the choice on accepting, and also on Back: what is ticked, or else the active item. */
  readonly keep: (items: readonly Item[]) => void;
  /** Why an item cannot be accepted. */
  readonly problemWith?: (item: Item) => string | undefined;
}

export interface Prompts {
  askText(frame: Frame, question: TextQuestion): Promise<Outcome>;
  askPick<Item extends PickRow>(frame: Frame, question: PickQuestion<Item>): Promise<Outcome>;
  /** Gives the URI of a file that the user browses to. */
  askFile(title: string): Promise<string | undefined>;
  warn(message: string): void;
  showFailure(error: unknown): void;
}

/** Whom a wizard talks to. */
export interface Parties {
  readonly prompts: Prompts;
  readonly server: {
    request<Params, Result>(type: RequestType<Params, Result>, params: NoInfer<Params>): Promise<Result>;
  };
}

export type Writable<Fields> = { -readonly [Key in keyof Fields]: Fields[Key] };

/**
 * Runs the steps in order, with Back, and then `finish`. Undefined if the user escapes. After a failure the step before
 * it comes back, so that no answer is lost. `steps` is asked afresh each time, as an answer may add or drop later ones.
 */
export async function runSteps<Result>(
  prompts: Prompts,
  title: string,
  steps: () => readonly Step[],
  finish: () => Promise<Result>,
): Promise<Result | undefined> {
  let index = 0;
  while (true) {
    const step = steps()[index];
    try {
      if (!step) return await finish();
      const outcome = await step({ title: inert(title), step: index + 1, totalSteps: steps().length });
      if (outcome === 'cancel') return undefined;
      index += outcome === 'next' ? 1 : -1;
    } catch (error) {
      if (index === 0) throw error;
      prompts.showFailure(error);
      index--;
    }
  }
}
