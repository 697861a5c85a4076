#!/usr/bin/env node
import { keepCompiledCode } from '../platform/compile-cache.ts';
import type { Report } from './output.ts';

if (import.meta.main) {
  keepCompiledCode();
  await (await import('./program.ts')).main();
}

/** Runs a command in this process, and returns what it would have printed. */
export async function invoke(args: string[]): Promise<Report> {
  return (await import('./program.ts')).invoke(args);
}
