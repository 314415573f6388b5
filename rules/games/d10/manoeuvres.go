package d10

import (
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

var disarm = action{
	Name: "Disarm", Reach: adjacent,
	Describe: func(a attempt) rules.Action {
		return onOneFoe(book.Signed(a.disarmBonus(nil).Value()), "Beat the target's attack roll to knock their weapon away.")
	},
	Demand: func(a attempt) demand { return takes(a.house.Int(houseDisarmTime), a.emptyHanded()) },
	Preview: func(a attempt, _ demand, plan *rules.Plan) {
		plan.Defenses = a.describeTargets(profile.describeResistDisarm)
		plan.Dice = []rules.DiceSlot{book.Slot(model.Check, "Attack d10"), book.Slot(model.Resist, "Target d10")}
	},
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		target := a.targetOrSelf()
		r.Strike(0, target, func() {
			foe := a.Of(target)
			ask := a.ask(a.Action, foe.withMark(a.disarmBonus(target), a.Actor))
			ask.Dice = a.attackDice()
			a.house.Cite(r, houseDisarmBonus)
			if oppose(r, target, "Attack", foe.resistDisarm(), r.Roll(ask).Total) {
				r.Verdict(model.Failed, "Holds on")
				return
			}
			a.knockAway(r, target)
		})
	},
}

// onOneFoe describes a manoeuvre that has a single target.
func onOneFoe(hint, summary string) rules.Action {
	return rules.Action{Group: book.GroupAttacks, Hint: hint, Summary: summary, MinTargets: 1, MaxTargets: 1}
}

func (p profile) disarmBonus(foe *rules.Figure) model.Total {
	in := p.against(foe, occasion{weapon: p.meleeWeapon, parrying: true})
	return p.houseTerm(p.adjusted(extendable("Attack", p.attackBonus(in)), in, keyDisarm), "Disarming", houseDisarmBonus)
}

// resistDisarm is the attack bonus with which a character keeps their weapon.
func (p profile) resistDisarm() model.Total {
	return p.attackBonus(occasion{weapon: p.mainWeapon, parrying: true})
}

func (p profile) describeResistDisarm() string {
	return p.mainWeapon.Name + " " + book.Signed(p.resistDisarm().Value())
}

func (a attempt) emptyHanded() string {
	return book.If(len(a.Targets) > 0 && a.Of(a.targetOrSelf()).mainWeapon.Natural, a.targetOrSelf().Name+" holds no weapon")
}

// knockAway leaves the weapon among the character's gear, to be taken up again.
func (s *set) knockAway(r *rules.Resolution, f *rules.Figure) {
	r.Verdict(model.Full, "Disarmed")
	p := s.Of(f)
	switch w := p.mainWeapon; {
	case w.Natural:
	case p.partner(w) == w && !p.mainHilt().Double: // the other of a pair is still in hand
		countUse(r, f, droppedKey(w.Name), model.Fight)
		r.Choose(f, keyGrip, model.Text(oneHand))
		r.Remark(f, "drops one "+w.Name)
	default:
		countUse(r, f, droppedKey(w.Name), model.Fight)
		r.Edit(f).Item(w.Name).Stowed = true
		r.Remark(f, "drops the "+w.Name)
	}
}

var feint = action{
	Name: feinted, Reach: adjacent,
	Describe: func(a attempt) rules.Action {
		return onOneFoe(fraction(a.feintTime()), fmt.Sprintf("Persuade against Notice, for %+d on the next attack.", a.feintBonus()))
	},
	Demand: func(a attempt) demand { return takes(a.feintTime(), "") },
	Preview: func(a attempt, _ demand, plan *rules.Plan) {
		plan.Defenses = a.describeTargets(func(target profile) string { return target.describeCheck(notice) })
		plan.Dice = []rules.DiceSlot{book.Slot(model.Check, "Persuade d10"), book.Slot(model.Resist, "Notice d10")}
	},
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		target := a.targetOrSelf()
		r.Strike(0, target, func() {
			score := r.Roll(a.ask(persuade.label, a.spendTrick(r, a.check(persuade, occasion{})))).Total
			if oppose(r, target, notice.label, a.Of(target).check(notice, occasion{}), score) {
				r.Verdict(model.Failed, "Sees through it")
				return
			}
			r.Verdict(model.Full, "Fooled")
			a.house.Cite(r, houseFeintBonus)
			r.Put(a.Actor, untilUsed(timedEffect(feinted, 0, map[string]int{keyNextAttack: a.feintBonus()})))
		})
	},
}

func (p profile) feintBonus() int {
	return p.withTraits(nil, occasion{}, keyFeint).Value() + p.house.Int(houseFeintBonus)
}

func (p profile) feintTime() int { return p.shortened(p.house.Int(houseFeintTime), trickTime) }

// untilUsed makes an effect wait for its moment, though not beyond the fight.
func untilUsed(effect model.Effect) model.Effect {
	effect.Ends = model.WithFight
	return effect
}

// markTarget moves a form's attention to the target.
func markTarget(r *rules.Resolution, a attempt, effect, verdict string) {
	r.Strike(0, a.targetOrSelf(), func() { r.Verdict(model.Ungraded, verdict) })
	r.Clear(a.Actor, effect)
	r.Put(a.Actor, untilUsed(model.Effect{Name: effect, About: a.targetOrSelf().ID}))
}

var designate = action{
	Name: "Designate Foe", Reach: book.Anywhere[attempt],
	Describe: func(a attempt) rules.Action {
		description := onOneFoe("free", "In the first round, name the one foe against whom Makashi counts.")
		description.Unknown = !a.learnedPerk(designates)
		return description
	},
	Unready: func(a attempt) string { return book.If(!a.learnedPerk(designates), a.c.Name+" does not know Makashi") },
	Demand: func(a attempt) (d demand) {
		if a.c.Has(designatedFoe) {
			d.Bar(a.c.Name + " has already designated a foe in this fight")
		}
		if first := a.c.Count(tallyFirstRound); first > 0 && a.Situation.Scene.Round > first {
			d.Bar("a foe is designated as the fight begins, in " + a.c.Name + "'s first round")
		}
		return d
	},
	Preview: func(a attempt, _ demand, plan *rules.Plan) {
		if !a.has(designates) {
			plan.Warnings = []string{"It counts only while Makashi is the active form."}
		}
	},
	Resolve: func(r *rules.Resolution, a attempt, _ demand) { markTarget(r, a, designatedFoe, "Designated") },
}

// noteFirstRound remembers when a Makashi user came into the fight, which for a latecomer is not round 1.
func (s *set) noteFirstRound(r *rules.Resolution, f *rules.Figure) {
	if f.Count(tallyFirstRound) == 0 && s.Of(f).learnedPerk(designates) {
		r.SetCount(f, tallyFirstRound, r.Situation.Scene.Round, model.Fight)
	}
}

var mark = action{
	Name: "Mark Opponent", Reach: book.Anywhere[attempt],
	Describe: func(a attempt) rules.Action {
		description := onOneFoe("free", "Name the opponent whose attacks Shien hampers. The mark can move once a round.")
		description.Unknown = !a.learnedPerk(markedPenalty)
		return description
	},
	Unready: func(a attempt) string { return book.If(!a.has(markedPenalty), "it takes Shien 2 as the active form") },
	Demand: func(a attempt) demand {
		return takes(0, book.If(a.c.Count(markedFoe) > 0, a.c.Name+" has already marked someone this round"))
	},
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		markTarget(r, a, markedFoe, "Marked")
		countUse(r, a.Actor, markedFoe, model.Turn)
	},
}

func wookieeRage(rage *rage) *action {
	return &action{
		Name: rage.Name,
		Describe: func(a attempt) rules.Action {
			return rules.Action{Aliases: rage.Aliases, Group: book.GroupAttacks, Hint: "free", Summary: rage.Summary, Unknown: !a.has(rages)}
		},
		Unready: func(a attempt) string {
			if !a.has(rages) {
				return a.c.Name + " is not a Wookiee"
			}
			return book.If(a.usesLeft(rages) <= 0, a.c.Name+" has already raged today")
		},
		Preview: func(_ attempt, _ demand, plan *rules.Plan) {
			plan.Costs = []rules.Badge{{Text: "Once a day", Tone: rules.Warning}}
		},
		Resolve: func(r *rules.Resolution, a attempt, _ demand) {
			r.Expend(a.Actor, a.Action, 1)
			countUse(r, a.Actor, string(rages), model.Day)
			r.Put(a.Actor, timedEffect(rage.Name, max(1, a.attribute(toughness).Value()), rage.Effect))
		},
	}
}

var move = action{
	Name: "Move", Reach: book.Anywhere[attempt],
	Describe: func(a attempt) rules.Action {
		return rules.Action{
			Group: book.GroupOther, Hint: fraction(a.house.Int(houseMoveTime)), MaxTargets: rules.AnyNumber,
			Summary: fmt.Sprintf("Up to %d paces. Target any foes whose reach is left: each may take a Prompt Attack.", max(0, a.speed().Value())),
		}
	},
	Demand: func(a attempt) demand { return takes(a.house.Int(houseMoveTime), "") },
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		r.Remarkf(a.Actor, "up to %d paces", max(0, a.speed().Value()))
		for step, foe := range a.Targets {
			a.leaveReach(r, step, a.Actor, foe)
		}
		if paces := float64(a.speed().Value()); len(a.Targets) == 0 {
			r.PayFor(a.Actor, a.Actor.Seat.Stride.Further(paces))
		} else if a.Of(a.Actor).helpless() == "" { // the foes have had their chance
			r.Carry(a.Actor, model.Carry{Action: a.Action, Distance: paces})
		}
	},
}

var standUp = action{
	Name: "Stand Up",
	Describe: func(a attempt) rules.Action {
		return rules.Action{Group: book.GroupOther, Hint: fraction(a.standTime()), Summary: "Ends Prone.", Unknown: !a.c.Has(prone)}
	},
	Unready: func(a attempt) string { return book.If(!a.c.Has(prone), a.c.Name+" is not prone") },
	Demand:  func(a attempt) demand { return takes(a.standTime(), "") },
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		a.house.Cite(r, book.If(!a.has(quickStand), houseStandTime))
		r.Clear(a.Actor, prone)
	},
}

func (p profile) standTime() int { return p.shortened(p.house.Int(houseStandTime), quickStand) }
