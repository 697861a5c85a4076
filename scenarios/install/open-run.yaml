title: An upgrade is refused while a run is active or unknown
tags: [install]
provider: { prewarm: false }
model:
  - shell: { effect: marker, hold: command }
  - say: Done.
steps:
  - install: { version: 1.0.0 }
  - run: { as: first }
  - reach: command
  - upgrade: { version: 2.0.0, expect: { error: { code: busy }, entry: 1.0.0, restarted: false, releases: [1.0.0] } }
  - signal: { to: daemon, name: SIGKILL }
  - upgrade: { version: 2.0.0, expect: { error: { code: session_blocked }, entry: 1.0.0, daemon: null } }
  - start: daemon
  - exit: { of: first, expect: { state: unknown } }
  - upgrade: { version: 2.0.0, expect: { error: { code: session_blocked }, entry: 1.0.0, restarted: false } }
  - acknowledge: { of: first }
  - upgrade: { version: 2.0.0, expect: { entry: 2.0.0, daemon: 2.0.0 } }
counters:
  agent.prompt: 1
  agent.cancel: 0
  effect.marker: 1
