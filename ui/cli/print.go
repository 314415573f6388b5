package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/paper"
	"holoscreen/rules/forecast"
	"holoscreen/table"
)

func printCommand() *cobra.Command {
	var kinds []string
	for _, kind := range paper.Kinds() {
		kinds = append(kinds, string(kind))
	}
	var kind, size, out string
	var fresh bool
	cmd := &cobra.Command{
		Use: "print FILE [NAME...] -o OUT.pdf", Short: "Print sheets, cards, packs or the GM's reference to a PDF", Args: argCount(1, anyNumber),
		Long: "Print to a PDF. NAME is a character; for a pack it is a scene, for a roster a warband, and for tonight a page of notes.\n" +
			"With no NAME it prints the party, or every NPC for cards, every warband for a roster, the open scene for a pack, and tonight's page.\n" +
			"Tonight's pack also has the live scene, those not yet played, and those that the page names.\n" +
			"A pack for a fight that has not started has a forecast of 1,000 fights, with the party rested.\n" +
			"A warning of characters that the fonts lack goes to standard error, and the exit status is still 0.",
		RunE: func(cmd *cobra.Command, args []string) error {
			if !slices.Contains(kinds, strings.ToLower(kind)) {
				return fmt.Errorf("--kind must be %s, not %q", match.Or(kinds), kind)
			}
			if out == "" {
				return errors.New("say where to write the PDF: -o OUT.pdf")
			}
			request := paper.Request{
				Kind: paper.Kind(strings.ToLower(kind)), Size: cmp.Or(paper.Size(strings.ToLower(size)), paper.DefaultSize()), Fresh: fresh,
			}
			return withCampaign(table.OpenToRead, args[0], func(t *table.Table) error {
				if err := chooseSubjects(t, &request, args[1:]); err != nil {
					return err
				}
				request.Forecast = func(id model.ID) forecast.Result { return quickForecast(cmd.Context(), t, id) }
				printout, err := paper.Build(t, request)
				if err != nil {
					return err
				}
				warning, err := printout.Save(out)
				return reportWritten(cmd, out, warning, err)
			})
		},
	}
	cmd.Flags().StringVar(&kind, "kind", string(paper.Sheets), "what to print: "+match.Or(kinds))
	cmd.Flags().BoolVar(&fresh, "fresh", false, "without wounds, effects or spent uses, except in a running fight")
	cmd.Flags().StringVar(&size, "paper", "", "a4 or letter (default: by the country in LC_ALL, LC_PAPER or LANG, or else in the system's settings)")
	cmd.Flags().StringVarP(&out, "output", "o", "", "the PDF to write")
	return cmd
}

// quickForecast is the forecast of a fight that has yet to start, with the party rested. One that cannot be forecast is printed without.
func quickForecast(ctx context.Context, t *table.Table, scene model.ID) forecast.Result {
	const fights = 1000
	situation, err := t.Scenes().ToForecast(scene, true)
	if err != nil || situation.Scene.Running() {
		return forecast.Result{}
	}
	result, err := forecast.Run(ctx, t.Rules(), situation, forecast.Options{Fights: fights})
	if err != nil {
		return forecast.Result{}
	}
	return result
}

// chooseSubjects reads the names as what the kind of printout is about.
func chooseSubjects(t *table.Table, request *paper.Request, names []string) (err error) {
	switch request.Kind {
	case paper.Blank:
		if len(names) > 0 {
			return errors.New("a blank sheet takes no NAME")
		}
	case paper.Pack:
		request.Scenes, err = namedOrOpen(t, names)
	case paper.Roster:
		request.Warbands, err = namedOrAllWarbands(t, names)
	case paper.Tonight:
		if request.Page, err = namedOrTonight(t, names); err == nil {
			request.Scenes = paper.Coming(t)
			request.Characters, err = paper.Changed(t)
		}
	default:
		request.Characters, err = namedOrAll(t, request.Kind, names)
	}
	return err
}

func namedOrAll(t *table.Table, kind paper.Kind, names []string) (ids []model.ID, err error) {
	switch {
	case len(names) > 0 && kind == paper.Sheets:
		return findEach(t, names, func(t *table.Table, name string) (model.ID, error) { return t.Roster().Holder(name) })
	case len(names) > 0:
		return findEach(t, names, findCharacter)
	case kind == paper.Cards:
		for _, listing := range t.Roster().List(model.NPC) {
			ids = append(ids, listing.ID)
		}
		if len(ids) == 0 {
			return nil, errors.New("the campaign has no NPCs. Name the characters to print")
		}
		return ids, nil
	}
	if ids = paper.Party(t); len(ids) == 0 && kind != paper.Reference {
		return nil, errors.New("the campaign has no player characters. Name the characters to print")
	}
	if kind == paper.Sheets {
		ids = append(ids, paper.Vehicles(t)...)
	}
	if kind == paper.Sheets && !t.Stashed().Empty() {
		ids = append(ids, model.StashID)
	}
	return ids, nil
}

func namedOrOpen(t *table.Table, names []string) ([]model.ID, error) {
	if len(names) > 0 {
		return findEach(t, names, findScene)
	}
	if t.Scenes().Open() == "" {
		return nil, errors.New("no scene is open. Name the one to print")
	}
	return []model.ID{t.Scenes().Open()}, nil
}

func namedOrTonight(t *table.Table, names []string) (model.ID, error) {
	if len(names) == 0 {
		return t.Campaign().Tonight, nil
	}
	if len(names) > 1 {
		return "", errors.New("tonight's pack takes one page of notes. Put a title of several words in quotes")
	}
	page, err := match.Find("page", names[0], t.Pages().All(), func(p *model.Page) []string { return []string{p.Title} })
	if err != nil {
		return "", err
	}
	return page.ID, nil
}

// findEach leaves out repeats.
func findEach(t *table.Table, names []string, find func(*table.Table, string) (model.ID, error)) (ids []model.ID, err error) {
	for _, name := range names {
		id, err := find(t, name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids, nil
}
