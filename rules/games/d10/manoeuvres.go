package d10

import (
	"cmp"
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The effects that manoeuvres leave.
const (
	feinted       = "Feint"
	designatedFoe = "Makashi foe"
	markedFoe     = "Shien mark"
)

type disarm struct{}

func (disarm) name() string { return "Disarm" }

func (disarm) bonus(p profile, foe *model.Character) model.Total {
	in := situation{weapon: p.meleeWeapon(), foe: foe, parrying: true}
	return p.houseTerm(p.adjusted(nested("Attack", p.attackBonus(in)), in, keyDisarm), "Disarming", houseDisarmBonus)
}

func (a disarm) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Group: groupAttacks, Hint: book.Signed(a.bonus(p, nil).Value()), MinTargets: 1, MaxTargets: 1,
		Summary: "Beat the target's attack roll to knock their weapon away.",
	}, true
}

// grasp is the attack bonus with which a character keeps their weapon.
func (p profile) grasp() model.Total {
	return p.attackBonus(situation{weapon: p.mainWeapon(), parrying: true})
}

func (p profile) describeGrasp() string {
	return p.mainWeapon().Name + " " + book.Signed(p.grasp().Value())
}

func (d deed) emptyHanded() string {
	return book.If(len(d.Targets) > 0 && d.of(d.patient().Character).mainWeapon().Natural, d.patient().Name+" holds no weapon")
}

func (disarm) plan(d deed) rules.Plan {
	return rules.Plan{
		Time: d.house.Int(houseDisarmTime), Barred: d.emptyHanded(), Defenses: d.defenses(profile.describeGrasp),
		Dice: []rules.DiceSlot{slot(model.Check, "Attack d10"), slot(model.Resist, "Target d10")},
	}
}

func (a disarm) resolve(r *rules.Resolution, d deed) {
	target := d.patient()
	r.Strike(0, target, func() {
		foe := d.of(target.Character)
		ask := d.ask(a.name(), foe.withMark(a.bonus(d.profile, target.Character), d.c))
		ask.Dice = d.attackDice()
		d.cite(r, houseDisarmBonus)
		if oppose(r, target, "Attack", foe.grasp(), r.Roll(ask).Total) {
			r.Verdict(model.Failed, "Holds on")
			return
		}
		d.knockAway(r, target)
	})
}

// knockAway leaves the weapon among the character's gear, to be taken up again.
func (s *set) knockAway(r *rules.Resolution, f *rules.Figure) {
	r.Verdict(model.Full, "Disarmed")
	p := s.of(f.Character)
	switch w := p.mainWeapon(); {
	case w.Natural:
	case p.partner(w) == w: // the other of a pair is still in hand
		countUse(r, f, droppedKey(w.Name), model.Fight)
		r.Choose(f, keyGrip, model.Text(oneHand))
		r.Remark(f, "drops one "+w.Name)
	default:
		countUse(r, f, droppedKey(w.Name), model.Fight)
		r.Edit(f).Item(w.Name).Stowed = true
		r.Remark(f, "drops the "+w.Name)
	}
}

type feint struct{}

func (feint) name() string { return feinted }

func (feint) gain(p profile) int {
	return p.withTraits(nil, situation{}, keyFeint).Value() + p.house.Int(houseFeintBonus)
}

func (feint) time(p profile) int { return p.shortened(p.house.Int(houseFeintTime), trickTime) }

func (a feint) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Group: groupAttacks, Hint: fraction(a.time(p)), MinTargets: 1, MaxTargets: 1,
		Summary: fmt.Sprintf("Persuade against Notice, for %+d on the next attack.", a.gain(p)),
	}, true
}

func (a feint) plan(d deed) rules.Plan {
	return rules.Plan{
		Time: a.time(d.profile), Defenses: d.defenses(func(target profile) string { return target.describeCheck(notice) }),
		Dice: []rules.DiceSlot{slot(model.Check, "Persuade d10"), slot(model.Resist, "Notice d10")},
	}
}

func (a feint) resolve(r *rules.Resolution, d deed) {
	target := d.patient()
	r.Strike(0, target, func() {
		score := r.Roll(d.ask(persuade.label, d.spendTrick(r, d.check(persuade, situation{})))).Total
		if oppose(r, target, notice.label, d.of(target.Character).check(notice, situation{}), score) {
			r.Verdict(model.Failed, "Sees through it")
			return
		}
		r.Verdict(model.Full, "Fooled")
		d.cite(r, houseFeintBonus)
		r.Put(d.Actor, untilUsed(timed(feinted, 0, map[string]int{keyNextAttack: a.gain(d.profile)})))
	})
}

// untilUsed makes an effect wait for its moment, though not beyond the fight.
func untilUsed(effect model.Effect) model.Effect {
	effect.Ends = model.WithFight
	return effect
}

// singleOut moves a form's attention to the target.
func singleOut(r *rules.Resolution, d deed, effect, verdict string) {
	r.Strike(0, d.patient(), func() { r.Verdict(model.Ungraded, verdict) })
	r.Clear(d.Actor, effect)
	r.Put(d.Actor, untilUsed(model.Effect{Name: effect, About: d.patient().ID}))
}

type designate struct{}

func (designate) name() string { return "Designate Foe" }

func (designate) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Group: groupAttacks, Hint: "free", MinTargets: 1, MaxTargets: 1,
		Summary: "In the first round, name the one foe against whom Makashi counts.",
		Barred:  book.If(!p.learnedPerk(designates), p.c.Name+" does not know Makashi"),
	}, p.learnedPerk(designates)
}

func (designate) plan(d deed) rules.Plan {
	first := d.c.Count(tallyFirstRound)
	plan := rules.Plan{Barred: cmp.Or(
		book.If(d.c.Has(designatedFoe), d.c.Name+" has already designated a foe in this fight"),
		book.If(first > 0 && d.scene.Encounter.Round > first, "a foe is designated as the fight begins, in "+d.c.Name+"'s first round"))}
	if !d.has(designates) {
		plan.Warnings = []string{"It counts only while Makashi is the active form."}
	}
	return plan
}

// noteFirstRound remembers when a Makashi user came into the fight, which for a latecomer is not round 1.
func (s *set) noteFirstRound(r *rules.Resolution, f *rules.Figure) {
	if f.Count(tallyFirstRound) == 0 && s.of(f.Character).learnedPerk(designates) {
		r.SetCount(f, tallyFirstRound, r.Scene.Encounter.Round, model.Fight)
	}
}

func (designate) resolve(r *rules.Resolution, d deed) { singleOut(r, d, designatedFoe, "Designated") }

type mark struct{}

func (mark) name() string { return "Mark Opponent" }

func (mark) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Group: groupAttacks, Hint: "free", MinTargets: 1, MaxTargets: 1,
		Summary: "Name the opponent whose attacks Shien hampers. The mark can move once a round.",
		Barred:  book.If(!p.has(markedPenalty), "it takes Shien 2 as the active form"),
	}, p.learnedPerk(markedPenalty)
}

func (mark) plan(d deed) rules.Plan {
	return rules.Plan{Barred: book.If(d.c.Count(markedFoe) > 0, d.c.Name+" has already marked someone this round")}
}

func (mark) resolve(r *rules.Resolution, d deed) {
	singleOut(r, d, markedFoe, "Marked")
	countUse(r, d.Actor, markedFoe, model.Turn)
}

type wookieeRage struct{ *power }

func (a wookieeRage) name() string { return a.Name }

func (a wookieeRage) describe(p profile) (rules.Action, bool) {
	description := rules.Action{Aliases: a.Aliases, Group: groupAttacks, Hint: "free", Summary: a.Summary}
	if !p.has(rages) {
		description.Barred = p.c.Name + " is not a Wookiee"
	} else if p.usesLeft(rages) <= 0 {
		description.Barred = p.c.Name + " has already raged today"
	}
	return description, p.has(rages)
}

func (wookieeRage) plan(deed) rules.Plan {
	return rules.Plan{Costs: []rules.Badge{{Text: "Once a day", Tone: rules.Warning}}}
}

func (a wookieeRage) resolve(r *rules.Resolution, d deed) {
	countUse(r, d.Actor, string(rages), model.Day)
	r.Put(d.Actor, timed(a.Name, max(1, d.attribute(toughness).Value()), a.Effect))
}

type move struct{}

func (move) name() string { return "Move" }

func (move) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Group: groupOther, Hint: fraction(p.house.Int(houseMoveTime)), MaxTargets: rules.AnyNumber,
		Summary: fmt.Sprintf("Up to %d paces. Target any foes whose reach is left: each may take a Prompt Attack.", max(0, p.speed().Value())),
	}, true
}

func (move) plan(d deed) rules.Plan { return rules.Plan{Time: d.house.Int(houseMoveTime)} }

func (move) resolve(r *rules.Resolution, d deed) {
	r.Remark(d.Actor, r.Sprintf("up to %d paces", max(0, d.speed().Value())))
	for step, foe := range d.Targets {
		strikes := false
		r.Strike(step, foe, func() {
			r.Verdict(model.Ungraded, "Left behind")
			strikes = !d.of(d.Actor.Character).down() && d.of(foe.Character).takesPromptAttack(r, foe, d.Actor)
		})
		if strikes {
			d.strikeBack(r, step+followUp, foe, d.Actor)
		}
	}
}

type standUp struct{}

func (standUp) name() string { return "Stand Up" }

func (standUp) time(p profile) int { return p.shortened(p.house.Int(houseStandTime), quickStand) }

func (a standUp) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Group: groupOther, Hint: fraction(a.time(p)), Summary: "Ends Prone.", Barred: book.If(!p.c.Has(prone), p.c.Name+" is not prone"),
	}, p.c.Has(prone)
}

func (a standUp) plan(d deed) rules.Plan { return rules.Plan{Time: a.time(d.profile)} }

func (standUp) resolve(r *rules.Resolution, d deed) {
	d.cite(r, book.If(!d.has(quickStand), houseStandTime))
	r.Clear(d.Actor, prone)
}
