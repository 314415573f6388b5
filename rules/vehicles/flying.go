package vehicles

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The effects of a pilot's actions, both on their own vehicle.
const (
	evading = "Evading"
	tailing = "Tailing"
)

// tallyFlown is set on a pilot who has flown in this turn, and tallyShot once they have fired too.
const (
	tallyFlown = "flown"
	tallyShot  = "shot"
)

func noteFlight(r *rules.Resolution, pilot *rules.Figure) {
	if r.Situation.Fighting(pilot) {
		r.SetCount(pilot, tallyFlown, 1, model.Turn)
	}
}

const flightSummary = " Great: {vehicle_great_move} more. Failure: half, and in Hard terrain or worse {vehicle_crash} damage for each point of size."

var flee = action{
	name: "Flee", station: model.Pilot, difficulty: attempt.terrain, dice: attempt.crashDice, after: crash,
	summary:  "Move the vehicle's speed forward, against the terrain." + flightSummary,
	verdicts: [3]string{"Half speed", "Pulls away", "Streaks away"},
	unready: func(a attempt) string {
		return book.If(a.vehicle.Has(rules.Caught), a.vehicle.Name+" is caught, and can only fight or jump")
	},
	resolve: func(r *rules.Resolution, a attempt, degree Degree) {
		if !a.vehicle.Has(rules.Fleeing) {
			r.Put(a.vehicle, model.Effect{Name: rules.Fleeing, Ends: model.WithFight})
		}
		a.fly(r, a.pace(degree), a.pace(degree))
	},
}

var closeIn = action{
	name: "Close", station: model.Pilot, aim: atVehicle, difficulty: attempt.terrain, dice: attempt.crashDice, after: crash,
	summary:  "Move the vehicle's speed toward another, but not past it, against the terrain." + flightSummary,
	verdicts: [3]string{"Followed at half speed", "Closed on", "Closed on fast"},
	resolve: func(r *rules.Resolution, a attempt, degree Degree) {
		r.Clear(a.vehicle, rules.Fleeing)
		pace, away := a.pace(degree), a.Position(a.Situation, a.target())-a.Position(a.Situation, a.vehicle)
		a.fly(r, pace, min(max(-pace, away), pace))
	},
}

func (a attempt) terrain() difficulty {
	return difficulty{{Amount: 1 + slices.Index(model.Steps, cmp.Or(a.Situation.Scene.Chase.Terrain, model.Average))}}
}

// treacherous reports whether the terrain is Hard or worse.
func (a attempt) treacherous() bool {
	return a.terrain().index() > slices.Index(model.Steps, model.Average)
}

func (a attempt) pace(degree Degree) int {
	speed := max(0, a.built.speed.Value())
	return [...]int{speed / 2, speed, speed + a.house.Int(houseGreatMove)}[degree]
}

// fly moves the vehicle along the track or, on a map, pays for its token to go at that pace.
func (a attempt) fly(r *rules.Resolution, pace, by int) {
	if onMap(a.Situation, a.vehicle) {
		a.house.Cite(r, houseLength)
		r.Carry(a.vehicle, model.Carry{Action: a.Action, Distance: float64(pace) * a.length()})
		r.Remark(a.vehicle, "may move "+a.Scale().Say(float64(pace)*a.length()))
		return
	}
	from := a.Position(a.Situation, a.vehicle)
	a.moveTo(r, a.vehicle, from+by)
	r.Note(a.vehicle, model.NumberChange, "Position", from, from+by)
}

func (a attempt) crashAsk() rules.Ask {
	ask := rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Collision", Dice: a.house.Dice(houseCrash)}
	for range a.built.size - 1 {
		ask.Dice = ask.Dice.Add(a.house.Dice(houseCrash))
	}
	return ask
}

func (a attempt) crashDice() []rules.DiceSlot {
	if !a.treacherous() {
		return nil
	}
	return book.WithDice(nil, "Collision", a.crashAsk().Dice)
}

// crash gets past armour.
func crash(r *rules.Resolution, a attempt, degree Degree) {
	if degree != Failure || !a.treacherous() {
		return
	}
	r.Strike(1, a.vehicle, func() {
		a.house.Cite(r, houseCrash)
		r.Verdict(model.Ungraded, "Collides")
		r.Deal(r.Roll(a.crashAsk()).Total, func(amount int) { r.ChangeHealth(a.set, a.vehicle, model.Hurt, amount) })
	})
}

var evade = action{
	name: "Evade", station: model.Pilot, step: "vehicle_evade_step",
	summary:  "Shots at the vehicle are a step harder until the pilot's next turn, and every tail on it ends. Great: two steps.",
	verdicts: [3]string{"Too steady", "Weaves", "Weaves wildly"},
	resolve: func(r *rules.Resolution, a attempt, degree Degree) {
		if degree == Failure {
			return
		}
		r.Put(a.vehicle, worth(degree, model.Effect{Name: evading, Ends: model.AtTurnStart, Turns: 1, Anchor: a.Actor.Seat.ID}))
		for _, other := range a.Situation.Order {
			r.Lift(other, model.Effect{Name: tailing, About: a.vehicle.ID}.Is)
		}
	},
}

var tail = action{
	name: "Tail", station: model.Pilot, step: "vehicle_tail_step", aim: atVehicle,
	summary: "Get behind a vehicle within {vehicle_tail_range}. Until the end of the pilot's next turn, shots at it are a step easier " +
		"and its fixed weapons cannot answer. Great: two steps.",
	verdicts: [3]string{"Slips away", "Tailed", "Tailed closely"},
	barred: func(a attempt) string {
		if reach := a.house.Int(houseTailRange); a.target() != nil && a.gap(a.Situation, a.vehicle, a.target()) > reach {
			return fmt.Sprintf("%s is more than %d away", a.target().Name, reach)
		}
		return ""
	},
	resolve: func(r *rules.Resolution, a attempt, degree Degree) {
		if degree == Failure {
			return
		}
		target := a.target()
		r.Lift(target, model.Effect{Name: tailing, About: a.vehicle.ID}.Is) // each cannot be behind the other
		r.Lift(a.vehicle, func(e model.Effect) bool { return e.Name == tailing && e.About != target.ID })
		r.Put(a.vehicle, worth(degree, model.Effect{Name: tailing, About: target.ID, Ends: model.AtTurnEnd, Turns: 1, Anchor: a.Actor.Seat.ID}))
	},
}

func tails(chaser, quarry *rules.Figure) bool {
	return book.EffectAbout(chaser.Character, tailing, quarry.ID) != nil
}
