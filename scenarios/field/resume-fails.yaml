title: When a session cannot be resumed the turn fails, and no blank session takes its place
tags: [field]
quirks: [resume-fails]
daemon:
  timeouts: { idleReleaseMs: 1 }
steps:
  - run: { as: first, session: chat, expect: { exit: 0 } }
  - await: no-agents
  - run: { as: second, session: chat, expect: { exit: 1, state: failed, error: { code: resume_failed, effect: none } } }
counters:
  agent.newSession: 1
  agent.prompt: 1
