title: An agent delegates through dock mcp and repeats its start call, and the work is done once
needs: [delegates]
# The script of the agent that is handed the work.
model:
  - shell: { effect: work, hold: command }
  - say: "{{nonce}}"
steps:
  - run:
      as: first
      via: sdk
      session: lead
      approvals: allow
      model:
        - mcp: &start { server: relay, name: start_run, input: { key: job, session: helper, prompt: "[trial:helper]" } }
        - mcp: *start
        - say: "{{result}}"
        - mcp: { server: relay, name: wait, input: { key: job, timeoutSeconds: 0.1 } }
        - say: "{{result}}"
      expect:
        exit: 0
        streamed: { $has: '"repeated":true' }
        text: { $has: ['"state":"running"', '"timedOut":true'] }
  - reach: command
  - run:
      as: early
      via: sdk
      session: lead
      approvals: allow
      model: [mcp: { server: relay, name: archive_session, input: { session: helper } }, say: "{{result}}"]
      expect: { exit: 0, text: { $has: '"code":"busy"' } }
  - release: command
  # Another thread has another `dock mcp`, which knows of the run only through its key.
  - run:
      as: second
      via: sdk
      approvals: allow
      model:
        - mcp: *start
        - say: "{{result}}"
        - mcp: { server: relay, name: wait, input: { key: job, timeoutSeconds: 80 } }
        - say: "{{result}}"
      expect:
        exit: 0
        streamed: { $has: '"repeated":true' }
        text: { $has: ['"state":"completed"', "{{nonce}}"] }
counters:
  server.execute: 4
  agent.prompt: 4
  store.runs: 4
  effect.work: 1
