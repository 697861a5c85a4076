title: A killed daemon leaves its run unknown, which blocks only its own session until it is acknowledged
tags: [recovery, field, live]
needs: [sessionResume]
steps:
  - run: { as: first, session: chat, model: [shell: { effect: marker, hold: command, after: late }, say: Done.] }
  - reach: command
  - signal: { to: daemon, name: SIGKILL }
  - await: no-agents
  - release: command
  - start: daemon
  - exit: { of: first, expect: { exit: 2, state: unknown, error: { code: daemon_stopped } } }
  - run: { as: retry, again: first, expect: { exit: 2, state: unknown } }
  - run: { as: blocked, session: chat, expect: { exit: 1, error: { code: session_blocked } } }
  - run: { as: elsewhere, session: other, expect: { exit: 0 } }
  - acknowledge: { of: first, expect: { state: unknown, acknowledged: true } }
  - run: { as: second, session: chat, expect: { exit: 0, thread: first } }
counters:
  agent.prompt: 3
  effect.marker: 1
  effect.late: 0
