package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/games"
	"holoscreen/rules/reference"
	"holoscreen/storage"
	"holoscreen/table"
)

// rulesPart is one list of a rule set. Each of its lines is about one name, so that it can be searched, and a tab parts the columns.
type rulesPart struct {
	name  string
	lines func(*rules.Set, *model.Campaign) []string
}

var rulesParts = []rulesPart{
	{"keys", keyLines}, {"actions", actionLines}, {"reactions", reactionLines}, {"conditions", conditionLines},
	{"house", houseLines}, {"custom", customLines}, {"reference", referenceLines},
}

func rulesCommand() *cobra.Command {
	return &cobra.Command{
		Use: "rules GAME [PART]", Short: "List a rule set's keys, actions, conditions and house rules", Args: argCount(1, 2),
		Long: "List what a rule set calls things.\nGAME is a rule set's ID, or a campaign file, which adds its own house rules and content.\n" +
			"PART is " + match.Or(lists.Map(rulesParts, func(p rulesPart) string { return p.name })) + ". Without it, all are listed.",
		RunE: func(cmd *cobra.Command, args []string) error {
			parts := rulesParts
			if len(args) > 1 {
				part, err := match.Find("part", args[1], rulesParts, func(p rulesPart) []string { return []string{p.name} })
				if err != nil {
					return err
				}
				parts = []rulesPart{part}
			}
			if namesCampaign(args[0]) {
				return withCampaign(table.OpenToRead, args[0], func(t *table.Table) error {
					return writeRules(cmd.OutOrStdout(), t.Rules(), t.Campaign(), parts)
				})
			}
			campaign := &model.Campaign{Rules: args[0]}
			set, err := games.Open(campaign)
			if err != nil {
				return err
			}
			return writeRules(cmd.OutOrStdout(), set, campaign, parts)
		},
	}
}

// namesCampaign tells a file from a rule set. An ID wins over a file or a folder of the same name.
func namesCampaign(game string) bool {
	if slices.ContainsFunc(games.All(), func(l games.Listing) bool { return match.Same(l.ID, game) }) {
		return false
	}
	_, err := os.Stat(game)
	return err == nil || filepath.Ext(game) == storage.Extension
}

func writeRules(out io.Writer, set *rules.Set, campaign *model.Campaign, parts []rulesPart) error {
	lines := []string{set.About().Name}
	for _, part := range parts {
		lines = append(lines, part.lines(set, campaign)...)
	}
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if err := writeLines(columns, lines...); err != nil {
		return err
	}
	return columns.Flush()
}

// titled sets lines apart under a title, unless there are none.
func titled(title string, lines []string) []string {
	if len(lines) == 0 {
		return nil
	}
	return append([]string{"", title}, lists.Map(lines, func(line string) string { return "  " + strings.TrimSuffix(line, "\t") })...)
}

// byGroup gives each group a title, in the order in which the groups first appear.
func byGroup[T any](items []T, group func(T) string, describe func(T) []string) (lines []string) {
	var titles []string
	members := map[string][]string{}
	for _, item := range items {
		title := group(item)
		if members[title] == nil {
			titles = append(titles, title)
		}
		members[title] = append(members[title], describe(item)...)
	}
	for _, title := range titles {
		lines = append(lines, titled(title, members[title])...)
	}
	return lines
}

func keyLines(set *rules.Set, _ *model.Campaign) []string {
	lines := titled("Keys of pc, npc and set", lists.Map(set.Fields(), fieldLine))
	lines = append(lines, titled("Keys of award", set.About().Awards)...)
	if set.Vehicles != nil {
		lines = append(lines, titled("Keys of vehicle and set", lists.Map(set.Vehicles.Fields(), fieldLine))...)
	}
	return lines
}

func actionLines(set *rules.Set, _ *model.Campaign) []string {
	return byGroup(reference.Actions(set), func(a rules.Action) string { return "Actions: " + a.Group }, func(a rules.Action) []string {
		name := a.Name
		if a.MinTargets > 0 {
			name += " on TARGET"
		} else if a.MaxTargets > 0 {
			name += " [on TARGET]"
		}
		if a.MaxTargets > 1 {
			name = strings.Replace(name, "TARGET", "TARGET…", 1)
		}
		lines := []string{name + "\t" + a.Summary + also(a.Aliases)}
		for _, input := range a.Inputs {
			if input.Kind != rules.NumberField || input.Min < input.Max {
				lines = append(lines, "    "+fieldLine(input))
			}
		}
		return lines
	})
}

func reactionLines(set *rules.Set, _ *model.Campaign) []string {
	return titled("Reactions", reference.Reactions(set))
}

func conditionLines(set *rules.Set, _ *model.Campaign) []string {
	return append(titled("Conditions", lists.Map(set.Catalog(rules.Conditions), entryLine)),
		titled("Conditions of vehicles", lists.Map(set.Catalog(rules.VehicleConditions), entryLine))...)
}

func houseLines(set *rules.Set, campaign *model.Campaign) []string {
	return byGroup(set.About().HouseRules, func(r rules.HouseRule) string { return "House rules: " + r.Group }, func(rule rules.HouseRule) []string {
		value := rule.Format(rule.Default)
		if changed, ok := campaign.House[rule.Key]; ok {
			value = fmt.Sprintf("%s (default %s)", rule.Format(changed), value)
		}
		return []string{fmt.Sprintf("%s\t%s\t%s. %s", rule.Key, value, rule.Label, rule.Reason)}
	})
}

func customLines(set *rules.Set, _ *model.Campaign) (lines []string) {
	for _, template := range set.About().Templates {
		lines = append(lines, titled("Keys of custom "+template.Kind, lists.Map(template.Fields, fieldLine))...)
	}
	for _, template := range set.About().OwnKinds {
		lines = append(lines, titled("Keys of write NAME "+template.Kind, lists.Map(template.Fields, fieldLine))...)
	}
	return lines
}

func referenceLines(set *rules.Set, campaign *model.Campaign) []string {
	return byGroup(reference.Entries(set, campaign.Customs), func(o rules.Option) string { return "Reference: " + o.Group }, func(o rules.Option) []string {
		if o.Price > 0 {
			o.Name += fmt.Sprintf(" (%d cr)", o.Price)
		}
		return []string{entryLine(o)}
	})
}

func entryLine(o rules.Option) string { return o.Name + "\t" + o.Summary }

// fieldLine says what a key means and what it takes. A default of 0 or no goes without saying.
func fieldLine(f rules.Field) string {
	line := fmt.Sprintf("%s=\t%s: %s", f.Key, f.Label, accepted(f))
	switch {
	case f.Optional && f.Hint != "":
		line += ". If left out: " + f.Hint
	case !f.Optional && f.Default != (model.Value{}):
		line += ". Default: " + f.Format(f.Default)
	}
	return line + also(f.Aliases)
}

func also(aliases []string) string {
	if len(aliases) == 0 {
		return ""
	}
	return " (also " + strings.Join(aliases, ", ") + ")"
}

func accepted(f rules.Field) string {
	switch f.Kind {
	case rules.NumberField:
		return f.Parts.Format(f.Min) + " to " + f.Parts.Format(f.Max)
	case rules.SwitchField:
		return "yes or no"
	case rules.ChoiceField:
		return cmp.Or(strings.Join(lists.Map(f.Options, func(o rules.Option) string { return o.Name }), " | "), "a name")
	case rules.ListField:
		return "a list of numbers"
	default:
		return string(f.Kind)
	}
}
