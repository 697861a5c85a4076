title: After a restart, a session's thread is resumed and no new one is made
needs: [sessionResume]
provider: { prewarm: false }
steps:
  - run: { as: first, session: chat, expect: { exit: 0 } }
  - stop: daemon
  - start: daemon
  - run: { as: second, session: chat, expect: { exit: 0, toldThread: first } }
counters:
  agent.newSession: 1
  agent.resume: 1
