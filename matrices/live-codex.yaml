title: Real Codex on your own login and model
model: live
agents:
  - name: codex
    requires: [sessionResume, resultQuery, exactFinalAnswer, trueOutcome, callerTools, permissionInteractions]
scenarios:
  - approval/allow-once
  - approval/cancel
  - approval/deny
  - cancel/running-command
  - receipt/sigint
  - receipt/sigkill
  - recovery/daemon-sigkill
  - recovery/link-cut
  - recovery/reconcile-at-start
  - recovery/server-sigkill
  - run/complete
  - run/duplicate-id
  - session/recall
  - session/two-turns
  - tools/one-call
