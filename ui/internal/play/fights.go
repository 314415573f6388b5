package play

import (
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/internal/narrate"
	"holoscreen/internal/table"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/ui/internal/kit"
)

// PickFight lists the fights to return to, and what can be done with the open one.
func (s *Screen) PickFight() {
	open := s.Fight().Encounter
	picker := &kit.Picker{Options: []kit.Option{{Label: "New fight…", Do: s.AskFight}}}
	if open.ID != "" {
		picker.Options = append(picker.Options,
			kit.Option{Label: "Pause this fight", Do: s.Runs(table.Pause{})},
			kit.Option{Label: "Discard this fight", Do: s.Runs(table.DiscardFight{ID: open.ID})})
	}
	for _, encounter := range s.Encounters() {
		picker.Options = append(picker.Options, kit.Option{
			Group: "Fights", Label: encounter.Name, Hint: narrate.Stage(encounter), Current: encounter.ID == open.ID,
			Do: s.Runs(table.OpenFight{Name: encounter.Name}),
		})
	}
	s.Stage.Pick(picker)
}

// AskFight asks for a new fight's name, and goes on to who is in it.
func (s *Screen) AskFight() {
	taken := func(name string) bool {
		return slices.ContainsFunc(s.Encounters(), func(e *model.Encounter) bool { return match.Same(e.Name, name) })
	}
	name, party := "", s.Party()
	for n := len(s.Encounters()) + 1; name == "" || taken(name); n++ {
		name = fmt.Sprintf("Fight %d", n)
	}
	withParty := len(party) > 0
	s.Stage.Show(kit.Dialog{
		Title: "New fight", Focus: "fight/name", Confirm: "Add foes…", Then: s.AskAdd,
		Body: func() kit.Node {
			return kit.Column(kit.Gap,
				kit.Labelled("Name", kit.Entry{Key: "fight/name", Text: name, Short: true, Changed: func(text string) { name = text }}),
				kit.If(len(party) > 0, kit.Row(0, kit.Toggle("fight/party", "Bring the party", withParty, func(on bool) { withParty = on }))),
				kit.If(s.Fight().Encounter.Running(), kit.Note(s.Fight().Encounter.Name+" will be paused.")))
		},
		Do: func() error {
			if taken(name) {
				return fmt.Errorf("there is already a fight called %s", name)
			}
			commands := []table.Command{table.OpenFight{Name: name}}
			for _, c := range party {
				if withParty {
					commands = append(commands, table.Add{ID: c.ID})
				}
			}
			return s.Confirm(table.Together{Label: "New fight " + strings.TrimSpace(name), Commands: commands})
		},
	})
}

// roller is a combatant, a group of copies or a side, who makes one initiative roll.
type roller struct {
	name    string
	members []*rules.Figure
	typed   string
}

func (s *Screen) rollers() (rollers []*roller) {
	if f := s.Fight(); s.bySide() {
		for _, side := range f.Sides() {
			if members := f.OnSide(side); len(members) > 0 {
				rollers = append(rollers, &roller{name: side.Title(), members: members})
			}
		}
		return rollers
	}
	for _, who := range s.Fight().Combatants() {
		shares := func(r *roller) bool {
			return who.Seat.Group != "" && !who.Seat.Split && r.members[0].Seat.Group == who.Seat.Group && !r.members[0].Seat.Split
		}
		if i := slices.IndexFunc(rollers, shares); i >= 0 {
			rollers[i].members = append(rollers[i].members, who)
			rollers[i].name = fmt.Sprintf("%s ×%d", who.Seat.Group, len(rollers[i].members))
			continue
		}
		rollers = append(rollers, &roller{name: who.Name, members: []*rules.Figure{who}})
	}
	isPC := func(r *roller) bool { return r.members[0].Kind == model.PC }
	players := slices.DeleteFunc(slices.Clone(rollers), func(r *roller) bool { return !isPC(r) })
	return append(players, slices.DeleteFunc(rollers, isPC)...)
}

// askStart lists the initiatives to type, the players' first. Those left empty are rolled.
func (s *Screen) askStart() {
	rollers := s.rollers()
	if len(rollers) == 0 {
		s.AskAdd()
		return
	}
	key := func(r *roller) string { return "start/" + string(r.members[0].ID) }
	row := func(r *roller) kit.Node {
		die, bonus := s.Rules().Initiative(r.members[0].Character)
		return kit.Row(kit.Gap, kit.Tall(20, kit.Strip(4, 20, sideColor(r.members[0].Side()))), kit.Grow(kit.Text(r.name)),
			kit.Caption(rules.Stat{Dice: die, Total: bonus, Parts: s.ruleSet().InitiativeParts}.Text()),
			kit.If(!die.IsZero(), kit.Entry{Key: key(r), Text: r.typed, Hint: "roll", Width: 56, Short: true, Changed: func(text string) { r.typed = text }}))
	}
	s.Stage.Show(kit.Dialog{
		Title: "Initiative", Focus: key(rollers[0]), Confirm: "Start",
		Body: func() kit.Node {
			die, _ := s.Rules().Initiative(rollers[0].members[0].Character)
			return kit.Column(6, append(kit.Each(rollers, row),
				kit.If(!die.IsZero(), kit.Row(kit.Gap, kit.Grow(kit.Caption("Tab moves on. Empty boxes are rolled.")), s.totalsSwitch("start/totals"))))...)
		},
		Do: func() error {
			start := table.Start{Initiatives: map[model.ID]rules.Call{}}
			for _, r := range rollers {
				call, err := s.call(r.typed)
				if err != nil {
					return fmt.Errorf("%s: %w", r.name, err)
				}
				for _, who := range r.members {
					start.Initiatives[who.ID] = call
				}
			}
			return s.Confirm(start)
		},
	})
}

// totalsSwitch says whether the GM types what the dice show, or the totals that the players call out.
func (s *Screen) totalsSwitch(key string) kit.Node {
	chosen := 0
	if s.attempt.totals {
		chosen = 1
	}
	return kit.Row(6, kit.Shrink(kit.Caption("I type").Spare()), kit.Segments(key, []string{"dice", "totals"}, chosen, func(i int) { s.attempt.totals = i == 1 }))
}

func (s *Screen) call(text string) (rules.Call, error) {
	call, err := rules.ParseCall(text)
	call.Totals = len(call.Values) > 0 && (call.Totals || s.attempt.totals)
	return call, err
}

// decided reports whether a side has been beaten and only one is left standing.
func (s *Screen) decided() bool {
	present, standing := map[model.Side]bool{}, map[model.Side]bool{}
	for _, who := range s.Fight().Combatants() {
		if side := who.Side(); side != model.Neutral {
			if present[side] = true; !s.Rules().Status(who.Character).Down {
				standing[side] = true
			}
		}
	}
	return len(standing) <= 1 && len(present) > len(standing)
}

// AskEnd shows how the fight went, and ends it.
func (s *Screen) AskEnd() {
	f := s.Fight()
	summary := f.Summarize()
	award := summary.Share > 0
	fact := func(fact narrate.Fact) kit.Node {
		return kit.Abreast(kit.Gap, kit.Wide(80, kit.Note(fact.Label)), kit.Grow(kit.Wrap(kit.Long(fact.Text))))
	}
	s.Stage.Show(kit.Dialog{
		Title: "End " + f.Encounter.Name, Width: 480, Confirm: "End fight",
		Body: func() kit.Node {
			label := fmt.Sprintf("Award %d experience to each now", summary.Share)
			return kit.Column(kit.Gap, kit.Card(kit.Column(6, kit.Each(narrate.Summary(summary), fact)...)),
				kit.If(summary.Share > 0, kit.Row(0, kit.Toggle("end/award", label, award, func(on bool) { award = on }))),
				kit.Note("Effects timed in rounds end. Wounds and points stay."))
		},
		Do: func() error { return s.Confirm(table.End{Award: award}) },
	})
}
