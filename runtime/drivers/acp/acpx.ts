// The one file that reaches into acpx. Its public runtime waits a fixed second after every turn, drops `_meta` and
// keeps a second copy of each conversation; the AcpClient underneath does none of that, and is exported only under a
// generated name. The version is pinned, and acpx.test.ts fails if an upgrade changes anything relied on here.
// @ts-expect-error This chunk has no declaration file of its own.
import { Y } from 'acpx/dist/queue-owner-runtime-C4OOosbo.js';

type AcpClientClass = typeof import('acpx/dist/client-BchvQRpz.js').t;
export type AcpClient = InstanceType<AcpClientClass>;
export type AcpClientOptions = ConstructorParameters<AcpClientClass>[0];

export function createAcpClient(options: AcpClientOptions): AcpClient {
  // acpx reads the whole process table after each start, session and close, to keep track of the agent's children.
  // The launcher owns that tree, so this takes away the place where acpx would keep them.
  return Object.assign(new Y(options), { agentDescendants: { set() {}, get() {} } });
}

export type PermissionHandler = NonNullable<Parameters<AcpClient['prompt']>[4]>;
export type ElicitationHandler = NonNullable<Parameters<AcpClient['prompt']>[3]>;

/**
 * For a frame that `onAcpMessage` has dealt with. acpx would validate a session update twice only to drop it, which is
 * half of what a streamed chunk costs. An extension notification it drops unread.
 */
export function keepFromAcpx(frame: { method?: string }): void {
  frame.method = '_seatrial/seen';
}

/** acpx has no public way to send an extension request. */
export function requestExtension<T>(client: AcpClient, method: string, params: object): Promise<T> {
  const { connection } = client as unknown as { connection: { agent: { request(...args: unknown[]): Promise<T> } } };
  return connection.agent.request(method, params);
}

/**
 * acpx takes a kind and picks an option itself, falling back from `allow_once` to `allow_always`. With the request's
 * options narrowed in place to the chosen one, it has nothing else to pick.
 */
export function selectExactly(
  { raw }: Parameters<PermissionHandler>[0],
  optionId: string | null,
): Awaited<ReturnType<PermissionHandler>> {
  const chosen = raw.options.find((option) => option.optionId === optionId);
  if (!chosen) return { outcome: 'cancel' };
  raw.options.splice(0, raw.options.length, chosen);
  return { outcome: chosen.kind };
}
