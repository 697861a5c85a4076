import type { Entry, EntryOf, History } from '../history/entries.ts';

export const lanes = ['caller', 'server', 'daemon', 'agent', 'model'] as const;
type Lane = (typeof lanes)[number];

/** One row of a sequence diagram: an arrow, or a note if `from` is `to`. */
export interface Line {
  seq: number;
  kind: 'call' | 'reply' | 'note' | 'step' | 'fault';
  from: Lane;
  to: Lane;
  label: string;
  /** A broken promise or expectation points here. */
  isBroken?: boolean;
}

type Shape = Omit<Line, 'seq' | 'isBroken'>;

const mostLines = 300;
/** A caller repeats these as it watches. Only a reply with news in it is drawn. */
const polls = new Set(['events', 'getExecution', 'nodes']);

/** Draws a history. Faults, and the lines in `broken`, are never left out. */
export function sequenceOf(history: History, broken: Set<number>): Line[] {
  const isWitnessed = history.some(({ by }) => by === 'server');
  const lastNews = new Map<string | undefined, string>();
  const lines: Line[] = [];
  let omitted = 0;
  for (const entry of history) {
    const isBroken = broken.has(entry.seq);
    const shape = shapeOf(entry, isWitnessed) ?? (isBroken ? across('note', describe(entry)) : undefined);
    if (!shape || (!isBroken && isStalePoll(entry, shape, lastNews))) continue;
    if (lines.length >= mostLines && !isBroken && shape.kind !== 'fault') omitted++;
    else lines.push({ ...shape, label: shape.label.slice(0, 200), seq: entry.seq, isBroken });
  }
  const rest = { ...across('step', `${omitted} later messages are only in the history`), seq: history.length };
  return omitted > 0 ? [...lines, rest] : lines;
}

function isStalePoll(entry: Entry, { label }: Shape, lastNews: Map<string | undefined, string>): boolean {
  if ((entry.type !== 'request' && entry.type !== 'reply') || !polls.has(entry.method)) return false;
  if (entry.type === 'request' || !(entry.error ?? entry.state) || lastNews.get(entry.runId) === label) return true;
  lastNews.set(entry.runId, label);
  return false;
}

function shapeOf(entry: Entry, isWitnessed: boolean): Shape | undefined {
  switch (entry.type) {
    case 'step':
      return across('step', `step ${entry.index + 1}: ${entry.kind}`);
    case 'teardown':
    case 'recovered':
      return across('step', entry.type);
    case 'stuck':
      return across('fault', `waited in vain for ${entry.waitingFor}`);
    case 'broke':
      return across('note', entry.why);
    case 'fault':
      return faultShape(entry);
    case 'request':
      if (entry.by === 'daemon') return shape('call', 'server', 'daemon', entry.method);
      return entry.by === 'server' || !isWitnessed ? shape('call', 'caller', 'server', entry.method) : undefined;
    case 'reply':
      return shape('reply', 'daemon', 'caller', `${entry.method}: ${entry.error ?? entry.state ?? 'ok'}`);
    case 'told':
      return isWitnessed ? undefined : shape('reply', 'server', 'caller', entry.state);
    case 'handled':
      return shape('note', 'caller', 'caller', `tool ${entry.tool}`);
    case 'commit':
      return shape('note', 'daemon', 'daemon', `stores ${entry.changes.join(', ')}`);
    case 'agent': {
      const label = words(entry.name, entry.optionId ?? entry.reason ?? entry.run);
      const isRead = entry.name === 'ask' || entry.name === 'stop';
      return isRead ? shape('reply', 'agent', 'daemon', label) : shape('call', 'daemon', 'agent', label);
    }
    case 'asked':
      return entry.run ? shape('call', 'agent', 'model', words('request', entry.run)) : undefined;
    case 'answered':
      return shape('reply', 'model', 'agent', words(entry.ending, entry.tool));
    default:
      return undefined;
  }
}

function faultShape({ target, action, point, by }: EntryOf<'fault'>): Shape {
  const label = `FAULT: ${point ?? words(target, action)}`;
  if (target !== 'link') {
    const lane = target === 'store' ? 'daemon' : target;
    return shape('fault', lane, lane, label);
  }
  const from = by === 'daemon' || action.includes('device') ? 'server' : 'caller';
  return shape('fault', from, by === 'caller' || action.includes('app') ? 'server' : 'daemon', label);
}

function describe(entry: Entry): string {
  return entry.type === 'observed' ? `what step ${entry.index + 1} saw` : `${entry.type}, by the ${entry.by}`;
}

function shape(kind: Line['kind'], from: Lane, to: Lane, label: string): Shape {
  return { kind, from, to, label };
}

function across(kind: Line['kind'], label: string): Shape {
  return shape(kind, 'caller', 'model', label);
}

function words(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
