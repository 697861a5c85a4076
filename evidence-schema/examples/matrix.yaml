title: The scripted ACP agent on the scripted model
model: scripted
agents:
  - name: scripted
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
