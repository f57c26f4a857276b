import type { AgentId } from '../agents/types';
import type { Change, Fix } from '../changes/change';
import type { Config, Settings } from '../config/config';
import type { Targets } from '../config/targets';
import type { Neighbours } from '../skill/neighbours';
import type { Skill } from '../skill/skill';
import type { Span } from '../text/span';
import type { TextFile } from '../text/textFile';

export type Severity = 'error' | 'warning' | 'info';

export interface RuleContext {
  readonly skill: Skill;
  readonly settings: Settings;
  readonly targets: Targets;
  readonly neighbours: Neighbours;
  /** Adds a key to `allowedKeys` in skillwright.json; absent where that file cannot be edited. */
  readonly allowKey?: (key: string) => Change;
}

/** What a rule can be about, and what it is given to check. Each subject has one function in lint.ts that runs its rules. */
export interface ContextBySubject {
  readonly skill: RuleContext;
  readonly config: Config;
}

export type Subject = keyof ContextBySubject;

export interface Report {
  /** The subject's own file, such as SKILL.md, unless given. */
  readonly file?: TextFile;
  readonly span: Span;
  /** What is wrong, what happens, and what to do. */
  readonly message: string;
  /** The rule's own unless given. */
  readonly severity?: Severity;
  /** Best first. A function where merely listing them takes work; those are only ever offered. */
  readonly fixes?: readonly Fix[] | (() => readonly Fix[]);
}

/** A skill for the docs, given by how it differs from a sound one named `demo`. A test lints each. */
export interface Example {
  readonly folder?: string;
  /** Frontmatter lines. A sound name and description are added unless these set them. */
  readonly fields?: string;
  readonly body?: string;
  /** Other files by their path from the skill's folder. One named SKILL.md replaces the main file. */
  readonly files?: Readonly<Record<string, string>>;
  /** Symbolic links by their path, each with its target. The file that was there moves to the target. */
  readonly links?: Readonly<Record<string, string>>;
  readonly agent?: AgentId;
}

export interface Rule<About extends Subject = 'skill'> {
  readonly id: string;
  readonly subject: About;
  /** The highest it reports at by default. */
  readonly severity: Severity;
  readonly why: () => string;
  readonly flags: Example;
  readonly passes: Example;
  check(context: ContextBySubject[About]): Iterable<Report>;
}

export type AnyRule = { [About in Subject]: Rule<About> }[Subject];
