package fight

import (
	"cmp"
	"errors"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// stepsPerAttempt is more strikes than one attempt makes.
const stepsPerAttempt = 10_000

// Squad lists who, and then the copies that can act together with them now.
func (f *Fight) Squad(who *rules.Figure) []*rules.Figure {
	squad := []*rules.Figure{who}
	if !who.Seated() || who.Seat.Group == "" {
		return squad
	}
	inTurn := f.Encounter.Side == "" && f.IsUp(who)
	for _, other := range f.Combatants() {
		seat := &other.Seat
		spent := seat.Activation == model.Acted || (inTurn && !f.IsUp(other) && (seat.Began == f.Encounter.Round || seat.Holding != 0))
		if other != who && seat.Group == who.Seat.Group && other.Side() == who.Side() && !spent && f.canAct(other) {
			squad = append(squad, other)
		}
	}
	return squad
}

// Volley has a squad make one attempt each, with use. In the turn of one of them, all take their turns at once,
// and passing the turn passes them all. Where sides take turns, each rolls to activate first, and a turnover stops the rest.
// One who cannot is passed over, unless none can, and so is a target who drops. between holds the dice for what is not an attempt.
func (f *Fight) Volley(attempts []rules.Attempt, between rules.Source, use func(rules.Attempt) error) error {
	if f.Rules.Plan(f.Scene, attempts[0]).Activates {
		return errors.New("name what they do once activated: each rolls to activate first")
	}
	defer func() { f.FirstStep = 0 }()
	inTurn, made := f.IsUp(attempts[0].Actor) || f.CanActivate(attempts[0].Actor), 0
	var refused error
	standing := map[*rules.Figure]bool{}
	for _, attempt := range attempts {
		for _, target := range attempt.Targets {
			standing[target] = !f.Out(target)
		}
	}
	for i, attempt := range attempts {
		f.FirstStep = i * stepsPerAttempt
		if len(attempt.Targets) > 0 && standing[attempt.Targets[0]] && f.Out(attempt.Targets[0]) {
			if attempt.Targets = f.nextTarget(attempts, i); attempt.Targets == nil {
				f.Say(attempt.Actor, model.PlayEntry, "has no target left")
				continue
			}
		}
		if inTurn && !f.IsUp(attempt.Actor) {
			if err := f.bringUp(attempt.Actor, between); err != nil {
				return err
			}
			if !f.IsUp(attempt.Actor) {
				continue
			}
			if f.Encounter.Side != "" {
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

// bringUp begins who's turn alongside those who are already up, if it can.
func (f *Fight) bringUp(who *rules.Figure, dice rules.Source) error {
	typed := f.Dice
	f.Dice = dice
	defer func() { f.Dice = typed }()
	if f.Encounter.Side == "" {
		who.Seat.Along, who.Seat.Activation = f.Encounter.Round, model.Acting
		return f.openPlace(who)
	}
	if f.Encounter.Turnover || !slices.Contains(f.Waiting(), who) {
		return nil
	}
	plain := func(action rules.Action) rules.Attempt {
		return rules.Attempt{Actor: who, Action: action.Name, Inputs: rules.WithDefaults(action.Inputs, nil)}
	}
	for _, prospect := range f.Menu(who) {
		if prospect.Action.Owed && prospect.Time == 0 && prospect.Action.Barred == "" { // such as morale
			if err := f.Use(plain(prospect.Action), false); err != nil {
				return err
			}
		}
	}
	for _, prospect := range f.Menu(who) {
		if prospect.Activates && prospect.Action.Barred == "" {
			attempt := plain(prospect.Action)
			err := f.Resolve(About(who, model.PlayEntry, prospect.Action.Verb), func(r *rules.Resolution) { f.Rules.Resolve(r, attempt) })
			if f.Active() == nil {
				f.turnToActing()
			}
			return err
		}
	}
	return nil
}

// dismissSquad ends the turns of the copies who were up along with another, where turns belong to combatants.
func (f *Fight) dismissSquad() {
	for _, who := range f.Order {
		who.Seat.Activation = model.Waiting
	}
}

// NextAll is Next, but where sides take turns it ends the activations of all who are acting.
func (f *Fight) NextAll() error {
	for _, who := range f.Order {
		if f.Encounter.Side != "" && who.Seat.Activation == model.Acting && who != f.Active() {
			finishActivation(&who.Seat)
		}
	}
	return f.Next()
}
