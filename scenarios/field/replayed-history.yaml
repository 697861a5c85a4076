title: History that an agent replays when it loads a session is not in the next answer
tags: [field]
quirks: [only-load, plain]
daemon:
  timeouts: { idleReleaseMs: 1 }
steps:
  - run:
      {
        as: first,
        session: chat,
        model: [misbehave: speak-late, say: "{{nonce.first}}"],
        expect: { exit: 0, text: "{{nonce.first}}" },
      }
  - await: no-agents
  - run:
      as: second
      via: sdk
      session: chat
      model: [say: "{{nonce.second}}"]
      expect: { exit: 0, thread: first, text: "{{nonce.second}}", streamed: "{{nonce.second}}" }
