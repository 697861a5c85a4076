import { existsSync, globSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { emptyFolder } from '../bundle/testing/commands.ts';
import { seatrialCommand } from '../harness/cli/commands.ts';
import { parseScenario } from '../harness/scenario/scenario.ts';
import { root } from '../harness/testing/cli.ts';
import { dockCommand } from '../runtime/cli/commands.ts';
import { blocks, commandsOf, isForAWalk, prose, read } from './testing/pages.ts';
import { canIsolate, walk } from './testing/walk.ts';
import { quickWalks, slowWalks } from './testing/walks.ts';

const { scripts } = JSON.parse(read('package.json'));

function anchors(page) {
  return [...prose(page).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

/** The words of a command, as far as a pipe or a redirection. */
function wordsOf(command) {
  const words =
    command.replace(/"\$COMMIT"|"\$\(git rev-parse HEAD\)"/, '0'.repeat(40)).match(/(?:'[^']*'|"[^"]*"|\S)+/g) ?? [];
  const end = words.findIndex((word) => /^[|>&;]/.test(word));
  return words.slice(words[0] === 'npx' ? 1 : 0, end < 0 ? undefined : end);
}

/** Puts the words through the real parser, with nothing behind it. */
function parse(program, args) {
  const disarm = (command) => {
    command.configureOutput({ writeErr() {}, writeOut() {} });
    if (command.commands.length === 0) command.action(() => {});
    for (const below of command.commands) disarm(below);
    return command;
  };
  disarm(program).parse(args, { from: 'user' });
}

describe.each(globSync(['*.md', 'docs/*.md'], { cwd: root }))('%s', (page) => {
  test('its links lead somewhere', () => {
    const links = [...prose(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
    const broken = links.filter((link) => {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(root, target)) || (anchor && !anchors(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  const ours = commandsOf(page)
    .map(wordsOf)
    .filter(([name]) => ['seatrial', 'dock', 'pnpm', 'scripts/run'].includes(name));
  test.for(ours.map((words) => words.join(' ')))('`%s` is a command', (line) => {
    const [name, ...args] = ours.find((words) => words.join(' ') === line);
    if (name === 'seatrial') expect(() => parse(seatrialCommand(), args)).not.toThrow();
    else if (name === 'dock')
      expect(() =>
        parse(
          dockCommand(() => {}),
          args,
        ),
      ).not.toThrow();
    else expect(['exec', 'install', ...Object.keys(scripts)]).toContain(args[0]);
  });

  test('each of its commands is run, or is known to need more than a test has', () => {
    const walked = Object.values({ ...quickWalks, ...slowWalks }).flatMap(({ script }) => script.split('\n'));
    expect(commandsOf(page).filter((command) => isForAWalk(command) && !walked.includes(command))).toEqual([]);
  });
});

test.for(Object.keys(quickWalks))('a reader can %s', async (name, { skip }) => {
  skip(quickWalks[name].hasLogin === true && !canIsolate, 'It needs a network namespace.');
  expect(await walk(quickWalks[name], emptyFolder())).toMatch(quickWalks[name].prints);
});

test("the manual's first scenario is a valid one", () => {
  const [text] = blocks('docs/scenarios.md', 'yaml');
  expect(parseScenario('killed', 'killed.yaml', text).data.steps).toHaveLength(6);
});
