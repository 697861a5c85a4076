title: An agent that has only session/resume continues its thread
tags: [field]
quirks: [only-resume]
daemon:
  timeouts: { idleReleaseMs: 1 }
steps:
  - run: { as: first, session: chat, expect: { exit: 0 } }
  - await: no-agents
  - run: { as: second, session: chat, expect: { exit: 0, thread: first } }
