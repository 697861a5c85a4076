title: Of several apps and devices, each app sees and reaches only its own
tags: [hosts]
steps:
  - run: { as: first, expect: { exit: 0 } }
  - dock: { args: [server, add-app, "{{server}}", other, --out, "{{scratch}}/other.json"] }
  - dock: { args: [server, invite, "{{server}}", spare, --app, other, --out, "{{scratch}}/spare.json"] }
  - join: { as: spare, pairing: "{{scratch}}/spare.json" }
  - dock: { args: [client, nodes, "{{scratch}}/other.json"], expect: { nodes: [{ nodeId: spare, connected: true }] } }
  - dock:
      args: [client, status, "{{scratch}}/other.json", --receipt, "{{receipts}}/first.json"]
      expect: { error: { code: node_not_found } }
  - dock: { args: [client, inventory, "{{client}}", --node-id, spare], expect: { error: { code: node_not_found } } }
  - dock: { args: [server, grant, "{{server}}", spare, app] }
  - dock: { args: [client, inventory, "{{client}}", --node-id, spare], expect: { nodeId: spare } }
  - dock: { args: [client, nodes, "{{scratch}}/other.json"], expect: { nodes: [] } }
  - leave: spare
