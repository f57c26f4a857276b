/** The little that is kept of a skill to compare it with the others in its project. */
export interface SkillSummary {
  readonly root: string;
  readonly project: string;
  readonly name: string;
  readonly description: string;
}

export interface Neighbours {
  /** Other skills of the project with this one's name. */
  readonly sameName: readonly SkillSummary[];
  /** Other skills of the project whose description is nearly this one's. */
  readonly alike: readonly SkillSummary[];
}
