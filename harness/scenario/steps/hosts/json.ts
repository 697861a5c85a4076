import { readFileSync } from 'node:fs';

export function readJson(path: string) {
  return JSON.parse(readFileSync(path, 'utf8'));
}
