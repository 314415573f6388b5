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

// swing is one of the strikes of an attack, with the character's own numbers.
type swing struct {
	*weapon
	toHit, bonus model.Total
	dice         dice.Expr
	// repeated is set on those that the house rule adds.
	repeated bool
}

func (p profile) swingOf(w *weapon) swing {
	rolled, bonus := p.damage(w)
	return swing{weapon: w, toHit: slices.Clip(p.attackBonus(w)), dice: rolled, bonus: slices.Clip(bonus)}
}

// attack is one character's use of a weapon. It embeds the first of its swings.
type attack struct {
	swing
	swings []swing
	// secondGun is the other kind of gun that fires along with it, or nil.
	secondGun *weapon
}

func (p profile) attackWith(with *weapon) *attack {
	first := p.swingOf(with)
	w := &attack{swing: first, swings: []swing{first}}
	if w.Reach == grenade {
		return w
	}
	switch second := p.secondMount(with); {
	case p.has(twoAttacks) || second == with:
		w.swings = append(w.swings, first)
	case second != nil:
		w.swings, w.secondGun = append(w.swings, p.swingOf(second)), second
	}
	for penalty := 5; p.house.On(houseRepeated) && penalty <= 10 && first.toHit.Value() > penalty; penalty += 5 {
		again := first
		again.toHit, again.repeated = slices.Clip(first.toHit.Plus("Repeated attack", -penalty)), true
		w.swings = append(w.swings, again)
	}
	return w
}

// action registers the attack. Its numbers are for full STR, so they are worked out again for one who has lost some.
func (w *attack) action() *action {
	now := func(a attempt) *attack {
		if a.c.Count(keyStrLost) > 0 {
			return a.attackWith(w.weapon)
		}
		return w
	}
	return &action{
		Name: w.Name, Unready: w.unready, Demand: w.demand, Reach: w.reach, Survey: w.survey, Preview: w.preview,
		Describe: func(a attempt) rules.Action { return now(a).describe(a) },
		Resolve:  func(r *rules.Resolution, a attempt, _ demand) { now(a).resolve(r, a) },
	}
}

func (w *attack) describe(a attempt) rules.Action {
	description := rules.Action{
		Aliases: w.Aliases, Group: book.GroupAttacks, Hint: book.Signed(w.toHit.Value()),
		Summary: w.summary(), Facts: a.weaponFacts(w.weapon), MinTargets: 1, MaxTargets: len(w.swings),
	}
	if w.Reach == grenade {
		description.MaxTargets = rules.AnyNumber
	}
	description.Inputs = []rules.Field{book.ShownIf(w.Stuns, book.Switch(inputStun, "Stun")), book.ShownIf(a.has(sneakAttack), book.Switch(inputSneak, "Sneak attack"))}
	if w.Reach != melee {
		description.Inputs = append(description.Inputs, distanceField())
	}
	return description
}

func (w *attack) unready(a attempt) string {
	switch {
	case !a.wields(w.Name):
		return "the " + w.Name + " is stowed"
	case a.c.Has(ballForm):
		return a.c.Name + " is rolled into a ball"
	case w.Reach == grenade:
		return book.NoneLeft(a.c, w.Name, book.Grenades(a.c, w.Name))
	default:
		return ""
	}
}

func (w *attack) summary() string {
	amount := w.dice.Plus(w.bonus.Value())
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
	if len(w.swings) > 1 {
		text += fmt.Sprintf(" Strikes %d times, at one target or several.", len(w.swings))
	}
	return text
}

// setting returns the harm, the dice and the bonus of a hit. A stun setting adds a die and takes no bonus.
func (w *swing) setting(a attempt) (harm, dice.Expr, model.Total) {
	if a.Inputs.On(inputStun) && !w.Harm.setsDC() {
		return stun, w.dice.MoreDice(1), nil
	}
	return w.Harm, w.dice, w.bonus
}

func (w *attack) demand(a attempt) demand {
	d, stuns := a.turnWithin(a.rangeOf(w.weapon)), a.Inputs.On(inputStun)
	switch {
	case stuns && !w.canStun():
		d.Barred = "the " + w.Name + " has no stun setting"
	case w.secondGun == nil:
	case stuns && !w.secondGun.canStun():
		d.Bar(w.stowSecond("has no stun setting"))
	case a.Inputs.Int(inputDistance) > a.rangeOf(w.secondGun):
		d.Bar(w.stowSecond("does not reach"))
	}
	if a.Inputs.On(inputSneak) {
		late := book.If(a.c.Count(tallyAttacked) > 0, sneakAttack+" is only for "+a.c.Name+"'s first attack of a fight")
		d.Barred = cmp.Or(a.cannotUse(sneakAttack), late, d.Barred)
	}
	return d
}

func (w *weapon) canStun() bool { return w.Stuns || w.Harm == stun }

func (w *attack) stowSecond(why string) string {
	return "the " + w.secondGun.Name + " fires too, and " + why + ": stow it first"
}

func (w *attack) reach(a attempt) book.Reach {
	reach := a.within(a.rangeOf(w.weapon), a.house.Int(houseCover))
	if !reach.Touch {
		reach.Darkness = a.house.Darkness()
	}
	if w.Reach == grenade && !reach.Touch { // it can be thrown past a corner
		reach.Shape, reach.Radius = rules.Burst, float64(a.house.Int(houseGrenadeBurst))
		reach.Sighted, reach.Cover = false, 0
	}
	return reach
}

func (w *attack) survey(a attempt, site *book.Site) {
	if w.secondGun == nil || len(site.Targets) == 0 || a.Inputs.Has(inputDistance) {
		return
	}
	target := a.Targets[min(1, len(a.Targets)-1)]
	if site.Placed(target) && site.Away(target) > a.rangeOf(w.secondGun) {
		site.Bar("%s", w.stowSecond("does not reach "+target.Name))
	}
}

func (w *attack) preview(a attempt, _ demand, plan *rules.Plan) {
	kind, rolled, _ := w.setting(a)
	plan.Defenses, plan.Dice = a.targetACs(), book.WithDice(checkSlot("Attack"), kind.label(), rolled)
	if kind.setsDC() {
		plan.Dice = append(plan.Dice, rules.DiceSlot{Role: model.Resist, Label: "Save d20"})
	}
	if w.Reach == grenade {
		plan.Costs = []rules.Badge{book.OneOf(book.Grenades(a.c, w.Name))}
	}
}

// label names the roll that follows a hit.
func (h harm) label() string {
	if h.setsDC() {
		return "DC"
	}
	return "Damage"
}

// cannotUse says why the character cannot use an ability.
func (p profile) cannotUse(ability string) string {
	if !p.has(ability) {
		return p.c.Name + " does not have " + ability
	}
	if why := p.armorBlocks(ability); why != "" {
		return p.c.Name + " has " + ability + ", but " + why
	}
	return ""
}

func (w *attack) resolve(r *rules.Resolution, a attempt) {
	if a.Actor.Seated() && !r.Situation.Scene.Ended && a.c.Count(tallyAttacked) == 0 && a.has(sneakAttack) {
		r.SetCount(a.Actor, tallyAttacked, 1, model.Fight)
	}
	if w.Reach == grenade {
		w.burst(r, a)
		return
	}
	targets := book.NewBlows(a.set, a.Targets, len(w.swings))
	for i := range w.swings {
		swing, target := &w.swings[i], targets.Target(i)
		if target == nil {
			r.Remark(a.Actor, book.NoTargetLeft)
			return
		}
		r.Strike(i, target, func() {
			if swing.repeated {
				a.house.Decides(r, houseRepeated)
			}
			b := swing.blow(a, target)
			if i == 0 {
				b.effect.Bonus = b.effect.Bonus.Plus(sneakAttack, b.sneakBonus(a))
			}
			a.strike(r, b)
			if swing.Harm == energy && swing.Reach != melee && !swing.Spray {
				a.noteShot(r, a.Actor, target, swing.dice)
			}
		})
	}
}

// burst has one roll to hit and one for damage. A Sneak Attack goes to the first target who is not of the thrower's own side.
func (w *attack) burst(r *rules.Resolution, a attempt) {
	victim := slices.IndexFunc(a.Targets, func(f *rules.Figure) bool { return f != a.Actor && (!f.Seated() || f.Side() != a.Actor.Side()) })
	for i, target := range a.Targets {
		b := w.blow(a, target)
		if i == victim {
			b.sneak = b.sneakBonus(a)
		}
		r.Strike(i, target, func() { a.strike(r, b) })
	}
	book.UseUp(r, a.Actor, w.Name)
	if len(a.Targets) > 1 {
		a.house.Decides(r, houseGrenadeBurst)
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

func (b blow) sneakBonus(a attempt) int {
	if !a.Inputs.On(inputSneak) || b.harm.setsDC() {
		return 0
	}
	return a.rank(subterfuge).Value()
}

func (w *swing) blow(a attempt, target *rules.Figure) blow {
	kind, rolled, bonus := w.setting(a)
	b := blow{target: target, harm: kind, houseDice: w.House, toHit: a.ownRoll("Attack", w.toHit)}
	b.toHit.Bonus, b.toHit.Shared = book.WithCover(b.toHit.Bonus, a.Attempt, target), w.Reach == grenade
	b.effect = rules.Ask{Role: model.Damage, Owner: a.Actor, Label: kind.label(), Dice: rolled, Bonus: bonus, Shared: b.toHit.Shared}
	return b
}

func (s *set) strike(r *rules.Resolution, b blow) {
	target := s.Of(b.target)
	if why := target.immunity(r, b.harm); why != "" {
		r.Verdict(model.Failed, why)
		return
	}
	roll := r.Roll(b.toHit)
	verdict, throw := "Hit", r.Roll
	if ac := target.ac.Value(); roll.Sum == 20 {
		r.Compare(roll.Total, "AC", ac)
		verdict, throw = "Critical hit", r.Maximum
	} else if !s.compare(r, roll.Total, "AC", ac) {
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
			r.Remarkf(b.target, "%s %+d", sneakAttack, b.sneak)
		}
		s.deal(r, b.target, amount+b.sneak)
	}
}

func (s *set) deal(r *rules.Resolution, target *rules.Figure, amount int) {
	r.Deal(amount, func(amount int) { r.ChangeHealth(s, target, model.Hurt, amount) })
}

// immunity says why a kind of harm needs no roll against this character.
func (p profile) immunity(r *rules.Resolution, kind harm) string {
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
	ask := rules.Ask{Role: model.Resist, Owner: target, Label: physical.label, Dice: d20, Bonus: s.Of(target).check(physical, strength)}
	ask.Passes = func(total int) bool { return s.beats(total, dc) }
	total = r.Roll(ask).Total
	return total, s.compare(r, total, "DC", dc)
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
