title: An agent that cannot resume keeps its session through a cancel, and fails once it is gone
tags: [field]
quirks: [no-resume]
steps:
  - run: { as: first, session: chat, model: [shell: { stubborn: true, hold: command, after: late }, say: Done.] }
  - reach: command
  - cancel: { of: first, expect: { state: cancelled } }
  - release: command
  - run: { as: second, session: chat, expect: { exit: 0, thread: first } }
  - signal: { to: agent, name: SIGKILL }
  - await: no-agents
  - run: { as: third, session: chat, expect: { exit: 1, error: { code: resume_failed } } }
counters:
  agent.newSession: 1
  effect.late: 0
