title: Retention forgets the oldest runs and their files, and a forgotten runId still cannot run again
tags: [operate]
daemon: { retention: { bytes: 20000 } }
steps:
  - run:
      { as: old, files: { in.txt: x }, model: [{ stream: { text: "0123456789", times: 3000 } }], expect: { exit: 0 } }
  - run: { as: new, expect: { exit: 0 } }
  - stop: daemon
  - start: daemon
  - status: { of: new, expect: { state: completed } }
  - run: { as: replay, again: old, expect: { exit: 1, error: { code: run_forgotten } } }
  - file: { path: "{{state}}/sessions", expect: { entries: { $lacks: { $has: in.txt } } } }
counters:
  agent.prompt: 2
