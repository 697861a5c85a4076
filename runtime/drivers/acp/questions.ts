import type { Turn } from '../driver.ts';
import { type ElicitationHandler, type PermissionHandler, selectExactly } from './acpx.ts';
import type { ToolCalls } from './tool-calls.ts';

export function permissionHandler(turn: Turn, calls: ToolCalls): PermissionHandler {
  return async (request, { signal }) => {
    const { toolCall, options } = request.raw;
    // Two options with one id would let a "no" be read as a "yes".
    if (new Set(options.map(({ optionId }) => optionId)).size < options.length) return { outcome: 'cancel' };
    const earlier = calls.describe(toolCall.toolCallId);
    const question = {
      toolCallId: toolCall.toolCallId,
      title: toolCall.title ?? earlier.title ?? '',
      input: toolCall.rawInput ?? toolCall.content ?? earlier.rawInput ?? null,
      options: structuredClone(options),
    };
    return selectExactly(request, await turn.approve(question, signal));
  };
}

export function elicitationHandler(turn: Turn): ElicitationHandler {
  return (request, { signal }) => {
    const { mode, message, requestedSchema, url } = Object(request);
    return turn.elicit({ mode, message, schema: requestedSchema, url }, signal);
  };
}
