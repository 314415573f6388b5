package gurps

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// timing is how an action fits into a turn.
type timing string

const (
	wholeTurn timing = ""
	free      timing = "Free"
	// concentrate is a whole turn without active defenses.
	concentrate timing = "Concentrate"
	// sustain is a whole turn that goes on with a power, or else concentrates.
	sustain timing = "Sustain"
	// attacking is a turn that further attacks can follow.
	attacking timing = "Attack"
	// telekinetic is an attack that takes the whole turn's concentration.
	telekinetic timing = "Telekinetic"
	// reactive is an attack in answer to a parry, and hasted one that a Force Point has bought.
	reactive timing = "Reactive"
	hasted   timing = "Hasted"
)

// strikes reports whether it is an attack in the actor's own turn.
func (t timing) strikes() bool { return t == attacking || t == hasted }

const (
	// tallyAttacking is set once this turn's manoeuvre is an attack. tallyAttacks counts all that count as one.
	tallyAttacking = "attacking"
	tallyAttacks   = "attacks"
	// tallyWards counts the rebukes and dissipations since the last turn, which become attacks of the next.
	tallyWards   = "wards"
	tallyHasted  = "hasted"
	tallyOpening = "opening"

	attackStep = 6
	parryStep  = 4
)

// step is the penalty for each further attack or parry. Each easing by Combat Focus takes off 2.
func (p profile) step(usual int, easing string) int {
	step := max(2, usual-2*p.effectAmount(easing))
	if p.has(weaponMaster) {
		return step / 2
	}
	return step
}

// further reports whether an attack would follow another in the same turn.
func (a attempt) further() bool { return a.fighting() && a.c.Count(tallyAttacking) > 0 }

func (a attempt) beginsManoeuvre(t timing) bool {
	switch t {
	case free, reactive:
		return false
	case attacking, hasted:
		return !a.further()
	case sustain:
		return a.keptUp() == ""
	default:
		return true
	}
}

func (a attempt) time(t timing) (time int, ownTurn bool) {
	switch strikes := t.strikes(); {
	case strikes && a.c.Has(waiting):
		return 0, false
	case strikes && a.onTheMove():
		return 0, true
	case t == sustain || a.beginsManoeuvre(t):
		return 1, false
	default:
		return 0, strikes
	}
}

// addTurnCosts adds to a demand what follows from its place in the turn.
func (a attempt) addTurnCosts(d *demand) {
	if d.Cost.timing != free {
		d.Bar(a.helpless())
		if a.Actor.Barred(model.FromFight) {
			d.Bar(a.c.Name + " is out of the fight")
		}
	}
	a.addMoveAndAttack(d)
	if !a.fighting() || (d.Cost.timing != attacking && d.Cost.timing != reactive && d.Cost.timing != telekinetic) {
		return
	}
	extra := a.c.Count(tallyAttacks) - a.effectAmount(keyFreeAttacks)
	if a.allOut() == double && !d.Cost.shot {
		extra--
	}
	if extra > 0 {
		d.Cost.modify("Further attack", -extra*a.step(attackStep, keyEasyAttacks))
		d.Cost.fatigue++
	}
}

// takeTime records an action in the actor's turn.
func (a attempt) takeTime(r *rules.Resolution, t timing) {
	if a.beginsManoeuvre(t) {
		a.dropManoeuvre(r, a.Actor)
	}
	if t.strikes() && a.onTheMove() && a.allOut() == "" && !a.c.Has(moveAndAttack) {
		r.Put(a.Actor, untilNextTurn(a.Actor, moveAndAttack))
	}
	switch t {
	case concentrate, telekinetic:
		concentrateNow(r, a.Actor)
	case sustain:
		if a.beginsManoeuvre(t) {
			concentrateNow(r, a.Actor)
		}
	case attacking:
		tallyTurn(r, a.Actor, tallyAttacking, 1)
		tallyTurn(r, a.Actor, tallyAttacks, 1)
	case hasted:
		tallyTurn(r, a.Actor, tallyAttacking, 1)
		tallyTurn(r, a.Actor, tallyHasted, 1)
	case reactive:
		tallyTurn(r, a.Actor, tallyAttacks, 1)
		tallyTurn(r, a.Actor, tallyOpening, -1)
	default:
	}
}

func concentrateNow(r *rules.Resolution, f *rules.Figure) {
	if r.Situation.Fighting(f) {
		r.Put(f, untilNextTurn(f, concentrating))
	}
}

// untilNextTurn is an effect that ends as its bearer's next turn begins.
func untilNextTurn(f *rules.Figure, name string) model.Effect {
	return model.Effect{Name: name, Ends: model.AtTurnStart, Turns: 1, Anchor: f.Seat.ID}
}

// throughNextTurn is an effect that ends with f's next turn.
func throughNextTurn(f *rules.Figure, name string) model.Effect {
	return model.Effect{Name: name, Ends: model.AtTurnEnd, Turns: 1, Anchor: f.Seat.ID}
}

// keptUp names what the character would lose by turning to something else.
func (p profile) keptUp() string {
	switch {
	case p.c.Has(gripping):
		return "the grip"
	case p.c.Has(confusing):
		return "the confusion"
	case p.c.Has(meditating):
		return "the battle meditation"
	default:
		return book.If(p.c.Has(gathering), "the gathering of focus")
	}
}

// dropManoeuvre ends all that lasts only while f does nothing else.
func (s *set) dropManoeuvre(r *rules.Resolution, f *rules.Figure) {
	if len(f.Effects) == 0 {
		return
	}
	unfinished := f.Has(gathering)
	release(r, f)
	r.Lift(f, func(e model.Effect) bool {
		switch e.Name {
		case allOutAttack, allOutDefense, concentrating, aiming, waiting, gathering, running:
			return true
		default:
			return unfinished && (e.Name == emptiness || e.Name == fury)
		}
	})
}

var holds = []rules.Hold{
	{Holder: gripping, Held: gripped, Ranged: true, Action: gripName}, {Holder: confusing, Held: stunned, Ranged: true, Action: "Confuse"},
	{Holder: meditating, Held: guided}, {Holder: emptiness, Ranged: true, Action: emptiness}, {Holder: fury, Ranged: true, Action: fury},
}

// release ends the powers that f keeps up on others.
func release(r *rules.Resolution, f *rules.Figure) {
	for _, hold := range holds {
		if hold.Held == "" || !f.Has(hold.Holder) {
			continue
		}
		r.Clear(f, hold.Holder)
		for _, other := range append(r.Situation.Combatants(), r.Situation.Bystanders...) {
			r.Lift(other, func(e model.Effect) bool { return e.Name == hold.Held && e.About == f.ID && !e.Timed() })
		}
	}
}

func (s *set) beginTurn(r *rules.Resolution, f *rules.Figure) {
	if wards := f.Count(tallyWards); wards > 0 {
		tally(r, f, tallyWards, -wards, model.Fight)
		tallyTurn(r, f, tallyAttacks, wards)
	}
	if p := s.Of(f); !p.down() && (p.hp() <= 0 || f.Has(stunned)) {
		r.ChangeHealth(s, f, turnRolls, 0)
	}
	if len(f.Effects) > 0 {
		if !f.Has(emptiness) && !f.Has(fury) { // its targets are gone
			r.Clear(f, gathering)
		}
		s.dropIfHelpless(r, f)
		s.keepGripping(r, f)
	}
}

// rollToStayConscious makes the HT rolls that begin a turn: to stay conscious, and then to recover from a stun.
func (s *set) rollToStayConscious(r *rules.Resolution, f *rules.Figure) {
	if p := s.Of(f); !p.down() && p.hp() <= 0 {
		need := p.survivalLevel().Plus("Below 0 HP", p.hp()/max(1, p.maxHP.Value()))
		if !s.healthRoll(r, f, "HT to stay conscious", need).succeeded() {
			r.Clear(f, stunned)
			r.Put(f, model.Effect{Name: unconscious})
		}
	}
	s.dropIfHelpless(r, f)
	s.shakeOffStun(r, f)
}

// shakeOffStun lets f recover from a stun that is neither timed nor kept up by another. Recovering takes the turn.
func (s *set) shakeOffStun(r *rules.Resolution, f *rules.Figure) {
	physical := func(e model.Effect) bool { return e.Name == stunned && e.About == "" && !e.Timed() }
	p := s.Of(f)
	if stun := book.EffectAbout(p.c, stunned, ""); stun == nil || !physical(*stun) || p.down() {
		return
	}
	if s.healthRoll(r, f, "HT to recover from stun", p.from(ht)).succeeded() {
		r.Lift(f, physical)
		f.Seat.Spent = 1
	}
}
