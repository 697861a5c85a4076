// A named pipe has no folder to protect it, and anyone can list the names or take one that is free. So each has a new
// random name, and a private file stands where the socket would. It holds the name and a word for each side to say.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { DockError } from '../../protocol/errors.ts';
import { assertPrivate, writePrivateFile } from '../private-files.ts';

export interface Pipe {
  format: 1;
  name: string;
  /** Keeps out whoever connected in the moment before the pipe had its ACL. */
  knock: string;
  /** Tells our listener from a stranger's that took the name after a crash. */
  answer: string;
}

const greetingMs = 60_000;

export function newPipe(): Pipe {
  const random = () => randomBytes(16).toString('hex');
  return { format: 1, name: `\\\\.\\pipe\\seatrial-${random()}`, knock: random(), answer: random() };
}

export function publishPipe(path: string, pipe: Pipe): void {
  writePrivateFile(path, JSON.stringify(pipe), { replace: true });
}

export function readPipe(path: string): Pipe {
  assertPrivate(path);
  const pipe: Pipe = JSON.parse(readFileSync(path, 'utf8'));
  if (pipe.format !== 1)
    throw new DockError('protocol_mismatch', `${path} was written by another release of seatrial.`);
  return pipe;
}

/** The listener's side. Nothing is said to a caller that has not knocked. */
export async function admit(socket: Socket, { knock, answer }: Pipe): Promise<void> {
  await hear(socket, knock);
  socket.write(answer);
}

/** The caller's side. Nothing but the knock is said to a listener that has not answered. */
export function greet(socket: Socket, { knock, answer }: Pipe): Promise<void> {
  socket.write(knock);
  return hear(socket, answer);
}

/** Takes exactly the word from the stream, and leaves what follows for the next reader. */
function hear(socket: Socket, word: string): Promise<void> {
  // Loaded here, so that the programs that only connect do not pay for it on other platforms.
  const { timingSafeEqual } = process.getBuiltinModule('node:crypto');
  const expected = Buffer.from(word);
  return new Promise((resolve, reject) => {
    const settle = (error?: Error) => {
      clearTimeout(timer);
      socket.off('readable', read).off('close', hangUp);
      if (!error) return resolve();
      socket.destroy();
      reject(error);
    };
    const refuse = () => settle(new DockError('insecure', "The other end of the pipe is not this user's dock."));
    const hangUp = () => settle(Object.assign(new Error('The pipe was closed.'), { code: 'ECONNRESET' }));
    const read = () => {
      const said: Buffer | null = socket.read(expected.length);
      if (!said) return;
      if (said.length === expected.length && timingSafeEqual(said, expected)) settle();
      else refuse();
    };
    const timer = setTimeout(refuse, greetingMs);
    socket
      .on('readable', read)
      .on('close', hangUp)
      .on('error', () => {});
  });
}
