package tactics

import (
	"cmp"
	"slices"

	"holoscreen/model"
)

// activation is a way to roll for actions. For those who study, gain is the share of a whole turn's harm that it wins,
// and risk the chance that it passes play to the next side.
type activation struct {
	*move
	gain, risk float64
}

// studyActivations rolls each of them many times.
func (y *yard) studyActivations(own *playbook) error {
	const rolls = 120
	// The first action is an attack, and each further one only makes it better.
	const first, further = 0.6, 0.2
	for i := 0; i < len(own.activations) && own.Studies; i++ {
		way := &own.activations[i]
		y.seedDice(rolls)
		for range rolls {
			who, err := y.resetToTurn(own.kind)
			if err != nil {
				return err
			}
			who.Seat.Activation, who.Seat.Won, y.fight.Scene.Turn, y.fight.Scene.Turnover = model.Waiting, 0, "", false
			if _, err := y.try(who, way.move, nil); err != nil {
				return err
			}
			if won := y.fight.Left(who.Figure); won > 0 {
				way.gain += (first + further*float64(won-1)) / rolls
			}
			if y.fight.Scene.Turnover {
				way.risk += 1.0 / rolls
			}
		}
	}
	return nil
}

// activate rolls for one of the playing side.
func (p *Player) activate() error {
	waiting := p.waiting[:0]
	for _, who := range p.fight.Order {
		if p.fight.Waits(who) {
			waiting = append(waiting, p.fighterOf(who))
		}
	}
	if p.waiting = waiting; len(waiting) == 0 || p.fight.Scene.Side == model.Neutral {
		return nil
	}
	who := p.nextToActivate(waiting)
	for _, s := range who.steps {
		if s.Ahead && p.holds(who, &s.When) {
			p.step = s.step
			if err := p.use(who, s); err != nil {
				return err
			}
		}
	}
	if who.out {
		return p.activate()
	}
	p.step = nil
	_, err := p.try(who, who.wayToActivate(waiting), nil)
	return err
}

// nextToActivate is, of those who study, whoever has most to win for what they risk. The others go at random.
func (p *Player) nextToActivate(waiting []*fighter) *fighter {
	const someRisk = 0.02
	promise := func(who *fighter) float64 { return who.expected() / (who.activations[0].risk + someRisk) }
	if best := slices.MaxFunc(waiting, func(a, b *fighter) int { return cmp.Compare(promise(a), promise(b)) }); promise(best) > 0 {
		return best
	}
	return p.atRandom(waiting)
}

// expected is the harm that the usual activation brings. It is 0 for one who does not study.
func (b *playbook) expected() float64 { return b.threat * b.activations[0].gain }

// wayToActivate weighs what each would win against the turns that it puts at risk. The last of a side has nobody's turn to lose, and risks all.
func (who *fighter) wayToActivate(waiting []*fighter) *move {
	const likelyToGo = 0.7 // those who wait may lose their turns to one another anyway
	switch {
	case len(waiting) == 1:
		return who.activations[len(who.activations)-1].move
	case !who.Studies:
		return who.activations[0].move
	}
	atStake := -likelyToGo * who.expected()
	for _, other := range waiting {
		atStake += likelyToGo * other.expected()
	}
	worth := func(way activation) float64 { return who.threat*way.gain - way.risk*atStake }
	return slices.MaxFunc(who.activations, func(a, b activation) int { return cmp.Compare(worth(a), worth(b)) }).move
}
