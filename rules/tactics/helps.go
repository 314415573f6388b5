package tactics

import (
	"cmp"
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// help is one of the GM's own powers, which no priority list can name, with what it has been found to do for the side.
type help struct {
	*move
	// heals is the health that it gives someone back, and cost what it takes from its user. Both are means.
	heals, cost float64
	// forOthers is set if it takes several, who are then the user's friends.
	forOthers bool
	// effect names the boost that it leaves, and payback is how many rounds that takes to make up for the turn. It is 0 if it never does.
	effect  string
	payback float64
}

// boost is what a power leaves on the fighter at an index.
type boost struct {
	bearer  int
	effects []model.Effect
}

// studyHelps tries the GM's own powers of the fighter at an index on their own side.
func (y *yard) studyHelps(at int, actions []rules.Action) (helps []*help, err error) {
	for _, action := range actions {
		own := slices.ContainsFunc(y.customs, func(c model.Custom) bool { return c.Kind == "power" && c.Name == action.Name })
		if !own || action.Unknown || (action.MinTargets > 0 && !action.Friendly) {
			continue
		}
		who, err := y.resetToTurn(at)
		if err != nil {
			return nil, err
		}
		h := &help{move: y.newMove(who, action, nil)}
		if err := y.study(who, h); err != nil {
			return nil, err
		}
		helps = append(helps, h)
	}
	slices.SortStableFunc(helps, func(a, b *help) int { return cmp.Compare(b.heals, a.heals) })
	return helps, nil
}

func (y *yard) study(who *fighter, h *help) error {
	others := slices.DeleteFunc(slices.Clone(who.camp.members), func(other *fighter) bool { return other == who || other.out || !y.onFoot(other) })
	receivers, patients := []*fighter{who}, []*fighter{who}
	switch h.forOthers = h.most > 1 && len(others) > 0; {
	case h.forOthers:
		receivers, patients = others, others
	case h.most == 1:
		patients = append(patients, others...)
	}
	stoutest := slices.MaxFunc(patients, func(a, b *fighter) int { return a.health.Max - b.health.Max }) // on whom all of it shows
	onTheWell, errWell := y.practise(who, h.move, receivers, false)
	onTheHurt, errHurt := y.practise(who, h.move, []*fighter{stoutest}, true)
	if h.heals, h.cost = onTheHurt.healed, onTheWell.paid; stoutest == who {
		h.heals += h.cost
	}
	if err := cmp.Or(errWell, errHurt); err != nil || len(onTheWell.left) == 0 {
		return err
	}
	return y.studyBoost(who, h, receivers, onTheWell.left)
}

// studyBoost works out the payback of what a help has left on the first of its bearers in practice.
func (y *yard) studyBoost(who *fighter, h *help, bearers []*fighter, left [][]model.Effect) error {
	effects, gain, byKind := left[0], 0.0, map[int]float64{}
	for _, bearer := range bearers {
		if _, known := byKind[bearer.kind]; !known {
			worth, err := y.worthOf(boost{bearer.kind, effects})
			if err != nil {
				return err
			}
			byKind[bearer.kind] = worth
		}
		gain += byKind[bearer.kind] * float64(len(left)) / fewTurns
	}
	const least = 0.01 // so that one that is free pays back at once
	price := max(least, who.threat*float64(h.time)/float64(y.Set.About().Budget)+h.cost/float64(who.health.Max))
	if gain > 0 && (!effects[0].Timed() || price < gain*float64(effects[0].Turns)) {
		h.effect, h.payback = effects[0].Name, price/gain
	}
	return nil
}

// practice is what a move did to the first of the friends that it was made on, and to its user.
type practice struct {
	// healed and paid are mean changes of health.
	healed, paid float64
	// left has the friend's new effects, for each time that there were any.
	left [][]model.Effect
}

// practise has who make a move on friends many times, each from the same start. The first of them begins unhurt, or else at half health.
func (y *yard) practise(who *fighter, m *move, friends []*fighter, hurt bool) (done practice, err error) {
	y.seedDice(fewTurns)
	first, targets := friends[0], figuresOf(friends)
	for range fewTurns {
		if _, err := y.resetToTurn(who.kind); err != nil {
			return done, err
		}
		err := y.fight.Resolve(model.Entry{}, func(r *rules.Resolution) {
			if r.ChangeHealth(y.Set, first.Figure, model.Heal, first.health.Max-first.health.Left); hurt {
				r.ChangeHealth(y.Set, first.Figure, model.Hurt, first.health.Max/2)
			}
		})
		y.look()
		y.mover, y.paid = who.Figure, 0
		theirs, had := first.health.Left, slices.Clone(first.Effects)
		if err == nil {
			_, err = y.try(who, m, targets)
		}
		if err != nil {
			return done, err
		}
		done.healed += float64(first.health.Left-theirs) / fewTurns
		done.paid += float64(y.paid) / fewTurns
		// What ends before the user's next turn is only a part of the making, such as their concentration.
		effects := slices.DeleteFunc(slices.Clone(first.Effects), func(e model.Effect) bool {
			return slices.ContainsFunc(had, e.Is) || (first == who && e.Ends == model.AtTurnStart && e.Turns <= 1)
		})
		if len(effects) > 0 {
			done.left = append(done.left, effects)
		}
	}
	return done, nil
}

// worthOf is the harm that a boost adds to each of its bearer's turns. What it spares them counts alike, since they fight on for that much longer.
func (y *yard) worthOf(b boost) (worth float64, err error) {
	// change is by what share the harm of a fighter's best move grows.
	change := func(at int, target *fighter) float64 {
		var harm [2]float64
		for i, with := range [...]*boost{nil, &b} {
			t := trial{move: y.fighters[at].options[0].move}
			y.boost = with
			err, harm[i] = cmp.Or(err, y.runTrial(at, &t, target, manyTurns)), t.harm
		}
		y.boost = nil
		return (harm[1] - harm[0]) / max(harm[0], harm[1], math.SmallestNonzeroFloat64)
	}
	bearer, err := y.resetToTurn(b.bearer)
	if err != nil || bearer.threat == 0 {
		return 0, err
	}
	foes, share := y.kindsOfFoe(b.bearer), change(b.bearer, nil)
	if foes = slices.DeleteFunc(foes, func(foe *fighter) bool { return foe.threat == 0 }); len(foes) > 0 {
		share -= change(slices.MaxFunc(foes, func(a, b *fighter) int { return cmp.Compare(a.threat, b.threat) }).kind, bearer)
	}
	return bearer.threat * share, err
}

// withHelps puts in the place of each doHeal and doBoost a step for each help that is one.
func withHelps(steps []ownStep, helps []*help) (all []ownStep) {
	for _, s := range steps {
		if s.Do != doHeal && s.Do != doBoost {
			all = append(all, s)
		}
		for _, h := range helps {
			switch {
			case s.Do == doHeal && h.heals >= h.cost+1:
				all = append(all, ownStep{step: s.step, move: h.move, help: h})
			case s.Do == doBoost && h.payback > 0:
				all = append(all, ownStep{step: h.boosting(*s.step), move: h.move, help: h})
			}
		}
	}
	return all
}

// affordable is false if paying for it would leave who badly hurt.
func (h *help) affordable(who *fighter) bool {
	return h.cost < 0.5 || float64(who.health.Left)-h.cost > badlyHurt*float64(who.health.Max)
}

// mostHeals is how often the GM's own powers are spent on one patient in a fight, or one without a limit would keep it from ending.
const mostHeals = 3

// suits reports whether a step's healing would do a patient enough good to be worth its price.
func (p *Player) suits(s ownStep, who, patient *fighter) bool {
	const worthATurn = 0.25 // of the patient's health
	h, left, full := s.help, float64(patient.health.Left), float64(patient.health.Max)
	switch {
	case (h.forOthers && patient == who) || (h.most == 0 && patient != who) || !h.affordable(who):
		return false
	case left+h.heals <= 0 || 100*left >= float64(s.Target.HealthBelow)*full || full-left <= h.cost:
		return false
	default:
		return !p.fight.Scene.Running() || (patient.heals < mostHeals && (h.time == 0 || h.heals >= worthATurn*full))
	}
}

func (h *help) boosting(s step) *step {
	s.On, s.When.RoundsLeft = onSelf, 1+h.payback
	if s.When.Lacks, s.Target.Lacks = h.effect, h.effect; h.forOthers {
		s.On, s.Catches = onFriends, 1
	}
	return &s
}
