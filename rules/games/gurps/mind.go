package gurps

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	inputSustain = "sustain"
	// keySuggestion is the key of one modifier for each lasting suggestion. Its amount is the maker's margin.
	keySuggestion  = "suggestion"
	suggestionStep = 5
)

// suggestions lists those that have been implanted, oldest first. One that the GM put on by hand has no margin.
func (p profile) suggestions() []model.Modifier {
	switch effect := p.effect(implanted); {
	case effect == nil:
		return nil
	case len(effect.Modifiers) == 0:
		return []model.Modifier{{Key: keySuggestion}}
	default:
		return effect.Modifiers
	}
}

func (a attempt) addSuggestionPenalty(d *demand) {
	for _, target := range a.Targets {
		d.Cost.modify("Implanted suggestions", -suggestionStep*len(a.Of(target).suggestions()))
	}
}

var suggestion = script{demand: attempt.addSuggestionPenalty}

var lastingSuggestion = script{
	demand: attempt.addSuggestionPenalty,
	effect: func(u use) {
		all := append(slices.Clone(u.Of(u.target).suggestions()), model.Modifier{Key: keySuggestion, Amount: u.ownMargin})
		u.r.Put(u.target, model.Effect{Name: implanted, Modifiers: all})
	},
}

var eraseSuggestion = script{
	graded: true,
	demand: func(a attempt, d *demand) {
		for _, target := range a.Targets {
			d.Bar(book.If(!target.Has(implanted), target.Name+" has no lasting suggestion"))
		}
	},
	effect: func(u use) {
		all := u.Of(u.target).suggestions()
		if len(all) == 0 {
			return
		}
		older, newest := all[:len(all)-1], all[len(all)-1]
		u.r.Compare(u.margin, "maker's margin", newest.Amount)
		switch {
		case u.margin <= newest.Amount:
			u.r.Verdict(model.Failed, "Too deep to erase")
		case len(older) == 0:
			u.r.Clear(u.target, implanted)
		default:
			u.r.Put(u.target, model.Effect{Name: implanted, Modifiers: older})
		}
	},
}

var confuse = script{
	inputs: func(profile) []rules.Field { return []rules.Field{book.Switch(inputSustain, "Keep it up")} },
	demand: func(a attempt, d *demand) {
		d.Cost.modify("Further targets", -a.furtherTargets())
	},
	effect: func(u use) {
		if u.Of(u.target).state(fury) != nil {
			u.r.Verdict(model.Failed, "Too furious to be stunned")
			return
		}
		stun := model.Effect{Name: stunned, About: u.source.ID, Ends: model.AtTurnEnd, Turns: u.margin, Anchor: u.target.Seat.ID}
		sustained := u.Inputs.On(inputSustain) && u.source == u.Actor && u.fighting()
		if sustained {
			stun = model.Effect{Name: stunned, About: u.source.ID, Ends: model.WithFight}
		}
		u.r.Put(u.target, stun)
		if sustained {
			u.r.Put(u.source, model.Effect{Name: confusing, About: u.target.ID, Ends: model.WithFight})
		}
		u.dropIfHelpless(u.r, u.target)
	},
}

func (p profile) thoughtRange() string { return fmt.Sprintf("up to %d km", p.forceUse*kmPerLevel) }

var telepathy = script{facts: profile.thoughtRange}

var sleep = script{
	effect: func(u use) {
		u.r.Put(u.target, model.Effect{Name: asleep, Ends: model.WithTime})
		u.dropIfHelpless(u.r, u.target)
	},
}
