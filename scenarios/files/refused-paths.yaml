title: Paths that escape, or that some platform would misread, are refused before anything runs
steps:
  - run:
      {
        as: escape,
        via: sdk,
        files: { ../escape.txt: x },
        expect: &refused { exit: 1, error: { code: invalid_input, effect: none } },
      }
  - run: { as: device, via: sdk, files: { logs/NUL.txt: x }, expect: *refused }
  - run: { as: stream, via: sdk, files: { "a.txt:hidden": x }, expect: *refused }
  - run: { as: collision, via: sdk, files: { Readme.md: x, README.md: y }, expect: *refused }
  - run: { as: fine, files: { readme.md: x }, expect: { exit: 0 } }
counters:
  server.prepare: 1
  store.runs: 1
