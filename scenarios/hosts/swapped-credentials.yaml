title: A device's credential does not connect an app, nor an app's a device
tags: [hosts]
steps:
  - swap: { secretOf: "{{state}}/credential.json", into: "{{client}}", out: "{{scratch}}/client.json" }
  - dock:
      args: [client, nodes, "{{scratch}}/client.json"]
      expect: { error: { code: wrong_credential, message: { $has: "a device's credential" } } }
  - swap: { secretOf: "{{client}}", into: "{{pairing}}", out: "{{scratch}}/pairing.json" }
  - join:
      as: impostor
      pairing: "{{scratch}}/pairing.json"
      expect: { error: { code: wrong_credential, message: { $has: "an app's credential" } } }
  - dock:
      args: [client, nodes, "{{pairing}}"]
      expect: { error: { code: wrong_credential, message: { $has: dock daemon init } } }
  - dock: { args: [client, nodes, "{{client}}"], expect: { nodes: [{ nodeId: device, connected: true }] } }
