title: Real OpenCode on the scripted model, on macOS
platform: darwin
model: scripted
agents:
  - name: opencode
    requires: [sessionResume, callerTools, callerSkills, permissionInteractions, checklist, modes, modelChoice]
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
  - run/complete
  - run/slash-prompt
  - session/cold-resume
  - session/two-turns
  - skills/offered
  - steer/model-and-effort
  - tools/approval
  - tools/results
