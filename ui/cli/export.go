package cli

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"holoscreen/exchange"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/table"
)

func exportCommand() *cobra.Command {
	var export exchange.Export
	var out string
	var pages bool
	cmd := &cobra.Command{
		Use: "export FILE [NAME...] -o OUT", Short: "Write everything, or characters, scenes, house rules or the log, to .json, .xlsx, .csv, .tsv or .md", Args: argCount(1, anyNumber),
		Long: "Write everything, or the characters and scenes named, house rules or the log, to .json, .xlsx, .csv, .tsv or .md.\n" +
			"Formats other than JSON hold one of each kind in a scene's cast.\n" +
			"--players gives the party's sheets without your notes, and the public lines of the log.\n" +
			"Of an NPC it gives only the name that they go by, and from a scene only those whom the players have met there.",
		RunE: func(cmd *cobra.Command, args []string) error {
			if pages {
				return exportPages(cmd, args, out)
			}
			if out == "" {
				return errors.New("say where to write: -o OUT.json, .xlsx, .csv, .tsv or .md")
			}
			if export.Night < 0 {
				return errors.New("--night counts from 1")
			}
			export.Log = export.Log || export.Night > 0
			return withCampaign(table.OpenToRead, args[0], func(t *table.Table) error {
				if len(args) == 1 && !export.Log && !export.Rules {
					export.Selection = defaultSelection(t, out, export.Public)
				}
				if err := selectNamed(t, &export.Selection, args[1:]); err != nil {
					return err
				}
				warning, err := export.Write(t, out)
				return reportWritten(cmd, out, warning, err)
			})
		},
	}
	cmd.Flags().StringVarP(&out, "output", "o", "", "the file to write; its ending says in which format")
	cmd.Flags().BoolVar(&export.Rules, "house-rules", false, "the house rules and custom content (.json)")
	cmd.Flags().BoolVar(&export.Log, "log", false, "the log (.md or .json)")
	cmd.Flags().IntVar(&export.Night, "night", 0, "the log of one game night (.md or .json)")
	cmd.Flags().BoolVar(&export.Public, "players", false, "only what the players may see (.md)")
	cmd.Flags().BoolVar(&pages, "pages", false, "the pages of notes, as Markdown files in the new folder OUT")
	for _, other := range []string{"house-rules", "log", "night", "players"} {
		cmd.MarkFlagsMutuallyExclusive("pages", other)
	}
	return cmd
}

func exportPages(cmd *cobra.Command, args []string, folder string) error {
	if folder == "" || len(args) > 1 {
		return errors.New("--pages writes every page and nothing else: export FILE --pages -o FOLDER")
	}
	return withCampaign(table.OpenToRead, args[0], func(t *table.Table) error {
		_, err := exchange.WritePages(t, folder)
		return reportWritten(cmd, folder, "", err)
	})
}

// defaultSelection is what is exported when nothing is named. For the players it is the party: an NPC's name may be a secret.
func defaultSelection(t *table.Table, out string, public bool) (whole table.Selection) {
	if format, _ := exchange.FormatOf(out); format == exchange.JSON { // Write reports a wrong ending
		return t.Bundles().Everything()
	}
	whole.Stash = true
	whole.Clocks = true
	for _, listing := range t.Roster().List(model.PC, model.NPC) {
		if listing.Kind == model.PC || !public {
			whole.Characters = append(whole.Characters, listing.ID)
		}
	}
	return whole
}

// selectNamed adds characters, scenes and warbands by name. Of two with the same name, the first of those wins.
func selectNamed(t *table.Table, selection *table.Selection, names []string) error {
	type candidate struct {
		name string
		id   model.ID
		list *[]model.ID
	}
	cast, err := t.Roster().Cast()
	if err != nil {
		return err
	}
	var candidates []candidate
	for _, listing := range cast {
		candidates = append(candidates, candidate{listing.Name, listing.ID, &selection.Characters})
	}
	for _, scene := range t.Scenes().All() {
		candidates = append(candidates, candidate{scene.Name, scene.ID, &selection.Scenes})
	}
	for _, band := range t.Warbands().All() {
		candidates = append(candidates, candidate{band.Name, band.ID, &selection.Warbands})
	}
	for _, name := range names {
		if id, err := t.Roster().Holder(name); err == nil && id == model.StashID && t.Scenes().Named(name) == nil {
			selection.Stash = true
			continue
		}
		found, err := match.Find("character or scene", name, candidates, func(c candidate) []string { return []string{c.name} })
		if err != nil {
			return err
		}
		if !slices.Contains(*found.list, found.id) {
			*found.list = append(*found.list, found.id)
		}
	}
	return nil
}
