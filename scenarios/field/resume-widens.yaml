title: When the mode cannot be confirmed after a resume, no prompt is sent
tags: [field]
quirks: [refuses-mode-on-resume]
daemon:
  timeouts: { idleReleaseMs: 1 }
steps:
  - run: { as: first, session: chat, mode: read-only, expect: { exit: 0 } }
  - await: no-agents
  - run:
      {
        as: second,
        session: chat,
        model: [shell: { effect: write }, say: Done.],
        expect: { exit: 1, error: { code: unsupported, effect: none } },
      }
counters:
  agent.prompt: 1
  effect.write: 0
