title: A server's files are made, kept private and read again at a path of more than 260 characters
tags: [field]
steps:
  - dock:
      args:
        - server
        - init
        - "{{scratch}}/a-folder-with-a-long-name-a-folder-with-a-long-name-a-folder-with-a-long-name-0/a-folder-with-a-long-name-a-folder-with-a-long-name-a-folder-with-a-long-name-1/a-folder-with-a-long-name-a-folder-with-a-long-name-a-folder-with-a-long-name-2/a-folder-with-a-long-name-a-folder-with-a-long-name-a-folder-with-a-long-name-3"
  - file:
      path: &config "{{scratch}}/a-folder-with-a-long-name-a-folder-with-a-long-name-a-folder-with-a-long-name-0/a-folder-with-a-long-name-a-folder-with-a-long-name-a-folder-with-a-long-name-1/a-folder-with-a-long-name-a-folder-with-a-long-name-a-folder-with-a-long-name-2/a-folder-with-a-long-name-a-folder-with-a-long-name-a-folder-with-a-long-name-3/server.json"
      expect: { mode: "600" }
  - dock: { args: [server, add-app, *config, second, --out, "{{scratch}}/second.json"] }
  - dock: { args: [server, list, *config], expect: { credentials: { $has: { name: second } } } }
