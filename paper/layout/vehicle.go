package layout

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
)

// AddVehicle adds a vehicle's sheet, with who is at each station and what they can do there.
func (d *Document) AddVehicle(c *model.Character, portrait *Picture, crew []*model.Character) {
	sheet, status := d.sheetOf(c), d.job.Viewer.Status(c)
	d.add(part{title: c.Name, note: "Vehicles are house rules", smallest: smallestSheet, fill: func(f *flow) {
		placeTop(f, c.Name, status.Summary, headerCorner{}, sheet, portrait)
		f.stack(0, withHeading("CREW", closeGrid(d.crewRows(c, crew), f.width), f.width)...)
		f.stack(0, withHeading("ACTIONS", grid(d.stationActions(sheet), f.width), f.width)...)
		f.stack(0, withHeading("CONDITIONS", list(narrate.VisibleConditions(status, c, d.job.Visible), f.width), f.width)...)
		f.stack(0, withHeading("CARGO", append(gearList(c.PublicStacks(), f.width), pencilLine(f.width)), f.width)...)
		placeNotes(f, c.Notes)
	}})
}

// crewRows leave a blank for each place at a station that is free.
func (d *Document) crewRows(vehicle *model.Character, crew []*model.Character) (rows [][]cell) {
	const mostBlanks = 4
	stations := d.job.Rules.Vehicles.Outline(&rules.Figure{Character: vehicle}).Stations
	for _, station := range model.Stations {
		var names []string
		for _, c := range crew {
			if c.Aboard.Station == station {
				names = append(names, c.Name)
			}
		}
		if station != model.Passenger {
			names = append(names, slices.Repeat([]string{strings.Repeat("_", 18)}, max(0, min(mostBlanks, stations[station]-len(names))))...)
		}
		if len(names) > 0 {
			rows = append(rows, []cell{{station.Title(), strongStyle}, {strings.Join(names, ", "), bodyStyle}})
		}
	}
	return rows
}

// stationActions has the reference's entry for each action that the sheet names under a station.
func (d *Document) stationActions(sheet rules.Sheet) (rows [][]cell) {
	var named []string
	for _, b := range sheet.Blocks() {
		chips, _ := b.(rules.Chips)
		for _, chip := range chips.Items {
			named = append(named, chip.Facts...)
		}
	}
	for _, topic := range d.job.Rules.Catalog(rules.Topics) {
		if action, _, qualified := strings.Cut(topic.Name, " ("); qualified && slices.Contains(named, action) {
			rows = append(rows, []cell{{action, strongStyle}, {topic.Summary, summaryStyle}})
		}
	}
	return rows
}

// trackStrips have a row of numbered places for each vehicle that is not on a map, with the one where it stands boxed.
func (d *Document) trackStrips(situation *rules.Situation, width float64) []strip {
	const nameWidth, pitch, height = 110, 17, 16
	vehicles := slices.DeleteFunc(situation.Combatants(), func(who *rules.Figure) bool { return !who.Vehicle || who.Seat.Token.Placed })
	if len(vehicles) < 2 || d.job.Rules.Vehicles == nil {
		return nil
	}
	positions := lists.Map(vehicles, func(who *rules.Figure) int { return d.job.Rules.Vehicles.Position(situation, who) })
	chase := situation.Scene.Chase
	facts := fmt.Sprintf("%s terrain. A vehicle that flees escapes if it ends a round %d ahead of every foe.", cmp.Or(chase.Terrain, model.Average), d.job.Rules.Vehicles.Lead())
	if chase.Fleeing != "" {
		facts += " Fleeing: " + chase.Fleeing.Title() + "."
	}
	strips, places := spaced(rowPadding, paragraph(width, cell{facts, bodyStyle})), int(width-nameWidth)/pitch
	for i, who := range vehicles {
		s, first := strip{}, max(slices.Min(positions), positions[i]-places+1)
		s.height = max(height, s.write(inset, rowPadding, strongStyle.wrap(who.Name, nameWidth-2*inset), strongStyle))
		for place := range places {
			x, number, style := float64(nameWidth+place*pitch), strconv.Itoa(first+place), smallStyle
			if first+place == positions[i] {
				style = strongStyle
				s.add(box{x, 1, pitch, height - 2, tileRadius, plainPen})
			}
			s.add(text{x + (pitch-style.width(number))/2, rowPadding + strongStyle.baseline(), number, style})
		}
		s.underline(width, faintPen)
		strips = append(strips, s)
	}
	return withHeading("TRACK", strips, width)
}

// partNames keeps only the parts of some of a vehicle's chips, by name and number.
func partNames(chips []rules.Chip) (parts []rules.Chip) {
	for _, chip := range chips {
		if chip.Learned {
			parts = append(parts, rules.Chip{Name: chip.Name, Count: chip.Count})
		}
	}
	return parts
}
