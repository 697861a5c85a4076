title: The command that autostart gives the service manager starts whichever release is current
tags: [install]
platforms: [linux, darwin]
oddPlaces: true
provider: { prewarm: false }
steps:
  - stop: daemon
  - install: { version: 1.0.0 }
  - autostart: { expect: { services: 1 } }
  - upgrade: { version: 2.0.0 }
  - login: { expect: { daemon: 2.0.0 } }
  - run: { as: first, model: [say: "{{nonce}}"], expect: { exit: 0, text: "{{nonce}}" } }
  - autostart: { off: true, expect: { services: 0 } }
