title: Forms and links reach the caller, and the answers reach the agent
needs: [elicitation]
steps:
  - run:
      as: first
      via: sdk
      reply: { colour: "{{nonce.sdk}}" }
      model: [elicit: form, elicit: url, say: "{{result}}"]
      expect:
        exit: 0
        text: { $has: accept }
        asks:
          - { kind: elicitation, mode: form, schema: { properties: { colour: { type: string } } } }
          - { kind: elicitation, mode: url, url: "https://example.com/sign-in" }
  - request: { of: first, expect: { sees: [nonce.sdk] } }
  - run: { as: second, approvals: wait, model: [elicit: form, say: "{{result}}"] }
  - status: { of: second, until: asking }
  - reply: { of: second, action: accept, content: { colour: "{{nonce.cli}}" }, expect: { delivery: delivered } }
  - exit: { of: second, expect: { exit: 0, text: { $has: "{{nonce.cli}}" } } }
