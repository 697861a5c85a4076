title: Real Codex on the scripted model, on macOS
platform: darwin
model: scripted
agents:
  - name: codex
    requires:
      [
        sessionResume,
        resultQuery,
        exactFinalAnswer,
        trueOutcome,
        callerTools,
        callerSkills,
        permissionInteractions,
        steer,
        checklist,
      ]
scenarios: ["**"]
