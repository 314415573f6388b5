package tablescreen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/table"
	"holoscreen/ui/window/parts"
)

// attempt is what the GM has set up in the panel. Nothing of it is in the campaign until it is applied.
type attempt struct {
	action   string
	targets  []model.ID
	inputs   parts.Answers
	modifier string
	// dice are those typed before the roll, and misread is why they would not do.
	dice    map[model.Role]string
	misread error
	// aims are the targets that the GM has given to single copies of a squad.
	aims map[model.ID]model.ID
	// toward is where on the map an area is aimed, and standing how things stood when its targets were picked.
	toward   *model.Point
	standing string
	noMap    bool

	// rolls is nil until the roll. The choices after it resolve again with the same dice.
	rolls *parts.RealDice
	// byHand is set once the GM has typed a die, and asking while the next roll is asked for all the same.
	byHand, asking bool
	// skipped are the roles whose boxes were passed over on the way to a later one.
	skipped []model.Role

	anyway   bool
	declared model.Grade
	decided  map[rules.OfferKey]bool
	amounts  map[model.Strike]string
	outcome  model.Outcome
	offers   []rules.Offer
}

// discard forgets the roll and all that was typed or chosen for it.
func (a *attempt) discard() {
	a.rolls, a.anyway, a.outcome, a.offers = nil, false, model.Outcome{}, nil
	a.declared, a.misread = model.Ungraded, nil
	a.dice, a.decided, a.amounts = map[model.Role]string{}, map[rules.OfferKey]bool{}, map[model.Strike]string{}
}

func (s *Screen) menu() []fight.Prospect {
	return s.menus.Get(s.Desk, string(s.actor), func() []fight.Prospect {
		c := s.Find(s.actor)
		if c == nil {
			return nil
		}
		return s.Fight().Menu(cmp.Or(s.Fight().Figure(s.actor), &rules.Figure{Character: c}))
	})
}

func (s *Screen) action() (rules.Action, bool) {
	menu := s.menu()
	if i := slices.IndexFunc(menu, func(p fight.Prospect) bool { return p.Action.Name == s.attempt.action }); i >= 0 {
		action := menu[i].Action
		if len(s.squad()) > 1 && action.MaxTargets > 0 { // the squad shares them out
			action.MaxTargets = rules.AnyNumber
		}
		return action, true
	}
	return rules.Action{}, false
}

func (s *Screen) setActor(id model.ID) {
	s.actor, s.filter, s.cursor = id, "", id
	s.choose(s.likelyAction())
}

// idle says why the actor, who is up, will probably pass the turn on. It is empty while they can attack.
func (s *Screen) idle() string {
	switch who := s.Fight().Figure(s.actor); {
	case s.likelyAction() != "" || who == nil || len(s.menu()) == 0:
		return ""
	case who.Side() == model.Neutral:
		return who.Name + " is neutral. Choose an action, or pass the turn"
	case s.Fight().Left(who) == 0:
		return "nothing is left of this turn"
	case who.Seat.Spent > 0 && !s.bySide():
		return "only time for something quick is left"
	default:
		return cmp.Or(s.firstAttack().Action.Barred, s.firstAttack().Barred)
	}
}

func (s *Screen) choose(name string) {
	s.attempt = attempt{action: name, inputs: parts.Answers{}, aims: map[model.ID]model.ID{}}
	s.attempt.discard()
	if action, _ := s.action(); action.MinTargets > 0 {
		s.aim()
	} else if action.MaxTargets > 0 { // a tick left from before must not make a plain check an opposed one
		s.selected, s.pinned = nil, false
	}
}

// aim makes the selection the targets, unless the dice are already rolled.
func (s *Screen) aim() {
	if s.Rolled() {
		return
	}
	action, _ := s.action()
	targets := slices.DeleteFunc(slices.Clone(s.selected), func(id model.ID) bool { return id == s.actor && !action.Friendly && s.attempt.toward == nil })
	s.attempt.targets = targets[max(0, len(targets)-action.MaxTargets):]
}

// use builds the command from what is typed, or says what cannot be read.
func (s *Screen) use() (table.Use, error) {
	a := &s.attempt
	action, _ := s.action()
	use := table.Use{Actor: s.actor, Action: a.action, Targets: slices.Clone(a.targets), Anyway: a.anyway, Declared: a.declared, NoMap: a.noMap}
	inputs, err := a.inputs.Values(action.Inputs)
	if err != nil {
		return use, err
	}
	use.Inputs = inputs
	if text := strings.TrimSpace(a.modifier); strings.Trim(text, "+-") != "" {
		if use.Modifier, err = strconv.Atoi(text); err != nil {
			return use, fmt.Errorf("the modifier must be a whole number, not %q", text)
		}
	}
	return use, nil
}

func (s *Screen) typedDice() (table.Dice, error) {
	a := &s.attempt
	dice := table.Dice{
		Cup:     a.rolls.Cup,
		Calls:   rules.Calls{ByRole: map[model.Role]rules.Call{}, ByRoll: a.rolls.Typed},
		Choices: rules.Choices{Decided: a.decided, Amounts: map[model.Strike]int{}},
	}
	for role, text := range a.dice {
		call, err := parts.Call(s.Desk, text)
		if dice.Calls.ByRole[role] = call; err != nil {
			return dice, err
		}
	}
	for strike, text := range a.amounts {
		amount, err := strconv.Atoi(cmp.Or(strings.TrimSpace(text), "0"))
		if err != nil {
			return dice, fmt.Errorf("an amount must be a whole number, not %q", text)
		}
		dice.Choices.Amounts[strike] = amount
	}
	return dice, nil
}

// assessment is all that can be said before the roll.
type assessment struct {
	fight.Prospect
	odds []rules.Odds
	// compared are the odds for each value of the action's compared input.
	compared []rules.Odds
	err      error
}

func (s *Screen) assess() assessment {
	if _, listed := s.action(); !listed {
		return assessment{}
	}
	use, unreadable := s.use()
	return s.assessment.Get(s.Desk, fmt.Sprint(use, unreadable, len(s.squad()), s.attempt.aims), func() assessment {
		if len(s.squad()) > 1 {
			return s.assessSquad(use, unreadable)
		}
		prospect, err := s.Consider(use)
		found := assessment{Prospect: prospect, err: cmp.Or(unreadable, err)}
		if found.err == nil && prospect.Incomplete == "" {
			result, err := s.Preview(table.Odds{Use: use})
			found.odds, found.err, found.compared = result.Odds, err, s.compare(use, prospect.Action)
		}
		return found
	})
}
