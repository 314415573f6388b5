package table

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/rules/narrate"
)

// Poll gathers the dice of several players at once from their phones, as for initiative. Nobody waits for another.
type Poll struct {
	// parts have each player roll the whole command, of which only their own dice and choices count.
	parts  []*PendingRoll
	throws map[model.ID]map[throwKey]rules.Throw
}

// throwKey finds a roll again when the GM has changed who else rolls, or against what.
type throwKey struct {
	role         model.Role
	label        string
	attempt, die int
	dice         dice.Expr
}

func throwKeyOf(r rules.Request) throwKey {
	return throwKey{r.Key.Role, r.Label, r.Key.Attempt, r.Die, r.Dice}
}

// Poll asks, of those listed, each who is on a phone for their dice in a command. The players see the title.
// Nobody is asked for a secret check.
func (t *Table) Poll(title string, command Command, ids []model.ID) (*Poll, error) {
	poll := &Poll{throws: map[model.ID]map[throwKey]rules.Throw{}}
	check, _ := command.(GroupCheck)
	for _, id := range ids {
		if check.Secret || !t.OnPhone(id) {
			continue
		}
		poll.throws[id] = map[throwKey]rules.Throw{}
		part := &PendingRoll{scene: t.Scenes().Open(), only: id, title: title}
		if err := t.begin(part, recorded{command, id, poll.throws[id]}); err != nil {
			poll.Close()
			return nil, err
		}
		poll.parts = append(poll.parts, part)
	}
	return poll, nil
}

// Answer says what a character has rolled so far, and whether their phone is still being asked.
func (p *Poll) Answer(id model.ID) (rolled []string, asked bool) {
	for _, part := range p.parts {
		if part.only != id {
			continue
		}
		for _, roll := range part.state.Outcome().Rolls {
			if roll.Key.Owner == id && roll.Dice != "" {
				rolled = append(rolled, narrate.Sum(roll))
			}
		}
		asked = part.Pending() && len(part.Asked()) > 0
	}
	return rolled, asked
}

// With returns a command that has the players' dice and choices, except where it brings typed dice of its own.
func (p *Poll) With(command Command) Command { return answered{command, p} }

// Close takes the question off the phones.
func (p *Poll) Close() {
	for _, part := range p.parts {
		part.Discard()
	}
}

// recorded keeps one character's dice as a command throws them.
type recorded struct {
	Command
	owner  model.ID
	throws map[throwKey]rules.Throw
}

func (c recorded) apply(d *draft) error {
	source := d.dice
	d.dice = sourceFunc(func(request rules.Request) (rules.Throw, error) {
		throw, err := source.Throw(request)
		if err == nil && request.Key.Owner == c.owner {
			c.throws[throwKeyOf(request)] = throw
		}
		return throw, err
	})
	return c.Command.apply(d)
}

type sourceFunc func(rules.Request) (rules.Throw, error)

func (f sourceFunc) Throw(request rules.Request) (rules.Throw, error) { return f(request) }

type answered struct {
	Command
	poll *Poll
}

func (c answered) apply(d *draft) error {
	rest := d.dice
	d.dice = sourceFunc(func(request rules.Request) (rules.Throw, error) {
		if throw, made := c.poll.throws[request.Key.Owner][throwKeyOf(request)]; made {
			return throw, nil
		}
		return rest.Throw(request)
	})
	d.chooser = pollChooser{d.chooser, c.poll}
	return c.Command.apply(d)
}

type pollChooser struct {
	rules.Chooser
	poll *Poll
}

func (c pollChooser) Takes(offer rules.Offer) bool {
	at := slices.IndexFunc(c.poll.parts, func(part *PendingRoll) bool { return part.only == offer.Key.Owner })
	if at < 0 {
		return c.Chooser.Takes(offer)
	}
	for key, taken := range c.poll.parts[at].dice.Choices.Decided {
		if key.Name == offer.Key.Name && key.Attempt == offer.Key.Attempt {
			return taken
		}
	}
	return c.Chooser.Takes(offer)
}
