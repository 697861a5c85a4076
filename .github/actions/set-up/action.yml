name: Set up
description: Node 24, the pinned pnpm, the dependencies and a build
runs:
  using: composite
  steps:
    - uses: pnpm/action-setup@v4
    - uses: actions/setup-node@v4
      with:
        node-version: 24
        cache: pnpm
    # Ubuntu keeps ordinary users from the namespaces that the harness and Codex's sandbox both need.
    - if: runner.os == 'Linux'
      run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      shell: bash
    - run: pnpm install --frozen-lockfile && pnpm build
      shell: bash
