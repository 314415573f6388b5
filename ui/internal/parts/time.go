package parts

import (
	"time"

	"holoscreen/internal/table"
	"holoscreen/rules"
	"holoscreen/ui/internal/desk"
	"holoscreen/ui/internal/kit"
)

// AskRest asks how much time passes, and shows what that will change.
func AskRest(d *desk.Desk) {
	const night, someHours = 0, 1
	hours := rules.Field{Key: "hours", Label: "Hours", Kind: rules.NumberField, Min: 1, Max: 10_000}
	kind, care, typed := night, false, "1"
	command := func() (table.Command, error) {
		switch kind {
		case night:
			return table.Rest{Care: care}, nil
		case someHours:
			value, err := hours.Parse(typed)
			return table.Pass{Span: rules.Span{Length: time.Duration(value.Number) * time.Hour, Care: care}}, err
		default:
			return table.EndAdventure{}, nil
		}
	}
	d.Stage.Show(kit.Dialog{
		Title: "Let time pass", Width: 480, Confirm: "Let it pass",
		Body: func() kit.Node {
			input := Input{Stage: d.Stage, Key: "rest/hours", Field: hours, Text: typed, Width: 56, Set: func(text string) { typed = text }}
			return kit.Column(kit.Gap,
				kit.Segments("rest", []string{"A night’s rest", "Some hours", "End of the adventure"}, kind, func(i int) { kind = i }),
				kit.Row(kit.Gap, kit.If(kind == someHours, Inline(input)),
					kit.If(kind <= someHours, kit.Toggle("rest/care", "With medical care", care, func(on bool) { care = on }))),
				kit.If(d.Fight().Encounter.Running(), kit.Wrap(kit.Long(d.Fight().Encounter.Name+" is running, so its foes heal too. End or pause it to leave its copies as they are.").In(kit.Warning))),
				kit.Card(previewOf(d, command)))
		},
		Do: func() error {
			passing, err := command()
			if err != nil {
				return err
			}
			return d.Confirm(passing)
		},
	})
}

func previewOf(d *desk.Desk, command func() (table.Command, error)) kit.Node {
	passing, err := command()
	if err != nil {
		return kit.Problem(err)
	}
	result, err := d.Preview(passing)
	if err != nil {
		return kit.Problem(err)
	}
	return kit.Column(kit.Tight, Entries(result.Log), kit.If(len(result.Log) == 1 && result.Log[0].Empty(), kit.Note("Nobody has anything to heal.")))
}
