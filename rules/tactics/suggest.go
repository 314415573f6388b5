package tactics

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// Suggestion is what someone's tactics would do next: perhaps a walk, and then an action or their flight. With none of those, their turn is over.
type Suggestion struct {
	Who    model.ID
	Manner model.Manner
	// Doors are places on those to open before the walk along Route. Mover makes it: Who, or the vehicle that they steer.
	Mover model.ID
	Doors []model.Point
	Route rules.Route
	// Through are the places to give the table for it. OverTheFallen is set if it may end on one of those.
	Through       []model.Point
	OverTheFallen bool
	// Inputs are those that differ from the defaults. Toward is where an area is aimed on a map.
	Action  string
	Inputs  model.Values
	Targets []model.ID
	Toward  model.Point
	Flees   bool
	// Text says it all in a sentence or two, with the reason.
	Text string
}

// Walks reports whether there is anything to do on the map first.
func (s Suggestion) Walks() bool { return len(s.Doors) > 0 || len(s.Route.Stops) > 1 }

// Suggest says what the one who is up would do next or, where sides take turns and nobody is, who would activate. It changes neither the scene nor the set.
func Suggest(ctx context.Context, set *rules.Set, situation *rules.Situation) (Suggestion, error) {
	if !situation.Scene.Running() {
		return Suggestion{}, errors.New("no fight is running, so nobody has a turn to suggest a move for")
	}
	if active := situation.Active(); active != nil && active.Seat.Spent > 0 { // they have had the chance to close the opening distance
		situation = situation.Copy()
		situation.Scene.Staging.Distance = 0
	}
	plan, err := newPlan(ctx, set, situation, func(who *rules.Figure) bool {
		if situation.Scene.Turn != "" {
			return who.Seat.ID == situation.Scene.Turn
		}
		return who.Side() == situation.Scene.Side
	})
	if err != nil {
		return Suggestion{}, err
	}
	f := &fight.Fight{Situation: plan.Situation.Copy(), Rules: plan.Set, Dice: rules.Random{Rand: rand.New(rand.NewPCG(1, 1))}, Chooser: plan.Chooser()}
	notes := &noting{Direct: Direct{f}, who: f.Active()}
	// The same whims for all of someone's turns tend to keep them on one foe.
	whims := rand.NewPCG(1, uint64(f.Scene.Round))
	if notes.who != nil {
		whims.Seed(uint64(notes.who.Seat.Joined), 1)
	}
	notes.player = plan.NewPlayer(f, notes, rand.New(whims))
	notes.player.Seat(f.Order)
	if _, err := notes.player.TakeTurn(); err != nil && !errors.Is(err, errNoted) {
		return Suggestion{}, err
	}
	if notes.who == nil {
		return nobodyUp(f)
	}
	notes.Who, notes.Manner = notes.who.ID, MannerOf(&f.Scene, notes.who)
	notes.Text = notes.sentence()
	return notes.Suggestion, nil
}

// nobodyUp is the suggestion to pass play on, for a side that has nobody to activate.
func nobodyUp(f *fight.Fight) (Suggestion, error) {
	who, found := lists.Find(f.Combatants(), func(who *rules.Figure) bool { return who.Side() == f.Scene.Side })
	if !found {
		return Suggestion{}, errors.New("nobody can act. Pass the turn on")
	}
	return Suggestion{Who: who.ID, Manner: MannerOf(&f.Scene, who), Text: "Nobody on this side has anything more to do in this turn."}, nil
}

var errNoted = errors.New("the suggestion is complete")

// noting are the hands that note what is done, and stop at the first thing that takes dice.
type noting struct {
	Direct
	Suggestion
	player *Player
	who    *rules.Figure
	// deeds are in words, and why follows their name.
	deeds []string
	why   string
}

func (n *noting) Open(_ *rules.Figure, door model.Point) error {
	if len(n.Route.Stops) > 0 {
		return errNoted
	}
	deed := "opens the way"
	if ground, onMap := n.player.Situation.Ground.(board.Ground); onMap {
		switch mark, _ := board.Nearest(ground.Uncut, door, 1, model.Door); {
		case mark.Locked:
			deed = "gets through a locked door"
		case mark.Secret:
			deed = "opens a secret door"
		}
	}
	if n.Doors = append(n.Doors, door); !slices.Contains(n.deeds, deed) {
		n.deeds = append(n.deeds, deed)
	}
	return nil
}

func (n *noting) Go(journey fight.Journey, anyway bool) error {
	if len(n.Route.Stops) > 0 {
		return errNoted
	}
	if n.OverTheFallen = journey.OverTheFallen(); !n.replan(&journey) {
		return errNoted
	}
	deed := "moves "
	if journey.Mover != n.who {
		deed += journey.Mover.Name + " "
	}
	n.Mover, n.Route, n.deeds = journey.Mover.ID, journey.Route, append(n.deeds, deed+n.Rules.Scale().Say(journey.Distance))
	return n.Direct.Go(journey, anyway)
}

// replan makes a journey the one that the table will make of it, and reports whether there is any.
// The table fits each bend to the grid and finds its own way between them, which for a large token may come out longer.
func (n *noting) replan(journey *fight.Journey) bool {
	const mostBends = 10
	trip := n.Trip(journey.Mover, fight.Outlook{OverTheFallen: n.OverTheFallen})
	ways := [][]model.Point{journey.Stops[1:], {journey.End()}}
	for _, short := range slices.Backward(trip.Steps(journey.Route)[1:]) {
		ways = append(ways, []model.Point{short})
	}
	for _, through := range ways {
		if planned := trip.Plan(through...); len(through) <= mostBends && planned.Barred == "" && planned.End() != journey.Stops[0] {
			n.Through, *journey = through, planned
			return true
		}
	}
	return false
}

func (n *noting) Yield([]*rules.Figure, string) error {
	n.Flees, n.deeds, n.why = true, []string{"flees"}, "has had enough"
	return errNoted
}

func (n *noting) Try(attempt *rules.Attempt) (bool, error) {
	names := lists.Map(attempt.Targets, func(target *rules.Figure) string { return target.Name })
	why := n.player.reason(attempt)
	inputs, words := AsTyped(n.Fight, attempt)
	if done, err := n.Direct.Try(attempt); err != nil || !done {
		return false, err
	}
	n.who, n.why = attempt.Actor, why
	n.Action, n.Inputs, n.Toward = attempt.Action, inputs, attempt.Toward
	n.Targets = lists.Map(attempt.Targets, func(target *rules.Figure) model.ID { return target.ID })
	deed := "uses " + attempt.Action
	if len(words) > 0 {
		deed += " (" + strings.Join(words, ", ") + ")"
	}
	if len(names) > 0 {
		deed += " on " + match.And(names)
	}
	n.deeds = append(n.deeds, deed)
	return true, errNoted
}

// AsTyped is what a GM would type of an attempt's inputs, with those in words. It leaves out the defaults, which would overrule a map.
func AsTyped(f *fight.Fight, attempt *rules.Attempt) (inputs model.Values, words []string) {
	action, _ := lists.Find(f.Rules.Actions(f.Situation, attempt.Actor), func(a rules.Action) bool { return a.Name == attempt.Action })
	inputs = model.Values{}
	for _, field := range action.Inputs {
		value, given := attempt.Inputs[field.Key]
		if !given || (value == field.Default && !field.Compared) {
			continue
		}
		label, _, _ := strings.Cut(field.Label, " (") // the words go in brackets of their own
		if inputs[field.Key] = value; field.Kind == rules.SwitchField {
			words = append(words, label)
		} else {
			words = append(words, label+": "+field.Format(value))
		}
	}
	return inputs, words
}

func (n *noting) sentence() string {
	if len(n.deeds) == 0 {
		return n.who.Name + " has nothing more worth doing in this turn."
	}
	text := n.who.Name
	if n.why != "" {
		text += " " + n.why + ", and so"
	}
	goal := n.player.fighterOf(cmp.Or(n.Figure(n.Mover), n.who)).target
	if text += " " + match.And(n.deeds); n.Action == "" && !n.Flees && goal != nil {
		text += " toward " + goal.Name
	}
	return text + "."
}

// reason says why an attempt is made, in words to follow its actor's name. It may be empty.
func (p *Player) reason(attempt *rules.Attempt) string {
	switch {
	case p.step == nil:
		return ""
	case p.step.Why != "":
		return p.step.Why
	case attempt.Action == p.book.Move:
		return "is out of reach"
	case len(attempt.Targets) != 1:
		return ""
	case p.fighterOf(attempt.Actor).Targets == dangerousFoe:
		return "goes for the most dangerous"
	case p.fighterOf(attempt.Actor).Targets == hurtFoe && p.fighterOf(attempt.Targets[0]).strength <= badlyHurt:
		return "finishes off the hurt"
	default:
		return ""
	}
}
