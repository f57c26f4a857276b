import * as l10n from '@vscode/l10n';
import { textFix, type Fix } from '../../changes/change';
import type { FenceFault } from '../../parse/fences';
import { yamlString } from '../../parse/yamlQuote';
import type { Skill } from '../../skill/skill';
import { insertAt } from '../../text/edit';
import { sentences } from '../../text/sentences';
import { quoted } from '../../text/wording';
import { consequenceInFile } from '../consequence';
import type { Rule } from '../rule';

const FIELDS = 'name: demo\ndescription: Sorts invoices. Use when asked to file them.\n';

function describeBadFence(typed: string, isOpening: boolean): string {
  const fence = quoted(typed);
  if (/[^\S \t]|\u200b/.test(typed))
    return isOpening
      ? l10n.t('{fence}, with its no-break or invisible space, does not open frontmatter.', { fence })
      : l10n.t('{fence}, with its no-break or invisible space, does not close frontmatter.', { fence });
  return isOpening
    ? l10n.t('{fence} does not open frontmatter.', { fence })
    : l10n.t('{fence} does not close frontmatter.', { fence });
}

function explain(fault: FenceFault, skill: Skill): { what: string; advice: string; fix?: Fix } {
  const { file, bodyStart } = skill.main;
  const { isEndInDoubt, faults } = skill.frontmatter;
  const text = file.slice(fault.span);
  switch (fault.kind) {
    case 'link-stub':
      return {
        what: l10n.t(
          'This file holds only the path {text}: it looks like a Git symbolic link checked out as text.',
          { text: quoted(text) },
        ),
        advice: l10n.t('Check it out again with core.symlinks=true, or copy the real file here.'),
      };
    case 'absent':
      return {
        what: l10n.t('This file has no frontmatter.'),
        advice: l10n.t('Start it with a name and a description between two --- lines.'),
        fix: textFix(
          l10n.t('Add frontmatter'),
          false,
          file,
          insertAt(0, `---\nname: ${yamlString(skill.folderName)}\ndescription: \n---\n\n`),
        ),
      };
    case 'text-above': {
      const moved = `${/[\r\n]$/.test(file.text.slice(0, bodyStart)) ? '' : '\n'}${text}`;
      const removal = { span: fault.span, text: '' };
      return text.trim()
        ? {
            what: l10n.t('Text stands above the opening ---.'),
            advice: l10n.t('The frontmatter must start on line 1.'),
            fix: textFix(
              l10n.t('Move the text below the frontmatter'),
              !isEndInDoubt && text.replace(/<!--[^]*?-->/g, '').trim() === '',
              file,
              removal,
              insertAt(bodyStart, moved),
            ),
          }
        : {
            what: l10n.t('A blank line stands above the opening ---.'),
            advice: l10n.t('The frontmatter must start on line 1.'),
            fix: textFix(l10n.t('Remove the blank line'), true, file, removal),
          };
    }
    case 'no-opening':
      return {
        what: l10n.t('The frontmatter has no opening ---.'),
        advice: l10n.t('Add it as line 1.'),
        fix: textFix(l10n.t('Add the opening ---'), !isEndInDoubt, file, insertAt(0, '---\n')),
      };
    case 'no-closing': {
      const fence = `${/[\r\n]/.test(file.text[fault.insertAt - 1] ?? '') ? '' : '\n'}---\n`;
      // With another fault in the fields, or with no description yet, where they end is a guess.
      const isCertain =
        !isEndInDoubt &&
        faults.every(({ kind }) => kind === 'colon') &&
        skill.frontmatter.text('description') !== undefined &&
        skill.frontmatter.entries.at(-1)?.value.type !== 'null';
      return {
        what: l10n.t('The opening --- is never closed.'),
        advice: l10n.t('Add --- after the last field.'),
        fix: textFix(l10n.t('Close the frontmatter'), isCertain, file, insertAt(fault.insertAt, fence)),
      };
    }
    default:
      return {
        what: describeBadFence(text, fault.kind === 'bad-opening'),
        advice: l10n.t('Write YAML between two lines of exactly three hyphens.'),
        fix:
          skill.frontmatter.span &&
          textFix(l10n.t('Replace it with ---'), !isEndInDoubt && !/\w/.test(text), file, {
            span: fault.span,
            text: '---',
          }),
      };
  }
}

export const frontmatterFences: Rule = {
  id: 'frontmatter-fences',
  subject: 'skill',
  severity: 'error',
  why: () =>
    l10n.t(
      'Frontmatter starts on line 1 with `---` and ends with another `---`. Otherwise agents read none of it.',
    ),
  flags: { files: { 'SKILL.md': `<!-- Generated -->\n---\n${FIELDS}---\n` } },
  passes: { files: { 'SKILL.md': `---\n${FIELDS}---\n<!-- Generated -->\n` } },
  *check(context) {
    const { frontmatter, main } = context.skill;
    const fault = frontmatter.fenceFault;
    if (!fault) return;
    const { what, advice, fix } = explain(fault, context.skill);
    const { sentence } = consequenceInFile(
      context,
      ({ cause, key }) => cause === 'fence' && key === undefined,
    );
    const span = fault.kind === 'text-above' ? main.file.lines.spanOf(0) : fault.span;
    yield { span, message: sentences(what, sentence, advice), fixes: fix && [fix] };
  },
};
