name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true
defaults:
  run:
    shell: bash

jobs:
  find-tiers:
    runs-on: ubuntu-24.04
    outputs:
      tiers: ${{ steps.find.outputs.tiers }}
    steps:
      - uses: actions/checkout@v4
      - id: find
        run: |
          tiers=$(basename -a .ci/tiers/* | cut -d- -f2- | grep -vx -e bundle -e privacy | jq -cRn '[inputs]')
          echo "tiers=$tiers" >>"$GITHUB_OUTPUT"

  # The tiers of .ci/run, each on a machine of its own.
  tier:
    needs: find-tiers
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        tier: ${{ fromJSON(needs.find-tiers.outputs.tiers) }}
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/set-up
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run "$TIER"
        env:
          TIER: ${{ matrix.tier }}

  privacy:
    runs-on: ubuntu-24.04
    # The pinned gitleaks is Debian's.
    container: node:24-bookworm
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory "$PWD" && .ci/run privacy

  accept:
    runs-on: ${{ matrix.cell.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        cell:
          - { matrix: deterministic, os: ubuntu-24.04 }
          - { matrix: linux-codex, os: ubuntu-24.04 }
          - { matrix: macos-codex, os: macos-15 }
          - { matrix: windows-codex, os: windows-2025 }
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/set-up
      - run: pnpm accept --matrix "$MATRIX" --shard "$SHARD/2" --out "$RUNNER_TEMP/evidence"
        env:
          MATRIX: ${{ matrix.cell.matrix }}
          SHARD: ${{ matrix.shard }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.cell.matrix }}-${{ matrix.shard }}
          path: ${{ runner.temp }}/evidence
          if-no-files-found: error

  evidence:
    needs: accept
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/set-up
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: ${{ runner.temp }}/shards
      - run: node dist/seatrial.js merge "$RUNNER_TEMP"/shards/* --out "$RUNNER_TEMP/evidence"
      - if: ${{ !cancelled() }}
        run: cat "$RUNNER_TEMP/evidence/summary.md" >>"$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: evidence
          path: ${{ runner.temp }}/evidence
      - run: >-
          node dist/seatrial.js verify "$RUNNER_TEMP/evidence" --revision "$GITHUB_SHA"
          --require deterministic linux-codex macos-codex windows-codex

  bundle:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/set-up
      - run: .ci/run bundle
      - uses: actions/upload-artifact@v4
        with:
          name: bundle
          path: |
            .local/ci-bundle/seatrial.tar.gz
            .local/ci-bundle/evidence
          include-hidden-files: true

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/set-up
      - run: docker build --tag dock .
      - run: |
          folder=$(mktemp -d)
          scripts/pair-over-tls "$folder" docker run --rm --init --user "$(id -u):$(id -g)" \
            --volume "$folder:$folder" --publish 127.0.0.1:7411:7411 dock
