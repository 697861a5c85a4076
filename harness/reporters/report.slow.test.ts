import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findExecutable } from '../../runtime/platform/executables.ts';
import { writeRepeated } from '../../scripts/lib/many-results.ts';
import { project, root } from '../testing/cli.ts';
import { acceptIn, hostile, readIn, sampleProject } from '../testing/evidence.ts';

const shots = join(root, '.local', 'screenshots');
const cwd = sampleProject({ 'scenarios/killed.yaml': readIn(root, 'scenarios/receipt/sigkill.yaml') });
let browser: Awaited<ReturnType<typeof chromium.launch>>;
let mixed: string;
beforeAll(async () => {
  const executablePath = process.env.CHROMIUM ?? findExecutable('chromium');
  if (!executablePath) throw new Error('This test needs chromium on the PATH, or its path in CHROMIUM.');
  browser = await chromium.launch({ executablePath });
  mixed = (await acceptIn(cwd, 'mixed')).out;
  mkdirSync(shots, { recursive: true });
});
afterAll(() => browser?.close());

/** `trouble` collects every error, and every request but the one for the page itself. */
async function open(folder, options = {}) {
  const page = await browser.newPage({ offline: true, ...options });
  const [url, trouble] = [pathToFileURL(join(folder, 'report.html')).href, []];
  page.setDefaultTimeout(120_000);
  page.on('request', (request) => request.url() !== url && trouble.push(request.url()));
  page.on('console', (message) => trouble.push(message.text()));
  page.on('pageerror', (error) => trouble.push(error.message));
  await page.goto(url);
  return { page, trouble };
}

async function openResult(page, scenario) {
  await page.locator('#grid tr', { hasText: scenario }).getByRole('link').click();
  const detail = page.locator('details[open]', { has: page.locator('summary', { hasText: scenario }) });
  await detail.locator('.detail').waitFor();
  return detail;
}

test('shows the verdict, the subject, the grid, the gaps, and each fault in its diagram', async () => {
  const { page, trouble } = await open(mixed);
  expect(await page.locator('header').innerText()).toMatch(/FAILED mixed.*Revision.*Artifact\s+[0-9a-f]{64}/s);
  expect(await page.locator('#grid td').allTextContents()).toEqual([
    '✗ failed',
    '✓ passed',
    '✓ passed',
    '– not-applicable',
  ]);
  expect(await page.locator('#gaps').innerText()).toMatch(/elsewhere\s+needs /);
  const killed = await openResult(page, 'killed');
  expect(await killed.locator('.lanes b').allTextContents()).toEqual(['caller', 'server', 'daemon', 'agent', 'model']);
  expect(await killed.locator('.fault').allTextContents()).toEqual(['caller: FAULT: caller SIGKILL']);
  expect(trouble).toEqual([]);
});

test("an agent's text stays text, in the page and in the JUnit file", async () => {
  const { page, trouble } = await open(mixed);
  const cells = await (await openResult(page, 'bad')).locator('.expectations td').allTextContents();
  expect(cells).toEqual(['"Hello"', JSON.stringify(hostile)]);
  expect(await page.evaluate(() => [window.hacked, document.images.length])).toEqual([undefined, 0]);
  expect(trouble).toEqual([]);
  const junit = await page.evaluate(
    (text) => {
      const xml = new DOMParser().parseFromString(text, 'text/xml');
      const counts = ['parsererror', 'testcase', 'failure', 'skipped'].map((name) => xml.querySelectorAll(name).length);
      return { counts, failure: xml.querySelector('failure')?.textContent };
    },
    readIn(mixed, 'junit.xml'),
  );
  expect(junit).toEqual({ counts: [0, 5, 1, 2], failure: expect.stringContaining(JSON.stringify(hostile)) });
});

test('works by keyboard alone', async () => {
  const { page } = await open(mixed);
  for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
  await page.keyboard.type('KILL');
  expect(await page.locator('#count').textContent()).toBe('1 of 4');
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await page.locator('details[open] .detail').innerText()).toContain('A killed CLI');
});

test.each([
  ['light', 1280],
  ['dark', 1280],
  ['light', 360],
])('is %s and fits %i pixels', async (colorScheme, width) => {
  const { page } = await open(mixed, { colorScheme, viewport: { width, height: 800 } });
  for (const scenario of ['bad', 'killed']) await openResult(page, scenario);
  const seen = await page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    isLight: Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)) > 128,
  }));
  expect(seen).toEqual({ width, isLight: colorScheme === 'light' });
  await page.screenshot({ path: join(shots, `${colorScheme}-${width}.png`), fullPage: true });
});

test('opens and filters with 10,000 results', async () => {
  const many = join(project(), 'many');
  writeRepeated(mixed, many, 2500);
  const { page, trouble } = await open(many);
  expect(await page.locator('#count').textContent()).toBe('10000 of 10000');
  await page.locator('#verdict').selectOption('failed');
  expect(await page.locator('#count').textContent()).toBe('2500 of 10000');
  await page.locator('#text').fill('#2499');
  await page.locator('details:not([hidden]) summary').click();
  expect(await page.locator('details[open] .detail').innerText()).toContain('histories/0.2498.jsonl');
  expect(trouble).toEqual([]);
});
