import type { Command } from 'commander';

export function addBundleCommands(_parent: Command): void {}
