package gurps

import (
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

const (
	keyShock = "shock"
	maxShock = 4
	// hpPerShock is how many hit points it takes to need one more for each point of shock.
	hpPerShock    = 10
	knockoutBy    = 5
	deathMultiple = 5
)

// hitDamage is the damage of a blow that has landed.
type hitDamage struct {
	dice  dice.Expr
	bonus model.Total
	kind  damageType
	// wounding is a percentage.
	wounding, divisor, multiplier int
	// divisorRule is the house rule behind the divisor, if there is one.
	divisorRule string
	ignoresDR   bool
	absorbed    int
	// push lessens the damage that a yard of knockback takes, and lets any type of damage cause it.
	push int
	// fatigue is lightning's, which meets DR by itself. A follow-up is carried past DR by the damage before it.
	fatigue, followUp dice.Expr
	followUpKind      damageType
	// turnedBy is who sent the harm back at the actor.
	turnedBy *rules.Figure
}

// against is what a DR is worth against the harm. A divisor below 1 finds a DR of 1 even in bare skin.
func (h hitDamage) against(dr int) int {
	switch {
	case h.ignoresDR:
		return 0
	case h.multiplier > 1:
		return max(1, dr*h.multiplier/max(1, h.divisor))
	default:
		return dr / max(1, h.divisor)
	}
}

// loss is what one blow takes from its target.
type loss struct{ hp, fp int }

// add counts damage from which DR has been taken.
func (l *loss) add(damage int, kind damageType, wounding int) {
	switch {
	case damage <= 0:
	case kind == fatiguing:
		l.fp += damage
	default:
		l.hp += max(1, damage*wounding/100)
	}
}

// injure rolls the damage, takes off all that protects the target, and deals the rest.
func (a attempt) injure(r *rules.Resolution, target *rules.Figure, h hitDamage) {
	them := a.Of(target)
	damage := a.rollDamage(r, h)
	absorbed := h.absorbed + a.kineticShield(r, target)
	damage, absorbed = max(0, damage-absorbed), max(0, absorbed-damage)
	armour := max(0, them.dr.Value()-a.effectAmount(keyIgnoredDR))
	dr := h.against(armour)
	var lost loss
	lost.add(damage-dr, h.kind, h.wounding)
	lost.add(a.rollFollowUp(r, h, damage > dr, armour+absorbed), h.followUpKind, h.followUpKind.wounding())
	if lost.hp > 0 {
		lost.hp = a.offerToReduceInjury(r, target, lost.hp)
	}
	if lost.fp > 0 && them.has(droid) {
		r.Remark(target, "has no fatigue to lose")
		lost.fp = 0
	}
	// The GM can change the amount that is dealt, which is the fatigue if the blow does nothing else.
	dealt := &lost.hp
	if h.kind == fatiguing && lost.hp == 0 {
		dealt = &lost.fp
	}
	r.Deal(*dealt, func(amount int) {
		*dealt = amount
		a.house.Cite(r, book.If(them.dr.Value() > 0, h.divisorRule))
		if stopped := min(damage, dr); stopped > 0 {
			r.Remarkf(target, "DR stops %d", stopped)
		}
		if damage > dr && h.wounding != 100 {
			r.Remarkf(target, "wounding ×%g", float64(h.wounding)/100)
		}
		a.knockBack(r, target, h, damage/max(1, them.from(st).Value()-2-h.push))
		if dealt == &lost.hp {
			r.ChangeHealth(a.set, target, model.Hurt, lost.hp)
		}
		if !h.fatigue.IsZero() && !them.has(droid) {
			lost.fp = r.Roll(rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Fatigue", Dice: h.fatigue}).Total - absorbed - dr
		}
		if lost.fp > 0 || dealt == &lost.fp {
			r.ChangeHealth(a.set, target, fatigueLoss, lost.fp)
		}
	})
}

// rollFollowUp returns what gets through of a follow-up. Outside the target it meets their protection, and a poison does nothing.
func (a attempt) rollFollowUp(r *rules.Resolution, h hitDamage, inside bool, protection int) int {
	if h.followUp.IsZero() || (!inside && (h.followUpKind == toxic || h.followUpKind == fatiguing)) {
		return 0
	}
	rolled, fixed := h.followUp.Split()
	damage := r.Roll(rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Follow-up", Dice: rolled, Bonus: model.Total{}.Plus("Follow-up", fixed)}).Total
	if inside {
		return damage
	}
	return damage - protection
}

func (a attempt) knockBack(r *rules.Resolution, target *rules.Figure, h hitDamage, yards int) {
	if yards == 0 || (h.kind != crushing && h.push <= 0) {
		return
	}
	r.Remark(target, "knocked back "+book.Plural(yards, "yard"))
	if target != a.Actor {
		r.Push(float64(yards))
	} else if h.turnedBy != nil && h.turnedBy != target {
		r.Recoil(target, h.turnedBy, float64(yards))
	}
}

// kineticShield rolls the damage that f's shield stops, which is 0 without one.
func (s *set) kineticShield(r *rules.Resolution, f *rules.Figure) int {
	count := s.Of(f).effectAmount(keyShield)
	if count == 0 {
		return 0
	}
	return r.Roll(rules.Ask{Role: model.Reaction, Owner: f, Label: "Kinetic shield", Dice: dice.D(count, 6)}).Total
}

func (a attempt) rollDamage(r *rules.Resolution, h hitDamage) int {
	if h.dice.IsZero() {
		return max(0, h.bonus.Value())
	}
	ask := rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Damage", Dice: h.dice, Bonus: h.bonus}
	first := r.Roll(ask)
	if _, highest := h.dice.Bounds(); first.Sum < highest {
		for _, total := range a.strengthRerolls(r, ask, rerollDamage) {
			first.Total = max(first.Total, total)
		}
	}
	return max(0, first.Total)
}

// wound deals one, with its shock and the rolls that it calls for: HT for a major wound, HT against death, and Will to keep a focus.
func (s *set) wound(r *rules.Resolution, f *rules.Figure, amount int) {
	if amount <= 0 {
		return
	}
	p := s.Of(f)
	was, full := p.hp(), max(1, p.maxHP.Value())
	s.changeHP(r, f, -amount)
	r.Clear(f, asleep)
	resetCounts(r, f, tallyWaking)
	p = s.Of(f)
	if 2*amount > full && !p.down() && p.state(fury) == nil {
		s.majorWound(r, f)
	}
	s.faceDeath(r, f, was)
	p = s.Of(f)
	if !p.down() && !p.painless() {
		addShock(r, p, f, amount/max(1, full/hpPerShock))
	}
	if name := p.focus(); name != "" && !p.down() && 100*amount > full*s.house.Int(houseFocusWound) {
		s.house.Cite(r, houseFocusWound)
		if !s.healthRoll(r, f, "Will to keep "+name, p.from(will)).succeeded() {
			r.Clear(f, name)
		}
	}
	s.dropIfHelpless(r, f)
}

// drain takes hit points without a wound: there is no shock, but they can kill all the same.
func (s *set) drain(r *rules.Resolution, f *rules.Figure, amount int) {
	if amount > 0 {
		was := s.Of(f).hp()
		s.changeHP(r, f, -amount)
		s.faceDeath(r, f, was)
		s.dropIfHelpless(r, f)
	}
}

func (p profile) painless() bool {
	return p.has(highPainThreshold) || p.c.Has(painSuppressed) || p.state(emptiness) != nil || p.state(fury) != nil
}

func addShock(r *rules.Resolution, p profile, f *rules.Figure, points int) {
	if points == 0 {
		return
	}
	if earlier := p.effect(shock); earlier != nil && earlier.Turns > 0 { // its turn is still to come
		points -= book.ModifierOf(earlier, keyShock)
	}
	effect := throughNextTurn(f, shock)
	effect.Modifiers = []model.Modifier{{Key: keyShock, Amount: -min(points, maxShock)}}
	r.Put(f, effect)
}

func (s *set) majorWound(r *rules.Resolution, f *rules.Figure) {
	made := s.healthRoll(r, f, "HT for a major wound", s.Of(f).from(ht))
	if made.succeeded() {
		return
	}
	r.Put(f, model.Effect{Name: prone, Ends: model.WithFight})
	if made.margin() <= -knockoutBy {
		r.Put(f, model.Effect{Name: unconscious})
		return
	}
	r.Put(f, model.Effect{Name: stunned, Ends: model.WithFight})
}

// faceDeath rolls once for each multiple of HP below zero that f has just reached.
func (s *set) faceDeath(r *rules.Resolution, f *rules.Figure, was int) {
	p := s.Of(f)
	now, full, offered := p.hp(), max(1, p.maxHP.Value()), false
	for multiple := 1; multiple < deathMultiple; multiple++ {
		if threshold := -multiple * full; was <= threshold || now > threshold || s.Of(f).dead() {
			continue
		}
		need := p.survivalLevel()
		if !offered {
			need, offered = s.offerBoost(r, f, need, pointsOnSurvival, darkOnSurvival), true
		}
		if !s.healthRoll(r, f, "HT to survive −"+strconv.Itoa(multiple)+" × HP", need).succeeded() {
			die(r, f)
		}
	}
	if p.destroyed() && !f.Has(dead) {
		die(r, f)
	}
}

func die(r *rules.Resolution, f *rules.Figure) {
	r.Clear(f, unconscious)
	r.Clear(f, stunned)
	r.Put(f, model.Effect{Name: dead})
}

// survivalLevel is what is rolled to stay conscious and alive.
func (p profile) survivalLevel() model.Total {
	if p.state(fury) != nil {
		return p.from(ht).Plus(fury, furyTenacity)
	}
	return p.from(ht)
}

func (s *set) healthRoll(r *rules.Resolution, f *rules.Figure, label string, need model.Total) outcome {
	ask := successRoll(f, model.Health, label, need)
	made := makeRoll(r, ask)
	if made.succeeded() {
		return made
	}
	return s.betterOf(r, ask, made, rerollHealth)
}

// dropIfHelpless ends what f can no longer keep up.
func (s *set) dropIfHelpless(r *rules.Resolution, f *rules.Figure) {
	p := s.Of(f)
	if p.down() {
		s.letGo(r, f)
	} else if p.helpless() != "" {
		release(r, f)
		r.Clear(f, aiming)
	}
}
