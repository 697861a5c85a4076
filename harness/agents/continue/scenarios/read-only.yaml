title: Without the grant Continue reads the workspace and its inputs, and has no other tool and none of the dock's files
needs: [grantOnly]
# Continue offers `Search` only where it finds `rg`.
provider: { env: { PATH: ".trial:/usr/bin:/bin" } }
steps:
  - file: { path: "{{workspace}}/.trial/rg", write: "#!/bin/sh\n", chmod: "700" }
  - file: { path: "{{state}}/kept/here/file.txt", write: "{{nonce.kept}}" }
  - run:
      as: reads
      via: sdk
      session: chat
      files: { a.txt: "{{nonce.input}}" }
      model:
        - mcp: { server: own, name: Read, input: { filepath: "{{inputs}}/a.txt" } }
        - mcp: { server: own, name: Read, input: { filepath: "{{inputs}}/../../../../kept/here/file.txt" } }
        - say: "{{result}}"
        - mcp: { server: own, name: Read, input: { filepath: notes.txt } }
        - say: "{{result}}"
      expect: { exit: 0, text: { $has: The user's own file. }, streamed: { $has: The dock keeps this file } }
  - request: { of: reads, expect: { sees: [nonce.input], mode: read-only } }
  - run:
      as: search
      session: chat
      model: [mcp: { server: own, name: Search, input: { pattern: file } }, say: Done.]
      expect: { state: failed, error: { message: { $has: may not use Search } } }
  - run:
      as: users-tool
      session: chat
      model: [mcp: { server: own, name: form }, say: Done.]
      expect: { state: failed, error: { message: { $has: may not use form } } }
  - run:
      as: namesake
      via: sdk
      session: chat
      tools: { Bash: { effect: callers } }
      model: [tool: { name: Bash }, shell: { effect: command }, say: Done.]
      expect: { state: failed, error: { message: { $has: may not use Bash } } }
  - run: { as: half, mode: workspace-write, expect: { exit: 1, error: { code: mode_not_allowed } } }
counters:
  effect.callers: 1
  effect.command: 0
