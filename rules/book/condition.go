package book

import (
	"cmp"
	"iter"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

const (
	stateActs     = "Can act"
	stateHelpless = "Cannot act"
	stateDown     = "Out of the fight"
	keyState      = "state"
	keyGood       = "good"
)

// Hindrance is what a condition does to its bearer's turns.
type Hindrance struct {
	// A helpless character can take no action. One who is down also loses their turns.
	Helpless, Down bool
	// Good marks a condition that its bearer is glad of.
	Good bool
}

// hindranceFields are the part of a condition's form that readHindrance reads.
func hindranceFields() []rules.Field {
	return []rules.Field{Choice(keyState, "The bearer", Named(stateActs, stateHelpless, stateDown)), Switch(keyGood, "Helpful")}
}

// readHindrance reads a filled form.
func readHindrance(values model.Values) Hindrance {
	state := values.Text(keyState)
	return Hindrance{Helpless: state == stateHelpless, Down: state == stateDown, Good: values.On(keyGood)}
}

// State says how the condition hinders, or is empty.
func (h Hindrance) State() string {
	if h.Down {
		return stateDown
	}
	return If(h.Helpless, stateHelpless)
}

// writeTo is the opposite of readHindrance.
func (h Hindrance) writeTo(values model.Values) {
	values[keyState], values[keyGood] = model.Text(cmp.Or(h.State(), stateActs)), model.Switch(h.Good)
}

// Tone colours the condition.
func (h Hindrance) Tone() rules.Tone {
	switch {
	case h.Good:
		return rules.Info
	case h.Down:
		return rules.Danger
	default:
		return rules.Warning
	}
}

// Condition is something that a character can suffer.
type Condition struct {
	Trait
	Hindrance
}

// ConditionOptions is the catalog of conditions, with what each does.
func ConditionOptions(conditions []Condition, bonuses BonusForm) []rules.Option {
	return Map(conditions, func(c Condition) rules.Option {
		option := c.Option("Conditions")
		option.Summary, option.Tone = AsSentences(c.Summary, bonuses.Describe(c.Bonus), c.State()), c.Tone()
		return option
	})
}

// Borne yields the rows that are named by c's effects.
func Borne[T any](rows map[string]*T, c *model.Character) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for i := range c.Effects {
			if row := rows[c.Effects[i].Name]; row != nil && !yield(row) {
				return
			}
		}
	}
}

// Conditions are a game's conditions by name.
type Conditions map[string]*Condition

// Adjusted adds what c's conditions, their other effects and the GM put on any of the keys.
func (all Conditions) Adjusted(c *model.Character, total model.Total, keys ...string) model.Total {
	for condition := range Borne(all, c) {
		for _, key := range keys {
			total = condition.AddTo(total, key)
		}
	}
	return rules.Adjusted(c, total, keys...)
}

// Hindering names the first of c's conditions that puts them down, and the first that keeps them from acting.
func (all Conditions) Hindering(c *model.Character) (downedBy, heldBy string) {
	for condition := range Borne(all, c) {
		downedBy = cmp.Or(downedBy, If(condition.Down, condition.Name))
		heldBy = cmp.Or(heldBy, If(condition.Down || condition.Helpless, condition.Name))
	}
	return downedBy, heldBy
}

// Lasting is what a power leaves on its target: a Condition, and an Amount added to what Modifies names.
// Both last for Rounds, or at 0 for the fight.
type Lasting struct {
	Condition string `form:"condition" text:"free" empty:"none"`
	Modifies  string `form:"modifies" empty:"nothing"`
	Amount    int    `form:"amount" label:"By"`
	Rounds    int    `form:"rounds" range:"1,100" empty:"the fight"`
}

// Outline says what lasts, or is empty. link goes between the amount and what it modifies.
func (l Lasting) Outline(link string) string {
	text := JoinGiven(" and ", l.Condition, If(l.Modifies != "", Signed(l.Amount)+link+l.Modifies))
	return text + If(text != "" && l.Rounds > 0, " for "+Plural(l.Rounds, "round"))
}

// Apply puts on the condition, and the modifier under the power's name. Rounds run to the end of the bearer's turn, so that each can be used.
func (l Lasting) Apply(r *rules.Resolution, bearer *rules.Figure, power string, keys Modifiables) {
	effect := model.Effect{Name: l.Condition, Ends: model.WithFight}
	if l.Rounds > 0 {
		effect.Ends, effect.Turns, effect.Anchor = model.AtTurnEnd, l.Rounds, bearer.Seat.ID
	}
	if l.Condition != "" {
		r.Put(bearer, effect)
	}
	if l.Modifies != "" {
		effect.Name = power
		effect.Modifiers = Map(keys[l.Modifies], func(key string) model.Modifier { return model.Modifier{Key: key, Amount: l.Amount} })
		r.Put(bearer, effect)
	}
}

// EffectAbout returns c's effect of that name that concerns another character, or nil.
func EffectAbout(c *model.Character, name string, other model.ID) *model.Effect {
	if i := slices.IndexFunc(c.Effects, func(e model.Effect) bool { return e.Name == name && e.About == other }); i >= 0 {
		return &c.Effects[i]
	}
	return nil
}

// ModifierOf is what an effect's modifiers hold under key.
func ModifierOf(e *model.Effect, key string) (sum int) {
	for _, m := range e.Modifiers {
		if m.Key == key {
			sum += m.Amount
		}
	}
	return sum
}
