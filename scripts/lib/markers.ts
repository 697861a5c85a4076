import { readFileSync, writeFileSync } from 'node:fs';

/** Gives the text for a place from the words of its marker. */
export type Filler = (...words: string[]) => string;

/** Replaces what stands between each `<!-- KIND: WORD… -->` and the next `<!-- end -->`, each on a line of its own. */
export function fillMarkers(page: string, kind: string, fill: Filler): string {
  const place = new RegExp(`^(<!-- ${kind}: (.+) -->)\\r?\\n(?:(?:(?!<!-- )[^\\n]*\\n)*?(<!-- end -->))?`, 'gm');
  return page.replace(place, (_all, opening: string, words: string, closing?: string) => {
    if (!closing) throw new Error(`${opening} needs a line "<!-- end -->" after it.`);
    return `${opening}\n\n${fill(...words.split(' '))}\n\n${closing}`;
  });
}

export function fillFile(file: string, kind: string, fill: Filler): void {
  writeFileSync(file, fillMarkers(readFileSync(file, 'utf8'), kind, fill));
}

export function markdownTable(head: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(head), `|${'---|'.repeat(head.length)}`, ...rows.map(line)].join('\n');
}

export function code(text: string): string {
  return `\`${text}\``;
}
