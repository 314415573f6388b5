package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"holoscreen/exchange"
	"holoscreen/model"
	"holoscreen/table"
)

const asPage = "page"

type importOptions struct {
	clash, kind          string
	skipBad, dryRun, log bool
	encoding             encodingFlag
}

func importCommand() *cobra.Command {
	var o importOptions
	cmd := &cobra.Command{
		Use: "import FILE INPUT...", Short: "Add characters, scenes, house rules, maps and notes from files", Args: argCount(2, anyNumber),
		Long: "Add characters, scenes, house rules, maps and notes from files. The format is detected from the content.\nAn INPUT may be another campaign, a folder of Markdown files, or - for standard input. All of it is one step to undo.\n" +
			"Warnings go to standard error.",
		RunE: func(cmd *cobra.Command, args []string) error {
			if !slices.Contains([]table.OnClash{table.Refuse, table.KeepBoth, table.Skip, table.Replace}, table.OnClash(o.clash)) {
				return fmt.Errorf("--on-clash must be keep-both, skip or replace, not %q", o.clash)
			}
			if !slices.Contains([]model.Kind{"", model.PC, model.NPC, asPage}, model.Kind(o.kind)) {
				return fmt.Errorf("--as must be pc, npc or page, not %q", o.kind)
			}
			var inputs []exchange.Input
			for _, path := range args[1:] {
				input := exchange.File(path)
				if path == "-" {
					data, err := exchange.ReadAll(cmd.InOrStdin())
					if err != nil {
						return err
					}
					input = exchange.Text("standard input", data)
				}
				if input.Encoding, input.AsPage = o.encoding.Encoding, o.kind == asPage; input.AsPage && input.Path == "" {
					return errors.New("a page takes its title from its file, so --as page cannot read standard input")
				}
				inputs = append(inputs, input)
			}
			run := func(t *table.Table) error { return o.run(cmd, t, inputs) }
			if o.dryRun {
				return withCampaign(table.OpenToRead, args[0], run)
			}
			return changeCampaign(cmd, args[0], run)
		},
	}
	cmd.Flags().StringVar(&o.clash, "on-clash", "", "what to do when a name is taken: keep-both, skip or replace (default: refuse)")
	cmd.Flags().StringVar(&o.kind, "as", "", "make every character a pc or an npc, or every file a page of notes")
	cmd.Flags().BoolVar(&o.skipBad, "skip-bad", false, "import the rest when some characters or pages cannot be used")
	cmd.Flags().BoolVar(&o.log, "log", false, "add another campaign's log after this one's own")
	cmd.Flags().BoolVar(&o.dryRun, "dry-run", false, "say what would happen, and change nothing")
	o.encoding.addTo(cmd)
	return cmd
}

func (o importOptions) run(cmd *cobra.Command, t *table.Table, inputs []exchange.Input) error {
	plan, err := exchange.Read(t, inputs...)
	if err != nil {
		return withEncodingHint(err)
	}
	if err := o.apply(plan); err != nil {
		return err
	}
	do := t.Do
	if o.dryRun {
		do = t.Preview
	}
	result, err := do(plan.Import)
	if err != nil {
		return fmt.Errorf("%w. Nothing was imported", err)
	}
	for _, warning := range slices.Concat(plan.Faults, plan.Warnings) {
		cmd.PrintErrln("holoscreen:", warning)
	}
	if o.dryRun {
		result.Lines = append(result.Lines, "That was a dry run: nothing has changed")
	} else if !result.Changed {
		result.Lines = append(result.Lines, "There was nothing new to import")
	}
	return writeLines(cmd.OutOrStdout(), result.Lines...)
}

func (o importOptions) apply(plan *exchange.Plan) error {
	if len(plan.Faults) > 0 && !o.skipBad {
		more := ""
		if len(plan.Faults) > 1 {
			more = fmt.Sprintf(" (and %d more)", len(plan.Faults)-1)
		}
		fault := strings.TrimRight(plan.Faults[0], ".") + more
		if !strings.HasSuffix(fault, "?") {
			fault += "."
		}
		return fmt.Errorf("%s Nothing was imported: fix it, or add --skip-bad", fault)
	}
	if clashes := plan.Clashes(); len(clashes) > 0 && o.clash == "" {
		return fmt.Errorf("there is already something called %s. Nothing was imported: add --on-clash keep-both, skip or replace", exchange.ShortList(clashes))
	}
	plan.ResolveClashes(table.OnClash(o.clash))
	for i, arrival := range plan.Items {
		if arrival.Log != nil && o.log {
			plan.Items[i].OnClash = table.Refuse
		} else if arrival.Log != nil && arrival.OnClash == table.Skip {
			plan.Warnings = append(plan.Warnings, "the log is another campaign's, and is left out. --log adds it after this one's own")
		}
		if arrival.Character != nil && o.kind != "" && o.kind != asPage {
			plan.Items[i].SetCharacterKind(model.Kind(o.kind))
		}
	}
	return nil
}
