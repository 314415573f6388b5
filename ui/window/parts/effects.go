package parts

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// EffectsOf returns a character's effects, one of each name.
func EffectsOf(c *model.Character) (effects []model.Effect) {
	for _, effect := range c.Effects {
		if !slices.ContainsFunc(effects, func(e model.Effect) bool { return e.Name == effect.Name }) {
			effects = append(effects, effect)
		}
	}
	return effects
}

func effectTone(d *desk.Desk, name string) rules.Tone {
	condition, found := lists.Find(d.Conditions(), func(o rules.Option) bool { return o.Name == name })
	if found {
		return condition.Tone
	}
	return rules.Info
}

// Badges are a character's states and effects in brief, each with the turns it has left.
func Badges(d *desk.Desk, c *model.Character, status rules.Status) []rules.Badge {
	badges := slices.Clone(status.States)
	for _, effect := range EffectsOf(c) {
		badge := rules.Badge{Text: effect.Name, Tone: effectTone(d, effect.Name)}
		if effect.Timed() && effect.Turns > 0 {
			badge.Text += fmt.Sprintf(" · %d", effect.Turns)
		}
		badges = append(badges, badge)
	}
	return badges
}

// effectSubjects names the others whom a character's effects of one name are about.
func effectSubjects(d *desk.Desk, c *model.Character, name string) string {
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
	chips := kit.Each(d.Table.Status(c).States, kit.Badge)
	for _, effect := range EffectsOf(c) {
		color := kit.ToneColor(effectTone(d, effect.Name), kit.Foreground)
		chips = append(chips, kit.ChipButton(key+"/effect/"+effect.Name, effect.Name+effectSubjects(d, c, effect.Name)+effectText(effect)+ending(effect)+"  ×", color, d.Runs(table.ClearEffect{IDs: ids, Name: effect.Name})))
	}
	return kit.Flow(6, append(chips, AddEffect(d, key, ids))...)
}

// AddEffect is the chip that opens AskEffect.
func AddEffect(d *desk.Desk, key string, ids []model.ID) kit.Node {
	return kit.ChipButton(key+"/add-effect", "+ Effect", kit.Foreground, func() { AskEffect(d, ids) })
}

var (
	byField     = rules.Field{Key: "by", Label: "by", Kind: rules.NumberField, Min: -1000, Max: 1000, Default: model.Number(-2)}
	damageField = rules.Field{Key: "damage", Label: "Damage each turn", Kind: rules.DiceField, Optional: true, Hint: "none"}
)

// AskDuration asks how long one of a character's effects has left.
func AskDuration(d *desk.Desk, c *model.Character, effect model.Effect) {
	Question{
		Title: effect.Name + " on " + c.Name, Confirm: "Set", Advice: "With 0 it lasts until it is cleared.",
		Field: rules.Field{Key: "rounds", Label: "Rounds left", Kind: rules.NumberField, Max: table.MaxRounds, Default: model.Number(effect.Turns)},
		Command: func(v model.Value) table.Command {
			return table.SetDuration{ID: c.ID, Name: effect.Name, Rounds: v.Number}
		},
	}.Ask(d)
}

// effectText tells what an effect of the GM's own does.
func effectText(effect model.Effect) (text string) {
	if effect.Damage != "" {
		text = " · " + effect.Damage + " a turn"
	}
	for _, modifier := range effect.Modifiers {
		if modifier.Reason == table.OwnReason(effect.Name) {
			text += fmt.Sprintf(" · %s %+d", strings.ReplaceAll(modifier.Key, "_", " "), modifier.Amount)
		}
	}
	return text
}

// AskEffect asks what to put on the characters, and for how long.
func AskEffect(d *desk.Desk, ids []model.ID) {
	command := table.PutEffect{IDs: ids}
	picker := &kit.Picker{Key: "effect", Free: func(text string) kit.Option {
		return kit.Option{Label: "“" + text + "”", Detail: "A label of your own", Do: func() { command.Name = text }}
	}}
	for _, condition := range d.Conditions() {
		picker.Options = append(picker.Options, kit.Option{Label: condition.Name, Detail: condition.Summary, Do: func() { command.Name = condition.Name }})
	}
	rounds := rules.Field{Key: "rounds", Label: "Rounds", Kind: rules.NumberField, Min: 1, Max: table.MaxRounds, Optional: true, Hint: "no end"}
	modifies := rules.Field{Key: "modifies", Label: "Modifies", Kind: rules.ChoiceField, Optional: true, Hint: "nothing"}
	keys := map[string]string{}
	for _, option := range d.Table.Characters().Modifiable(d.Find(ids[0])) {
		modifies.Options, keys[option.Summary] = append(modifies.Options, rules.Option{Name: option.Summary}), option.Name
	}
	answers := Answers{}
	box := func(field rules.Field, width float32) kit.Node {
		input := answers.Input(d.Stage, "effect/", field)
		input.Width = width
		return Inline(input)
	}
	d.Stage.Show(kit.Dialog{
		Title: "Effect on " + Names(d, ids), Width: 520, Focus: picker.FilterKey(), Confirm: "Put on",
		Body: func() kit.Node {
			return kit.Column(kit.Gap, picker.Filter("A condition, or any label"), kit.Tall(230, picker.List()),
				kit.Flow(kit.Gap, box(rounds, 70), kit.If(answers[rounds.Key] != "" && answers[damageField.Key] == "", askEnding(d, &command))),
				kit.Flow(kit.Gap, box(modifies, 0), kit.If(answers[modifies.Key] != "", box(byField, 48)), box(damageField, 64)))
		},
		Do: func() error {
			values, err := answers.Values([]rules.Field{rounds, modifies, byField, damageField})
			if err != nil {
				return err
			}
			if command.Modifiers = nil; values.Has(modifies.Key) {
				command.Modifiers = []model.Modifier{{Key: keys[values.Text(modifies.Key)], Amount: values.IntOr(byField.Key, byField.Default.Number)}}
			}
			command.Damage, _ = dice.Parse(values.Text(damageField.Key)) // the field has read it already, or it is empty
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
	anchor := cmp.Or(f.Figure(command.Anchor), f.Active())
	pick := func() {
		kit.PickFrom(d.Stage, f.Combatants(), func(who *rules.Figure) kit.Option {
			return kit.Option{Label: who.Name, Current: who == anchor, Do: func() { command.Anchor = who.ID }}
		})
	}
	return kit.Row(6, kit.Caption("ends at the"), kit.Either("effect/at", "start", "end", &command.AtTurnEnd),
		kit.Caption("of"), kit.Shrink(kit.Dropdown("effect/anchor", anchor.Name+"’s turn", pick)))
}

// Names names one character, or counts several.
func Names(d *desk.Desk, ids []model.ID) string {
	if len(ids) == 1 && d.Find(ids[0]) != nil {
		return d.Find(ids[0]).Name
	}
	return narrate.Count(len(ids), "character")
}
