title: Rotating an app's and a device's credential ends the old ones at once, and needs no restart
tags: [hosts]
steps:
  - dock: { args: [server, rotate, "{{server}}", app, --out, "{{scratch}}/app.json"] }
  - dock: { args: [client, nodes, "{{client}}"], expect: { error: { code: unauthorized } } }
  - dock: { args: [server, rotate, "{{server}}", device, --out, "{{scratch}}/device.json"] }
  - dock: { args: [client, nodes, "{{scratch}}/app.json"], expect: { nodes: [{ connected: false }] } }
  - dock: { args: [daemon, pair, "{{daemon}}", --pairing, "{{scratch}}/device.json"], expect: { connected: true } }
  - dock: { args: [client, inventory, "{{scratch}}/app.json"], expect: { nodeId: device } }
  - dock: { args: [server, revoke, "{{server}}", device] }
  - dock: { args: [daemon, status, "{{daemon}}"], expect: { exit: 0, connected: false, error: { code: unauthorized } } }
