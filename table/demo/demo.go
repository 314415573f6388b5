// Package demo makes the demo campaigns, by playing a script of table commands.
package demo

import (
	"bytes"
	"errors"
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
	t.Seed(seed)
	commands, err := assets.Demos.ReadFile("demos/" + t.Campaign().Rules + ".txt")
	if err = errors.Join(err, t.File().DisableSync()); err == nil {
		err = script.Run(t, bytes.NewReader(commands), func(string, table.Result) error { return nil })
	}
	if err == nil {
		err = t.File().ForgetHistory()
	}
	if err = errors.Join(err, t.Close()); err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	return table.Open(path)
}
