import { plainTitle } from '../parse/anchors';
import { Frontmatter } from '../parse/frontmatter';
import { Markdown, type Heading } from '../parse/markdown';
import { toValidName } from '../skill/name';
import { TextFile } from '../text/textFile';
import { frontmatterHead, titleOf, withLineFeeds, type Identity, type MainText } from './template';

/** Text that is to become a skill's body. A whole prompt file may bring frontmatter of its own. */
function readPrompt(prompt: string): { frontmatter?: Frontmatter; body: string; heading?: Heading } {
  const { text } = new TextFile('', withLineFeeds(prompt));
  const parsed = text.startsWith('---\n') ? new Frontmatter(text) : undefined;
  const frontmatter = parsed?.text('description') && !parsed.fenceFault ? parsed : undefined;
  const body = text
    .slice(frontmatter?.bodyStart)
    .replace(/^\s*\n/, '')
    .trimEnd();
  const [first] = new Markdown(new TextFile('', body), 0).headings;
  return { frontmatter, body, heading: first?.span.start === 0 ? first : undefined };
}

/** The name and description that a prompt suggests; either may be empty. */
export function identityIn(prompt: string): Identity {
  const { frontmatter, heading } = readPrompt(prompt);
  return {
    name: toValidName(frontmatter?.text('name')?.value ?? plainTitle(heading?.title ?? '')),
    description: frontmatter?.text('description')?.value.trim() ?? '',
  };
}

/** A SKILL.md whose body is the prompt as typed, under a title if it has none. */
export function mainFromPrompt(prompt: string, identity: Identity): MainText {
  const { body, heading } = readPrompt(prompt);
  const title = heading ? '' : `# ${titleOf(identity.name)}\n\n`;
  return { text: `${frontmatterHead(identity)}---\n\n${title}${body}\n`, tabStops: [] };
}
