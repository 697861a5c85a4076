# What `accept --agent-command "…"` runs: the scenarios that need to know nothing of the agent's model or tools.
# For the others, describe the agent as example-claude.yaml does.
title: What applies to any ACP command
model: scripted
agents:
  - name: own
    command: [name-your-agent-with--agent-command]
    # There is no route out. An agent that needs a model gets the scripted one, if it reads one of these.
    env:
      OPENAI_BASE_URL: "{{modelUrl}}"
      OPENAI_API_KEY: none
      ANTHROPIC_BASE_URL: "{{modelOrigin}}"
      ANTHROPIC_API_KEY: none
scenarios: [any/*]
