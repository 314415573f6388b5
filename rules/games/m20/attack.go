package m20

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

const (
	inputStun  = "stun"
	inputSneak = "sneak"
)

// attack is the use of a weapon.
type attack struct{ *weapon }

func (w attack) name() string { return w.Name }

func (w attack) describe(p profile) (rules.Action, bool) {
	swings := len(p.swings(w.weapon))
	description := rules.Action{
		Aliases: w.Aliases, Group: groupAttacks, Hint: book.Signed(p.attackBonus(w.weapon).Value()),
		Summary: w.summary(p, swings), Facts: p.weaponFacts(w.weapon), MinTargets: 1, MaxTargets: swings,
		Barred: w.unready(p),
	}
	if w.Reach == grenade {
		description.MaxTargets = rules.AnyNumber
	}
	stunInput, sneakInput := book.Switch(inputStun, "Stun"), book.Switch(inputSneak, "Sneak attack")
	stunInput.Hidden, sneakInput.Hidden = !w.Stuns, !p.has(sneakAttack)
	description.Inputs = []rules.Field{stunInput, sneakInput}
	if w.Reach != melee {
		description.Inputs = append(description.Inputs, distanceField())
	}
	return description, true
}

func (w attack) unready(p profile) string {
	switch {
	case !p.wields(w.Name):
		return "the " + w.Name + " is stowed"
	case p.c.Has(ballForm):
		return p.c.Name + " is rolled into a ball"
	default:
		return ""
	}
}

func (w attack) summary(p profile, swings int) string {
	rolled, bonus := p.damage(w.weapon)
	amount := rolled.Plus(bonus.Value())
	text := fmt.Sprintf("Beat the AC for %s damage. A natural 20 does the maximum.", amount)
	switch w.Harm {
	case ion:
		text = fmt.Sprintf("No damage. A droid that is hit must beat DC %s with Physical, or shut down.", amount)
	case stun:
		text = fmt.Sprintf("A living target that is hit must beat DC %s with Physical, or be stunned for the rounds it misses by.", amount)
	case slug:
		text += " Useless against medium armour or heavier."
	case energy, kinetic:
	}
	if swings > 1 {
		text += fmt.Sprintf(" Strikes %d times, at one target or several.", swings)
	}
	return text
}

// harm is what the weapon does as it is set for this attempt.
func (w attack) harm(a rules.Attempt) harm {
	if a.Inputs.On(inputStun) && w.Harm != ion {
		return stun
	}
	return w.Harm
}

// effect returns the dice of a hit. A stun setting adds a die and takes no bonus.
func (w attack) effect(p profile, a rules.Attempt) (dice.Expr, model.Total) {
	with := p.prowess(w.weapon)
	if w.harm(a) != w.Harm {
		return with.dice.MoreDice(1), nil
	}
	return with.dice, with.bonus
}

func (w attack) ruling(p profile, a rules.Attempt) rules.Ruling {
	ruling := rules.Ruling{Time: 1, Barred: outOfRange(a, p.rangeOf(w.weapon))}
	if a.Inputs.On(inputStun) && !w.canStun() {
		ruling.Barred = "the " + w.Name + " has no stun setting"
	}
	if second := p.secondGun(w.weapon); second != nil && ruling.Barred == "" {
		switch {
		case a.Inputs.On(inputStun) && !second.canStun():
			ruling.Barred = stowSecond(second, "has no stun setting")
		case a.Inputs.Int(inputDistance) > p.rangeOf(second):
			ruling.Barred = stowSecond(second, "does not reach")
		}
	}
	if a.Inputs.On(inputSneak) {
		late := book.If(p.c.Count(tallyAttacked) > 0, sneakAttack+" is only for "+p.c.Name+"'s first attack of a fight")
		ruling.Barred = cmp.Or(p.lacks(sneakAttack), late, ruling.Barred)
	}
	return ruling
}

func (w *weapon) canStun() bool { return w.Stuns || w.Harm == stun }

// secondGun is the other kind of gun that fires along with w, or nil.
func (p profile) secondGun(w *weapon) *weapon {
	if swings := p.prowess(w).swings; len(swings) > 1 && swings[1].weapon.Name != w.Name {
		return swings[1].weapon
	}
	return nil
}

func stowSecond(w *weapon, why string) string {
	return "the " + w.Name + " fires too, and " + why + ": stow it first"
}

func (w attack) plan(p profile, a rules.Attempt) rules.Plan {
	plan := w.ruling(p, a).Plan()
	plan.Defenses, plan.Dice = defenses(a, p.describeAC), []rules.DiceSlot{{Role: model.Check, Label: "Attack d20"}}
	rolled, _ := w.effect(p, a)
	label := "Damage "
	if kind := w.harm(a); kind == ion || kind == stun {
		label = "DC "
	}
	if !rolled.IsZero() {
		plan.Dice = append(plan.Dice, rules.DiceSlot{Role: model.Damage, Label: label + rolled.String()})
	}
	if label == "DC " {
		plan.Dice = append(plan.Dice, rules.DiceSlot{Role: model.Resist, Label: "Save d20"})
	}
	if w.Reach == grenade && p.c.Item(w.Name) != nil {
		plan.Costs = []rules.Badge{{Text: fmt.Sprintf("1 of %d", p.c.Item(w.Name).Quantity), Tone: rules.Warning}}
	}
	return plan
}

// lacks says why the character cannot use an ability.
func (p profile) lacks(ability string) string {
	if !p.has(ability) {
		return p.c.Name + " does not have " + ability
	}
	if why := p.hampered(ability); why != "" {
		return p.c.Name + " has " + ability + ", but " + why
	}
	return ""
}

func (w attack) resolve(r *rules.Resolution, p profile, a rules.Attempt) {
	if a.Actor.Seated() && !r.Scene.Encounter.Ended && p.c.Count(tallyAttacked) == 0 && p.has(sneakAttack) {
		r.SetCount(a.Actor, tallyAttacked, 1, model.Fight)
	}
	if w.Reach == grenade {
		w.burst(r, p, a)
		return
	}
	swings := p.prowess(w.weapon).swings
	targets := book.NewBlows(p.set, a.Targets, len(swings))
	for i, swing := range swings {
		target := targets.Target(i)
		if target == nil {
			r.Remark(a.Actor, book.NoTargetLeft)
			return
		}
		r.Strike(i, target, func() {
			if swing.penalty != 0 {
				p.house.Decides(r, houseRepeated)
			}
			b := attack{swing.weapon}.blow(p, a, target, swing.penalty)
			if i == 0 {
				b.effect.Bonus = b.effect.Bonus.Plus(sneakAttack, b.sneakBonus(p, a))
			}
			p.strike(r, b)
			if with := swing.weapon; with.Harm == energy && with.Reach != melee && !with.Spray {
				p.noteShot(r, a.Actor, target, with)
			}
		})
	}
}

// burst has one roll to hit and one for damage. A Sneak Attack goes to the first target who is not of the thrower's own side.
func (w attack) burst(r *rules.Resolution, p profile, a rules.Attempt) {
	victim := slices.IndexFunc(a.Targets, func(f *rules.Figure) bool { return f != a.Actor && (!f.Seated() || f.Side() != a.Actor.Side()) })
	for i, target := range a.Targets {
		b := w.blow(p, a, target, 0)
		if i == victim {
			b.sneak = b.sneakBonus(p, a)
		}
		r.Strike(i, target, func() { p.strike(r, b) })
	}
	if item := p.c.Item(w.Name); item != nil {
		r.Note(a.Actor, model.NumberChange, w.Name, item.Quantity, item.Quantity-1)
		r.Edit(a.Actor).Drop(w.Name, 1)
	}
	if len(a.Targets) > 1 {
		p.house.Decides(r, houseGrenadeBurst)
	}
}

// blow is one roll to hit, and what a hit would do.
type blow struct {
	target        *rules.Figure
	toHit, effect rules.Ask
	harm          harm
	houseDice     bool
	// sneak is added for this target alone to a damage roll that serves several.
	sneak int
}

func (b blow) sneakBonus(p profile, a rules.Attempt) int {
	if !a.Inputs.On(inputSneak) || b.harm == ion || b.harm == stun {
		return 0
	}
	return p.rank(subterfuge).Value()
}

func (w attack) blow(p profile, a rules.Attempt, target *rules.Figure, penalty int) blow {
	burst := w.Reach == grenade
	b := blow{target: target, harm: w.harm(a), houseDice: w.House}
	b.toHit = rules.Ask{
		Role: model.Check, Owner: a.Actor, Label: "Attack", Dice: d20, Shared: burst,
		Bonus: withModifier(p.prowess(w.weapon).attack.Plus("Repeated attack", penalty), a),
	}
	b.toHit.Bonus = book.WithCover(b.toHit.Bonus, a, target)
	b.effect = rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Damage", Shared: burst}
	b.effect.Dice, b.effect.Bonus = w.effect(p, a)
	if b.harm == ion || b.harm == stun {
		b.effect.Label = "DC"
	}
	return b
}

func (s *set) strike(r *rules.Resolution, b blow) {
	target := s.of(b.target.Character)
	if why := target.shrugsOff(r, b.harm); why != "" {
		r.Verdict(model.Failed, why)
		return
	}
	roll := r.Roll(b.toHit)
	verdict, throw := "Hit", r.Roll
	if ac := target.ac().Value(); roll.Sum == 20 {
		r.Compare(roll.Total, "AC", ac)
		verdict, throw = "Critical hit", r.Maximum
	} else if !s.against(r, roll.Total, "AC", ac) {
		r.Verdict(model.Failed, "Miss")
		return
	}
	if b.houseDice {
		s.house.Decides(r, houseUnarmedDie)
	}
	r.Verdict(model.Full, verdict)
	if b.harm == energy && s.negates(r, b.target, b.toHit.Owner) {
		return
	}
	switch amount := throw(b.effect).Total; b.harm {
	case ion:
		s.ionize(r, b.target, amount)
	case stun:
		s.stun(r, b.target, amount)
	default:
		if b.sneak != 0 {
			r.Remark(b.target, r.Sprintf("%s %+d", sneakAttack, b.sneak))
		}
		s.deal(r, b.target, amount+b.sneak)
	}
}

func (s *set) deal(r *rules.Resolution, target *rules.Figure, amount int) {
	r.Deal(amount, func(amount int) { s.hurt(r, target, amount) })
}

// shrugsOff says why a kind of harm needs no roll against this character.
func (p profile) shrugsOff(r *rules.Resolution, kind harm) string {
	switch kind {
	case slug:
		if p.worn == nil && p.c.Choices.Text(keyArmor) == trooperArmor {
			p.house.Decides(r, houseTroopersArmor)
		}
		return book.If(p.armorWeight().aboveLight(), "Bounces off armour")
	case ion:
		return book.If(!p.has(droid), "No effect on the living")
	case stun:
		return book.If(p.has(droid), "No effect on a droid")
	default:
		return ""
	}
}

func (s *set) physicalSave(r *rules.Resolution, target *rules.Figure, dc int) (total int, passed bool) {
	ask := rules.Ask{Role: model.Resist, Owner: target, Label: physical.label, Dice: d20, Bonus: s.of(target.Character).check(physical, strength)}
	ask.Passes = func(total int) bool { return s.beats(total, dc) }
	total = r.Roll(ask).Total
	return total, s.against(r, total, "DC", dc)
}

func (s *set) ionize(r *rules.Resolution, target *rules.Figure, dc int) {
	if _, passed := s.physicalSave(r, target, dc); passed {
		r.Verdict(model.Partial, "Keeps running")
		return
	}
	r.Verdict(model.Full, "Shuts down")
	r.Put(target, model.Effect{Name: shutDown})
}

func (s *set) stun(r *rules.Resolution, target *rules.Figure, dc int) {
	total, passed := s.physicalSave(r, target, dc)
	if passed {
		r.Verdict(model.Partial, "Shakes it off")
		return
	}
	r.Verdict(model.Full, "Stuns")
	rounds := max(1, dc-total)
	outlasts := func(e model.Effect) bool { return e.Name == stunned && (!e.Timed() || e.Turns > rounds) }
	if !slices.ContainsFunc(target.Effects, outlasts) {
		r.Put(target, model.Effect{Name: stunned, Ends: model.AtTurnStart, Turns: rounds})
	}
}
