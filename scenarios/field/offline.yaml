title: A turn completes with no route out, no registry and empty caches, and nothing is fetched
tags: [field]
provider: { env: { npm_config_registry: "http://127.0.0.1:1" } }
model:
  - say: "{{nonce}}"
steps:
  - run: { as: first, expect: { exit: 0, text: "{{nonce}}" } }
  - file: { path: "{{workspace}}/../home/.npm", expect: { exists: false } }
