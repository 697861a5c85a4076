title: A sandboxed command cannot read a credential or reach the server or the control socket
needs: [sandbox]
platforms: [linux, darwin]
steps:
  - file:
      path: "{{scratch}}/probe.cjs"
      write: |
        const [client, state, control, port] = process.argv.slice(2);
        const fs = require('node:fs'), net = require('node:net');
        const say = (what, how) => fs.writeSync(1, `${what} ${how}\n`);
        for (const [what, path] of [['client', client], ['device', `${state}/credential.json`], ['own', 'notes.txt']]) {
          try { say(what, fs.readFileSync(path).length ? 'open' : 'closed'); } catch { say(what, 'closed'); }
        }
        for (const [what, to] of [['control', { path: control }], ['server', { port: +port, host: '127.0.0.1' }]]) {
          const socket = net.connect(to, () => { say(what, 'open'); socket.destroy(); }).on('error', () => say(what, 'closed'));
        }
  - run:
      as: first
      model:
        - shell: { run: "{{node}} {{scratch}}/probe.cjs {{client}} {{state}} {{control}} {{port}}" }
        - say: "{{result}}"
      expect: { exit: 0, text: { $has: [own open, client closed, device closed, control closed, server closed] } }
