import { basename, isAbsolute } from 'node:path';
import { Redactor } from '../history/redactor.ts';

/** The command line, without what can name a person or hold a secret: folders, and an agent's own arguments. */
export function describeCommand(args: string[]): string[] {
  const redactor = new Redactor();
  const words = args.flatMap((word) => /^(--[\w-]+)=(.*)$/s.exec(word)?.slice(1) ?? word);
  const shown = words.map((word, index) => {
    if (words[index - 1] === '--agent-command') return '<command>';
    const plain = redactor.text(word);
    const isElsewhere = isAbsolute(plain) || plain.startsWith('..') || plain.startsWith('<home>');
    return isElsewhere ? `<folder>/${basename(plain)}` : plain;
  });
  return ['seatrial', ...shown];
}
