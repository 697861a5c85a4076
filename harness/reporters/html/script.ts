/**
 * The page's only script. It is text, not a function, because `verify` compares the page byte for byte and a bundler
 * rewrites functions. It handles no text from the evidence: the pieces that it joins were escaped when they were made.
 */
export const script = `
const byId = (id) => document.getElementById(id);
const rows = [...document.querySelectorAll('#results details')];
const names = rows.map((row) => row.textContent.toLowerCase());
let details;

function fill(row) {
  if (row.children.length > 1) return;
  details ??= JSON.parse(byId('details').textContent);
  const pieces = details.results[row.id.slice(1)].map((number) => details.pieces[number]);
  row.insertAdjacentHTML('beforeend', '<div class="detail">' + pieces.join('') + '</div>');
}

function filter() {
  const words = byId('text').value.toLowerCase().split(/\\s+/);
  const verdict = byId('verdict').value;
  rows.forEach((row, index) => {
    row.hidden = (verdict && row.dataset.verdict !== verdict) || !words.every((word) => names[index].includes(word));
  });
  byId('count').value = rows.filter((row) => !row.hidden).length + ' of ' + rows.length;
}

function reveal(hash) {
  const row = /^#r\\d+$/.test(hash) && byId(hash.slice(1));
  if (!row) return;
  if (row.hidden) {
    byId('text').value = byId('verdict').value = '';
    filter();
  }
  fill(row);
  row.open = true;
  row.scrollIntoView();
  row.firstChild.focus();
}

document.addEventListener('toggle', ({ target }) => target.open && fill(target), true);
document.addEventListener('input', filter);
byId('grid').addEventListener('click', ({ target }) => setTimeout(reveal, 0, target.closest('a')?.hash));
addEventListener('hashchange', () => reveal(location.hash));
filter();
reveal(location.hash);
`;
