title: A session's second turn goes to the thread of its first
steps:
  - run: { as: first, session: chat, expect: { exit: 0 } }
  - run: { as: second, session: chat, via: sdk, expect: { exit: 0, toldThread: first } }
counters:
  agent.newSession: 1
  agent.prompt: 2
