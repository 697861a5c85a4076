title: Real dsh (experimental, with the older bridge) on the scripted model, on Windows
platform: win32
model: scripted
agents:
  - name: dsh
    requires: [trueOutcome, callerTools, callerSkills, permissionInteractions, checklist, modes]
# It is slow to start, so this is a choice that shows each capability. Name a scenario's file to try any other.
scenarios:
  - access/read-only
  - approval/allow-once
  - approval/cancel
  - approval/deny
  - cancel/running-command
  - cancel/stubborn-command
  - events/checklist
  - receipt/*
  - recovery/agent-sigkill
  - recovery/daemon-stop
  - run/complete
  - run/model-error
  - run/slash-prompt
  - session/two-turns
  - skills/offered
  - tools/approval
  - tools/results
