package narrate

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

const maxFacesShown = 30

// Faces lists the dice of a roll as they fell, with those dropped in brackets. Typed dice show their sum.
func Faces(roll model.Roll) string {
	if len(roll.Faces) == 0 || len(roll.Faces) > maxFacesShown {
		return strconv.Itoa(roll.Sum)
	}
	faces := make([]string, len(roll.Faces))
	for i, face := range roll.Faces {
		faces[i] = strconv.Itoa(face.Value)
		if face.Dropped {
			faces[i] = "(" + faces[i] + ")"
		}
	}
	return strings.Join(faces, " · ")
}

// Sum tells a roll in brief: "Attack 12 + 5 = 17".
func Sum(roll model.Roll) string {
	switch bonus := roll.Total - roll.Sum; {
	case roll.Label == "":
		return Faces(roll)
	case roll.Pool && len(roll.Need) == 0:
		return roll.Label + " " + Faces(roll)
	case roll.Pool:
		return fmt.Sprintf("%s %s on %d+", roll.Label, Faces(roll), roll.Need.Value())
	case len(roll.Need) > 0:
		return fmt.Sprintf("%s %d vs %d", roll.Label, roll.Total, roll.Need.Value())
	case bonus > 0:
		return fmt.Sprintf("%s %d + %d = %d", roll.Label, roll.Sum, bonus, roll.Total)
	case bonus < 0:
		return fmt.Sprintf("%s %d − %d = %d", roll.Label, roll.Sum, -bonus, roll.Total)
	default:
		return fmt.Sprintf("%s %d", roll.Label, roll.Total)
	}
}

// Arithmetic shows how a roll came to its total: "1d20 [14] + Level 1 + DEX 1".
func Arithmetic(roll model.Roll) string {
	text := Addends(roll)
	if roll.Dice == "" {
		return strings.TrimPrefix(text, "+ ")
	}
	return strings.TrimSpace(fmt.Sprintf("%s [%s] %s", roll.Dice, Faces(roll), text))
}

// Addends is the part of Arithmetic after the dice.
func Addends(roll model.Roll) string {
	parts := addends(roll.Bonus)
	if need := addends(roll.Need); len(need) == 1 {
		parts = append(parts, "against "+strings.TrimPrefix(need[0], "+ "))
	} else if len(need) > 1 {
		parts = append(parts, fmt.Sprintf("against %d = %s", roll.Need.Value(), strings.TrimPrefix(strings.Join(need, " "), "+ ")))
	}
	if roll.Note != "" {
		parts = append(parts, "("+roll.Note+")")
	}
	return strings.Join(parts, " ")
}

func addends(total model.Total) (parts []string) {
	for _, term := range total {
		switch {
		case term.Idle != "":
		case term.Op != model.Add:
			parts = append(parts, fmt.Sprintf("(%s: %s)", term.Source, Amount(term, 0)))
		case term.Amount < 0:
			parts = append(parts, fmt.Sprintf("− %s %d", term.Source, -term.Amount))
		default:
			parts = append(parts, fmt.Sprintf("+ %s %d", term.Source, term.Amount))
		}
	}
	return parts
}

// Amount writes what a term does: "+2", "×2", "at most 5" or "= 12".
func Amount(term model.Term, parts rules.Parts) string {
	switch term.Op {
	case model.Scale:
		return fmt.Sprintf("×%g", float64(term.Amount)/100)
	case model.Cap:
		return "at most " + parts.Format(term.Amount)
	case model.Override:
		return "= " + parts.Format(term.Amount)
	default:
		return parts.Signed(term.Amount)
	}
}

// Reasons lists the terms of a value on one line.
func Reasons(stat rules.Stat) string {
	parts := make([]string, len(stat.Total))
	for i, term := range stat.Total {
		parts[i] = term.Source + " " + Amount(term, stat.Parts)
		if term.Idle != "" {
			parts[i] = fmt.Sprintf("[%s: %s]", parts[i], term.Idle)
		}
		if term.House {
			parts[i] += " (house rule)"
		}
	}
	return strings.Join(parts, ", ")
}

// Percent writes a chance to a whole percent, but never rounds the possible to 0% or the uncertain to 100%.
func Percent(chance float64) string {
	const rounding = 1e-9
	switch percent := math.Round(chance * 100); {
	case percent == 0 && chance > 0:
		return "<1%"
	case percent == 100 && chance < 1-rounding:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", percent)
	}
}

// Odds tells one target's odds on a line.
func Odds(odds rules.Odds) string {
	if len(odds.Results) == 0 {
		return odds.Name + ": there is nothing to beat, so there are no odds"
	}
	text := Percent(odds.Chance)
	if odds.About {
		text = "about " + text
	}
	if odds.MeanDamage > 0 {
		text += fmt.Sprintf(", mean damage %.1f", odds.MeanDamage)
	}
	results := lists.Map(odds.Results, func(p rules.Possibility) string { return p.Verdict + " " + Percent(p.Chance) })
	return fmt.Sprintf("%s: %s (%s)", odds.Name, text, strings.Join(results, " · "))
}

// Fact is one labelled line of a summary.
type Fact struct{ Label, Text string }

// Summary tells how a fight went.
func Summary(s fight.Summary) []Fact {
	facts := []Fact{{"Rounds", strconv.Itoa(s.Rounds)}, {"Down", "nobody"}}
	if len(s.Down) > 0 {
		facts[1].Text = strings.Join(s.Down, ", ")
	}
	if len(s.Escaped) > 0 {
		facts = append(facts, Fact{rules.Escaped, strings.Join(s.Escaped, ", ")})
	}
	if len(s.Yielded) > 0 {
		facts = append(facts, Fact{"Gave up", strings.Join(s.Yielded, ", ")})
	}
	if s.Victory != nil {
		facts = append(facts, Fact{"Result", Victory(s.Victory)})
	}
	for _, gain := range s.Gains {
		facts = append(facts, Fact{gain.Label, fmt.Sprintf("%s %+d", gain.Name, gain.To-gain.From)})
	}
	total := s.Experience.Value()
	if total == 0 {
		return append(facts, Fact{"Experience", "none"})
	}
	facts = append(facts, Fact{"Experience", fmt.Sprintf("%d: %s", total, Reasons(rules.Stat{Total: s.Experience}))})
	if len(s.Earners) > 0 {
		text := fmt.Sprintf("%d each for %s", s.Share, Count(len(s.Earners), "character"))
		if left := total % len(s.Earners); left > 0 {
			text += fmt.Sprintf(", and %d left over", left)
		}
		facts = append(facts, Fact{"Shared", text})
	}
	return facts
}
