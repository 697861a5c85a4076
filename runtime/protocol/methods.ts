import type { Static } from 'typebox';
import type { Inventory, NodeInfo, Release } from './inventory.ts';
import type { Delivery, EventPage, OutputFile, Run } from './run.ts';
import type { params } from './schemas.ts';

export type Method = keyof typeof params;
export type Params<M extends Method> = Static<(typeof params)[M]>;
export type ToolSpec = NonNullable<Params<'execute'>['tools']>[number];

export interface Results extends Record<Method, unknown> {
  inventory: Inventory;
  prepare: { uploads?: string };
  execute: Run;
  getExecution: Run;
  events: EventPage;
  detach: null;
  approve: Delivery;
  reply: Delivery;
  toolResult: Delivery;
  cancel: Run;
  steer: { turnId: string };
  reconcile: Run;
  acknowledge: Run;
  collect: { files: OutputFile[] };
  release: { released: true };
  forgetSession: { forgotten: number };
}

/** The reply to `nodes`, the one method that the server answers itself. */
export interface NodeList {
  nodes: NodeInfo[];
  server: Release;
}

/** What the server sends a device: the app's parameters, and which of the app's connections sent them. */
export interface Relayed {
  caller: string;
  params: unknown;
}
