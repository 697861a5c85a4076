title: Real Codex on the scripted model, on Windows
platform: win32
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
