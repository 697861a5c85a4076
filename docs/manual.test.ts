import { execFile } from 'node:child_process';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { seatrialCommand } from '../harness/cli/commands.ts';
import { parseScenario } from '../harness/scenario/scenario.ts';
import { project, root } from '../harness/testing/cli.ts';
import { dockCommand } from '../runtime/cli/commands.ts';

const fenced = /^```(.*)\n([\s\S]*?)^```$/gm;
const read = (page) => readFileSync(join(root, page), 'utf8');
const prose = (page) => read(page).replace(fenced, '');
const blocks = (page, kind) =>
  [...read(page).matchAll(fenced)].flatMap(([, info, code]) => (kind.test(info) ? code : []));
const { scripts } = JSON.parse(read('package.json'));

function anchors(page) {
  return [...prose(page).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

/** The words of each command line, as far as a pipe, a redirection or a comment. */
function commandLines(page) {
  const lines = blocks(page, /^sh/).flatMap((code) => code.replaceAll('\\\n', ' ').split(/\n|&&/));
  return lines.map((line) => {
    const words =
      line.replace(/"\$COMMIT"|"?\$\(git rev-parse HEAD\)"?/, '0'.repeat(40)).match(/(?:'[^']*'|"[^"]*"|\S)+/g) ?? [];
    const end = words.findIndex((word) => /^[#|>&;]/.test(word));
    return words.slice(words[0] === 'npx' ? 1 : 0, end < 0 ? undefined : end);
  });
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

  const ours = commandLines(page).filter(([name]) => ['seatrial', 'dock', 'pnpm', 'scripts/run'].includes(name));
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

  // Those that need no login, second machine or file of the reader's are marked to be run.
  test.for(blocks(page, /^sh run$/))('its block of commands succeeds (%#)', async (code) => {
    const define = (name) => `${name}() { "$NODE" "$DIST/${name}.js" "$@"; }`;
    const env = { ...process.env, NODE: process.execPath, DIST: join(root, 'dist') };
    const script = [define('seatrial'), define('dock'), code].join('\n');
    await expect(promisify(execFile)('sh', ['-ec', script], { cwd: project(), env })).resolves.toBeDefined();
  });
});

test("the manual's first scenario is a valid one", () => {
  const [text] = blocks('docs/scenarios.md', /^yaml$/);
  expect(parseScenario('killed', 'killed.yaml', text).data.steps).toHaveLength(6);
});
