package book

import (
	"fmt"
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Site is an attempt on the ground, and the survey of it so far.
type Site struct {
	rules.Survey
	rules.Ground
	// Targets are the attempt's that can be measured: not the actor, and only if both are placed.
	Targets []*rules.Figure

	scale     *rules.Scale
	situation *rules.Situation
	attempt   *rules.Attempt
	// spare are maps to use again, and used is how many of them are taken.
	spare    []model.Values
	used     int
	byTarget map[model.ID]model.Values
}

// newSite starts an empty survey. In a simulation it takes the place of the last.
func newSite(scale *rules.Scale, situation *rules.Situation, attempt *rules.Attempt) *Site {
	ground := situation.Ground
	site := siteIn(situation.Scratch)
	terms := site.Modifier[:0]
	site.Survey, site.Ground, site.Targets, site.used = rules.Survey{}, ground, site.Targets[:0], 0
	site.Modifier, site.scale, site.situation, site.attempt = terms, scale, situation, attempt
	for _, target := range attempt.Targets {
		if !target.ID.Is(attempt.Actor.ID) && ground.Placed(attempt.Actor) && ground.Placed(target) {
			site.Targets = append(site.Targets, target)
		}
	}
	return site
}

// siteIn returns the site that a simulation uses again, or a new one if scratch is nil.
func siteIn(scratch *rules.Scratch) *Site {
	if scratch == nil {
		return new(Site)
	}
	site, made := scratch.Site.(*Site)
	if !made {
		site = new(Site)
		scratch.Site = site
	}
	return site
}

func (s *Site) quiet() bool { return s.situation.Scratch != nil }

// blank returns an empty map.
func (s *Site) blank() model.Values {
	if s.used++; s.used > len(s.spare) {
		s.spare = append(s.spare, model.Values{})
	}
	clear(s.spare[s.used-1])
	return s.spare[s.used-1]
}

// Away is a target's distance from the actor, to the nearest unit.
func (s *Site) Away(target *rules.Figure) int {
	return int(math.Round(s.Distance(s.attempt.Actor, target)))
}

// Furthest is the distance of the furthest target, or 0.
func (s *Site) Furthest() (furthest int) {
	for _, target := range s.Targets {
		furthest = max(furthest, s.Away(target))
	}
	return furthest
}

// Length writes a distance with its unit.
func (s *Site) Length(distance int) string {
	if s.quiet() {
		return ""
	}
	return s.scale.Say(float64(distance))
}

// Note adds a fact.
func (s *Site) Note(format string, args ...any) {
	if !s.quiet() {
		s.Facts = append(s.Facts, fmt.Sprintf(format, args...))
	}
}

// Bar forbids the attempt, unless there is a reason already.
func (s *Site) Bar(format string, args ...any) {
	switch {
	case s.Barred != "":
	case s.quiet():
		s.Barred = format
	default:
		s.Barred = fmt.Sprintf(format, args...)
	}
}

// Fill settles one of the action's inputs.
func (s *Site) Fill(key string, value model.Value) {
	if s.Inputs == nil {
		s.Inputs = s.blank()
	}
	s.Inputs[key] = value
}

// FillFor settles an input for one target alone.
func (s *Site) FillFor(target *rules.Figure, key string, value model.Value) {
	if s.ByTarget == nil {
		if clear(s.byTarget); s.byTarget == nil {
			s.byTarget = map[model.ID]model.Values{}
		}
		s.ByTarget = s.byTarget
	}
	own := s.ByTarget[target.ID]
	if own == nil {
		own = s.blank()
		s.ByTarget[target.ID] = own
	}
	own[key] = value
}

// reach bars an attempt that cannot get to a target, and notes how far off a lone one is.
func (s *Site) reach(aim rules.Aim) {
	actor := s.attempt.Actor
	for _, target := range s.Targets {
		away := s.Away(target)
		switch {
		case aim.Touch && !s.Adjacent(actor, target):
			s.Bar("%s is not adjacent to %s", target.Name, actor.Name)
		case !aim.Reaches(float64(away)):
			s.Bar("%s is %s away, and %s reaches %g", target.Name, s.Length(away), s.attempt.Action, aim.Range+aim.Radius)
		}
		if len(s.Targets) == 1 && !aim.Touch && !s.quiet() {
			s.Note("%s away", s.Length(away))
		}
	}
}

// See bars an attempt on a target who is wholly behind a wall.
func (s *Site) See() {
	for _, target := range s.Targets {
		if s.Sight(s.attempt.Actor, target) == rules.Blocked {
			s.Bar("%s has no line of sight to %s", s.attempt.Actor.Name, target.Name)
		}
	}
}

// penalizeCover takes a house rule's number off the shots at those who are partly behind a wall.
func (s *Site) penalizeCover(amount int) {
	switch covered := s.countCovered(); {
	case covered == 0:
	case covered < len(s.attempt.Targets):
		s.PenalizeEachCover(amount)
	default:
		if s.Modifier = append(s.Modifier, model.Term{Source: "Cover", Amount: amount, House: true}); !s.quiet() {
			s.Note("Cover: %s%s", TrueSigned(amount), s.Sheltered(s.Targets[0]))
		}
	}
}

// Sheltered is the end of a fact about a target's cover, such as ", behind a low wall". It may be empty.
func (s *Site) Sheltered(target *rules.Figure) string {
	if s.quiet() {
		return ""
	}
	shelter := s.Shelter(s.attempt.Actor, target)
	return If(shelter != "", ", "+shelter)
}

// PenalizeEachCover is penalizeCover for an action whose check is not the roll to hit.
func (s *Site) PenalizeEachCover(amount int) {
	for _, target := range s.Targets {
		if amount == 0 || !s.covered(target) {
			continue
		}
		if s.FillFor(target, keyCover, model.Number(amount)); !s.quiet() {
			s.Note("Cover for %s: %s%s", target.Name, TrueSigned(amount), s.Sheltered(target))
		}
	}
}

const keyCover = "cover"

// WithCover adds to a roll to hit what the map has found for that target alone.
func WithCover(total model.Total, a *rules.Attempt, target *rules.Figure) model.Total {
	total = append(slices.Clip(total), DarknessFor(a, target)...)
	if amount := a.ByTarget[target.ID].Int(keyCover); amount != 0 {
		return append(slices.Clip(total), model.Term{Source: "Cover", Amount: amount, House: true})
	}
	return total
}

func (s *Site) covered(target *rules.Figure) bool {
	return s.Sight(s.attempt.Actor, target) == rules.Covered
}

func (s *Site) countCovered() (count int) {
	for _, target := range s.Targets {
		if s.covered(target) {
			count++
		}
	}
	return count
}

// Beside returns the other combatants who touch f and are wanted.
func (s *Site) Beside(f *rules.Figure, wanted func(other *rules.Figure) bool) (beside []*rules.Figure) {
	for _, other := range s.situation.Order {
		if other != f && s.Adjacent(f, other) && other.ID != f.ID && wanted(other) {
			beside = append(beside, other)
		}
	}
	return beside
}
