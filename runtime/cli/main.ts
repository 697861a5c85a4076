#!/usr/bin/env node
import { keepCompiledCode } from '../platform/compile-cache.ts';
import type { Report } from './output.ts';

if (import.meta.main) {
  keepCompiledCode();
  if (process.argv[2] === 'client') await import(new URL('dock.client.js', import.meta.url).href);
  else await (await import('./whole.ts')).main();
}

/** Runs a command in this process, and returns what it would have printed. */
export async function invoke(args: string[]): Promise<Report> {
  return (await import('./whole.ts')).invoke(args);
}
