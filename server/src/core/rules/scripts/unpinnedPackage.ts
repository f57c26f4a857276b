import * as l10n from '@vscode/l10n';
import { spanAt } from '../../text/span';
import { quoted } from '../../text/wording';
import type { Rule } from '../rule';

/** Plain `npx tool` mostly runs the project's own copy. With `-y`, and always with uvx, it is fetched. */
const FETCHED = /(?:npx +(?:-y|--yes)|uvx) +(@?[a-z][\w./-]*(?:@latest)?)(?![\w./@=:-])/;

export const unpinnedPackage: Rule = {
  id: 'unpinned-package',
  subject: 'skill',
  severity: 'info',
  why: () =>
    l10n.t(
      'A one-off `npx -y` or `uvx` command without a version runs whatever is published that day. Reported once for a skill.',
    ),
  flags: { body: 'Run `npx -y prettier --check .`.' },
  passes: { body: 'Run `npx -y prettier@3.3.3 --check .`.' },
  *check({ skill: { main } }) {
    const match = FETCHED.exec(main.body);
    if (!match) return;
    const span = spanAt(main.bodyStart + match.index + match[0].length - match[1]!.length, match[1]!.length);
    if (!main.markdown.codeBlockAt(span.start) && !main.markdown.codeSpanAt(span.start)) return;
    yield {
      span,
      message: l10n.t(
        '{name} is fetched in whatever version is newest, so the skill can change under you. Pin one, as in name@1.2.3.',
        { name: quoted(match[1]!) },
      ),
    };
  },
};
