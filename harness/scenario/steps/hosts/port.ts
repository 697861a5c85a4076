// Run inside a network namespace: opens a port on its loopback, and hands the listening socket to the parent outside.
import { createServer } from 'node:net';

const server = createServer().listen(Number(process.argv[2]), '127.0.0.1', () =>
  process.send?.('listening', server, () => server.close()),
);
