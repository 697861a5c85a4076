import { printableLine } from '../../runtime/platform/terminal.ts';
import type { Evidence } from '../evidence/schema.ts';
import { atMost, caveatsOf, describeManual, factsOf, knownLines, nameOf, tally, troubled } from './summary.ts';

/** CI systems cut a long summary off. */
const mostItems = 100;

export function renderMarkdown(evidence: Evidence): string {
  const { verdict, matrix, results, manual = [], notCovered } = evidence;
  const problems = troubled(results).map(
    (result) => `**${result.verdict}** ${code(nameOf(evidence, result))}: ${code(`${result.why}`)}`,
  );
  const blocks = [
    `## Seatrial: ${code(matrix)} ${verdict.toUpperCase()}`,
    `${tally(results)}.`,
    ...caveatsOf(evidence).map((caveat) => `> ${caveat}`),
    ...list('Did not pass', problems),
    ...list('Known failures', knownLines(evidence).map(code)),
    ...list(
      'Manual checks',
      manual.map((check) => `**${check.verdict}** ${code(check.id)}: ${code(describeManual(check))}`),
    ),
    ...list(
      'Not covered',
      notCovered.map(({ what, why }) => `${code(what)}: ${code(why)}`),
    ),
    ...list(
      'Subject',
      factsOf(evidence).map(([name, value]) => `${name}: ${code(value)}`),
    ),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function list(title: string, items: string[]): string[] {
  if (items.length === 0) return [];
  return [
    `### ${title}`,
    atMost(mostItems, items)
      .map((item) => `- ${item}`)
      .join('\n'),
  ];
}

/** In a code span nothing is a link, a mention, an image or HTML. */
export function code(text: string): string {
  return `\`${printableLine(text.slice(0, 500)).replaceAll('`', "'") || ' '}\``;
}
