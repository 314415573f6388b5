package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"holoscreen/internal/printing"
	"holoscreen/internal/table"
	"holoscreen/model"
)

func printCommand() *cobra.Command {
	const sheets = "sheets"
	var kind, size, out string
	cmd := &cobra.Command{
		Use: "print FILE [NAME...] -o OUT.pdf", Short: "Print character sheets to a PDF; with no NAME, the party's", Args: takes(1, anyNumber),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !strings.EqualFold(kind, sheets) {
				return fmt.Errorf("--kind must be %s, not %q", sheets, kind)
			}
			if out == "" {
				return errors.New("say where to write the PDF: -o OUT.pdf")
			}
			paper := printing.Size(strings.ToLower(size))
			if paper == "" {
				paper = printing.DefaultSize()
			}
			return withCampaign(table.OpenToRead, args[0], func(t *table.Table) error {
				ids, err := namedOrParty(t, args[1:])
				if err != nil {
					return err
				}
				warning, err := printing.Sheets(t, ids, paper, out)
				if err == nil && warning != "" {
					err = writeLines(cmd.ErrOrStderr(), "holoscreen: "+warning)
				}
				if err != nil {
					return err
				}
				return writeLines(cmd.OutOrStdout(), "Wrote "+out)
			})
		},
	}
	cmd.Flags().StringVar(&kind, "kind", sheets, "what to print: "+sheets)
	cmd.Flags().StringVar(&size, "paper", "", "a4 or letter (default: by your locale)")
	cmd.Flags().StringVarP(&out, "output", "o", "", "the PDF to write")
	return cmd
}

// namedOrParty finds each named character once, or without names the player characters.
func namedOrParty(t *table.Table, names []string) (ids []model.ID, err error) {
	for _, name := range names {
		c, err := findCharacter(t, name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(ids, c.ID) {
			ids = append(ids, c.ID)
		}
	}
	if len(names) == 0 {
		for _, listing := range t.Roster(model.PC) {
			ids = append(ids, listing.ID)
		}
	}
	if len(ids) == 0 {
		return nil, errors.New("the campaign has no player characters. Name the characters to print")
	}
	return ids, nil
}
