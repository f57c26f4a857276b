import * as l10n from '@vscode/l10n';
import { respell } from '../../changes/respell';
import { languageOf } from '../../parse/markdown';
import { gradeOf } from '../../skill/grade';
import type { Mention } from '../../skill/mentions';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';
import { byCause, checkedMentions } from './checkedMentions';
import { rewriteAll } from './rewrite';

const files = { 'scripts/sort.py': 'print()\n' };

/** A variable already follows the installation, and a settings file, as for a hook, needs the full path. */
function isAvoidable({ prefix, document, span }: Mention): boolean {
  const block = document.markdown.codeBlockAt(span.start);
  return !/\$(?!\{?HOME\b)/.test(prefix) && !(block && /^(?:json[c5]?|ya?ml|toml)$/.test(languageOf(block)));
}

export const installPath: Rule = {
  id: 'install-path',
  subject: 'skill',
  severity: 'warning',
  why: () =>
    l10n.t(
      "A path through one install location breaks in every other. Agents are told the skill's folder, so a path from there always works.",
    ),
  flags: { body: 'Run `python3 ~/.claude/skills/demo/scripts/sort.py`.', files },
  passes: { body: 'Run `python3 scripts/sort.py`.', files },
  *check({ skill }) {
    const hardCoded = checkedMentions(skill)
      .filter(
        ({ base, state, target }) => base === 'install' && state === 'file' && target !== skill.main.path,
      )
      .filter((mention) => isAvoidable(mention) && gradeOf(mention, skill) !== 'possible');
    const groups = byCause(hardCoded, ({ prefix }) => prefix);
    // An author who lists the places of several agents has thought of this.
    for (const group of groups.length < 3 ? groups : []) {
      const [{ document, span, prefix, target }] = group;
      yield {
        file: document.file,
        span,
        message:
          group.length > 1
            ? l10n.t(
                "This path to the skill's own file works only when the skill is installed at {prefix} ({count} mentions). Write {path}.",
                { prefix: quoted(prefix), count: group.length, path: quoted(target) },
              )
            : l10n.t(
                "This path to the skill's own file works only when the skill is installed at {prefix}. Write {path}.",
                { prefix: quoted(prefix), path: quoted(target) },
              ),
        fixes: [
          rewriteAll(l10n.t("Start the path at the skill's folder"), group, (mention) =>
            respell(
              { ...mention, base: mention.link ? 'document' : 'root', prefix: '' },
              skill,
              mention.target,
            ),
          ),
        ],
      };
    }
  },
};
