import { show } from '../../evidence/differences.ts';
import { describeKnown } from '../../evidence/known.ts';
import type { Result } from '../../evidence/schema.ts';
import { type Exhibit, valueWidth } from '../exhibit.ts';
import { type Markup, markup } from '../markup.ts';
import { type Line, lanes } from '../sequence.ts';

const signs = { passed: '✓', failed: '✗', unverified: '?', 'not-applicable': '–' };

/** A sign and a word, so that colour is never the only way to tell. */
export function badge(verdict: Result['verdict']): Markup {
  return markup`<span class="badge ${verdict}"><span aria-hidden="true">${signs[verdict]} </span>${verdict}</span>`;
}

/** All that is shown when a result is opened, in small pieces: most of them recur, and the page keeps each once. */
export function detailOf(result: Result, { title, sequence, actuals }: Exhibit): Markup[] {
  const heading = [
    markup`<p>${title}</p>`,
    markup`${result.why && markup`<p class="why ${result.verdict}">${result.why}</p>`}`,
    markup`${result.known && markup`<p class="caveat">${describeKnown(result)}</p>`}`,
    markup`<p class="quiet">History: <code>${result.history}</code></p>`,
  ];
  if (sequence.length === 0) return heading;
  return [
    ...heading,
    markup`<div class="panes"><div>`,
    ...expectationsOf(result, actuals),
    markup`<h3>Promises</h3><table class="promises">`,
    ...result.checks.map(
      ({ id, verdict, detail, seq }) =>
        markup`<tr><th scope="row">${id}</th><td>${badge(verdict)} ${detail}${seq !== undefined && ` (history line ${seq})`}</td></tr>`,
    ),
    markup`</table><h3>Counters</h3><p class="counters">`,
    ...Object.entries(result.counters).map(([name, count]) => markup`<span>${name} <b>${count}</b></span> `),
    markup`</p></div><div><h3>Sequence</h3><div class="scroll" tabindex="0" role="group" aria-label="Sequence diagram"><div class="sequence"><div class="lanes" aria-hidden="true">${lanes.map((lane) => markup`<b>${lane}</b>`)}</div><ol>`,
    ...sequence.flatMap((line) => [markup`<li><small>${line.seq}</small>`, draw(line)]),
    markup`</ol></div></div><p class="quiet">Numbers are lines of the history. Polls that brought no news are left out.</p></div></div>`,
  ];
}

function expectationsOf({ expectations }: Result, actuals: string[]): Markup[] {
  const rows = expectations.flatMap(({ what, line, verdict, expected }, index) => {
    const wanted = show(expected, valueWidth);
    if (verdict === 'passed' && wanted === '{}') return [];
    return markup`<tr><th scope="row">${what}<br><small>line ${line}</small> ${badge(verdict)}</th><td><code>${wanted}</code></td><td><code>${actuals[index]}</code></td></tr>`;
  });
  if (rows.length === 0) return [];
  return [
    markup`<h3>Expected against actual</h3><table class="expectations"><tr><th>What</th><th>Expected</th><th>Actual</th></tr>`,
    ...rows,
    markup`</table>`,
  ];
}

/** The grid has two columns for each lane, so that an arrow can run from the middle of one to the middle of another. */
function draw({ kind, from, to, label, isBroken }: Line): Markup {
  const [start, end] = [lanes.indexOf(from), lanes.indexOf(to)];
  const [left, right] = [2 * Math.min(start, end), 2 * Math.max(start, end)];
  const isArrow = kind === 'call' || kind === 'reply';
  // A box on one lane may spread over its neighbours, as far as it can stay centred.
  const spread = from === to ? Math.min(2, left, 8 - right) : 0;
  const columns = isArrow ? `${left + 2}/${right + 2}` : `${left + 1 - spread}/${right + 3 + spread}`;
  const spoken = isArrow ? `${from} to ${to}: ` : from === to && `${from}: `;
  const classes = [kind, isArrow && (start < end ? 'right' : 'left'), from === to && 'boxed', isBroken && 'broken']
    .filter(Boolean)
    .join(' ');
  return markup`<div class="${classes}" style="grid-column:${columns}"><span class="spoken">${spoken}</span>${isBroken && '✗ '}${label}</div></li>`;
}
