import * as l10n from '@vscode/l10n';
import { FIELDS } from '../../agents/fields';
import type { YamlFault } from '../../parse/yamlFaults';
import { sentences } from '../../text/sentences';
import { consequenceOf, consequenceOfText, type Consequence } from '../consequence';
import type { Rule, RuleContext } from '../rule';
import { explainYamlFault } from '../yamlWording';

/** Each consequence reads the frontmatter twice for each agent, so a file of nothing but faults gets no more than this. */
const MAX_EXPLAINED = 8;

function consequence(context: RuleContext, fault: YamlFault): Consequence {
  const { faults } = context.skill.frontmatter;
  if (!fault.repair)
    return consequenceOf(
      context,
      ({ cause, key }) => cause === 'syntax' && (key === undefined || key === fault.key),
    );
  if (faults.length > MAX_EXPLAINED) return { sentence: '' };
  return consequenceOfText(context, fault.repair.edit);
}

/** Two fields on one line, as in `name: pdf description: Fills forms`. Keys that are everyday words do not count. */
function mayHoldField({ kind, repair }: YamlFault): boolean {
  if (kind === 'tab' || !repair) return false;
  return [...repair.edit.text.matchAll(/(?<![\w-])([\w-]+):\s/g)].some(([, key = '']) => {
    const field = FIELDS.get(key);
    return field !== undefined && (field.inFormat || /[-_]/.test(key));
  });
}

export const invalidYaml: Rule = {
  id: 'invalid-yaml',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t(
      'Each agent treats broken YAML in its own way: some repair it, some drop the skill, and Claude Code may load it with every field lost.',
    ),
  flags: { fields: 'description: Sorts invoices. Use when: the user asks to file them.' },
  passes: { fields: 'description: "Sorts invoices. Use when: the user asks to file them."' },
  *check(context) {
    const { frontmatter, main } = context.skill;
    for (const fault of frontmatter.faults) {
      const { what, advice, fix } = explainYamlFault(fault, main.file, {
        type: FIELDS.get(fault.key ?? '')?.type,
        isInDoubt: !frontmatter.hasCertainBounds || mayHoldField(fault),
      });
      yield {
        span: fault.span,
        message: sentences(what, consequence(context, fault).sentence, advice),
        fixes: fix && [fix],
      };
    }
  },
};
