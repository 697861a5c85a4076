title: Once the owner has named a key, only a whole bundle that is signed with it is installed
tags: [install]
provider: { prewarm: false }
steps:
  - stop: daemon
  - install: { version: 1.0.0, key: true, expect: { error: { message: { $has: not signed } }, releases: [] } }
  - install: { version: 1.0.0, key: true, signedBy: owner, expect: { entry: 1.0.0, daemon: null } }
  - upgrade: { version: 2.0.0, expect: { error: { message: { $has: not signed } }, entry: 1.0.0 } }
  - upgrade: { version: 2.0.0, signedBy: stranger, expect: { error: { message: { $has: this key } }, entry: 1.0.0 } }
  - upgrade:
      version: 2.0.0
      signedBy: owner
      flaw: changed-file
      expect: { error: { message: { $has: dist/launcher.js } }, entry: 1.0.0, releases: [1.0.0] }
  - upgrade: { version: 2.0.0, signedBy: owner, expect: { entry: 2.0.0, keyRequired: true } }
