package forecast

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// maxAttempts ends a turn in which something takes no time and has no limit.
const maxAttempts = 8

// takeTurn plays for whoever is up. Where sides take turns and nobody is, it first activates one of the playing side.
func (s *simulator) takeTurn() error {
	if s.Active() == nil {
		if err := s.activate(); err != nil {
			return err
		}
	}
	who := s.Active()
	if who == nil || who.Side() == model.Neutral {
		return nil
	}
	if s.vehicles && s.crews(who) {
		return s.workStation(who)
	}
	if err := s.useRemedies(who); err != nil {
		return err
	}
	at := s.indexOf(who)
	return s.attack(&s.fighters[at], s.moveSets[at].moves)
}

// useRemedies has who end what hinders them, as far as the rules allow just now.
func (s *simulator) useRemedies(who *rules.Figure) error {
	for _, remedy := range s.moveSets[s.indexOf(who)].remedies {
		if !who.Has(remedy.effect) {
			continue
		}
		if _, err := s.Try(remedy.attempt(who, nil)); err != nil {
			return err
		}
	}
	return nil
}

// activate picks one of the playing side at random. The last of them has nobody's turn to lose, and risks all.
func (s *simulator) activate() error {
	waiting := s.Waiting()
	if len(waiting) == 0 || s.Scene.Side == model.Neutral {
		return nil
	}
	who := waiting[s.rng.IntN(len(waiting))]
	if err := s.useRemedies(who); err != nil { // morale comes before the activation
		return err
	}
	if s.Out(who) {
		return s.activate()
	}
	ways := s.moveSets[s.indexOf(who)].activations
	if len(waiting) == 1 {
		ways = ways[len(ways)-1:]
	}
	_, err := s.Try(ways[0].attempt(who, nil))
	return err
}

// attack has who make the first of the moves that the rules allow, again and again while their turn lasts.
func (s *simulator) attack(who *fighter, moves []move) error {
	for made := 0; made < maxAttempts && len(moves) > 0 && s.Left(who.Figure) > 0; {
		targets := s.pickTargets(who, moves[0].targets)
		if len(targets) == 0 {
			break
		}
		done, err := false, error(nil)
		if !moves[0].costsHealth || s.aboveHalfHealth(who.Figure) {
			done, err = s.strike(moves[0].attempt(who.Figure, targets))
		}
		switch {
		case err != nil:
			return err
		case done:
			made++
			who.Seat.Hidden = false // an ambush gives itself away
		default:
			moves = moves[1:]
		}
	}
	return nil
}

// aboveHalfHealth reports whether who has more than half of their health.
func (s *simulator) aboveHalfHealth(who *rules.Figure) bool {
	health := s.Health(who)
	return 2*health.Left > health.Max
}

// pickTargets returns who's target, and up to count foes in all. A new target is picked at random.
func (s *simulator) pickTargets(who *fighter, count int) []*rules.Figure {
	if count == 1 && who.target != nil && s.isFoe(who.Figure, who.target) {
		s.foes = append(s.foes[:0], who.target)
		return s.foes
	}
	s.foes = s.foes[:0]
	for _, other := range s.Order {
		if s.isFoe(who.Figure, other) {
			s.foes = append(s.foes, other)
		}
	}
	count = min(count, len(s.foes))
	for i := range count {
		pick := slices.Index(s.foes, who.target)
		if pick < i {
			pick = i + s.rng.IntN(len(s.foes)-i)
		}
		s.foes[i], s.foes[pick] = s.foes[pick], s.foes[i]
		who.target = s.foes[0]
	}
	return s.foes[:count]
}

func (s *simulator) isFoe(who, other *rules.Figure) bool {
	side := other.Side()
	return side != who.Side() && side != model.Neutral && other.Seated() && other.Seat.Due == 0 && !other.Seat.Idle && !s.beaten(other) &&
		(!s.vehicles || s.set.Enclosure(s.Situation, other) == nil)
}

// chooser takes every reaction and re-roll but those that the rule set shuns. A character's habit outranks that.
type chooser struct {
	rules.Choices
	shunned []string
}

func (c *chooser) Takes(offer rules.Offer) bool {
	switch offer.Habit {
	case model.Always, model.Never:
		return offer.Habit == model.Always
	default:
		return offer.Usual || !slices.Contains(c.shunned, offer.Key.Name)
	}
}
