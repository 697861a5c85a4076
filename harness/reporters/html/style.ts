export const style = `
:root {
  color-scheme: light dark;
  --page: light-dark(#fff, #0f141a); --panel: light-dark(#f5f7f9, #18202a); --rule: light-dark(#d5dbe1, #323d4a);
  --ink: light-dark(#18212b, #e4e9ef); --quiet: light-dark(#566270, #9ba8b6); --link: light-dark(#0a5cc2, #7db7ff);
  --red: light-dark(#b81d24, #ff8d87);
}
.passed { --tone: light-dark(#146c36, #62d187); }
.failed { --tone: var(--red); }
.unverified { --tone: light-dark(#855a00, #e8b84a); }
.not-applicable { --tone: var(--quiet); }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 84rem; margin: auto; padding: 1.25rem clamp(.75rem, 3vw, 2rem); }
h1 { margin: 0; font-size: 1.8rem; }
h2 { margin: 1.6rem 0 .5rem; font-size: 1.15rem; }
h3 { margin: 1rem 0 .35rem; font-size: 1rem; }
p { margin: .35rem 0; }
a { color: var(--link); }
code { font: .82rem/1.35 ui-monospace, monospace; }
small, .quiet, dt { color: var(--quiet); font-weight: normal; }
:focus-visible { outline: 2px solid var(--link); outline-offset: -2px; }
header { padding: .9rem 1.2rem; border-left: 6px solid var(--tone); border-radius: 6px; background: var(--panel); }
footer { margin-top: 2rem; }
.verdict, .why { color: var(--tone); }
.why, .caveat { font-weight: 600; }
dl { display: grid; grid-template-columns: fit-content(40%) 1fr; gap: .15rem 1rem; margin: .6rem 0 0; }
dd { margin: 0; }
ul { margin: 0; padding: 0; list-style: none; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .3rem .6rem .3rem 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
th[scope=row] { font-weight: normal; }
#grid { max-height: 70vh; }
#grid th { min-width: 8rem; }
#grid th[scope=col] { position: sticky; top: 0; background: var(--page); }
#grid a { color: inherit; }
.expectations { table-layout: fixed; }
.promises th { width: 10.5rem; }
.badge { color: var(--tone); font-size: .85rem; font-weight: 600; white-space: nowrap; }
.attested { padding: 0 .4rem; border: 1px dashed; border-radius: 4px; }
.counters span { display: inline-block; margin: 0 .2rem .3rem 0; padding: 0 .4rem; border-radius: 4px; background: var(--panel); font-size: .85rem; }
.panes { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 30rem), 1fr)); gap: 0 2.5rem; }
.scroll { position: relative; overflow: auto; }
.filters { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: baseline; margin-bottom: .7rem; }
input, select { max-width: 100%; padding: .25rem .4rem; font: inherit; }
details { border-top: 1px solid var(--rule); content-visibility: auto; contain-intrinsic-size: auto 2.3rem; }
summary { padding: .4rem .3rem; cursor: pointer; }
summary:hover, details[open] > summary { background: var(--panel); }
summary .badge { display: inline-block; min-width: 7.5rem; }
.detail { padding: .3rem .3rem 1.2rem; }
.sequence { min-width: 30rem; font-size: .76rem; line-height: 1.25; }
.lanes { display: grid; grid-template-columns: repeat(5, 1fr); margin-left: 2rem; text-align: center; }
.lanes b { margin: 0 .4rem; padding: .25rem 0; border: 1px solid var(--rule); border-radius: 4px; background: var(--panel); }
.sequence ol {
  margin: 0 0 0 2rem; padding: .3rem 0; list-style: none;
  background: linear-gradient(90deg, #0000 calc(50% - 1px), var(--rule) 0 calc(50% + 1px), #0000 0) 0 0 / 20% 100%;
}
.sequence li { position: relative; display: grid; grid-template-columns: repeat(10, minmax(0, 1fr)); padding: .15rem 0; text-align: center; }
.sequence small { position: absolute; bottom: 0; left: -2rem; }
.call, .reply { position: relative; padding: 0 .5rem 1px; border-bottom: 1.5px solid; }
.reply { border-bottom-style: dashed; color: var(--quiet); }
.right::after, .left::after { content: ""; position: absolute; bottom: -4.5px; border: 4px solid #0000; }
.right::after { right: -4px; border-left: 8px solid; }
.left::after { left: -4px; border-right: 8px solid; }
.note, .fault { padding: .1rem .2rem; border: 1px solid var(--rule); border-radius: 4px; background: var(--panel); }
.boxed { justify-self: center; padding-inline: .4rem; }
.step { margin-top: .25rem; padding: .1rem .4rem; background: var(--panel); color: var(--quiet); text-align: left; }
.fault { border-color: var(--red); background: var(--red); color: var(--page); font-weight: 700; }
.broken:not(.fault) { border-color: var(--red); color: var(--red); font-weight: 700; }
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
@media (max-width: 32rem) { .sequence { min-width: 20rem; font-size: .66rem; } .lanes b { margin: 0 1px; } .call, .reply { padding-inline: 0; } }
`;
