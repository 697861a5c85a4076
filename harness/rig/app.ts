// An app that uses the artifact's SDK as a scenario says, and prints the run with all that it saw.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type * as Sdk from '../../runtime/client/index.ts';
import { openRecorder } from '../history/recorder.ts';
import { readBrief } from '../witnesses/brief.ts';
import type { AppSpec } from './app-spec.ts';
import { TrialFolder } from './trial-folder.ts';

const spec: AppSpec = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8'));
const { history, startedAt, workspace, run: name = '' } = readBrief();
const record = openRecorder(history, 'caller', startedAt);
const folder = new TrialFolder(workspace);
const { connectDock }: typeof Sdk = await import(pathToFileURL(spec.sdk).href);

const events: Sdk.RunEvent[] = [];
const reported: Sdk.Delivery[] = [];
const inputs: unknown[] = [];

const deciders: Record<NonNullable<AppSpec['approvals']>, Sdk.WatchOptions['onApproval']> = {
  deny: 'deny',
  wait: 'wait',
  vague: () => 'allow',
  throw() {
    throw new Error('The handler is broken.');
  },
  allow({ id, options }) {
    const { optionId = '' } = options.findLast(({ kind }) => kind === 'allow_once') ?? {};
    record({ type: 'choice', id, optionId });
    return optionId;
  },
};

const tools = Object.entries(spec.tools ?? {}).map(([tool, { result = 'Done.', error, readOnly = true, ...rest }]) => {
  const handler: Sdk.Tool['handler'] = async (input) => {
    record({ type: 'handled', run: name, tool });
    inputs.push(input);
    if (rest.effect) folder.affect(rest.effect, name);
    if (rest.hold) await folder.hold(rest.hold);
    if (error) throw new Error(error);
    return { text: result, deliveryContext: rest.deliveryContext };
  };
  return [tool, { description: `The trial tool ${tool}`, readOnly, handler }];
});

const watching: Sdk.WatchOptions = {
  tools: spec.tools && Object.fromEntries(tools),
  onApproval: spec.approvals && deciders[spec.approvals],
  onElicitation:
    spec.reply && (({ mode }) => ({ action: 'accept', content: mode === 'form' ? spec.reply : undefined })),
  onDelivery: (delivery) => void reported.push(delivery),
  onEvent(event) {
    events.push(event);
    return spec.pause && event.type === 'text' ? folder.hold(spec.pause) : undefined;
  },
};

let output: object;
try {
  const dock = await connectDock(spec.client);
  const { receipt, options, after } = spec;
  const run = await (options
    ? dock.run({ prompt: '', ...options, ...watching, receipt })
    : dock.attach(receipt, { ...watching, after }));
  await dock.close();
  output = { ...run, events, reported, inputs };
  process.exitCode = { completed: 0, failed: 1, cancelled: 1, unknown: 2, running: 2 }[run.state];
} catch (error) {
  output = { error };
  process.exitCode = 1;
}
process.stdout.write(`${JSON.stringify(output)}\n`, () => process.exit());
