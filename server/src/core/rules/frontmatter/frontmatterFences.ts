import { textFix, type Fix } from '../../changes/change';
import type { FenceFault } from '../../parse/fences';
import { yamlString } from '../../parse/yamlQuote';
import type { Skill } from '../../skill/skill';
import { insertAt } from '../../text/edit';
import { quoted } from '../../text/wording';
import { consequenceInFile } from '../consequence';
import type { Rule } from '../rule';

const FIELDS = 'name: demo\ndescription: Sorts invoices. Use when asked to file them.\n';

function explain(fault: FenceFault, skill: Skill): { what: string; advice: string; fix?: Fix } {
  const { file, bodyStart } = skill.main;
  const { isEndInDoubt, faults } = skill.frontmatter;
  const text = file.slice(fault.span);
  switch (fault.kind) {
    case 'link-stub':
      return {
        what: `This file holds only the path ${quoted(text)}: it looks like a Git symbolic link checked out as text.`,
        advice: 'Check it out again with core.symlinks=true, or copy the real file here.',
      };
    case 'absent':
      return {
        what: 'This file has no frontmatter.',
        advice: 'Start it with a name and a description between two --- lines.',
        fix: textFix(
          'Add frontmatter',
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
            what: 'Text stands above the opening ---.',
            advice: 'The frontmatter must start on line 1.',
            fix: textFix(
              'Move the text below the frontmatter',
              !isEndInDoubt && text.replace(/<!--[^]*?-->/g, '').trim() === '',
              file,
              removal,
              insertAt(bodyStart, moved),
            ),
          }
        : {
            what: 'A blank line stands above the opening ---.',
            advice: 'The frontmatter must start on line 1.',
            fix: textFix('Remove the blank line', true, file, removal),
          };
    }
    case 'no-opening':
      return {
        what: 'The frontmatter has no opening ---.',
        advice: 'Add it as line 1.',
        fix: textFix('Add the opening ---', !isEndInDoubt, file, insertAt(0, '---\n')),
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
        what: 'The opening --- is never closed.',
        advice: 'Add --- after the last field.',
        fix: textFix('Close the frontmatter', isCertain, file, insertAt(fault.insertAt, fence)),
      };
    }
    default:
      return {
        what: `${quoted(text)}${/[^\S \t]|\u200b/.test(text) ? ', with its no-break or invisible space,' : ''} does not ${fault.kind === 'bad-opening' ? 'open' : 'close'} frontmatter.`,
        advice: 'Write YAML between two lines of exactly three hyphens.',
        fix:
          skill.frontmatter.span &&
          textFix('Replace it with ---', !isEndInDoubt && !/\w/.test(text), file, {
            span: fault.span,
            text: '---',
          }),
      };
  }
}

export const frontmatterFences: Rule = {
  id: 'frontmatter-fences',
  severity: 'error',
  why: 'Frontmatter starts on line 1 with `---` and ends with another `---`. Otherwise agents read none of it.',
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
    yield { span, message: `${what}${sentence} ${advice}`, fixes: fix && [fix] };
  },
};
