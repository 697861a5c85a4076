import type { Command } from 'commander';
import { recipes } from '../agents/recipes.ts';

export function addAgentCommands(seatrial: Command): void {
  seatrial
    .command('agents')
    .description('The agents that do not come with the package')
    .command('install <names...>')
    .description(`Install pinned agents under .local/agents/ with npm: ${recipes.map(({ name }) => name).join(', ')}`)
    .action(async (names: string[]) => (await import('../agents/install.ts')).installAgents(names));
}
