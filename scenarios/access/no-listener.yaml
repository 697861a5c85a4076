title: In the middle of a turn, no process of the agent listens on a port or a socket
needs: [noListener]
platforms: [linux]
steps:
  - file:
      path: "{{scratch}}/listen.cjs"
      write: |
        const { createServer } = require('node:net');
        if (process.send) createServer().listen(0, '127.0.0.1', () => createServer().listen(`\0${process.pid}`, () => process.send('up')));
        else require('node:child_process').fork(__filename, { stdio: 'ignore' }).on('message', () => process.exit());
  - run:
      as: first
      model:
        - shell: { hold: command }
        - shell: { run: "{{node}} {{scratch}}/listen.cjs" }
        - hold: thinking
        - say: Done.
  - reach: command
  - listeners: { expect: { processes: { $atLeast: 2 }, ports: 0, sockets: 0 } }
  - release: command
  # A command now listens on one of each, which shows that the look can see them.
  - reach: thinking
  - listeners: { expect: { ports: 1, sockets: 1 } }
  - release: thinking
  - exit: { of: first, expect: { exit: 0 } }
