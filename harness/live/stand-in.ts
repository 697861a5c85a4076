import type { Vocabulary } from '../model/dialect.ts';
import type { Intent } from '../model/intents.ts';
import { ScriptedModel } from '../model/model.ts';
import { phrases } from './instructions.ts';

/** The scripted model in a live one's place. It has no scenario: like a real model, it knows only what it is sent. */
export function standIn(vocabulary: () => Vocabulary, embellish = (script: Intent[]) => script): ScriptedModel {
  return new ScriptedModel({
    vocabulary,
    nonces: {},
    scriptOf: (_run, prompts) => embellish(follow(prompts)),
    commandFor: (_run, shell) => `${shell.run}`,
    hold: () => new Promise(() => {}),
    record() {},
    turnBegan() {},
  });
}

function follow(prompts: string[]): Intent[] {
  return [...(prompts.at(-1) ?? '').matchAll(/^\d+\. (.*)/gm)].map(([, step = '']): Intent => {
    const [kind, phrase = ''] = Object.entries(phrases).find(([, start]) => step.startsWith(start)) ?? [];
    const rest = step.slice(phrase.length);
    if (kind === 'shell' || kind === 'ask') return { shell: { run: rest, ask: kind === 'ask' } };
    if (kind === 'recall') return follow(prompts.slice(0, -1)).at(-1) ?? { say: 'I gave no word.' };
    if (kind !== 'tool') return { say: rest };
    const [name = ''] = rest.split(' ');
    return { tool: { name, input: JSON.parse(rest.slice(name.length)) } };
  });
}
