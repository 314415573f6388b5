package cli

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"holoscreen/internal/match"
	"holoscreen/rules/games"
	"holoscreen/table"
	"holoscreen/table/demo"
)

func newCommand() *cobra.Command {
	var ids []string
	for _, set := range games.All() {
		ids = append(ids, set.ID)
	}
	var ruleSet, name string
	var withDemo bool
	cmd := &cobra.Command{
		Use: "new FILE --rules ID", Short: "Make a campaign file; never overwrites", Args: argCount(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if ruleSet == "" {
				return errors.New("say which rule set to use: --rules " + match.Or(ids))
			}
			if name == "" {
				name = strings.TrimSuffix(filepath.Base(args[0]), filepath.Ext(args[0]))
			}
			create := table.Create
			if withDemo {
				create = demo.Create
			}
			t, err := create(args[0], name, ruleSet)
			if err != nil {
				return err
			}
			return errors.Join(t.Close(), writeLines(cmd.OutOrStdout(), "Created "+args[0]))
		},
	}
	cmd.Flags().StringVar(&ruleSet, "rules", "", "the rule set: "+match.Or(ids))
	cmd.Flags().StringVar(&name, "name", "", "the campaign's name (default: the file's)")
	cmd.Flags().BoolVar(&withDemo, "demo", false, "fill it with a party, NPCs and a night under way")
	return cmd
}

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use: "check FILE", Short: "Say whether a campaign file is sound", Args: argCount(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := withCampaign(table.OpenToRead, args[0], func(t *table.Table) error { return t.File().Check() }); err != nil {
				return err
			}
			return writeLines(cmd.OutOrStdout(), args[0]+" is sound")
		},
	}
}
