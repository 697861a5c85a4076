title: After an idle release and after a restart, a turn continues the thread in the same mode
tags: [core, field]
needs: [sessionResume, modes]
daemon:
  timeouts: { idleReleaseMs: 1 }
steps:
  - run: { as: first, session: chat, mode: read-only, model: [say: "{{nonce.first}}"], expect: { exit: 0 } }
  - await: no-agents
  - run:
      as: second
      session: chat
      model: [shell: { effect: write }, say: "{{nonce.second}}"]
      expect: { exit: 0, text: "{{nonce.second}}", thread: first, sameTurn: true }
  - request: { of: second, expect: { earlier: [first], sees: [nonce.first], mode: read-only } }
  - stop: daemon
  - start: daemon
  - run: { as: third, session: chat, expect: { exit: 0, thread: first, sameTurn: true } }
  - request: { of: third, expect: { earlier: [first, second], mode: read-only } }
provider: { prewarm: false }
counters:
  agent.newSession: 1
  agent.resume: 2
  effect.write: 0
