import { expect, test } from 'vitest';
import { dockCommand } from './commands.ts';

test('help says which flags are required', () => {
  const find = (parent, name) => parent.commands.find((command) => command.name() === name);
  const text = find(
    find(
      dockCommand(() => {}),
      'client',
    ),
    'steer',
  ).helpInformation();
  expect(text).toMatch(/--text <text> +what to add \(required\)/);
  expect(text.match(/required/g)).toHaveLength(1);
});
