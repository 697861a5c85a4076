allowBuilds:
  better-sqlite3: false
  esbuild: false
permissions:
  acpx:
    skills: false
