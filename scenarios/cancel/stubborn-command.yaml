title: A cancel ends an approved command that left its session and ignores SIGTERM
tags: [field]
needs: [permissionInteractions]
steps:
  - bystander: start
  - run:
      {
        as: first,
        via: sdk,
        approvals: allow,
        model: [shell: { ask: true, stubborn: true, hold: command, after: late }, say: Done.],
      }
  - reach: command
  - cancel: { of: first, expect: { state: cancelled } }
  - release: command
  - bystander: check
counters:
  effect.late: 0
