// Package cli is the command line.
package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"holoscreen/internal/crash"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/storage"
	"holoscreen/table"
)

// Window opens the window on a campaign file, or on the last one used if path is empty.
type Window func(path string) error

// Main runs the program with the process's arguments, and returns its exit status.
func Main(version string, window Window) int {
	crash.Handle(version, func(crash.Report) {})
	defer crash.Guard()
	cobra.MousetrapHelpText = "" // a double click in Explorer is meant to open the window
	root := &cobra.Command{
		Use: "holoscreen [FILE]", Version: version, SilenceUsage: true, SilenceErrors: true, Args: cobra.ArbitraryArgs,
		Short: "A game master's table for fan-made Star Wars role-playing games",
		Long:  "Holoscreen is a game master's table for fan-made Star Wars role-playing games.\nWithout a command, it opens its window.",
		RunE: func(root *cobra.Command, args []string) error {
			if len(args) == 0 {
				return window("")
			}
			if _, err := os.Stat(args[0]); err != nil && filepath.Ext(args[0]) != storage.Extension {
				return unknownCommand(root, args[0])
			}
			if err := argCount(0, 1)(root, args); err != nil {
				return err
			}
			return window(args[0])
		},
	}
	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(forecastCommand(), serveCommand(), rulesCommand())
	root.AddCommand(newCommand(), runCommand(), showCommand(), rollCommand(), oddsCommand(), printCommand(), checkCommand())
	root.AddCommand(importCommand(), exportCommand(), backupCommand(), restoreCommand(), copyCommand())
	if err := root.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "holoscreen:", err)
		return 1
	}
	return 0
}

func unknownCommand(root *cobra.Command, typed string) error {
	found, err := match.Find("command or file", typed, root.Commands(), func(c *cobra.Command) []string { return []string{c.Name()} })
	if err != nil {
		return err
	}
	return fmt.Errorf("there is no command or file %q. Did you mean %s?", typed, found.Name())
}

// argCount accepts from least to most arguments, and otherwise shows the command's form.
func argCount(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return errors.New("the form is: " + cmd.UseLine())
		}
		return nil
	}
}

const anyNumber = 1 << 20

// withCampaign opens a campaign for the length of work.
func withCampaign(open func(string) (*table.Table, error), path string, work func(*table.Table) error) error {
	t, err := open(path)
	if err != nil {
		return withRemedy(path, err)
	}
	err = work(t)
	if t.File().Trouble() != nil {
		err = withRemedy(path, err)
	}
	return errors.Join(err, t.Close())
}

func writeJSON[T any](out io.Writer, value T) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func writeLines(out io.Writer, lines ...string) error {
	for _, line := range lines {
		if _, err := fmt.Fprintln(out, line); err != nil {
			return err
		}
	}
	return nil
}

// reportWritten ends a command that has written a file, unless err is set.
func reportWritten(cmd *cobra.Command, path, warning string, err error) error {
	if err != nil {
		return err
	}
	if warning != "" {
		cmd.PrintErrln("holoscreen:", warning)
	}
	return writeLines(cmd.OutOrStdout(), "Wrote "+path)
}

func findCharacter(t *table.Table, name string) (model.ID, error) {
	cast, err := t.Roster().CastNames()
	if err != nil {
		return "", err
	}
	found, err := cast.Find(name)
	return found.ID, err
}

func findScene(t *table.Table, name string) (model.ID, error) {
	found, err := match.Find("scene", name, t.Scenes().All(), func(e *model.Scene) []string { return []string{e.Name} })
	if err != nil {
		return "", err
	}
	return found.ID, nil
}
