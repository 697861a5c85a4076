// The MCP server that an agent starts for the caller's tools. It only joins its stdio to the daemon's private socket.
import { connectLocal } from '../../platform/local-socket.ts';

const socket = await connectLocal(process.argv[2] ?? '');
process.stdin.pipe(socket).pipe(process.stdout);
socket.on('error', () => process.exit(1)).on('close', () => process.exit(0));
