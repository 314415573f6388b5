package forecast

import (
	"errors"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// maxAttempts ends a turn in which something takes no time and has no limit.
const maxAttempts = 8

// takeTurn plays for whoever is up. Where sides take turns and nobody is, it first activates one of the playing side.
func (b *bout) takeTurn() error {
	if b.bySide && b.Active() == nil {
		if err := b.activate(); err != nil {
			return err
		}
	}
	who := b.Active()
	if who == nil || who.Side() == model.Neutral {
		return nil
	}
	at := b.place(who)
	return b.act(&b.fighters[at], b.repertoires[at].moves)
}

func (b *bout) activate() error {
	waiting := b.Waiting()
	if len(waiting) == 0 || b.Encounter.Side == model.Neutral {
		return nil
	}
	who := waiting[b.rng.IntN(len(waiting))]
	_, err := b.try(b.repertoires[b.place(who)].activation.by(who, nil))
	return err
}

// act has who make the first of the moves that the rules allow, again and again until they allow none.
func (b *bout) act(who *fighter, moves []move) error {
	for made := 0; made < maxAttempts && len(moves) > 0 && !b.Out(&who.Figure); {
		targets := b.aim(who, moves[0].targets)
		if len(targets) == 0 {
			break
		}
		done, err := b.try(moves[0].by(&who.Figure, targets))
		if err != nil {
			return err
		}
		if made++; !done {
			moves, made = moves[1:], made-1
		}
	}
	return nil
}

// try makes an attempt if the rules allow it.
func (b *bout) try(attempt rules.Attempt) (done bool, err error) {
	if !slices.ContainsFunc(b.set.Actions(b.Scene, attempt.Actor), func(a rules.Action) bool { return a.Name == attempt.Action }) {
		return false, nil
	}
	if err = b.Use(attempt, false); errors.As(err, new(rules.Refusal)) {
		return false, nil
	}
	return err == nil, err
}

// aim returns who's quarry, and up to count foes in all. A new quarry is picked at random.
func (b *bout) aim(who *fighter, count int) []*rules.Figure {
	if count == 1 && who.quarry != nil && b.isFoe(&who.Figure, who.quarry) {
		b.foes = append(b.foes[:0], who.quarry)
		return b.foes
	}
	b.foes = b.foes[:0]
	for _, other := range b.Order {
		if b.isFoe(&who.Figure, other) {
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

// eager is the chooser that takes every reaction which its owner does not always decline.
type eager struct{}

func (eager) Takes(offer rules.Offer) bool {
	return offer.Habit != model.Never && offer.Key.Attempt == 0
}

func (eager) Insists(string, string) (bool, error) { return false, nil }

func (eager) Amount(_ model.Strike, proposed int) int { return proposed }
