title: Real Continue, through the bridge, on the scripted model, on Linux
platform: linux
model: scripted
agents:
  - name: continue
    requires: [sessionResume, exactFinalAnswer, callerTools, checklist, modes, grantOnly, noListener]
    knownFailures:
      - scenario: access/read-only
        why: It writes nothing, but ends the turn at a tool that it may not use, so the run is `failed`.
      - scenario: session/cold-resume
        why: It resumes and stays read-only, but ends the turn at the tool that it may not use.
      - scenario: steer/mode
        why: It has no `workspace-write`, so the owner's grant is `full-access`, and a caller may ask for that.
# Those in which the agent matters. Continue takes seconds to start, and the rest would only try the dock again.
scenarios:
  - access/{granted,no-listener,not-granted,private-files,read-only,sandbox}
  - approval/{allow-once,cancel,deny}
  - cancel/{running-command,then-continue}
  - events/{checklist,redelivery}
  - field/{duplicate-after-restart,missing-binary,odd-places,starting-together}
  - files/{forget-session,round-trip}
  - operate/self-test
  - receipt/{sigint,sigkill}
  - recovery/{agent-sigkill,daemon-sigkill,daemon-stop,link-cut,reconcile,server-sigkill}
  - run/{complete,duplicate-id,model-error,slash-prompt}
  - session/{cold-resume,recall,two-turns}
  - skills/offered
  - steer/{mode,model-and-effort,running-turn}
  - tools/{caller-dies,change,link-cut,one-call,results}
