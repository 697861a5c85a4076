title: The dsh driver on the scripted agent, shaped like the newer profile. No evidence for dsh itself
model: scripted
agents:
  - name: scripted-as-dsh
    requires: [sessionResume, callerTools, permissionInteractions, modelChoice]
scenarios:
  - any/resume
  - approval/allow-once
  - cancel/then-continue
  - steer/model-and-effort
  - tools/change
  - tools/one-call
