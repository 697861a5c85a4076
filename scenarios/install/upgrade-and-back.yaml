title: Identity, stored runs and a session survive an upgrade and a rollback
tags: [install]
needs: [sessionResume]
provider: { prewarm: false }
steps:
  - install: { version: 1.0.0, expect: { entry: 1.0.0, daemon: 1.0.0 } }
  - run: { as: first, session: chat, model: [say: "{{nonce.first}}"], expect: { exit: 0 } }
  - upgrade: { version: 2.0.0, expect: { entry: 2.0.0, daemon: 2.0.0, releases: [1.0.0, 2.0.0] } }
  - run: { as: repeated, again: first, expect: { exit: 0, text: "{{nonce.first}}" } }
  - run:
      as: second
      session: chat
      model: [shell: { effect: marker }, say: "{{nonce.second}}"]
      expect: { exit: 0, thread: first, sameTurn: true }
  - rollback: { expect: { entry: 1.0.0, daemon: 1.0.0, releases: [1.0.0, 2.0.0] } }
  # What the newer release did is neither undone nor done again.
  - run: { as: joined, again: second, expect: { exit: 0, text: "{{nonce.second}}" } }
counters:
  agent.prompt: 2
  store.runs: 2
  effect.marker: 1
