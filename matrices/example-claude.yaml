# An agent described wholly in YAML. Claude's adapter does not come with this package:
#   npm install --save-dev @agentclientprotocol/claude-agent-acp@0.117.1
#   npx seatrial accept --matrix example-claude
title: Claude's ACP adapter on the scripted model
model: scripted
agents:
  - name: claude
    command: [claude-agent-acp]
    dialect: messages
    env:
      ANTHROPIC_BASE_URL: "{{modelOrigin}}"
      ANTHROPIC_API_KEY: none
      CLAUDE_CONFIG_DIR: "{{home}}/.claude"
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1"
    # It starts in `auto`, where it writes unasked.
    mode: workspace-write
    modeIds: { workspace-write: default }
    files:
      .claude/settings.json:
        permissions: { allow: [Bash, mcp__dock], ask: ["Bash(* asked=true)"] }
    tools:
      shell: { name: Bash, input: { command: "{{command}}" } }
      askingShell: { name: Bash, input: { command: "{{command}} asked=true" } }
      callerTool: { name: "mcp__dock__{{name}}" }
    requires: [sessionResume, callerTools, permissionInteractions]
    knownFailures:
      - scenario: run/slash-prompt
        why: It takes a prompt such as `/logout` for a command of its own, and ends the turn normally without the model.
scenarios:
  - any/resume
  - approval/allow-once
  - approval/cancel
  - approval/deny
  - cancel/running-command
  - receipt/*
  - run/complete
  - run/slash-prompt
  - session/two-turns
  - tools/results
