package book

import (
	"maps"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
)

const maxBonus = 100

// Bonus is an addition to sheet values. The data files write it as { to = ["attack"], add = 1, when = "in melee" }.
type Bonus struct {
	// To are the keys of the values.
	To  []string
	Add int
	// When is the circumstance that the bonus depends on, if any.
	When string
	// House is the key of the house rule that sets Add, if one does.
	House string

	// The rest are for a game to work out itself: Dice are rolled and added, Half is the key of a value
	// of which half is added, and Only names the skills or powers that the bonus is for.
	Dice dice.Expr
	Half string
	Only []string
}

// Bonuses are all that a species, a condition or the like adds.
type Bonuses []Bonus

// AddTo returns total with a term named source for each bonus to key.
// A bonus whose circumstance is not among those given is listed, but does not count.
func (bonuses Bonuses) AddTo(total model.Total, source, key string, circumstances ...string) model.Total {
	for i := range bonuses {
		b := &bonuses[i]
		if b.Add == 0 || !slices.Contains(b.To, key) {
			continue
		}
		term := model.Term{Source: source, Amount: b.Add, House: b.House != ""}
		if b.When != "" && !slices.Contains(circumstances, b.When) {
			term.Idle = "only " + b.When
		}
		total = append(total, term)
	}
	return total
}

// Sum is what is always added to key.
func (bonuses Bonuses) Sum(key string) (sum int) {
	for i := range bonuses {
		if b := &bonuses[i]; b.When == "" && len(b.Only) == 0 && slices.Contains(b.To, key) {
			sum += b.Add
		}
	}
	return sum
}

// Under returns a copy with the house rules' amounts. Where the data has a negative Add, the amount is a penalty.
func (bonuses Bonuses) Under(house *House) Bonuses {
	bonuses = slices.Clone(bonuses)
	for i, b := range bonuses {
		switch {
		case b.House == "":
		case b.Add < 0:
			bonuses[i].Add = -house.Int(b.House)
		default:
			bonuses[i].Add = house.Int(b.House)
		}
	}
	return bonuses
}

// HouseRule is the key of the first house rule that sets one of the bonuses, or is empty.
func (bonuses Bonuses) HouseRule() string {
	for _, b := range bonuses {
		if b.House != "" {
			return b.House
		}
	}
	return ""
}

// BonusField returns a field for what something adds to the sheet value with the same key.
func BonusField(key, label string) rules.Field { return Number(key, label, -maxBonus, maxBonus, 0) }

// BonusForm has a field for each sheet value that one kind of content can change.
type BonusForm []rules.Field

// Describe lists bonuses in the form's order, as in "+1 STR, -2 Defense in melee".
func (form BonusForm) Describe(bonuses Bonuses) string {
	var parts []string
	for _, field := range form {
		for _, b := range bonuses {
			if b.Add != 0 && slices.Contains(b.To, field.Key) {
				parts = append(parts, JoinGiven(" ", Signed(b.Add), field.Label, b.When))
			}
		}
	}
	return JoinGiven(", ", parts...)
}

func (form BonusForm) read(values model.Values) (bonuses Bonuses) {
	for _, field := range form {
		if amount := values.Int(field.Key); amount != 0 {
			bonuses = append(bonuses, Bonus{To: []string{field.Key}, Add: amount})
		}
	}
	return bonuses
}

// Modifiables maps each choice of what a power modifies to the keys of the sheet values.
type Modifiables map[string][]string

// Options returns the choices.
func (m Modifiables) Options() []rules.Option { return Named(slices.Sorted(maps.Keys(m))...) }

// Trait is anything that adds to sheet values, such as a species or a suit of armour.
type Trait struct {
	Entry
	Bonus Bonuses
}

// AddTo adds what the trait, which may be nil, gives to key.
func (t *Trait) AddTo(total model.Total, key string) model.Total {
	if t == nil {
		return total
	}
	return t.Bonus.AddTo(total, t.Name, key)
}

// Term starts a total.
func Term(source string, amount int) model.Total {
	return model.Total{{Source: source, Amount: amount}}
}
