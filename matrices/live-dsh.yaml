title: Real dsh (experimental) on your own login and model
model: live
agents:
  - name: dsh
    requires: [callerTools, permissionInteractions]
scenarios:
  - approval/allow-once
  - approval/cancel
  - approval/deny
  - cancel/running-command
  - receipt/sigint
  - receipt/sigkill
  - run/complete
  - session/two-turns
  - tools/one-call
