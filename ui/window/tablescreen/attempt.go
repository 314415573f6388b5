package tablescreen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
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
	// declared is set once the GM has chosen a target or a place, and not only been offered one.
	declared bool
	// stayHidden keeps the attack from giving the actor away.
	stayHidden bool
	// suggested is set if the tactics filled all this in.
	suggested *suggestion

	// roll and die are nil until the roll. amounts are as typed over those of its outcome.
	roll    *table.PendingRoll
	die     *parts.DieBox
	amounts map[model.Strike]string
	// before is set if a player made the roll, and is what the panel held until then.
	before *setAside
}

// discard forgets the roll and all that was typed for it. A player's roll goes on waiting.
func (a *attempt) discard() {
	if a.before != nil {
		a.before.attempt.discard()
	} else if a.roll != nil {
		a.roll.Discard()
	}
	a.roll, a.die, a.misread, a.before = nil, nil, nil, nil
	a.dice, a.amounts = map[model.Role]string{}, nil
}

func (s *Screen) menu() []fight.Assessment {
	return s.menus.Get(s.desk, string(s.actor), func() []fight.Assessment {
		c := s.desk.Find(s.actor)
		if c == nil {
			return nil
		}
		return s.desk.Fight().Menu(cmp.Or(s.desk.Fight().Figure(s.actor), &rules.Figure{Character: c}))
	})
}

func (s *Screen) action() (rules.Action, bool) {
	chosen, listed := lists.Find(s.menu(), func(p fight.Assessment) bool { return p.Action.Name == s.attempt.action })
	if chosen.Action.MaxTargets > 0 && len(s.squad()) > 1 { // the squad shares them out
		chosen.Action.MaxTargets = rules.AnyNumber
	}
	return chosen.Action, listed
}

func (s *Screen) setActor(id model.ID) {
	s.actor, s.filter, s.cursor = id, "", id
	s.choose(s.likelyAction())
}

// idle says why the actor, who is up, will probably pass the turn on. It is empty while they can attack.
func (s *Screen) idle() string {
	switch who := s.desk.Fight().Figure(s.actor); {
	case s.likelyAction() != "" || who == nil || len(s.menu()) == 0:
		return ""
	case who.Side() == model.Neutral:
		return who.Name + " is neutral. Choose an action, or pass the turn"
	case s.desk.Fight().Left(who) == 0:
		return "nothing is left of this turn"
	case s.desk.Fight().HasVehicles() && s.desk.Fight().Decided():
		return "one side is out of the fight"
	case who.Seat.Spent > 0 && !s.bySide():
		return "only time for something quick is left"
	default:
		return cmp.Or(s.firstAttack().Action.Barred, s.firstAttack().Barred)
	}
}

func (s *Screen) choose(name string) {
	s.attempt.discard()
	s.attempt = attempt{action: name, inputs: parts.Answers{}, dice: map[model.Role]string{}, aims: map[model.ID]model.ID{}}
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
	s.attempt.misread = nil
	action, _ := s.action()
	targets := slices.DeleteFunc(slices.Clone(s.selected), func(id model.ID) bool { return id == s.actor && !action.Friendly && s.attempt.toward == nil })
	s.attempt.targets = targets[max(0, len(targets)-action.MaxTargets):]
}

// use builds the command from what is typed, or says what cannot be read.
func (s *Screen) use() (table.Use, error) {
	a := &s.attempt
	action, _ := s.action()
	use := table.Use{Actor: s.actor, Action: a.action, Targets: slices.Clone(a.targets), NoMap: a.noMap, StayHidden: a.stayHidden, Toward: *cmp.Or(a.toward, &model.Point{})}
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

// adjust passes on what the GM has changed in the panel since the roll, once it can be read.
func (s *Screen) adjust() {
	if use, err := s.use(); err == nil && s.Rolled() {
		s.desk.Check(s.attempt.roll.Adjust(use))
	}
}

func (s *Screen) setAmount(strike model.Strike, text string) {
	s.attempt.amounts[strike] = text
	if amount, err := parts.ParseAmount(text); err == nil {
		s.desk.Check(s.attempt.roll.SetAmount(strike, amount))
	}
}

// typingError says what is half typed, and so is not yet part of the roll.
func (s *Screen) typingError() error {
	for _, text := range s.attempt.amounts {
		if _, err := parts.ParseAmount(text); err != nil {
			return err
		}
	}
	_, err := s.use()
	return err
}

// assessment is all that can be said before the roll.
type assessment struct {
	fight.Assessment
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
	return s.assessment.Get(s.desk, fmt.Sprint(use, unreadable, len(s.squad()), s.attempt.aims), func() assessment {
		if len(s.squad()) > 1 {
			return s.assessSquad(use, unreadable)
		}
		prospect, err := s.desk.Table.Actions().Consider(use)
		found := assessment{Assessment: prospect, err: cmp.Or(unreadable, err)}
		if found.err == nil && prospect.Incomplete == "" {
			result, err := s.desk.Table.Preview(table.Odds{Use: use})
			found.odds, found.err, found.compared = result.Odds, err, s.compare(use, prospect.Action)
		}
		return found
	})
}

// likelyAction is the attack that the actor made last, or else their first. It is empty if they are up and can make none.
func (s *Screen) likelyAction() string {
	menu, f := s.menu(), s.desk.Fight()
	who, first := f.Figure(s.actor), s.firstAttack()
	if who != nil && f.IsUp(who) && who.Side() == model.Neutral {
		return ""
	}
	advised, aboard := s.advice()
	for _, likely := range []func(fight.Assessment) bool{
		func(p fight.Assessment) bool { return p.Action.Owed },
		func(p fight.Assessment) bool { return p.Action.Name == advised.Action },
		func(p fight.Assessment) bool {
			return p.Activates && who != nil && f.CanActivate(who) && len(s.squad()) < 2
		},
		func(p fight.Assessment) bool {
			return !aboard && p.Time > 0 && p.Action.Name == s.lastAttempts[s.actor].action
		},
		func(p fight.Assessment) bool {
			return !aboard && p.Time > 0 && p.Action.Group == first.Action.Group && first.Barred == ""
		},
	} {
		if i := slices.IndexFunc(menu, func(p fight.Assessment) bool { return likely(p) && p.Action.Barred == "" && p.Barred == "" }); i >= 0 {
			return menu[i].Action.Name
		}
	}
	if who != nil && f.IsUp(who) {
		return ""
	}
	return first.Action.Name
}

// firstAttack is the first action in the actor's list that is aimed at a foe.
func (s *Screen) firstAttack() fight.Assessment {
	first, _ := lists.Find(s.menu(), func(p fight.Assessment) bool { return p.Action.MinTargets > 0 && !p.Action.Friendly })
	return first
}

// sensibleTargets are all at whom an action would make sense, the likeliest first.
func (s *Screen) sensibleTargets(action rules.Action) []model.ID {
	rows := s.rows()
	side := model.Party
	if i := slices.IndexFunc(rows, func(who *rules.Figure) bool { return who.ID == s.actor }); i >= 0 {
		side = rows[i].Side()
	}
	rows = slices.DeleteFunc(rows, func(who *rules.Figure) bool {
		switch {
		case s.section(who) != inPlay || (side == model.Party && who.Kind != model.PC && s.unmet(who)):
			return true
		case action.Friendly:
			return who.ID == s.actor || who.Side() != side
		default: // with no scene, nobody has taken sides
			return who.Side() == side || (who.Side() == model.Neutral && !s.noScene()) || who.Concealed() || s.desk.Fight().Out(who)
		}
	})
	s.nearestFirst(rows)
	return lists.Map(s.advisedFirst(rows), func(who *rules.Figure) model.ID { return who.ID })
}

// likelyTargets is the actor's last target if still standing, or else the first who would make sense. A squad takes them all.
func (s *Screen) likelyTargets(action rules.Action) []model.ID {
	ids := s.sensibleTargets(action)
	if len(ids) == 0 || len(s.squad()) > 1 {
		return ids
	}
	at := max(0, slices.IndexFunc(ids, func(id model.ID) bool { return slices.Contains(s.lastAttempts[s.actor].targets, id) }))
	return ids[at : at+1]
}
