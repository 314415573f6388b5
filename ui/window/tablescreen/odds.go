package tablescreen

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
)

func (s *Screen) oddsCard(action rules.Action, found assessment) kit.Node {
	if len(s.squad()) > 1 {
		return s.squadCard(action, found)
	}
	if len(found.compared) > 0 && action.MaxTargets == 0 {
		return s.comparison(action, found)
	}
	targets := s.attempt.targets
	harms := slices.ContainsFunc(found.odds, func(o rules.Odds) bool { return o.MeanDamage > 0 })
	weighed := len(found.odds) > 0 && len(found.odds[0].Results) > 0
	if action.MaxTargets == 0 && !weighed {
		return nil
	}
	title := "Odds"
	if action.MaxTargets == 1 {
		title = "Target (click in the tracker)"
	} else if action.MaxTargets > 1 {
		title = "Targets (tick in the tracker)"
	}
	if s.narrow {
		title, _, _ = strings.Cut(title, " (")
	}
	rows := []kit.Node{kit.Tall(22, kit.Row(kit.Gap, kit.Shrink(kit.Caption(title)),
		kit.If(action.MaxTargets > 0 && !s.Rolled(), kit.ChipButton("play/target", "Choose…", kit.Foreground, s.pickTarget)), kit.Spring(),
		kit.If(weighed, kit.Wide(46, kit.Caption("Chance"))), kit.If(harms, kit.Wide(34, kit.Caption("Mean"))), kit.If(len(targets) > 0, kit.Space(20, 0))))}
	for i, odds := range found.odds {
		if len(odds.Results) > 0 || len(targets) > 0 {
			rows = append(rows, kit.Rule(), s.oddsRow(i, odds, found, harms))
		}
	}
	return kit.Column(kit.Gap, kit.Card(kit.Column(2, rows...)), s.comparison(action, found))
}

func (s *Screen) oddsRow(i int, odds rules.Odds, found assessment, harms bool) kit.Node {
	name := []kit.Node{kit.Shrink(kit.Text(odds.Name).Bold())}
	if i < len(found.Defenses) {
		name = append(name, kit.Shrink(kit.Caption(found.Defenses[i])))
	}
	var drop kit.Node
	if targets := s.attempt.targets; i < len(targets) {
		id := targets[i]
		drop = kit.Space(20, 0)
		if !s.Rolled() {
			drop = kit.Glyph("play/untarget/"+string(id), "×", func() {
				is := func(other model.ID) bool { return other == id }
				s.attempt.targets, s.selected = slices.DeleteFunc(targets, is), slices.DeleteFunc(s.selected, is)
			})
		}
	}
	chance := narrate.Percent(odds.Chance)
	if odds.About {
		chance = "~" + chance
	}
	return kit.Column(0,
		kit.Row(kit.Gap, kit.Grow(kit.Row(6, name...)), kit.If(!s.narrow, kit.Wide(70, kit.Bar(odds.Chance, kit.Accent))), kit.Wide(46, kit.Text(chance).Bold()),
			kit.If(harms, kit.Wide(34, kit.Text(fmt.Sprintf("%.1f", odds.MeanDamage)).In(kit.Muted))), drop),
		kit.If(len(found.odds) == 1, kit.Pad(0, 3, possibilities(odds))))
}

// possibilities has a chip for each named result, the best first.
func possibilities(odds rules.Odds) kit.Node {
	rank := []model.Grade{model.Full, model.Partial, model.Ungraded, model.Failed}
	results := slices.Clone(odds.Results)
	slices.SortStableFunc(results, func(a, b rules.Possibility) int {
		return cmp.Or(slices.Index(rank, a.Grade)-slices.Index(rank, b.Grade), counted(b.Verdict)-counted(a.Verdict))
	})
	return kit.Flow(kit.Tight, kit.Each(results, func(result rules.Possibility) kit.Node {
		color := map[model.Grade]kit.Color{model.Full: kit.Good, model.Partial: kit.Warning, model.Ungraded: kit.Foreground, model.Failed: kit.Muted}[result.Grade]
		return kit.Chip(result.Verdict+" "+narrate.Percent(result.Chance), color)
	})...)
}

// counted is the number that a verdict begins with, as in "2 actions", or 0.
func counted(verdict string) int {
	first, _, _ := strings.Cut(verdict, " ")
	n, _ := strconv.Atoi(first)
	return n
}

func comparedInput(action rules.Action) (rules.Field, bool) {
	return lists.Find(action.Inputs, func(f rules.Field) bool { return f.Compared })
}

// compare weighs the use once for each value of the compared input, on its first target.
func (s *Screen) compare(use table.Use, action rules.Action) (all []rules.Odds) {
	field, ok := comparedInput(action)
	use.Inputs = maps.Clone(use.Inputs)
	for n := field.Min; ok && n <= field.Max; n++ {
		use.Inputs[field.Key] = model.Number(n)
		result, err := s.desk.Table.Preview(table.Odds{Use: use})
		if err != nil {
			return nil
		}
		all = append(all, result.Odds[0])
	}
	return all
}

// comparison is the choice of a number, with the odds of each value beside it.
func (s *Screen) comparison(action rules.Action, found assessment) kit.Node {
	field, ok := comparedInput(action)
	if !ok || len(found.compared) == 0 {
		return nil
	}
	input := s.input(field)
	rows := []kit.Node{kit.Pad(kit.Gap, 0, kit.Row(kit.Gap, kit.Grow(kit.Caption(field.Label+" (← →)")), kit.Caption(action.Risk)))}
	for i, odds := range found.compared {
		value := strconv.Itoa(field.Min + i)
		row := kit.Press{Key: input.Key + "/" + value, SpaceOnly: true, Fill: kit.CardColor, Do: func() { s.chooseCompared(field.Min + i) }, Node: kit.Pad(kit.Gap, 5, kit.Row(kit.Gap,
			kit.Wide(16, kit.Text(value).Size(17).Bold()), kit.Grow(possibilities(odds)),
			kit.If(action.Risk != "", kit.Wide(40, kit.Text(narrate.Percent(odds.ChanceOf(model.Failed))).Bold().Right()))))}
		if value == input.Text {
			row.Border = kit.Accent
		} else if s.Rolled() {
			continue
		}
		rows = append(rows, row)
	}
	return kit.Column(kit.Tight, rows...)
}

// chooseCompared sets the compared input, unless the dice are already rolled.
func (s *Screen) chooseCompared(value int) {
	action, _ := s.action()
	if field, ok := comparedInput(action); ok && !s.Rolled() {
		s.input(field).Set(strconv.Itoa(max(field.Min, min(field.Max, value))))
	}
}

func (s *Screen) stepCompared(by int) {
	action, _ := s.action()
	if field, ok := comparedInput(action); ok {
		value, _ := field.Parse(s.input(field).Text) // only chooseCompared sets it
		s.chooseCompared(value.Number + by)
	}
}
