/** Bounds on what is read, all far above real skills. Past one, Skillwright says so and reads no further. */
export const LIMITS = {
  fileBytes: 2_000_000,
  frontmatterLength: 32_000,
  frontmatterLines: 1_000,
  frontmatterDepth: 40,
  filesPerSkill: 5_000,
  scanDepth: 24,
} as const;
