import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../runtime/protocol/digest.ts';
import { runGitleaks } from './gitleaks.ts';
import { findInText, isRunData } from './rules.ts';
import type { Item } from './sources.ts';

export interface Finding {
  kind: string;
  place: string;
  /** Of the value, which is kept nowhere. It is the same wherever that value turns up. */
  fingerprint: string;
}

export interface Scanned {
  count: number;
  findings: Finding[];
  /** Images, archives and programs: no pattern can tell what they show. */
  unreadable: string[];
  hasOthersCode: boolean;
}

/** Past this, a file that is not text is a program or an archive, and is left to a person. */
const maxBinaryBytes = 8 * 2 ** 20;

/** Each distinct content is looked at once. gitleaks gets it under a number, since it passes over some names. */
export function scan(items: Iterable<Item>, gitleaks: string, stage: string): Scanned {
  const texts = join(stage, 'texts');
  mkdirSync(texts);
  const [findings, seen, places] = [new Map<string, Finding>(), new Set<string>(), [] as string[]];
  const scanned = { count: 0, unreadable: [] as string[], hasOthersCode: false };
  const add = (kind: string, value: string, place: string, key = place) => {
    if (!findings.has(kind + key)) findings.set(kind + key, { kind, place, fingerprint: sha256(value).slice(0, 12) });
  };
  for (const item of items) {
    const { path, place, content, hasOthersCode = false } = item;
    if (isRunData(item)) add('run data', path, place, path);
    const digest = `${hasOthersCode} ${sha256(content)}`;
    if (seen.has(digest)) continue;
    seen.add(digest);
    scanned.count++;
    scanned.hasOthersCode ||= hasOthersCode;
    const isBinary = content.includes(0);
    if (isBinary) scanned.unreadable.push(place);
    if (isBinary && content.length > maxBinaryBytes) continue;
    // Without its zeros, UTF-16 text can be searched, and so can the strings in a database.
    const text = content.toString().replaceAll('\0', '');
    for (const { kind, value, at } of findInText(text, hasOthersCode))
      add(kind, value, `${place}:${text.slice(0, at).split('\n').length}`, `${place} ${value.slice(0, 200)}`);
    // gitleaks also passes over a file whose first bytes are those of a document or a program, and marked lines.
    writeFileSync(join(texts, `${places.push(place) - 1}`), `-\n${text.replaceAll('gitleaks:allow', '')}`);
  }
  for (const { file, line, endLine, rule } of runGitleaks(gitleaks, texts, join(stage, 'report.json'))) {
    const value = readFileSync(join(texts, file), 'utf8')
      .split('\n')
      .slice(line - 1, Math.max(line, endLine))
      .join('\n');
    add(`secret (${rule})`, value.trim(), `${places[Number(file)]}:${line - 1}`);
  }
  return { ...scanned, findings: [...findings.values()] };
}
