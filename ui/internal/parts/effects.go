package parts

import (
	"errors"
	"fmt"
	"slices"

	"holoscreen/internal/narrate"
	"holoscreen/internal/table"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/ui/internal/desk"
	"holoscreen/ui/internal/kit"
)

// effectsOf returns a character's effects, one of each name.
func effectsOf(c *model.Character) (effects []model.Effect) {
	for _, effect := range c.Effects {
		if !slices.ContainsFunc(effects, func(e model.Effect) bool { return e.Name == effect.Name }) {
			effects = append(effects, effect)
		}
	}
	return effects
}

func effectTone(set rules.Set, name string) rules.Tone {
	conditions := set.Catalog(rules.Conditions)
	if i := slices.IndexFunc(conditions, func(o rules.Option) bool { return o.Name == name }); i >= 0 {
		return conditions[i].Tone
	}
	return rules.Info
}

// Badges are a character's states and effects in brief, each with the turns it has left.
func Badges(set rules.Set, c *model.Character, status rules.Status) []rules.Badge {
	badges := slices.Clone(status.States)
	for _, effect := range effectsOf(c) {
		badge := rules.Badge{Text: effect.Name, Tone: effectTone(set, effect.Name)}
		if effect.Timed() && effect.Turns > 0 {
			badge.Text += fmt.Sprintf(" · %d", effect.Turns)
		}
		badges = append(badges, badge)
	}
	return badges
}

// concerning names the others whom a character's effects of one name are about.
func concerning(d *desk.Desk, c *model.Character, name string) string {
	var ids []model.ID
	for _, effect := range c.Effects {
		if effect.Name == name && d.Find(effect.About) != nil {
			ids = append(ids, effect.About)
		}
	}
	if len(ids) == 0 {
		return ""
	}
	return ": " + Names(d, ids)
}

func ending(effect model.Effect) string {
	switch {
	case effect.Timed() && effect.Turns <= 0:
		return " · ends this turn"
	case effect.Timed():
		return " · " + narrate.Count(effect.Turns, "round")
	default:
		return ""
	}
}

// Effects shows a character's states and effects as chips. Pressing an effect clears it.
func Effects(d *desk.Desk, key string, c *model.Character) kit.Node {
	ids := []model.ID{c.ID}
	chips := kit.Each(d.Rules().Status(c).States, kit.Badge)
	for _, effect := range effectsOf(c) {
		color := kit.ToneColor(effectTone(d.Rules(), effect.Name), kit.Ink)
		chips = append(chips, kit.ChipButton(key+"/effect/"+effect.Name, effect.Name+concerning(d, c, effect.Name)+ending(effect)+"  ×", color, d.Runs(table.ClearEffect{IDs: ids, Name: effect.Name})))
	}
	return kit.Flow(6, append(chips, AddEffect(d, key, ids))...)
}

// AddEffect is the chip that opens AskEffect.
func AddEffect(d *desk.Desk, key string, ids []model.ID) kit.Node {
	return kit.ChipButton(key+"/add-effect", "+ Effect", kit.Ink, func() { AskEffect(d, ids) })
}

// AskEffect asks what to put on the characters, and for how long.
func AskEffect(d *desk.Desk, ids []model.ID) {
	command := table.PutEffect{IDs: ids}
	picker := &kit.Picker{Key: "effect", Free: func(text string) kit.Option {
		return kit.Option{Label: "“" + text + "”", Detail: "A label of your own", Do: func() { command.Name = text }}
	}}
	for _, condition := range d.Rules().Catalog(rules.Conditions) {
		picker.Options = append(picker.Options, kit.Option{Label: condition.Name, Detail: condition.Summary, Do: func() { command.Name = condition.Name }})
	}
	rounds := rules.Field{Key: "rounds", Label: "Rounds", Kind: rules.NumberField, Min: 1, Max: table.MaxRounds, Optional: true, Hint: "no end"}
	answers := Answers{}
	d.Stage.Show(kit.Dialog{
		Title: "Effect on " + Names(d, ids), Width: 520, Focus: picker.FilterKey(), Confirm: "Put on",
		Body: func() kit.Node {
			input := answers.Input(d.Stage, "effect/", rounds)
			input.Width = 70
			return kit.Column(kit.Gap, picker.Filter("A condition, or any label"), kit.Tall(250, picker.List()),
				kit.Flow(kit.Gap, Inline(input), kit.If(input.Text != "", askEnding(d, &command))))
		},
		Do: func() error {
			values, err := answers.Values([]rules.Field{rounds})
			if err != nil {
				return err
			}
			if command.Rounds = values.Int(rounds.Key); !picker.Take() {
				return errors.New("choose a condition, or type a label")
			}
			return d.Confirm(command)
		},
	})
}

func askEnding(d *desk.Desk, command *table.PutEffect) kit.Node {
	f := d.Fight()
	if f.Active() == nil {
		return kit.Caption("It waits until a fight is running.")
	}
	anchor, at := f.Active(), 0
	if chosen := f.Figure(command.Anchor); chosen != nil {
		anchor = chosen
	}
	if command.AtTurnEnd {
		at = 1
	}
	pick := func() {
		picker := &kit.Picker{}
		for _, who := range f.Combatants() {
			picker.Options = append(picker.Options, kit.Option{Label: who.Name, Current: who == anchor, Do: func() { command.Anchor = who.ID }})
		}
		d.Stage.Pick(picker)
	}
	return kit.Row(6, kit.Caption("ends at the"), kit.Segments("effect/at", []string{"start", "end"}, at, func(i int) { command.AtTurnEnd = i == 1 }),
		kit.Caption("of"), kit.Shrink(kit.Dropdown("effect/anchor", anchor.Name+"’s turn", pick)))
}

// Names names one character, or counts several.
func Names(d *desk.Desk, ids []model.ID) string {
	if len(ids) == 1 && d.Find(ids[0]) != nil {
		return d.Find(ids[0]).Name
	}
	return narrate.Count(len(ids), "character")
}
