version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - exhaustive
    - forbidigo
    - gocritic
    - gocyclo
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - testifylint
    - unconvert
    - unparam
    - usetesting
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    gocyclo:
      min-complexity: 20
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^dialog\.(NewFileSave|ShowFileSave)$
          pkg: ^fyne\.io/fyne/v2/dialog$
          msg: Fyne's save dialog empties the chosen file before the callback runs. Ask for a folder and a name.
        - pattern: \.IsRegular$
          msg: On Windows, the files that OneDrive keeps are irregular. Use filename.IsFile.
    depguard:
      rules:
        only-ui-imports-fyne:
          files: ["$all", "!**/ui/**"]
          deny:
            - { pkg: fyne.io, desc: only ui imports Fyne }
        only-storage-imports-sql:
          files: ["$all", "!**/storage/**"]
          deny:
            - { pkg: database/sql, desc: only storage imports SQL }
            - { pkg: github.com/mattn/go-sqlite3, desc: only storage imports SQL }
        only-main-imports-the-front-ends:
          files: ["**/internal/**", "!**/ui/**", "!$test"]
          deny:
            - { pkg: holoscreen/ui, desc: imports run from the front ends down }
            - { pkg: holoscreen/internal/cli, desc: imports run from the front ends down }
        model:
          files: ["**/model/*.go", "!$test"]
          deny:
            - { pkg: holoscreen, desc: model imports nothing of ours }
        storage:
          files: ["**/storage/**", "!$test"]
          list-mode: lax
          allow: [holoscreen/model, holoscreen/internal/match, holoscreen/internal/atomicfile]
          deny:
            - { pkg: holoscreen, desc: storage knows only the model }
        rules:
          files: ["**/rules/**", "!$test"]
          list-mode: lax
          allow: [holoscreen/model, holoscreen/rules, holoscreen/assets, holoscreen/internal/match]
          deny:
            - { pkg: holoscreen, desc: rules knows only the model and its data }
        values-in-values-out:
          files: ["**/internal/fight/**", "**/internal/forecast/**", "**/internal/board/**", "**/internal/paper/**", "**/internal/narrate/**", "**/internal/exchange/**", "!$test"]
          deny:
            - { pkg: holoscreen/internal/table, desc: this package takes values and returns values }
            - { pkg: holoscreen/internal/script, desc: this package takes values and returns values }
            - { pkg: holoscreen/storage, desc: this package takes values and returns values }
            - { pkg: holoscreen/rules/sets, desc: this package works with any rule set }
        player-screen:
          files: ["**/ui/internal/tv/**", "**/ui/internal/mapview/**", "!$test"]
          deny:
            - { pkg: holoscreen/internal/table, desc: it is drawn from a filtered view alone }
            - { pkg: holoscreen/ui/internal/desk, desc: it is drawn from a filtered view alone }
        table:
          files: ["**/internal/table/**", "!$test"]
          deny:
            - { pkg: holoscreen/internal/script, desc: the table takes typed commands and never text }
            - { pkg: holoscreen/internal/paper, desc: the table does not print }

formatters:
  enable:
    - gofmt
