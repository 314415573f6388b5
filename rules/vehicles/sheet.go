package vehicles

import (
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

func (s *set) Status(c *model.Character) rules.Status {
	if !c.Vehicle {
		return s.Referee.Status(c)
	}
	d := s.derive(c)
	health := d.health(c)
	status := rules.Status{Vehicle: true, Summary: d.frame.Name, Health: health.Left, MaxHealth: health.Max, Down: health.Down}
	if crew := c.Choices.Text(rules.KeyCrew); crew != "" {
		status.Summary += ", " + strings.ToLower(crew) + " crew"
	}
	if state := d.state(c); state != "" {
		status.States = []rules.Badge{{Text: state, Tone: rules.Danger}}
	}
	return status
}

func (s *set) Initiative(f *rules.Figure) (dice.Expr, model.Total) {
	switch {
	case !f.Vehicle:
		return s.Referee.Initiative(f)
	case f.Turnless():
		return dice.Expr{}, nil
	default:
		edge := s.crewLevel(f.Character).Value() - s.game.House.List(houseCrews)[slices.Index(crews, usualCrew)]
		return s.initiative, model.Total{}.Plus("Crew", s.initiativeBonus+edge).Plus("Handling", s.design(f).handling.Value())
	}
}

func (s *set) Sheet(c *model.Character) rules.Sheet {
	if !c.Vehicle {
		return s.Referee.Sheet(c)
	}
	d := s.derive(c)
	sheet := rules.Sheet{
		Identity: s.fields.Settings(c, rules.KeyFrame, rules.KeyCrew), Attacks: d.attacks(c), Problems: d.problems(c),
		Glance: []string{keyArmour, keyShields, keySpeed, keyHandling},
		Extra: []rules.Stat{
			{Key: keyHull, Label: "Hull", Count: true, Total: book.Term("Hull", d.hull(c))},
			{Key: keyShields, Label: "Shields", Count: true, Total: book.Term("Shields", d.shields(c))},
		},
	}
	weapons := book.AttackTable(sheet.Attacks)
	for i := range weapons {
		weapons[i].Action = ""
		if weapons[i].Stats[0].Key == "" {
			weapons[i].Stats = weapons[i].Stats[1:]
		}
	}
	sheet.Sections = []rules.Section{{Title: "Vehicle", Blocks: []rules.Block{d.tiles(c), d.track(c)}}}
	if len(weapons) > 0 {
		sheet.Sections = append(sheet.Sections, rules.Section{Title: "Weapons", Column: rules.Left, Blocks: []rules.Block{weapons}})
	}
	sheet.Sections = append(sheet.Sections, d.stationsSection(c), d.partsSection(c), d.overridesSection(c))
	return sheet
}

// overridesSection has what can be set in place of a part. Its switches show what the parts give.
func (d *design) overridesSection(c *model.Character) rules.Section {
	switches := d.set.fields.Settings(c, keyHyperdrive, keyOpen)
	switches[0].Value, switches[1].Value = model.Switch(d.hyperdrive), model.Switch(d.open)
	settings := append(d.set.fields.Settings(c, keyWeapon, keyDamage, keyRange), switches...)
	return rules.Section{Title: "Without parts", Column: rules.Left, Blocks: []rules.Block{settings}}
}

func (d *design) tiles(c *model.Character) rules.Tiles {
	plain := d.set.derive(&model.Character{Choices: c.Choices, Learned: c.Learned})
	built := map[string]int{
		keySize: plain.size, keySpeed: plain.speed.Value(), keyHandling: plain.handling.Value(),
		keyArmour: plain.armour.Value(), keyMaxShields: plain.maxShields.Value(), keyMaxHull: plain.maxHull.Value(),
	}
	stat := func(key string, total model.Total) rules.Stat {
		setting := d.set.fields.Setting(c, key)
		setting.Value = model.Number(built[key]) // so that a step goes on from what the parts give
		return rules.Stat{Key: key, Label: setting.Label, Total: total, Setting: setting, Signed: key == keyHandling, Count: key == keySize}
	}
	return rules.Tiles{
		stat(keySize, book.Term("Size", d.size)), stat(keySpeed, d.speed), stat(keyHandling, d.handling),
		stat(keyArmour, d.armour), stat(keyMaxShields, d.maxShields), stat(keyMaxHull, d.maxHull),
	}
}

func (d *design) track(c *model.Character) (track rules.Track) {
	if most := d.maxShields.Value(); most > 0 {
		track = append(track, rules.Segment{Label: "Shields", Now: d.shields(c), Max: most})
	}
	health := d.health(c)
	return append(track, rules.Segment{Label: "Hull", Now: health.Left, Max: health.Max})
}

// attacks have a bonus only if an unnamed crew fires them.
func (d *design) attacks(c *model.Character) []rules.Attack {
	return book.Map(d.weapons, func(w weapon) rules.Attack {
		attack := rules.Attack{Name: w.name, Note: w.facts(), Damage: rules.Stat{Key: w.damageKey(), Label: w.name + " damage", Dice: w.damage, Total: w.bonus}}
		if c.Choices.Has(rules.KeyCrew) {
			attack.Bonus = rules.Stat{Key: w.name + ".bonus", Label: w.name + " attack", Total: rules.Adjusted(c, d.set.crewLevel(c), rules.AllAttacks, w.name+".bonus"), Signed: d.set.game.Number != ""}
		}
		return attack
	})
}

func (d *design) stationsSection(c *model.Character) rules.Section {
	chips := rules.Chips{Brief: true}
	for _, station := range model.Stations {
		if count := d.stations[station]; count > 0 && station != model.Passenger {
			var names []string
			for _, a := range actions {
				if d.opens(a, station) {
					names = append(names, a.name)
				}
			}
			chips.Items = append(chips.Items, rules.Chip{Name: station.Title(), Count: count, Summary: strings.Join(names, ", "), Facts: names})
		}
	}
	section := rules.Section{Title: "Stations", Column: rules.Right, Blocks: []rules.Block{chips}}
	if d.hyperdrive {
		plotted := rules.Stat{Key: tallyPlotted, Label: "Jump plotted", Count: true, Total: book.Term("Plot Jump", c.Count(tallyPlotted))}
		section.Blocks = append(section.Blocks, rules.Pips{Stat: plotted, Max: d.set.house.Int(housePlots), Tone: rules.Info})
	}
	return section
}

// withArticle writes "a pilot" or "an engineer".
func withArticle(station model.Station) string {
	return "a" + book.If(station == model.Engineer, "n") + " " + string(station)
}

func (d *design) partsSection(c *model.Character) rules.Section {
	used := d.slotsUsed()
	badge := rules.Badge{Text: fmt.Sprintf("%d of %s", used.Value(), book.Plural(d.frame.Slots, "slot"))}
	if used.Value() > d.frame.Slots {
		badge.Tone = rules.Warning
	}
	money := rules.Tiles{{Key: "price", Label: "Price", Total: d.price(), Count: true}, d.set.fields.Count(c, book.KeyCredits)}
	tiles := rules.Tiles{
		{Key: "slots", Label: "Slots used", Total: used, Count: true},
		{Key: "seats", Label: "Seats", Total: d.seats(), Count: true},
		{Key: "cargo", Label: "Cargo, tons", Total: d.sum(d.frame.Cargo, func(p *part) int { return p.Cargo }), Count: true},
	}
	if hidden := d.sum(0, func(p *part) int { return p.Hidden }); len(hidden) > 0 {
		tiles = append(tiles, rules.Stat{Key: "hidden", Label: "Hidden, tons", Total: hidden, Count: true})
	}
	chips := rules.Chips{Brief: true, Items: book.Map(d.parts, func(p fitted) rules.Chip {
		return rules.Chip{Name: p.Name, Summary: p.described().Summary, Facts: p.facts(), Learned: true, Count: p.count}
	})}
	for _, learned := range c.Learned {
		if d.set.parts[learned.Name] == nil {
			chips.Items = append(chips.Items, rules.Chip{Name: learned.Name, Learned: true, Idle: "not in these rules"})
		}
	}
	section := rules.Section{Title: "Design", Badge: badge, Column: rules.Right, Blocks: []rules.Block{tiles, money}}
	if len(chips.Items) > 0 {
		section.Blocks = append(section.Blocks, chips)
	}
	return section
}
