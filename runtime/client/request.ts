import { assertShallow } from '../protocol/depth.ts';
import { digestOf } from '../protocol/digest.ts';
import { DockError } from '../protocol/errors.ts';
import { check, suggest } from '../protocol/explain.ts';
import type { Params } from '../protocol/methods.ts';
import { assertExecutable, listUploads } from '../protocol/sizes.ts';
import * as valid from '../protocol/validators.ts';
import type { InputFile, RunOptions } from './types.ts';

const optionNames: (keyof RunOptions)[] = [
  ...(['prompt', 'provider', 'session', 'model', 'effort', 'mode', 'nodeId', 'runId', 'receipt'] as const),
  ...(['files', 'skills', 'outputs', 'tools', 'signal'] as const),
  ...(['onReceipt', 'onEvent', 'onApproval', 'onElicitation', 'onDelivery'] as const),
];

export interface RunRequest {
  prepare: Params<'prepare'>;
  execute: Params<'execute'>;
  inputSha256: string;
}

/** Checks a run's options and turns them into the two requests, before anything is written or sent. */
export function buildRequest(options: RunOptions, runId: string): RunRequest {
  const stray = Object.keys(options).find((key) => !optionNames.includes(key as keyof RunOptions));
  if (stray) throw new DockError('invalid_input', `run: unknown option "${stray}". ${suggest(stray, optionNames)}`);
  const { prompt, provider, session, model, effort, mode, outputs } = options;
  const tools = Object.entries(options.tools ?? {})
    .map(([name, { description, inputSchema, readOnly }]) => ({ name, description, inputSchema, readOnly }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const input = { prompt, provider, session, model, effort, mode, outputs, tools };
  const uploads = {
    files: options.files?.map(encode) ?? [],
    skills: options.skills?.map(({ name, files }) => ({ name, files: files.map(encode) })) ?? [],
  };
  assertShallow({ params: input });
  const execute = check(valid.execute, { runId, ...input }, 'run');
  const prepare = check(valid.prepare, { runId, ...uploads }, 'run');
  assertExecutable(execute);
  listUploads(prepare);
  return { prepare, execute, inputSha256: digestOf({ ...input, ...uploads }) };
}

function encode({ path, content }: InputFile): { path: string; base64: string } {
  if (typeof content !== 'string' && !(content instanceof Uint8Array)) {
    throw new DockError('invalid_input', `The content of ${JSON.stringify(path)} must be a string or bytes.`);
  }
  return { path, base64: Buffer.from(content).toString('base64') };
}
