import type { Command } from 'commander';

export function addEvidenceCommands(_parent: Command): void {}
