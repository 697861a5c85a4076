title: State, config, receipts and pipes are private by their real ACLs, and a widened one is refused
tags: [core]
platforms: [win32]
needs: [callerTools]
model:
  - tool: { name: work }
  - say: "{{nonce}}"
steps:
  # While the tool is held, the pipe for MCP is open beside the two for control.
  - run: { as: first, via: sdk, tools: { work: { hold: inside } } }
  - reach: inside
  - acl:
      paths: ["{{state}}", "{{daemon}}", "{{state}}/credential.json", "{{server}}", "{{client}}"]
      expect: { sealed: true }
  - acl: { paths: ["{{receipts}}", "{{receipts}}/first.json"], expect: { sealed: true } }
  - acl: { paths: ["{{state}}/daemon.db", "{{state}}/daemon.db-wal", "{{state}}/daemon.log", "{{control}}"] }
  - acl: { pipes: true, expect: { read: { $atLeast: 3 }, networkDenied: true } }

  # Node makes a new instance of a pipe for each connection, and keeps four ready. These use up the first ones.
  - dock: { args: [daemon, status, "{{daemon}}"] }
  - dock: { args: [daemon, status, "{{daemon}}"] }
  - dock: { args: [daemon, status, "{{daemon}}"] }
  - dock: { args: [daemon, status, "{{daemon}}"] }
  - dock: { args: [daemon, status, "{{daemon}}"] }
  - acl: { pipes: true, expect: { read: { $atLeast: 3 }, networkDenied: true } }
  - release: inside
  - exit: { of: first, expect: { exit: 0, text: "{{nonce}}" } }

  - widen: { path: "{{client}}" }
  - dock: { args: [client, nodes, "{{client}}"], expect: { error: { code: insecure } } }
  - widen: { path: "{{client}}", undo: true }
  - widen: { path: "{{control}}" }
  - dock: { args: [daemon, status, "{{daemon}}"], expect: { error: { code: insecure } } }
  - widen: { path: "{{control}}", undo: true }
  - stop: daemon
  - widen: { path: "{{state}}" }
  - dock: { args: [daemon, start, "{{daemon}}"], expect: { error: { code: insecure } } }
  - widen: { path: "{{state}}", undo: true }
  - start: daemon

  # Last, since without the passwords these end the trial as unverified.
  - run: { as: second, via: sdk, tools: { work: { hold: again } } }
  - reach: again
  - open-as:
      logon: second-user
      paths:
        - "{{state}}"
        - "{{daemon}}"
        - "{{state}}/credential.json"
        - "{{state}}/daemon.db"
        - "{{client}}"
        - "{{receipts}}/first.json"
      pipes: true
      expect: { denied: { $atLeast: 9 } }
  - open-as: { logon: network, pipes: true, expect: { denied: { $atLeast: 3 } } }
  - release: again
  - exit: { of: second, expect: { exit: 0, text: "{{nonce}}" } }
counters:
  caller.tool: 2
