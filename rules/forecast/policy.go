package forecast

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// maxAttempts ends a turn in which something takes no time and has no limit.
const maxAttempts = 8

// takeTurn plays for whoever is up. Where sides take turns and nobody is, it first activates one of the playing side.
func (b *bout) takeTurn() error {
	if b.Active() == nil {
		if err := b.activate(); err != nil {
			return err
		}
	}
	who := b.Active()
	if who == nil || who.Side() == model.Neutral {
		return nil
	}
	if err := b.remedy(who); err != nil {
		return err
	}
	at := b.place(who)
	return b.attack(&b.fighters[at], b.repertoires[at].moves)
}

// remedy has who end what hinders them, as far as the rules allow just now.
func (b *bout) remedy(who *rules.Figure) error {
	for _, remedy := range b.repertoires[b.place(who)].remedies {
		if !who.Has(remedy.effect) {
			continue
		}
		if _, err := b.Try(remedy.by(who, nil)); err != nil {
			return err
		}
	}
	return nil
}

// activate picks one of the playing side at random. The last of them has nobody's turn to lose, and risks all.
func (b *bout) activate() error {
	waiting := b.Waiting()
	if len(waiting) == 0 || b.Encounter.Side == model.Neutral {
		return nil
	}
	who := waiting[b.rng.IntN(len(waiting))]
	if err := b.remedy(who); err != nil { // morale comes before the activation
		return err
	}
	if b.Out(who) {
		return b.activate()
	}
	ways := b.repertoires[b.place(who)].activations
	if len(waiting) == 1 {
		ways = ways[len(ways)-1:]
	}
	_, err := b.Try(ways[0].by(who, nil))
	return err
}

// attack has who make the first of the moves that the rules allow, again and again while their turn lasts.
func (b *bout) attack(who *fighter, moves []move) error {
	for made := 0; made < maxAttempts && len(moves) > 0 && b.Left(who.Figure) > 0; {
		targets := b.aim(who, moves[0].targets)
		if len(targets) == 0 {
			break
		}
		done, err := false, error(nil)
		if !moves[0].costsHealth || b.hale(who.Figure) {
			done, err = b.Try(moves[0].by(who.Figure, targets))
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

// hale reports whether who has more than half of their health.
func (b *bout) hale(who *rules.Figure) bool {
	health := b.Health(who)
	return 2*health.Left > health.Max
}

// aim returns who's quarry, and up to count foes in all. A new quarry is picked at random.
func (b *bout) aim(who *fighter, count int) []*rules.Figure {
	if count == 1 && who.quarry != nil && b.isFoe(who.Figure, who.quarry) {
		b.foes = append(b.foes[:0], who.quarry)
		return b.foes
	}
	b.foes = b.foes[:0]
	for _, other := range b.Order {
		if b.isFoe(who.Figure, other) {
			b.foes = append(b.foes, other)
		}
	}
	count = min(count, len(b.foes))
	for i := range count {
		pick := slices.Index(b.foes, who.quarry)
		if pick < i {
			pick = i + b.rng.IntN(len(b.foes)-i)
		}
		b.foes[i], b.foes[pick] = b.foes[pick], b.foes[i]
		who.quarry = b.foes[0]
	}
	return b.foes[:count]
}

func (b *bout) isFoe(who, other *rules.Figure) bool {
	side := other.Side()
	return side != who.Side() && side != model.Neutral && other.Seated() && other.Seat.Due == 0 && !b.Out(other)
}

// chooser takes every reaction and re-roll but those that the rule set shuns. A character's habit outranks that.
type chooser struct{ rules.Tactics }

func (c *chooser) Takes(offer rules.Offer) bool {
	switch offer.Habit {
	case model.Always, model.Never:
		return offer.Habit == model.Always
	default:
		return offer.Usual || !slices.Contains(c.Shunned, offer.Key.Name)
	}
}

func (*chooser) Insists(string, string) (bool, error) { return false, nil }

func (*chooser) Amount(_ model.Strike, proposed int) int { return proposed }
