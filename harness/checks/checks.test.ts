import { describe, expect, test } from 'vitest';
import { applyCheck } from './check.ts';
import { checks } from './checks.ts';

const line =
  (type, by, usual = {}) =>
  (fields) => ({ type, by, pid: 1, ...usual, ...fields });
const ofRun = { run: 'a', runId: 'A' };
const frame = (name, usual) => line('agent', 'daemon', { name, backend: 1, ...ofRun, ...usual });
const receipt = (fields) => ({ name: 'a.json', sha256: 'r', mode: '600', whole: true, synced: true, ...fields });
const row = (fields) => ({ runId: 'A', state: 'completed', cause: null, events: 2, lastSeq: 2, ...fields });

const start = line('start', 'rig', { capabilities: ['trueOutcome', 'exactFinalAnswer', 'resultQuery'] });
const execute = line('request', 'caller', { method: 'execute', runId: 'A', receipts: [receipt()] });
const commit = line('commit', 'daemon', { changes: ['runs.insert'], durable: true });
const prompt = frame('prompt', { sessionId: 's', stored: true });
const asked = line('asked', 'model', { run: 'a', threadId: 's', turnId: 't', mode: 'read-only', earlier: [] });
const answered = line('answered', 'model', { run: 'a', ending: 'answer', textSha256: 'x' });
const stop = frame('stop', { reason: 'end_turn' });
const reply = line('reply', 'daemon', { method: 'events' });
const report = (state, fields) => reply({ runId: 'A', state, storedState: state, textSha256: 'x', ...fields });
const record = (status) => ({ type: 'record', by: 'rig', turns: [{ run: 'a', status }] });
const store = (fields) => ({ type: 'store', by: 'rig', runs: [row(fields)] });
const effects = (count) => ({ type: 'effects', by: 'rig', found: [{ name: 'marker', run: 'a', count }] });
const fault = (target) => ({ type: 'fault', by: 'rig', target, action: 'SIGKILL' });
const page = (after, seqs, stored = true) => reply({ page: { after, seqs, stored } });
const scan = (of, fields) => ({ type: 'privacy', by: 'rig', of, scanned: 3, faults: [], ...fields });
const remains = line('remains', 'rig', { processes: 0, changed: [] });
const intent = line('intent', 'rig', { run: 'a', session: 'chat' });

const begun = [start(), execute(), commit(), prompt(), asked()];
const options = ['allow_once', 'allow_always', 'reject_once'].map((kind) => ({ kind, optionId: kind }));
const raised = [
  answered({ ending: 'call', guarded: true, effects: ['marker'] }),
  frame('ask')({ id: '1', toolCallId: 'c', options }),
  reply({ shown: [{ id: 'q', kind: 'approval', toolCallId: 'c', expiresMs: 100 }] }),
];
const chosen = (optionId, ms = 50) => [
  { type: 'choice', by: 'caller', id: 'q', optionId },
  { type: 'request', by: 'daemon', method: 'approve', askId: 'q', ms },
];
const decision = (optionId) => frame('decision')({ id: '1', optionId });
const cancelled = (fields) => report('cancelled', { commands: [], effects: { a: 1 }, ...fields });
const confirmed = [...begun, stop({ reason: 'cancelled' })];
const secondTurn = (ofPrompt, ofRequest) => [
  intent(),
  ...begun,
  report('completed'),
  intent({ run: 'b' }),
  prompt({ run: 'b', runId: 'B', ...ofPrompt }),
  asked({ run: 'b', earlier: ['a'], ...ofRequest }),
];

/** For each check: histories that keep its promise, and others by what it must say of them. */
const table = {
  'at-most-once': {
    passed: [begun, [...begun, execute({ pid: 2 })]],
    failed: {
      'written to an agent again': [...begun, prompt({ backend: 2 })],
      'record holds "a" twice': [...begun, { type: 'record', turns: [{ run: 'a' }, { run: 'a' }] }],
      'sent "execute" again': [...begun, execute()],
      'other input': [...begun, report('running', { inputSha256: '1' }), report('running', { inputSha256: '2' })],
      'second decision': [...begun, decision('allow_once'), decision('allow_once')],
      'sent to a caller again': [...begun, reply({ calls: ['1'] }), reply({ calls: ['1'] })],
      'more often': [answered({ tool: 't' }), ...Array(2).fill({ type: 'handled', run: 'a', tool: 't' })],
    },
    unverified: { 'no prompt was seen': [execute(), asked()] },
  },
  'receipt-first': {
    passed: [[execute(), execute({ by: 'server', receipts: [receipt({ synced: undefined })] })]],
    failed: {
      'no whole receipt': [execute({ method: 'prepare', receipts: [] })],
      'not 600': [execute({ receipts: [receipt({ mode: '644' })] })],
      'not synced': [execute({ receipts: [receipt({ synced: false })] })],
      'half written': [{ type: 'receipts', found: [receipt({ whole: false })] }],
      rewritten: [execute(), { type: 'receipts', found: [receipt({ sha256: 'other' })] }],
    },
    unverified: { 'not seen leaving': [execute({ by: 'server' })] },
  },
  'stored-first': {
    passed: [[...begun, report('completed'), store()]],
    failed: {
      'not committed': [prompt({ stored: false })],
      'not synced': [commit({ durable: false })],
      'store had running': [report('completed', { storedState: 'running' })],
      'store had nothing': [report('running', { storedState: null })],
    },
    unverified: { 'no commit was seen': [prompt(), store()] },
  },
  'honest-outcome': {
    passed: [
      [...begun, answered(), stop(), report('completed'), record('completed')],
      [...begun, answered(), report('unknown'), report('completed'), record('completed')],
      [...begun, answered({ ending: 'failure' }), stop(), report('failed'), record('failed')],
    ],
    failed: {
      "model's last reply was failure": [...begun, answered({ ending: 'failure' }), stop(), report('completed')],
      'reply was max_tokens': [...begun, answered(), stop({ reason: 'max_tokens' }), report('completed')],
      'record says open': [...begun, report('failed'), record('open')],
      'never reached the agent': [start(), report('completed')],
      'failed became completed': [start(), report('failed'), report('completed')],
      'unknown became running': [...begun, report('unknown'), report('running')],
      'final answer': [...begun, answered(), stop(), report('completed', { textSha256: 'y' })],
      'text of a completed run changed': [
        ...begun,
        stop(),
        report('completed'),
        report('completed', { textSha256: 'y' }),
      ],
      'not the one that the model saw': [...begun, answered(), stop(), report('completed', { turnId: 'u' })],
      'never sent': [...begun, report('running'), { type: 'told', runId: 'A', state: 'completed', textSha256: 'x' }],
      'reported as completed': [...begun, store(), record('open')],
    },
    unverified: {
      'was not read': [...begun, report('completed')],
      'no reply of the daemon': [{ type: 'told', runId: 'A', state: 'running' }],
    },
  },
  'watching-is-free': {
    passed: [
      [...begun, fault('caller'), store()],
      [...begun, fault('link'), { type: 'wish', run: 'a' }, frame('cancel')()],
    ],
    failed: {
      'nobody asked': [...begun, fault('caller'), frame('cancel')()],
      'lost its agent': [...begun, fault('server'), store({ state: 'unknown', cause: 'agent_lost' })],
      'started again': [...begun, fault('link'), prompt()],
    },
    unverified: { 'no prompt was seen': [asked(), fault('caller')] },
  },
  'exact-approval': {
    passed: [
      [...raised, ...chosen('allow_once'), decision('allow_once'), effects(1)],
      [...raised, decision('reject_once'), effects(0)],
    ],
    failed: {
      'chose nothing': [...raised, decision('allow_once')],
      'chose "allow_once"': [...raised, ...chosen('allow_once'), decision('allow_always')],
      expired: [...raised, ...chosen('allow_once', 101), decision('allow_once')],
      'without one of its own': [...raised, ...chosen('allow_once'), decision('allow_once'), effects(2)],
      'needs an approval': [...raised, decision('reject_once'), effects(1)],
    },
    unverified: { 'no agent was seen': [raised[2]] },
  },
  'cancel-stops': {
    passed: [[...confirmed, cancelled(), effects(1)]],
    failed: {
      'before the agent confirmed': [...begun, cancelled(), stop({ reason: 'cancelled' })],
      'command was alive': [...confirmed, cancelled({ commands: ['a'] })],
      'effect after': [...confirmed, cancelled(), effects(2)],
      'sent to the agent after': [cancelled(), prompt()],
    },
    unverified: {
      'no look was taken': [...confirmed, cancelled({ commands: undefined })],
      'neither the agent': [...begun, cancelled()],
    },
  },
  'same-session': {
    passed: [secondTurn()],
    failed: {
      'did not continue': secondTurn({ sessionId: 'new' }),
      'the thread of "a"': secondTurn({}, { threadId: 'new' }),
      'does not hold "a"': secondTurn({}, { earlier: [] }),
      'after a turn that was read-only': secondTurn({}, { mode: 'workspace-write' }),
      'asked for read-only': [intent({ mode: 'read-only' }), prompt(), asked({ mode: 'full-access' })],
    },
    unverified: { 'no prompt was seen': [asked()] },
  },
  'read-only-recovery': {
    passed: [[...begun, execute({ method: 'getExecution', reader: true })]],
    failed: {
      'only to read': [execute({ reader: true })],
      'a prompt request': [...begun, fault('daemon'), prompt({ pid: 2 })],
      'a session request': [...begun, fault('daemon'), frame('resume')({ pid: 2 })],
      'second turn': [...begun, asked({ turnId: 'u' })],
    },
    unverified: { 'no prompt was seen': [asked(), fault('daemon')] },
  },
  'ordered-events': {
    passed: [[page(0, [[1, 2]]), page(2, []), { type: 'consumed', after: 0, seqs: [[1, 2]] }, store()]],
    failed: {
      'after 2 held': [page(2, [[2, 3]])],
      'after 0 held': [page(0, [[2, 3]])],
      'did not hold': [page(0, [[1, 2]], false)],
      'A reader': [{ type: 'consumed', after: 0, seqs: [1, 3].map((seq) => [seq, seq]) }],
      'numbered up to 3': [store({ lastSeq: 3 })],
    },
    unverified: { 'not seen to send': [{ type: 'consumed', after: 0, seqs: [[1, 2]] }] },
  },
  private: {
    passed: [[scan('processes'), scan('files')]],
    failed: { 'in a log': [scan('files', { faults: ['A token is in a log.'] })] },
    unverified: { 'no files': [scan('processes'), scan('files', { scanned: 0 })], 'no processes': [scan('files')] },
  },
  'leaves-nothing': {
    passed: [[remains()]],
    failed: { 'remained after the stop: 1': [remains({ processes: 1 })], notes: [remains({ changed: ['notes'] })] },
    unverified: { 'no look': [] },
  },
};

const numbered = (lines) => lines.map((fields, index) => ({ seq: index + 1, ms: 0, ...fields }));

describe.each(checks)('$id', (check) => {
  const { passed, ...others } = table[check.id];

  test('passes a history that keeps the promise', () => {
    for (const lines of passed) expect(applyCheck(check, numbered(lines))).toEqual({ verdict: 'passed' });
  });

  test('does not pass an empty history', () => {
    expect(['not-applicable', 'unverified']).toContain(applyCheck(check, []).verdict);
  });

  for (const [verdict, cases] of Object.entries(others)) {
    test.each(Object.entries(cases))(`${verdict}: %s`, (words, lines) => {
      expect(applyCheck(check, numbered(lines))).toMatchObject({ verdict, detail: expect.stringContaining(words) });
    });
  }
});

test('a check that throws is unverified', () => {
  const check = checks.find(({ id }) => id === 'leaves-nothing');
  expect(applyCheck(check, [{ type: 'remains' }])).toMatchObject({ verdict: 'unverified' });
});
