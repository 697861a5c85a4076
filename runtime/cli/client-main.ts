// `dock client …` alone. As a program of its own it lies in one file, which saves a tenth of a short command's time.
import { addClientCommands } from './client-commands.ts';
import { root } from './leaf.ts';
import { print } from './output.ts';
import { runProgram } from './program.ts';

const dock = root(print);
addClientCommands(dock);
await runProgram(dock);
