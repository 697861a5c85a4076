title: An upgrade that changes the store's format keeps its runs, and cannot be rolled back
tags: [install, sweep]
provider: { prewarm: false }
model: [say: "{{nonce}}"]
steps:
  - run: { as: first, expect: { exit: 0 } }
  - install: { version: 1.0.0 }
  - upgrade: { version: 2.0.0, migration: CREATE TABLE later (what TEXT), expect: { entry: 2.0.0, daemon: 2.0.0 } }
  - rollback:
      expect: { error: { code: unsupported, message: { $has: format } }, entry: 2.0.0, daemon: 2.0.0, restarted: false }
  - status: { of: first, expect: { state: completed, text: "{{nonce}}" } }
counters:
  agent.prompt: 1
  store.runs: 1
