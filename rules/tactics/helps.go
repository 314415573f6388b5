package tactics

import (
	"cmp"
	"math"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// help is one of the GM's own powers, which no priority list can name, with what it has been found to do for the side.
type help struct {
	*move
	// heals is the strength that it gives back, less what it costs.
	heals float64
	// effect names the boost that it leaves, and payback is how many rounds that takes to make up for the turn. It is 0 if it never does.
	effect  string
	payback float64
	// forOthers is set if the boost is for the user's friends.
	forOthers bool
}

// boost is what a power leaves on the fighter at an index.
type boost struct {
	bearer  int
	effects []model.Effect
}

// studyHelps tries the GM's own powers of the fighter at an index on their own side.
func (y *yard) studyHelps(at int, actions []rules.Action) (helps []help, err error) {
	for _, action := range actions {
		own := slices.ContainsFunc(y.customs, func(c model.Custom) bool { return c.Kind == "power" && c.Name == action.Name })
		if !own || action.Unknown || (action.MinTargets > 0 && !action.Friendly) {
			continue
		}
		who, err := y.resetToTurn(at)
		if err != nil {
			return nil, err
		}
		h := help{move: y.newMove(who, action, nil)}
		receivers := y.receivers(who, h.move)
		if h.heals, _, err = y.practise(at, h.move, receivers[:1], true); err != nil {
			return nil, err
		}
		if err := y.studyBoost(who, &h, receivers); err != nil {
			return nil, err
		}
		helps = append(helps, h)
	}
	slices.SortStableFunc(helps, func(a, b help) int { return cmp.Compare(b.heals, a.heals) })
	return helps, nil
}

// receivers are whom a help is tried on: all the others of the side if it takes several, and otherwise its user.
func (y *yard) receivers(who *fighter, m *move) []*fighter {
	others := slices.DeleteFunc(slices.Clone(who.camp.members), func(other *fighter) bool { return other == who || other.out || !y.onFoot(other) })
	if m.most > 1 && len(others) > 0 {
		return others
	}
	return []*fighter{who}
}

// practise has the fighter at an index make a move on friends many times, each from the same start, and returns the strength that the side gains by it.
// With hurt, the first friend is down to half. gained are the effects that the first has of it, each time that there are any.
func (y *yard) practise(at int, m *move, friends []*fighter, hurt bool) (gain float64, gained [][]model.Effect, err error) {
	y.seedDice(fewTurns)
	for range fewTurns {
		who, err := y.resetToTurn(at)
		first := friends[0]
		if wound := first.health.Left - (first.health.Max+1)/2; err == nil && hurt && wound > 0 {
			err = y.fight.Resolve(model.Entry{}, func(r *rules.Resolution) { r.ChangeHealth(y.Set, first.Figure, model.Hurt, wound) })
			y.look()
		}
		before, _ := y.strengths(who.Seat.Side)
		had := slices.Clone(first.Effects)
		if err == nil {
			_, err = y.try(who, m, lists.Map(friends, func(friend *fighter) *rules.Figure { return friend.Figure }))
		}
		if err != nil {
			return 0, nil, err
		}
		after, _ := y.strengths(who.Seat.Side)
		gain += (after - before) / fewTurns
		// What ends before the user's next turn is only a part of the making, such as their concentration.
		effects := slices.DeleteFunc(slices.Clone(first.Effects), func(e model.Effect) bool {
			return slices.ContainsFunc(had, e.Is) || (first == who && e.Ends == model.AtTurnStart && e.Turns <= 1)
		})
		if len(effects) > 0 {
			gained = append(gained, effects)
		}
	}
	return gain, gained, nil
}

func (y *yard) studyBoost(who *fighter, h *help, bearers []*fighter) error {
	health, gained, err := y.practise(who.kind, h.move, bearers, false)
	if err != nil || len(gained) == 0 {
		return err
	}
	effects, gain, byKind := gained[0], 0.0, map[int]float64{}
	for _, bearer := range bearers {
		if _, known := byKind[bearer.kind]; !known {
			if byKind[bearer.kind], err = y.worthOf(boost{bearer.kind, effects}); err != nil {
				return err
			}
		}
		gain += byKind[bearer.kind] * float64(len(gained)) / fewTurns
	}
	const least = 0.01 // so that one that is free pays back at once
	price := max(least, who.threat*float64(h.time)/float64(y.Set.About().Budget)-min(0, health))
	if gain > 0 && (!effects[0].Timed() || price < gain*float64(effects[0].Turns)) {
		h.effect, h.payback, h.forOthers = effects[0].Name, price/gain, bearers[0] != who
	}
	return nil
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
func withHelps(steps []ownStep, helps []help) (all []ownStep) {
	const worthHealing = 0.05
	for _, s := range steps {
		if s.Do != doHeal && s.Do != doBoost {
			all = append(all, s)
		}
		for _, h := range helps {
			switch {
			case s.Do == doHeal && h.heals >= worthHealing:
				all = append(all, ownStep{step: h.healing(*s.step), move: h.move})
			case s.Do == doBoost && h.payback > 0:
				all = append(all, ownStep{step: h.boosting(*s.step), move: h.move})
			}
		}
	}
	return all
}

func (h help) healing(s step) *step {
	if s.Do = h.action; h.most == 0 {
		s.On, s.When.state = onSelf, s.Target.state
	}
	return &s
}

func (h help) boosting(s step) *step {
	s.Do, s.On, s.When.RoundsLeft = h.action, onSelf, 1+h.payback
	if s.When.Lacks, s.Target.Lacks = h.effect, h.effect; h.forOthers {
		s.On, s.Catches = onFriends, 1
	}
	return &s
}
