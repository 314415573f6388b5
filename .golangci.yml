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
        - pattern: ^fyne\.Canvas\.Scale$
          msg: It is 1 on a Retina Mac. Use Stage.Pixels or Pen.Density.
        - pattern: \.IsRegular$
          msg: On Windows, the files that OneDrive keeps are irregular. Use filename.IsFile.
    depguard:
      rules:
        only-the-window-imports-fyne:
          files: ["$all", "!**/ui/window/**"]
          deny:
            - { pkg: fyne.io, desc: only ui/window imports Fyne }
        only-storage-imports-sql:
          files: ["$all", "!**/storage/**"]
          deny:
            - { pkg: database/sql, desc: only storage imports SQL }
            - { pkg: github.com/mattn/go-sqlite3, desc: only storage imports SQL }
        only-the-list-names-a-game:
          files: ["$all", "!**/rules/games/**"]
          deny:
            - { pkg: holoscreen/rules/games/, desc: no code outside rules/games names a game }
        only-games-use-the-book:
          files: ["$all", "!**/rules/games/**", "!**/rules/book/**", "!**/rules/vehicles/**"]
          deny:
            - { pkg: holoscreen/rules/book, desc: the book is for writing games }
        model:
          files: ["**/model/*.go", "!$test"]
          deny:
            - { pkg: holoscreen, desc: model imports nothing of ours }
        helpers:
          files: ["**/internal/**", "!**/internal/*test/**", "!$test"]
          list-mode: lax
          allow: [holoscreen/internal]
          deny:
            - { pkg: holoscreen, desc: internal knows nothing of the game }
        storage:
          files: ["**/storage/**", "!$test"]
          list-mode: lax
          allow: [holoscreen/model, holoscreen/storage, holoscreen/internal]
          deny:
            - { pkg: holoscreen, desc: storage knows only the model }
        rules:
          files: ["**/rules/**", "!$test"]
          list-mode: lax
          allow: [holoscreen/model, holoscreen/rules, holoscreen/assets, holoscreen/internal]
          deny:
            - { pkg: holoscreen, desc: rules knows only the model and its data }
        table:
          files: ["**/table/**", "!$test"]
          deny:
            - { pkg: holoscreen/paper, desc: the table is beneath paper }
            - { pkg: holoscreen/exchange, desc: the table is beneath exchange }
            - { pkg: holoscreen/ui, desc: the table serves any front end }
        paper-and-exchange:
          files: ["**/paper/**", "**/exchange/**", "!$test"]
          deny:
            - { pkg: holoscreen/ui, desc: imports run from the front ends down }
        values-in-values-out:
          files: ["**/rules/fight/**", "**/rules/forecast/**", "**/rules/board/**", "**/rules/narrate/**", "**/paper/layout/**", "**/exchange/formats/**", "**/table/view/**", "!$test"]
          deny:
            - { pkg: holoscreen/table$, desc: this package takes values and returns values }
            - { pkg: holoscreen/table/script, desc: this package takes values and returns values }
            - { pkg: holoscreen/storage, desc: this package takes values and returns values }
            - { pkg: holoscreen/rules/games, desc: this package works with any game }
        player-screen:
          files: ["**/ui/window/playerscreen/**", "**/ui/window/mapview/**", "**/ui/window/trackview/**", "!$test"]
          deny:
            - { pkg: holoscreen/table$, desc: it is drawn from a view alone }
            - { pkg: holoscreen/storage, desc: it is drawn from a view alone }
            - { pkg: holoscreen/ui/window/desk, desc: it is drawn from a view alone }

formatters:
  enable:
    - gofmt
