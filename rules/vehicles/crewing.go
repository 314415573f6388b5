package vehicles

import (
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	// scanned is on the vehicle that was, and assisted on the one who was helped.
	scanned  = "Scanned"
	assisted = "Assisted"

	tallyPlotted = "plotted"

	inputSystem  = "system"
	inputSkill   = "skill"
	inputStation = "station"
)

func nothingMore(*rules.Resolution, attempt, Degree) {}

var boostShields = action{
	name: "Boost Shields", station: model.Engineer, step: "vehicle_boost_step", resolve: nothingMore,
	summary:  "Restore {vehicle_boost} shields, up to the maximum. Great: twice the dice.",
	verdicts: [3]string{"Fails", "Succeeds", "Great success"},
	unready: func(a attempt) string {
		switch c := a.vehicle.Character; {
		case a.built.maxShields.Value() <= 0:
			return c.Name + " has no shields"
		case c.Has(shieldsDown):
			return "the shields are down, and need a Patch"
		default:
			return book.If(a.built.shields(c) >= a.built.maxShields.Value(), "the shields are full")
		}
	},
	dice: func(a attempt) []rules.DiceSlot { return book.WithDice(nil, "Shields", a.house.Dice(houseBoost)) },
	after: func(r *rules.Resolution, a attempt, degree Degree) {
		if degree == Failure {
			return
		}
		ask := rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Shields", Dice: a.house.Dice(houseBoost)}
		if degree == Great {
			ask.Dice = ask.Dice.Add(ask.Dice)
		}
		a.restore(r, ask, boosted, "Boosted")
	},
}

func (a attempt) restore(r *rules.Resolution, ask rules.Ask, kind model.HealthKind, verdict string) {
	r.Strike(1, a.vehicle, func() {
		r.Verdict(model.Ungraded, verdict)
		r.Heal(r.Roll(ask).Total, func(amount int) { r.ChangeHealth(a.set, a.vehicle, kind, amount) })
	})
}

var patch = action{
	indoors: true, name: actionPatch, station: model.Engineer, step: "vehicle_patch_step",
	summary:  "One failed system works again. Great: and {vehicle_patch} hull.",
	verdicts: [3]string{"Fails", "Succeeds", "Great success"},
	inputs: func(a attempt) []rules.Field {
		failed := slices.DeleteFunc(slices.Clone(systems), func(name string) bool { return !a.vehicle.Has(name) })
		if len(failed) == 0 {
			return nil
		}
		return []rules.Field{book.ShownIf(len(failed) > 1, book.Optional(book.Choice(inputSystem, "System", book.Named(failed...)), "the most pressing"))}
	},
	unready: func(a attempt) string {
		return book.If(firstFailure(a.vehicle) == "" && a.vehicle.Count(tallyHullLost) == 0, "nothing needs a patch")
	},
	dice: func(a attempt) []rules.DiceSlot { return book.WithDice(nil, "Hull", a.house.Dice(housePatch)) },
	resolve: func(r *rules.Resolution, a attempt, degree Degree) {
		if degree != Failure {
			mend(r, a.vehicle, a.Inputs.Text(inputSystem))
		}
	},
	after: func(r *rules.Resolution, a attempt, degree Degree) {
		if degree == Great && a.vehicle.Count(tallyHullLost) > 0 {
			a.restore(r, rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Hull", Dice: a.house.Dice(housePatch)}, model.Heal, "Patched")
		}
	},
}

func (a attempt) unplotted() int {
	return max(0, a.house.Int(housePlots)-a.vehicle.Count(tallyPlotted))
}

func (a attempt) noHyperdrive() string {
	return book.If(!a.built.hyperdrive, a.vehicle.Name+" has no hyperdrive")
}

var plotJump = action{
	indoors: true, name: actionPlot, station: model.Navigator, step: "vehicle_plot_step",
	summary:  "One of the {vehicle_plots} successes that allow a Jump. Great: two.",
	verdicts: [3]string{"Fails", "Succeeds", "Great success"},
	unready: func(a attempt) string {
		if a.built.hyperdrive && a.unplotted() == 0 {
			return "the jump is plotted"
		}
		return a.noHyperdrive()
	},
	resolve: func(r *rules.Resolution, a attempt, degree Degree) {
		was := a.vehicle.Count(tallyPlotted)
		now := was + min(int(degree), a.unplotted())
		r.SetCount(a.vehicle, tallyPlotted, now, model.Fight)
		r.Note(a.vehicle, model.NumberChange, "Jump plotted", was, now)
	},
}

var jump = action{
	name: actionJump, station: model.Navigator,
	summary: "Escape into hyperspace, once the jump is plotted. The pilot can pull the lever too.",
	unready: func(a attempt) string {
		switch {
		case !a.built.hyperdrive:
			return a.noHyperdrive()
		case a.vehicle.Has(hyperdriveOut):
			return "the hyperdrive is out, and needs a Patch"
		case a.unplotted() > 0:
			return fmt.Sprintf("the jump is not plotted: %d of %d", a.vehicle.Count(tallyPlotted), a.house.Int(housePlots))
		default:
			return ""
		}
	},
	resolve: func(r *rules.Resolution, a attempt, _ Degree) {
		r.SetCount(a.vehicle, tallyPlotted, 0, model.Fight)
		if a.Situation.Fighting(a.vehicle) {
			escape(r, a.vehicle)
		}
	},
}

var scan = action{
	name: "Scan", station: model.Navigator, step: "vehicle_scan_step", aim: atVehicle,
	summary:  "The next shot at a vehicle is a step easier. Great: two steps.",
	verdicts: [3]string{"No reading", scanned, "Weak spot found"},
	resolve: func(r *rules.Resolution, a attempt, degree Degree) {
		if degree != Failure {
			r.Put(a.target(), worth(degree, model.Effect{Name: scanned, Ends: model.WithFight}))
		}
	},
}

var assist = action{
	indoors: true, name: "Assist", step: "vehicle_assist_step", aim: atShipmate,
	summary:  "Someone else's next check at their station is a step easier. Great: two steps.",
	verdicts: [3]string{"No help", assisted, "Greatly helped"},
	inputs: func(attempt) []rules.Field {
		return []rules.Field{book.Optional(book.Choice(inputSkill, "Skill", book.Named(book.Map(working, model.Station.Title)...)), "their best")}
	},
	resolve: func(r *rules.Resolution, a attempt, degree Degree) {
		if degree != Failure {
			r.Put(a.target(), worth(degree, model.Effect{Name: assisted, Ends: model.WithFight}))
		}
	},
}

var changeStation = action{
	indoors: true, name: "Change Station", summary: "Spend the turn getting to another station.",
	inputs: func(a attempt) []rules.Field {
		field := book.Choice(inputStation, "Station", book.Named(book.Map(model.Stations, model.Station.Title)...))
		field.Default = model.Text(model.Passenger.Title())
		for _, station := range slices.Backward(model.Stations) {
			if station != a.Actor.Aboard.Station && a.noRoom(station) == "" {
				field.Default = model.Text(station.Title())
			}
		}
		return []rules.Field{field}
	},
	barred: func(a attempt) string {
		if a.wantedStation() == a.Actor.Aboard.Station {
			return a.Actor.Name + " is there already"
		}
		return a.noRoom(a.wantedStation())
	},
	resolve: func(r *rules.Resolution, a attempt, _ Degree) {
		if !a.unnamed() {
			a.Board(r, a.vehicle, a.Actor, a.wantedStation())
			r.Remarkf(a.Actor, "is now %s", withArticle(a.wantedStation()))
		}
	},
}

func (a attempt) wantedStation() model.Station {
	if text := a.Inputs.Text(inputStation); text != "" {
		return model.Station(strings.ToLower(text))
	}
	return model.Passenger
}

func (a attempt) noRoom(station model.Station) string {
	return a.NoRoom(a.vehicle, slices.DeleteFunc(a.Situation.Riders(a.vehicle), func(f *rules.Figure) bool { return f == a.Actor }), station)
}

// NoRoom lets someone take over from one who is down.
func (s *set) NoRoom(vehicle *rules.Figure, others []*rules.Figure, station model.Station) string {
	d, taken := s.design(vehicle), 0
	for _, other := range others {
		if other.Aboard.Station == station && !rules.Out(s, other) {
			taken++
		}
	}
	switch seats := d.stations[model.Passenger]; {
	case len(others) >= seats:
		return vehicle.Name + " has only " + book.Plural(seats, "seat")
	case d.stations[station] == 0:
		return vehicle.Name + " has no station for " + withArticle(station)
	default:
		return book.If(taken >= d.stations[station], vehicle.Name+" has no free station for "+withArticle(station))
	}
}

// Board has a named pilot take the vehicle over from its unnamed crew.
func (s *set) Board(r *rules.Resolution, vehicle, who *rules.Figure, station model.Station) {
	r.Edit(who).Aboard = model.Berth{Vehicle: vehicle.ID, Station: station}
	if station == model.Pilot && !vehicle.Turnless() {
		delete(r.Edit(vehicle).Choices, rules.KeyCrew)
	}
}
