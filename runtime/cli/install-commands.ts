import type { Command } from 'commander';

export function addInstallCommands(_parent: Command): void {}
