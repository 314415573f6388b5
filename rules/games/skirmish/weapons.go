package skirmish

import (
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The Detail of Disarmed lists the weapons on the ground, one a line.
const droppedSeparator = "\n"

// tallyExploded counts those of a weapon that are gone. The model is issued more once the fight is over.
func tallyExploded(w *weapon) string { return "exploded " + w.Name }

// owned is how many of a weapon the model has left, in hand or not.
func (p profile) owned(w *weapon) int {
	count := p.c.Quantity(w.Name)
	if w.Blast {
		count -= p.c.Count(tallyExploded(w))
	}
	return max(0, count)
}

func (w *weapon) ranged() bool { return w.Range != touch }

func (w *weapon) term() model.Term {
	return model.Term{Source: w.Name, Amount: w.Bonus, House: w.House.Bonus != ""}
}

func (w *weapon) bonusKey() string { return w.Name + ".bonus" }

// plusWeapon adds a weapon's bonus to total, if there is a weapon and it has one.
func plusWeapon(total model.Total, w *weapon) model.Total {
	if w == nil || w.Bonus == 0 {
		return total
	}
	return append(total, w.term())
}

// arsenal is every weapon that the model owns, in hand or not, and last its bare hands.
func (p profile) arsenal() (all []*weapon) {
	for _, item := range p.c.Gear {
		if w := p.weapons[item.Name]; w != nil && !w.Innate {
			all = append(all, w)
		}
	}
	return append(all, p.weapons[unarmed])
}

// dropped names the model's weapons that lie on the ground. A Disarmed that the GM put on covers them all.
func (p profile) dropped() (names []string) {
	i := slices.IndexFunc(p.c.Effects, func(e model.Effect) bool { return e.Name == disarmed })
	switch {
	case i < 0:
		return nil
	case p.c.Effects[i].Detail != "":
		return strings.Split(p.c.Effects[i].Detail, droppedSeparator)
	}
	for _, item := range p.c.Gear {
		if w := p.weapons[item.Name]; w != nil {
			names = append(names, slices.Repeat([]string{item.Name}, p.owned(w))...)
		}
	}
	return names
}

// inHand is how many of a weapon the model can use just now.
func (p profile) inHand(w *weapon) int {
	item := p.c.Item(w.Name)
	if item == nil || item.Stowed {
		return 0
	}
	count := p.owned(w)
	for _, name := range p.dropped() {
		if name == w.Name {
			count--
		}
	}
	return max(0, count)
}

// unready says why the model cannot use a weapon that it owns.
func (p profile) unready(w *weapon) string {
	switch {
	case w.Innate || p.inHand(w) > 0:
		return ""
	case w.Blast && p.c.Count(tallyExploded(w)) > 0 && p.owned(w) == 0:
		return "the " + w.Name + " has exploded"
	case slices.Contains(p.dropped(), w.Name):
		return "the " + w.Name + " is on the ground"
	default:
		return "the " + w.Name + " is stowed"
	}
}

// best returns the weapon in hand with the highest bonus among those that fit, or nil.
func (p profile) best(fits func(*weapon) bool) (best *weapon) {
	for _, item := range p.c.Gear {
		if w := p.weapons[item.Name]; w != nil && fits(w) && p.inHand(w) > 0 && (best == nil || w.Bonus > best.Bonus) {
			best = w
		}
	}
	return best
}

func (p profile) bestBlade() *weapon { return p.best(func(w *weapon) bool { return !w.ranged() }) }

// deflector returns the lightsaber with which the model turns shots aside, or nil.
func (p profile) deflector() *weapon {
	if !p.has(deflection) {
		return nil
	}
	return p.best(func(w *weapon) bool { return w.Saber })
}

func (p profile) blades() (count int) {
	for _, item := range p.c.Gear {
		if w := p.weapons[item.Name]; w != nil && !w.ranged() {
			count += p.inHand(w)
		}
	}
	return count
}

// plusBlade adds what the model has in its hands to a melee roll.
func (p profile) plusBlade(total model.Total, w *weapon) model.Total {
	total = plusWeapon(total, w)
	if p.has(mainGauche) {
		idle := book.If(p.blades() < 2, "only with two blades in hand")
		total = append(total, model.Term{Source: mainGauche, Amount: p.house.Int(houseMainGauche), Idle: idle, House: true})
	}
	return total
}

// attacking completes an attacker's total with what helps or hinders all its attacks.
func (p profile) attacking(total model.Total) model.Total {
	return rules.Adjusted(p.c, p.plusTraits(total, keyAttack), keyAttack)
}

var (
	keptAttack, keptRangedDefense = book.KeepBy[*weapon, model.Total](), book.KeepBy[*weapon, model.Total]()
	keptMeleeDefense              = book.Keep[model.Total]()
)

func (p profile) attackBonus(w *weapon) model.Total {
	return keptAttack.Of(p.kept(), w, func() model.Total {
		add := p.plusBlade
		if w.ranged() {
			add = plusWeapon
		}
		return rules.Adjusted(p.c, p.attacking(add(p.combatScore(), w)), w.bonusKey())
	})
}

func (p profile) meleeDefense() model.Total {
	return keptMeleeDefense.Of(p.kept(), func() model.Total { return p.meleeDefenseFrom(p.plusBlade(p.combatScore(), p.bestBlade())) })
}

func (p profile) meleeDefenseFrom(total model.Total) model.Total {
	return rules.Adjusted(p.c, p.plusTraits(total, keyDefense), keyDefense, keyMeleeDefense)
}

// rangedDefense counts saber, which may be nil.
func (p profile) rangedDefense(saber *weapon) model.Total {
	return keptRangedDefense.Of(p.kept(), saber, func() model.Total {
		return rules.Adjusted(p.c, p.plusTraits(plusWeapon(p.combatScore(), saber), keyDefense), keyDefense, keyRangedDefense)
	})
}

func (s *set) weaponNote(w *weapon) string {
	if !w.ranged() {
		return lengthNames[touch]
	}
	return s.measure(w.Range) + book.If(w.Blast, ", blast")
}

// setDropped records which of f's weapons lie on the ground.
func (g *ruling) setDropped(f *rules.Figure, names []string) {
	if len(names) == 0 {
		g.Clear(f, disarmed)
		return
	}
	g.Put(f, model.Effect{Name: disarmed, Detail: strings.Join(names, droppedSeparator), Ends: model.WithFight})
}

// droppedAt finds the first weapon on the ground that fits, or returns -1.
func (p profile) droppedAt(fits func(*weapon) bool) int {
	return slices.IndexFunc(p.dropped(), func(name string) bool { return p.weapons[name] != nil && fits(p.weapons[name]) })
}

// retrieve puts back in f's hand the first dropped weapon that fits.
func (g *ruling) retrieve(f *rules.Figure, fits func(*weapon) bool) {
	p := g.of(f.Character)
	i := p.droppedAt(fits)
	if i < 0 {
		g.Remark(f, "finds no weapon to take up")
		return
	}
	names := p.dropped()
	g.Remark(f, "has the "+names[i]+" again")
	g.setDropped(f, slices.Delete(names, i, i+1))
}

// named fits the weapon that an attempt names, or any if it names none.
func named(a rules.Attempt) func(*weapon) bool {
	return func(w *weapon) bool { return !a.Inputs.Has(inputWeapon) || w.Name == a.Inputs.Text(inputWeapon) }
}

func (s *set) weaponField(hint string) rules.Field {
	options := slices.DeleteFunc(book.Options("", s.Weapon), func(o rules.Option) bool { return o.Name == unarmed })
	return book.Optional(book.Choice(inputWeapon, "Weapon", options), hint)
}
