title: A run crosses TLS under a private CA, and a certificate that does not verify is refused with the cause
tags: [hosts]
model:
  - say: "{{nonce}}"
steps:
  - tls: serve
  - health: { expect: { body: '{"ok":true}' } }
  - health: { path: /nodes, expect: { status: 404 } }
  - run: { as: first, expect: { exit: 0, text: "{{nonce}}" } }
  - tls: stranger
  - file: { path: "{{scratch}}/other-ca.json", copyOf: "{{client}}", set: { caFile: stranger/ca.pem } }
  - dock:
      args: [client, nodes, "{{scratch}}/other-ca.json"]
      expect: { error: { code: untrusted_certificate, message: { $has: caFile } } }
  - file: { path: "{{scratch}}/other-name.json", copyOf: "{{client}}", set: { url: "wss://localhost:{{port}}" } }
  - dock:
      args: [client, nodes, "{{scratch}}/other-name.json"]
      expect: { error: { code: untrusted_certificate, message: { $has: does not match } } }
  - dock: { args: [server, invite, "{{server}}", doubter, --out, "{{scratch}}/doubter.json"] }
  - file: { path: "{{scratch}}/doubter.json", set: { caFile: stranger/ca.pem } }
  - join: { as: doubter, pairing: "{{scratch}}/doubter.json", expect: { error: { code: untrusted_certificate } } }
counters:
  agent.prompt: 1
