import { type History, select } from '../history/entries.ts';

const operations = ['send', 'receive', 'write', 'agent'] as const;
const actions = ['kill-before', 'kill-after', 'cut', 'disk-full', 'io-error'] as const;

export type Operation = (typeof operations)[number];
export type Action = (typeof actions)[number];

/** Something to do at one point. As text: `daemon:write:runs.insert:1:kill-after`. */
export interface Fault {
  role: string;
  operation: Operation;
  label: string;
  occurrence: number;
  action: Action;
}

/** What can go wrong at each kind of point. */
export const actionsAt: Record<Operation, Action[]> = {
  send: ['kill-before', 'kill-after', 'cut'],
  receive: ['kill-before', 'cut'],
  write: ['kill-before', 'kill-after', 'disk-full', 'io-error'],
  agent: ['kill-before', 'kill-after'],
};

export const faultPattern = `^(caller|server|daemon):(${operations.join('|')}):([\\w.]+):([1-9]\\d{0,5}):(${actions.join('|')})$`;

export function parseFault(text: string): Fault | undefined {
  const [, role, operation, label = '', occurrence, action] = new RegExp(faultPattern).exec(text) ?? [];
  if (!role || !actionsAt[operation as Operation].includes(action as Action)) return undefined;
  return { role, operation: operation as Operation, label, occurrence: Number(occurrence), action: action as Action };
}

export function formatFault({ role, operation, label, occurrence, action }: Fault): string {
  return [role, operation, label, occurrence, action].join(':');
}

export function hasLanded(history: History): boolean {
  return select(history, 'fault').some(({ point }) => point);
}
