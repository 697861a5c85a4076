title: After a crash exactly one of two daemons starts, and no stranger is signalled
tags: [field]
steps:
  - bystander: start
  - signal: { to: daemon, name: SIGKILL }
  - dock: { args: [daemon, stop, "{{daemon}}"], expect: { stopped: false } }
  - start: rivals
  - dock: { args: [daemon, start, "{{daemon}}"], expect: { error: { code: already_running } } }
  - run: { as: first, expect: { exit: 0 } }
  - bystander: check
