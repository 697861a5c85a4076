import { randomBytes } from 'node:crypto';
import { mapStrings } from '../history/redactor.ts';

export const variablePattern = /\{\{\s*([^{}\s]+)\s*\}\}/g;

/** Filled in by the model, from the request that it is answering. */
export const modelVariables = ['result', 'inputs', 'outputs', 'word'];

/** Filled in by the rig: its files and folders, its server's port, the Node that it runs on and the agent's name. */
export const rigVariables = [
  ...['client', 'server', 'daemon', 'pairing', 'control', 'port'],
  ...['state', 'workspace', 'scratch', 'receipts', 'node', 'agent'],
];

export function variablesIn(value: unknown): string[] {
  return typeof value === 'string' ? [...value.matchAll(variablePattern)].map(([, name = '']) => name) : [];
}

export function isNonce(name: string): boolean {
  return /^nonce(\.[\w-]+)?$/.test(name);
}

/** A fresh random value for each `{{nonce}}` and `{{nonce.name}}`, so that no canned answer can pass. */
export function drawNonces(source: unknown): Record<string, string> {
  const names = variablesIn(JSON.stringify(source)).filter(isNonce);
  return Object.fromEntries(names.map((name) => [name, `n${randomBytes(8).toString('hex')}`]));
}

/** Replaces the variables that it is given, and leaves the others. */
export function fill<T>(value: T, variables: Record<string, string>): T {
  const replace = (whole: string, name: string) => (Object.hasOwn(variables, name) ? `${variables[name]}` : whole);
  const fillText = (text: string) => text.replace(variablePattern, replace);
  return mapStrings(value, fillText, fillText) as T;
}
