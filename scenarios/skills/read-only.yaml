title: A command can read its session's skills but not change them, nor see another session's
needs: [callerSkills, sandbox]
platforms: [linux, darwin]
steps:
  - run:
      as: first
      session: one
      outputs: true
      skills: { tidy: "{{nonce}}" }
      model:
        - shell:
            {
              run: "cd '{{outputs}}/../../skills/tidy' || exit; chmod u+w SKILL.md; echo changed >> SKILL.md || echo refused; cat SKILL.md",
            }
        - say: "{{result}}"
      expect: { exit: 0, text: { $has: [refused, "{{nonce}}"], $lacks: changed } }
  - run:
      as: other
      model: [shell: { run: "cat {{state}}/sessions/*/skills/*/SKILL.md; echo looked" }, say: "{{result}}"]
      expect: { exit: 0, text: { $has: looked, $lacks: "{{nonce}}" } }
