title: OpenCode's HTTP API, which it opens behind ACP, refuses whoever lacks its password
model:
  # It takes this port where that is free, as it is when this scenario runs alone in its namespace.
  - shell:
      run: >-
        {{node}} -e "fetch('http://127.0.0.1:4096/session').then(({ status }) => console.log('status', status))"
  - say: "{{result}}"
steps:
  - run: { as: first, expect: { exit: 0, text: { $has: status 401 } } }
