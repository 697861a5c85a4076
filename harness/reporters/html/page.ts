import { hash } from 'node:crypto';
import { byWorst, worstFirst } from '../../evidence/run.ts';
import type { Evidence, Result } from '../../evidence/schema.ts';
import type { Exhibits } from '../exhibit.ts';
import { type Markup, markup } from '../markup.ts';
import { caveatsOf, columnOf, describeManual, factsOf, nameOf, seconds, tally } from '../summary.ts';
import { badge, detailOf } from './detail.ts';
import { script } from './script.ts';
import { style } from './style.ts';

/** The page may load nothing, and run nothing but its own script. */
const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash('sha256', script, 'base64')}'`;

const onTop = ['Revision', 'Artifact', 'Bundle', 'Agents', 'Model'];

/** One file that needs no network. A result's detail is put into the page only when it is opened. */
export function renderHtml(evidence: Evidence, exhibits: Exhibits): string {
  const { matrix, verdict } = evidence;
  const results = evidence.results.toSorted(byWorst);
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${verdict.toUpperCase()}: ${matrix} · Seatrial</title>
<style>${markup([style])}</style>
</head>
<body>
<main>
${header(evidence)}
<div class="panes">
<section><h2>Scenarios × agents</h2>${grid(evidence, results, exhibits)}</section>
<div>${gaps(evidence)}${manualChecks(evidence)}${mutants(evidence)}${circumstances(evidence)}</div>
</div>
${list(evidence, results)}
<footer class="quiet">This page is only a view. Check the folder with <code>seatrial verify</code>, which judges every result again.</footer>
</main>
<script type="application/json" id="details">${details(results, exhibits)}</script>
<script>${markup([script])}</script>
</body>
</html>
`.text;
}

function header(evidence: Evidence): Markup {
  const { verdict, matrix, results, notCovered } = evidence;
  const facts = factsOf(evidence).filter(([name]) => onTop.includes(name));
  return markup`<header class="${verdict}">
<p class="quiet">Seatrial evidence</p>
<h1><span class="verdict">${verdict.toUpperCase()}</span> ${matrix}</h1>
<p>${tally(results)}; ${notCovered.length} not covered. <a href="#results">Go to the results</a></p>
${caveatsOf(evidence).map((caveat) => markup`<p class="caveat">${caveat}</p>`)}
${definitions(facts)}
</header>`;
}

function circumstances(evidence: Evidence): Markup {
  const facts = factsOf(evidence).filter(([name]) => !onTop.includes(name));
  return markup`<section><h2>How it ran</h2>${definitions(facts)}</section>`;
}

function definitions(pairs: [string, string][]): Markup {
  return markup`<dl>${pairs.map(([name, value]) => markup`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;
}

/** A cell shows the worst of its results, and leads to it. */
function grid(evidence: Evidence, results: Result[], exhibits: Exhibits): Markup {
  const positions = new Map(results.map((result, index) => [result, index]));
  const columns = [...new Set(evidence.results.map((result) => columnOf(evidence, result)))];
  const rows = [...Map.groupBy(results, ({ scenario }) => scenario)].map(([scenario, ofScenario]) => {
    const byColumn = Map.groupBy(ofScenario, (result) => columnOf(evidence, result));
    const cells = columns.map((column) => {
      const [worst, ...others] = byColumn.get(column) ?? [];
      if (!worst) return markup`<td class="quiet">no result</td>`;
      const count = others.length > 0 && markup` <small>${tally([worst, ...others])}</small>`;
      return markup`<td><a href="#r${positions.get(worst)}">${badge(worst.verdict)}</a>${worst.known?.outcome === 'as-listed' && markup` <small>known</small>`}${count}</td>`;
    });
    const title = exhibits.get(`${ofScenario[0]?.history}`)?.title;
    return markup`<tr><th scope="row">${scenario}<br><small>${title}</small></th>${cells}</tr>\n`;
  });
  const heads = columns.map((column) => markup`<th scope="col">${column}</th>`);
  return markup`<div class="scroll" id="grid"><table><tr><th scope="col">Scenario</th>${heads}</tr>\n${rows}</table></div>`;
}

function gaps({ notCovered }: Evidence): Markup {
  const body =
    notCovered.length > 0
      ? definitions(notCovered.map(({ what, why }) => [what, why]))
      : markup`<p>Nothing that was selected was left out.</p>`;
  return markup`<section id="gaps"><h2>Not covered</h2>${body}</section>`;
}

function manualChecks({ manual }: Evidence): Markup | undefined {
  const items = manual?.map(
    (check) =>
      markup`<li>${check.attested ? markup`<span class="badge attested ${check.verdict}">attested: ${check.verdict}</span>` : badge('unverified')} <b>${check.id}</b>: ${check.title}<br><small>${describeManual(check)}</small></li>`,
  );
  return items && markup`<section id="manual"><h2>Checks that only a person can do</h2><ul>${items}</ul></section>`;
}

function mutants({ mutants: planted }: Evidence): Markup | undefined {
  const pairs = planted?.map(({ id, promise, caught }): [string, string] => [
    id,
    `${caught ? 'caught' : 'MISSED'} by ${promise}`,
  ]);
  return pairs && markup`<section><h2>Mutants</h2>${definitions(pairs)}</section>`;
}

function list(evidence: Evidence, results: Result[]): Markup {
  const items = results.map(
    (result, index) =>
      markup`<details id="r${index}" data-verdict="${result.verdict}"><summary>${badge(result.verdict)} ${nameOf(evidence, result)} <small>${seconds(result.durationMs)} s</small></summary></details>\n`,
  );
  return markup`<section id="results"><h2>Results</h2>
<p class="filters"><label>Filter <input type="search" id="text" placeholder="scenario, agent or fault"></label>
<label>Verdict <select id="verdict"><option value="">any</option>${worstFirst.map((verdict) => markup`<option>${verdict}</option>`)}</select></label>
<output id="count" aria-live="polite"></output></p>
<noscript><p>Opening a result needs JavaScript. The same facts are in evidence.json and the histories.</p></noscript>
${items}</section>`;
}

/** Every distinct piece of markup once, and for each result the numbers of its pieces. */
function details(results: Result[], exhibits: Exhibits): Markup {
  const pieces = new Map<string, number>();
  const numberOf = ({ text }: Markup) => {
    if (!pieces.has(text)) pieces.set(text, pieces.size);
    return pieces.get(text);
  };
  const numbers = results.map((result) => {
    const exhibit = exhibits.get(result.history);
    return exhibit ? detailOf(result, exhibit).map(numberOf) : [];
  });
  // Text in a piece is escaped already, and our own markup has nothing that could end a script element.
  return markup([JSON.stringify({ pieces: [...pieces.keys()], results: numbers })]);
}
