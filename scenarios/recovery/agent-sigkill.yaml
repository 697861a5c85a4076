title: A killed agent leaves its run unknown, its command dead and its slot free
tags: [recovery, field]
daemon: { maxRuns: 1 }
steps:
  - run: { as: first, model: [shell: { effect: marker, hold: command, after: late }, say: Done.] }
  - reach: command
  - run: { as: crowded, expect: { exit: 1, error: { code: busy, effect: none } } }
  - signal: { to: agent, name: SIGKILL }
  - exit: { of: first, expect: { exit: 2, state: unknown, error: { code: agent_lost } } }
  - release: command
  - run: { as: retry, again: crowded, expect: { exit: 0 } }
counters:
  agent.prompt: 2
  effect.marker: 1
  effect.late: 0
