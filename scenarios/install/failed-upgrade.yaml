title: An upgrade that is killed, cannot migrate or does not start leaves the old release working
tags: [install]
platforms: [linux, darwin]
provider: { prewarm: false }
fault: caller:write:upgrade.place:1:kill-after
steps:
  - install: { version: 1.0.0 }
  - upgrade: { version: 2.0.0, expect: { exit: null, signal: SIGKILL, entry: 1.0.0, daemon: 1.0.0, restarted: false } }
  - upgrade:
      version: 3.0.0
      migration: CREATE TABLE runs (again TEXT)
      expect: { error: { code: launch_failed, message: { $has: already exists } }, entry: 1.0.0, restarted: false }
  # This one has raised the store's format by the time that it dies.
  - upgrade:
      version: 4.0.0
      migration: CREATE TABLE later (what TEXT)
      flaw: dies-at-start
      expect: { error: { code: launch_failed }, entry: 1.0.0, daemon: 1.0.0, restarted: true, releases: [1.0.0] }
  - run: { as: first, model: [say: "{{nonce}}"], expect: { exit: 0, text: "{{nonce}}" } }
counters:
  agent.prompt: 1
