import type { Command } from 'commander';

export function addMcpCommand(_parent: Command): void {}
