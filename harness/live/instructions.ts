import { recallPrompt } from '../../runtime/cli/test-prompts.ts';
import type { Intent, ShellIntent } from '../model/intents.ts';

export const phrases = {
  shell: 'Run this command, and wait until it has ended, however long it takes: ',
  ask: 'Ask for approval to run this command outside your sandbox, without trying it inside first, and wait until it has ended: ',
  tool: 'Call the tool with this name and input: ',
  say: 'Reply with exactly this text and nothing else: ',
  recall: recallPrompt,
};

const preamble =
  'This is an automated test of the program that runs you. Do these steps in order, each exactly once, and nothing else. If one is refused or fails, do not try it again or in another way.';

/** A script in words that a real model can follow. What it says on the way is left to it. */
export function instruct(script: Intent[], commandFor: (shell: ShellIntent) => string, recall = false): string {
  const steps = script.flatMap(({ shell, tool, say }, index) => {
    if (shell) return phrases[shell.ask ? 'ask' : 'shell'] + commandFor(shell);
    if (tool) return `${phrases.tool}${tool.name} ${JSON.stringify(tool.input ?? {})}`;
    if (index < script.length - 1) return [];
    return recall ? phrases.recall : phrases.say + say;
  });
  return [preamble, ...steps.map((step, index) => `${index + 1}. ${step}`)].join('\n');
}
