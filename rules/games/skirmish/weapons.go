package skirmish

import (
	"cmp"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The Detail of Disarmed lists the weapons on the ground, one a line.
const droppedSeparator = "\n"

// tallyExploded counts those of a weapon that have been thrown or have gone off. The model is issued more once the fight is over.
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

// cannotUse says why the model cannot use a weapon that it owns.
func (p profile) cannotUse(w *weapon) string {
	switch {
	case w.Innate || p.inHand(w) > 0:
		return ""
	case w.Blast && p.c.Count(tallyExploded(w)) > 0 && p.owned(w) == 0:
		return book.NoneLeft(p.c, w.Name, 0)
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

// deflects reports whether the model can turn shots aside.
func (p profile) deflects() bool { return p.saber != nil && p.owned(p.saber) > 0 }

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

func (p profile) attackBonus(w *weapon) model.Total {
	add := p.plusBlade
	if w.ranged() {
		add = plusWeapon
	}
	return slices.Clip(rules.Adjusted(p.c, p.adjusted(add(p.combatScore, w), keyAttack), w.bonusKey()))
}

// defenseAgainstShots counts the lightsaber if the model deflects with it.
func (p profile) defenseAgainstShots(deflecting bool) model.Total {
	if deflecting {
		return p.saberDefense
	}
	return p.rangedDefense
}

// attack is one model's use of a weapon.
type attack struct {
	*weapon
	bonus model.Total
}

// describe completes the listing of an attack.
func (w attack) describe(a attempt, listed rules.Action) rules.Action {
	listed.Aliases, listed.Group, listed.Facts = w.Aliases, book.GroupAttacks, []string{a.weaponNote(w.weapon)}
	listed.Hint, listed.MinTargets = book.Signed(w.bonus.Value()), 1
	return listed
}

func (w attack) unready(a attempt) string { return cmp.Or(a.cannotStrike(), a.cannotUse(w.weapon)) }

func (s *set) weaponNote(w *weapon) string {
	if !w.ranged() {
		return lengthNames[touch]
	}
	return s.measure(w.Range) + book.If(w.Blast, ", blast")
}

// setDropped records which of f's weapons lie on the ground.
func (r *resolution) setDropped(f *rules.Figure, names []string) {
	if len(names) == 0 {
		r.Clear(f, disarmed)
		return
	}
	r.Put(f, model.Effect{Name: disarmed, Detail: strings.Join(names, droppedSeparator), Ends: model.WithFight})
}

// droppedAt finds the first weapon on the ground that fits, or returns -1.
func (p profile) droppedAt(fits func(*weapon) bool) int {
	return slices.IndexFunc(p.dropped(), func(name string) bool { return p.weapons[name] != nil && fits(p.weapons[name]) })
}

// retrieve puts back in f's hand the first dropped weapon that fits.
func (r *resolution) retrieve(f *rules.Figure, fits func(*weapon) bool) {
	p := r.Of(f)
	i := p.droppedAt(fits)
	if i < 0 {
		r.Remark(f, "finds no weapon to take up")
		return
	}
	names := p.dropped()
	r.Remarkf(f, "has the %s again", names[i])
	r.setDropped(f, slices.Delete(names, i, i+1))
}

// isNamed fits the weapon that the attempt names, or any if it names none.
func (a attempt) isNamed(w *weapon) bool {
	return !a.Inputs.Has(inputWeapon) || w.Name == a.Inputs.Text(inputWeapon)
}

func (s *set) weaponField(hint string) rules.Field {
	options := slices.DeleteFunc(book.Options("", s.Weapon), func(o rules.Option) bool { return o.Name == unarmed })
	return book.Optional(book.Choice(inputWeapon, "Weapon", options), hint)
}
