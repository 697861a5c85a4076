title: An invitation that was used or has expired is refused with the cause
tags: [hosts]
steps:
  - join:
      as: second
      pairing: "{{pairing}}"
      expect: { error: { code: invitation_refused, message: { $has: already been used } } }
  - dock: { args: [server, invite, "{{server}}", late, --minutes, "0.00001", --out, "{{scratch}}/late.json"] }
  # The date in the file is only a courtesy. The server goes by its own.
  - file: { path: "{{scratch}}/late.json", set: { expiresAt: "2999-01-01T00:00:00.000Z" } }
  - join:
      as: late
      pairing: "{{scratch}}/late.json"
      expect: { error: { code: invitation_refused, message: { $has: has expired } } }
  - dock:
      args: [client, nodes, "{{client}}"]
      expect: { nodes: [{ nodeId: device, connected: true }, { nodeId: late, connected: false }] }
