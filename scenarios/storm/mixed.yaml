title: Runs, sessions and callers keep every promise through a random schedule of faults
tags: [storm]
needs: [callerTools, permissionInteractions, sessionResume]
daemon:
  timeouts: { callerReturnMs: 300 }
steps:
  - storm: { runs: 6, sessions: 2, faults: 6 }
