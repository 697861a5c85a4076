import { Extension } from '../acp/extension.ts';
import type { Turn } from '../driver.ts';

/** Plain ACP, but for skills, the checklist and prompts that look like commands. */
export class OpencodeNative extends Extension {
  constructor() {
    super({ callerSkills: true });
  }

  /** Their folder is in its configuration, which it reads when the session opens. */
  override async useSkills(): Promise<void> {}

  override begin(threadId: string, turn: Turn): string[] {
    const [prompt = '', ...notes] = super.begin(threadId, turn);
    // It takes "/word" for a command of its own, and answers an unknown one with a normal end. It trims real spaces.
    return [prompt.trimStart().startsWith('/') ? `\u200b${prompt}` : prompt, ...notes];
  }

  /** It sends no plan. The list is in the result of its `todowrite` tool. */
  implies(method: string, params: unknown): object | undefined {
    const { status, rawOutput } = Object(Object(params).update);
    const todos = rawOutput?.metadata?.todos;
    const isList = method === 'session/update' && status === 'completed' && Array.isArray(todos);
    return isList ? { sessionUpdate: 'plan', entries: todos } : undefined;
  }
}
