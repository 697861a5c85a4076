title: A prompt reaches the agent once, through a repeat, a conflict and a killed daemon
steps:
  - run: { as: first, expect: { exit: 0, state: completed } }
  - run: { as: other, sameIdAs: first, prompt: Something else, expect: { exit: 1, error: { code: conflict } } }
  - signal: { to: daemon, name: SIGKILL }
  - start: daemon
  - run: { as: retry, again: first, expect: { exit: 0, state: completed } }
counters:
  agent.prompt: 1
  store.runs: 1
  process.leftover: 0
