package fight

import (
	"errors"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// TurnOrder decides whose turn it is: each combatant's in order of initiative, or each side's.
type TurnOrder interface {
	// HasInitiative reports whether each combatant has a place of their own, which can be held, moved and rolled again.
	HasInitiative() bool
	// InOrder lists the combatants in their order of play, and then those who are idle.
	InOrder() []*rules.Figure
	// RollsWith reports whether two combatants share one roll to start the fight.
	RollsWith(a, b *rules.Figure) bool
	// UpNext returns who will act after this turn as things stand, or nil if that is not settled.
	UpNext() *rules.Figure
	// JumpTo gives who a whole turn at once, with nothing logged and no effect counted down.
	JumpTo(who *rules.Figure)

	// start settles the order and begins round 1. typed holds the real dice, by character.
	start(typed map[model.ID]rules.Call) error
	// next ends the current turn or, with all, those of everyone who is up.
	next(all bool) error
	// join finds a place in a running fight for one who has just been put last.
	join(who *rules.Figure, call rules.Call) error
	setTurn(who *rules.Figure) error
	setLeft(who *rules.Figure, left int)
	// whyNotUp explains to the GM that it is not who's turn.
	whyNotUp(who *rules.Figure) string
	// acted is called after each attempt.
	acted(who *rules.Figure)
	// canActWith reports whether who still has a turn to take together with leader.
	canActWith(who, leader *rules.Figure) bool
	// bringUp begins who's turn alongside those who are already up, if it can. It reports whether that took a roll.
	bringUp(who *rules.Figure) (rolled bool, err error)
	// dropUnknown removes those whom the players do not know of, and passes on any turn that only they could take.
	dropUnknown()
}

// Turns returns the rule set's turn order.
func (f *Fight) Turns() TurnOrder {
	if f.about().BySide {
		return bySide{f}
	}
	return byInitiative{f}
}

// Start rolls initiative and begins round 1. typed holds the real dice, by character.
// The surprised side, if one is named, loses its turns in that round. Those whose seats are Idle stay out of it.
func (f *Fight) Start(typed map[model.ID]rules.Call, surprised model.Side) error {
	if surprised != "" && len(f.OnSide(surprised)) == 0 {
		return fmt.Errorf("nobody in %s is on the side %q", f.Scene.Name, surprised)
	}
	f.Scene.Turn, f.Scene.Ended, f.Scene.Gains, f.Scene.Victory = "", false, nil, nil
	f.Scene.Lineup, f.Scene.Trail = f.Lineup(), nil
	f.Scene.Round, f.Scene.Sides, f.Scene.Side, f.Scene.Turnover = 1, nil, "", false
	combatants := f.Fighters()
	for _, who := range combatants {
		who.Seat.Beaten = who.Seat.Beaten && f.Out(who)
	}
	err := f.Resolve(model.Entry{Kind: model.StoryEntry, Subject: f.Scene.Name, Fight: f.Scene.Name, Text: f.startText(surprised), Private: f.withoutParty()}, func(r *rules.Resolution) {
		for _, who := range combatants {
			anchorWaitingEffects(r, who)
			if who.Side() == surprised && who.Seat.Due == 0 {
				effect := model.Effect{Name: rules.Surprised, Bars: model.FromTurns, Ends: model.AtTurnEnd, Turns: 1, Anchor: who.Seat.ID}
				// Put would tell of each in the log.
				r.Rework(who, func(effects []model.Effect) []model.Effect {
					return append(slices.DeleteFunc(effects, effect.Is), effect)
				})
			}
		}
	})
	if err != nil {
		return err
	}
	for _, who := range f.Order {
		resetTurn(&who.Seat)
	}
	return f.Turns().start(typed)
}

// Surprised is the side that the GM has prepared to be surprised, if anyone is on it.
func (f *Fight) Surprised() model.Side {
	if side := f.Scene.Surprises(); side != "" && len(f.OnSide(side)) > 0 {
		return side
	}
	return ""
}

// Fighters returns the combatants who are not idle, in turn order.
func (f *Fight) Fighters() []*rules.Figure {
	return slices.DeleteFunc(f.Combatants(), func(who *rules.Figure) bool { return who.Seat.Idle })
}

// Idlers returns those who are in the scene, but not in its running fight.
func (f *Fight) Idlers() []*rules.Figure {
	return slices.DeleteFunc(f.Combatants(), func(who *rules.Figure) bool { return !who.Seat.Idle })
}

func resetTurn(seat *model.Combatant) {
	seat.Holding, seat.Began, seat.Spent, seat.Borrowed = 0, 0, 0, 0
	seat.Activation, seat.Won, seat.Along, seat.Stride = model.Waiting, 0, 0, model.Stride{}
}

// anchorWaitingEffects starts the count of the effects that were put on outside a fight.
func anchorWaitingEffects(r *rules.Resolution, who *rules.Figure) {
	for i, effect := range who.Effects {
		if effect.Timed() && effect.Anchor == "" {
			waiting := &r.Edit(who).Effects[i]
			waiting.Anchor = who.Seat.ID
			if effect.Ends == model.AtTurnStart { // the bearer's first turn begins its first round
				waiting.Turns++
			}
		}
	}
}

func (f *Fight) mustBeRunning() error {
	switch {
	case f.Scene.ID == "":
		return errors.New("no fight is open")
	case !f.Scene.Running():
		return fmt.Errorf("%s has not started", f.Scene.Name)
	default:
		return nil
	}
}

// Next ends the current turn and begins the next one.
func (f *Fight) Next() error { return f.endTurn(false) }

// NextAll is Next, but where sides take turns it ends the activations of all who are acting.
func (f *Fight) NextAll() error { return f.endTurn(true) }

func (f *Fight) endTurn(all bool) error {
	if err := f.mustBeRunning(); err != nil {
		return err
	}
	f.Scene.Trail = nil
	for i := 0; i < len(f.Order) && (f.logging() || f.Ground != nil); i++ { // a simulation without a ground carries nobody
		if carry := &f.Order[i].Seat.Stride.Carry; carry.Action != "" {
			*carry = model.Carry{}
		}
	}
	return f.Turns().next(all)
}

// IsUp reports whether who is taking a turn. Several can be, after one activation for a group.
func (f *Fight) IsUp(who *rules.Figure) bool {
	return who.Seated() && (who.Seat.ID == f.Scene.Turn || who.Seat.Activation == model.Acting)
}

// Left is how much of who's turn is not yet spent.
func (f *Fight) Left(who *rules.Figure) int {
	if about := f.about(); !about.BySide {
		return max(0, about.Budget-who.Seat.Spent)
	}
	return max(0, who.Seat.Won-who.Seat.Spent)
}

// Active is the Situation's, but looks first where the turn was last given.
func (f *Fight) Active() *rules.Figure {
	if at := f.activeAt(); at >= 0 {
		return f.Order[at]
	}
	return nil
}

func (f *Fight) activeAt() int {
	if f.given < len(f.Order) && f.Order[f.given].Seat.ID.Is(f.Scene.Turn) {
		return f.given
	}
	return slices.IndexFunc(f.Order, func(who *rules.Figure) bool { return who.Seat.ID.Is(f.Scene.Turn) })
}

// AsSeen returns the fight as the players think it stands: without those whom they do not know of, and with those who are
// out of sight as able to act as they last were. While someone unknown is up, the turn is already with whoever follows.
func (f *Fight) AsSeen() *Fight {
	seen := &Fight{Situation: f.Copy(), Rules: f.Rules, aboutRules: f.aboutRules}
	for i, who := range seen.Order {
		if glimpse := who.Seat.LastSeen; glimpse != nil {
			seen.Order[i] = &rules.Figure{Character: asGlimpsed(who.Character, glimpse), Seat: who.Seat}
			seen.Order[i].Seat.Side = glimpse.Side
		}
	}
	seen.Turns().dropUnknown()
	return seen
}

func asGlimpsed(c *model.Character, glimpse *model.Glimpse) *model.Character {
	c = c.Fresh()
	c.Aboard = glimpse.Aboard
	switch {
	case glimpse.Out:
		c.Effects = []model.Effect{{Bars: model.FromFight}}
	case glimpse.Barred:
		c.Effects = []model.Effect{{Bars: model.FromTurns}}
	}
	return c
}
