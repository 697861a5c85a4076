title: A run settles when its workspace is taken away, and the next is refused with the cause
tags: [field]
platforms: [linux, darwin]
needs: [misbehaves]
steps:
  - run: { as: first, approvals: wait, model: [shell: { run: "echo here", ask: true }, misbehave: die] }
  - status: { of: first, until: asking }
  - file: { path: "{{workspace}}", moveTo: "{{scratch}}/moved", expect: { exists: false } }
  - approve: { of: first, with: allow }
  - exit: { of: first, expect: { exit: 2, state: unknown, error: { code: agent_lost } } }
  - run: { as: second, expect: { exit: 1, error: { code: launch_failed, effect: none, message: { $has: workspace } } } }
  - file: { path: "{{scratch}}/moved", moveTo: "{{workspace}}" }
counters:
  store.runs: 1
