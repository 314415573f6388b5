// Package demo makes the demo campaigns, by playing a script of table commands.
package demo

import (
	"bytes"
	"errors"
	"io/fs"
	"os"

	"holoscreen/assets"
	"holoscreen/table"
	"holoscreen/table/script"
)

const seed = 1

// Create makes a rule set's demo campaign at path, and opens it.
func Create(path, name, ruleSet string) (*table.Table, error) {
	t, err := table.Create(path, name, ruleSet)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(play(t), t.Close()); err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	return table.Open(path)
}

func play(t *table.Table) error {
	t.Seed(seed)
	folder, err := fs.Sub(assets.Demos, "demos")
	if err = errors.Join(err, t.File().DisableSync()); err != nil {
		return err
	}
	for _, name := range []string{"maps.txt", t.Campaign().Rules + ".txt"} {
		if err := script.RunFS(t, folder, name); err != nil {
			return err
		}
	}
	return t.File().ForgetHistory()
}

// AtOpeningFight reports whether a campaign is a demo whose first fight is still under way. Each script ends by opening that scene.
func AtOpeningFight(t *table.Table) bool {
	live := t.Scenes().Get(t.Scenes().Live())
	if live == nil || !live.Running() {
		return false
	}
	commands, err := assets.Demos.ReadFile("demos/" + t.Campaign().Rules + ".txt")
	return err == nil && bytes.HasSuffix(commands, []byte(`scene "`+live.Name+"\"\n"))
}
