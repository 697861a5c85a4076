import { printable } from '../../runtime/platform/terminal.ts';

/** HTML or XML that is safe as it stands. Only `markup` makes it. */
class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export type { Markup };

type Content = Markup | string | number | false | undefined | Content[];

/** A template in which every value is text, unless it is markup itself: forgetting to escape is not possible. */
export function markup(fixed: readonly string[], ...values: Content[]): Markup {
  return new Markup(fixed.reduce((text, part, index) => text + render(values[index - 1]) + part));
}

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(render).join('');
  if (content === undefined || content === false) return '';
  const text = String(content);
  if (/^[\w ./:-]*$/.test(text)) return text;
  // XML cannot hold the last two even as references.
  return printable(text.toWellFormed())
    .replace(/[&<>"'\n]/g, (char) => `&#${char.charCodeAt(0)};`)
    .replace(/[\uFFFE\uFFFF]/g, '\uFFFD');
}
