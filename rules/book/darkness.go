package book

import (
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

// The keys of the house rules for a shot at someone whom the dark hides: what it loses, and whether it is refused.
const (
	HouseDarkness     = "darkness"
	HouseBlindRefused = "darkness_refuses"
)

// SaberCells is how far a lightsaber glows.
const SaberCells = 2

// Optics are those of someone who may hold a lightsaber, and whose species is named in a text.
func Optics(c *model.Character, holdsSaber bool, species string) rules.Optics {
	optics := rules.Optics{NeedsNoLight: match.Contains(species, "Miraluka")}
	if holdsSaber {
		optics.Glow = model.Light{Radius: SaberCells, Colour: c.BladeColour()}
	}
	return optics
}

// Darkness is what a shot suffers whose target is in the dark. The zero Darkness is for an action that needs no light.
type Darkness struct {
	Penalty int
	Refused bool
}

// Darkness is as the house rules have it.
func (h *House) Darkness() Darkness { return h.darkness }

// readDarkness takes the penalty with either sign.
func (h *House) readDarkness() Darkness {
	return Darkness{Penalty: max(h.Int(HouseDarkness), -h.Int(HouseDarkness)), Refused: h.On(HouseBlindRefused)}
}

const keyDarkness = "darkness"

func darknessTerm(amount int) model.Term {
	return model.Term{Source: "Darkness", Amount: amount, House: true}
}

// shootBlind bars or penalises the shots at those whom the actor cannot see for the dark.
func (s *Site) shootBlind(darkness Darkness) {
	if !s.situation.Scene.Dark {
		return
	}
	actor := s.attempt.Actor
	unseen := slices.DeleteFunc(slices.Clone(s.Targets), func(target *rules.Figure) bool { return !s.InTheDark(s.situation, actor, target) })
	switch {
	case len(unseen) == 0:
	case darkness.Refused:
		s.Bar("%s cannot see %s in the dark (a house rule)", actor.Name, unseen[0].Name)
	case len(unseen) == len(s.attempt.Targets):
		s.Modifier = append(s.Modifier, darknessTerm(-darkness.Penalty))
		s.Note("Unseen in the dark: %s", TrueSigned(-darkness.Penalty))
	default:
		for _, target := range unseen {
			s.FillFor(target, keyDarkness, model.Number(-darkness.Penalty))
			s.Note("%s is unseen in the dark: %s", target.Name, TrueSigned(-darkness.Penalty))
		}
	}
}

// DarknessFor is what a roll to hit loses against one of several targets, of whom others are lit. It has one term or none.
func DarknessFor(a *rules.Attempt, target *rules.Figure) model.Total {
	if amount := a.ByTarget[target.ID].Int(keyDarkness); amount != 0 {
		return model.Total{darknessTerm(amount)}
	}
	return nil
}
