import { DockError } from '../../protocol/errors.ts';
import { suggest } from '../../protocol/explain.ts';

const categories = { model: 'model', effort: 'thought_level', mode: 'mode' } as const;
export type Setting = keyof typeof categories;

export interface Choice {
  configId: string;
  current: string;
  values: string[];
}

/** Finds a setting among a session's ACP config options. The values are opaque, and passed back unchanged. */
export function findChoice(configOptions: unknown, setting: Setting): Choice | undefined {
  const all: unknown[] = Array.isArray(configOptions) ? configOptions : [];
  const { id, currentValue, options } = Object(all.find((option) => Object(option).category === categories[setting]));
  if (!Array.isArray(options)) return undefined;
  const values = options.flatMap((entry) => entry.options ?? entry).map(({ value }) => String(value));
  return { configId: id, current: currentValue, values };
}

export function assertOffered(choice: Choice | undefined, setting: Setting, value: string): Choice {
  if (choice?.values.includes(value)) return choice;
  const advice = choice ? suggest(value, choice.values) : `It offers no choice of ${setting}.`;
  throw new DockError('unsupported', `The agent has no ${setting} ${JSON.stringify(value)}. ${advice}`);
}
