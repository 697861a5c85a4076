import { printableLine } from '../platform/terminal.ts';
import type { Approval, Ask, Run, RunEvent } from '../protocol/run.ts';

const boxes = { pending: '[ ]', in_progress: '[~]', completed: '[x]', cancelled: '[-]' };

export function describeRun({ runId, nodeId, state, error, pending }: Run): string {
  const lines = [`Run ${runId} on ${nodeId}: ${state}`];
  if (error) lines.push(`${error.message} [${error.code}]`);
  return [...lines, ...pending.map(describeAsk)].join('\n');
}

export function describeEvent(event: RunEvent): string {
  switch (event.type) {
    case 'text':
    case 'thought':
    case 'steer':
    case 'message':
      return `${event.type}: ${printableLine(event.text)}`;
    case 'activity':
      return `tool: ${printableLine([event.title ?? event.kind, event.status].filter(Boolean).join(' - '))}`;
    case 'checklist':
      return ['checklist:', ...event.items.map(({ text, status }) => `  ${boxes[status]} ${printableLine(text)}`)].join(
        '\n',
      );
    case 'usage':
      return `usage: ${event.usage.inputTokens} tokens in, ${event.usage.outputTokens} out`;
    case 'ask':
      return describeAsk(event.ask);
    case 'decision':
      return `${event.reason}: ${printableLine(event.optionId ?? event.id)}`;
    case 'delivery':
      return `delivery: ${event.delivery}`;
    case 'state':
      return `state: ${event.state}`;
  }
}

/** What is to be approved, whole, since a title alone may leave out the part that matters. */
export function describeRequest({ title, input }: Approval): string {
  return [title, input === null ? '' : JSON.stringify(input)].filter(Boolean).map(printableLine).join('\n  ');
}

function describeAsk(ask: Ask): string {
  if (ask.kind === 'tool') return `call ${ask.id}: ${ask.name}`;
  if (ask.kind === 'elicitation') return `question ${ask.id}: ${printableLine(`${ask.message} ${ask.url ?? ''}`)}`;
  const options = ask.options.map(({ optionId }) => printableLine(optionId)).join(', ');
  return `approval ${ask.id}: ${describeRequest(ask)}\n  options: ${options}`;
}
