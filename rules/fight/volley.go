package fight

import (
	"cmp"
	"errors"

	"holoscreen/model"
	"holoscreen/rules"
)

// StepsPerAttempt is more strikes than one attempt makes.
const StepsPerAttempt = 10_000

// Squad lists who, and then the copies that can act together with them now.
func (f *Fight) Squad(who *rules.Figure) []*rules.Figure {
	squad := []*rules.Figure{who}
	if !who.Seated() || who.Seat.Group == "" {
		return squad
	}
	for _, other := range f.Combatants() {
		if other != who && other.Seat.Group == who.Seat.Group && other.Side() == who.Side() && f.Turns().canActWith(other, who) && f.canAct(other) {
			squad = append(squad, other)
		}
	}
	return squad
}

// Volley has a squad make one attempt each, with use. In the turn of one of them, all take their turns at once,
// and passing the turn passes them all. Where sides take turns, each rolls to activate first, and a turnover stops the rest.
// One who cannot is passed over, unless none can, and so is a target who drops. between holds the dice for what is not an attempt.
func (f *Fight) Volley(attempts []rules.Attempt, between rules.Source, use func(rules.Attempt) error) error {
	if f.Rules.Plan(f.Situation, &attempts[0]).Activates {
		return errors.New("name what they do once activated: each rolls to activate first")
	}
	defer func() { f.FirstStep = 0 }()
	inTurn, made := f.IsUp(attempts[0].Actor) || f.CanActivate(attempts[0].Actor), 0
	typed := f.Dice
	var refused error
	standing := map[*rules.Figure]bool{}
	for _, attempt := range attempts {
		for _, target := range attempt.Targets {
			standing[target] = !f.Out(target)
		}
	}
	for i, attempt := range attempts {
		f.FirstStep = i * StepsPerAttempt
		if len(attempt.Targets) > 0 && standing[attempt.Targets[0]] && f.Out(attempt.Targets[0]) {
			attempt.Targets = f.nextTarget(attempts, i)
			if attempt.Targets == nil {
				f.Say(attempt.Actor, model.PlayEntry, "has no target left")
				continue
			}
		}
		if inTurn && !f.IsUp(attempt.Actor) {
			f.Dice = between
			rolled, err := f.Turns().bringUp(attempt.Actor)
			f.Dice = typed
			if err != nil {
				return err
			}
			if !f.IsUp(attempt.Actor) {
				continue
			}
			if rolled {
				made++ // the activation stands, whatever it won
			}
		}
		switch err := use(attempt); {
		case errors.As(err, new(rules.Refusal)):
			refused = cmp.Or(refused, err)
			f.Say(attempt.Actor, model.PlayEntry, "does not join in: "+err.Error())
		case err != nil:
			return err
		default:
			made++
		}
	}
	if made == 0 {
		return refused
	}
	return nil
}

// nextTarget returns the first of a volley's targets after that of one attempt who is still standing, or nil.
func (f *Fight) nextTarget(attempts []rules.Attempt, from int) []*rules.Figure {
	for i := range attempts {
		if targets := attempts[(from+i)%len(attempts)].Targets; len(targets) > 0 && !f.Out(targets[0]) {
			return targets
		}
	}
	return nil
}
