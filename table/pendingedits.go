package table

import (
	"errors"
	"maps"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// Answer gives the real dice of the roll that is awaited. Without any, the table makes that roll and the others like it.
func (p *PendingRoll) Answer(call rules.Call) error {
	awaited := p.state.Awaited
	switch {
	case !p.Pending():
		return ErrRollEnded
	case awaited == nil:
		return errors.New("all the dice are in")
	case len(call.Values) > 0:
		return p.setDie(awaited.RollKey, call, asking{typed: true})
	}
	return p.change(func() { p.waived[p.group(awaited.RollKey)], p.asking.next = true, false })
}

// ChangeDie gives real dice in place of a roll that is already made. The other dice stay as they are.
func (p *PendingRoll) ChangeDie(roll rules.RollKey, call rules.Call) error {
	switch {
	case !p.Pending():
		return ErrRollEnded
	case len(call.Values) == 0:
		return nil
	}
	return p.setDie(roll, call, asking{typed: true, next: p.asking.next})
}

// setDie changes nothing if the dice will not do.
func (p *PendingRoll) setDie(roll rules.RollKey, call rules.Call, asking asking) error {
	calls, wasAsking, state := maps.Clone(p.dice.Calls.ByRoll), p.asking, p.state
	p.dice.Calls.ByRoll[roll], p.asking = call, asking
	if err := p.resolve(); err != nil {
		p.dice.Calls.ByRoll, p.asking, p.state = calls, wasAsking, state
		return err
	}
	p.table.notify(RollChanged)
	return nil
}

// Decide takes or declines an offer. The die of one that is taken is asked for.
func (p *PendingRoll) Decide(offer rules.OfferKey, taken bool) error {
	return p.change(func() {
		p.dice.Choices.Decided[offer], p.asking.next = taken, taken
		if taken {
			clear(p.waived)
		}
	})
}

// SetAmount replaces the damage or the healing of a strike.
func (p *PendingRoll) SetAmount(strike model.Strike, amount int) error {
	return p.change(func() { p.dice.Choices.Amounts[strike] = amount })
}

// Adjust changes what can still be changed of a Use or a Volley once its dice are rolled: Inputs, Modifier, NoMap and StayHidden.
func (p *PendingRoll) Adjust(to Use) error {
	if p.use == nil {
		return errors.New("only an action has inputs and a modifier")
	}
	return p.change(func() {
		p.keepCheck()
		p.use.Inputs, p.use.Modifier, p.use.NoMap, p.use.StayHidden = to.Inputs, to.Modifier, to.NoMap, to.StayHidden
	})
}

// keepCheck has a check with no target keep its dice when it gains or loses a number to beat, which makes it a strike on the actor.
func (p *PendingRoll) keepCheck() {
	check, rolled := lists.Find(p.state.Outcome().Rolls, func(roll model.Roll) bool { return roll.Key.Role == model.Check })
	if !rolled || len(p.use.Targets) > 0 {
		return
	}
	from, to := check.Key.Strike, model.Strike{}
	if from == to {
		to.Target = p.use.Actor
	}
	p.dice.Cup.Share(from, to)
	for key, call := range maps.Clone(p.dice.Calls.ByRoll) {
		if key.Strike == from {
			key.Strike = to
			p.dice.Calls.ByRoll[key] = call
		}
	}
	for key, taken := range maps.Clone(p.dice.Choices.Decided) {
		if key.Strike == from {
			key.Strike = to
			p.dice.Choices.Decided[key] = taken
		}
	}
}
