title: An agent and a command that resist ending are gone after a close and after a crash, and a bystander lives
tags: [field]
quirks: [outlives-parent]
steps:
  - bystander: start
  - run: { as: closed, expect: { exit: 0 } }
  - await: no-agents
  - run: { as: crashed, model: [shell: { stubborn: true, hold: command, after: late }, say: Done.] }
  - reach: command
  - signal: { to: daemon, name: SIGKILL }
  - await: no-agents
  - release: command
  - bystander: check
counters:
  effect.late: 0
