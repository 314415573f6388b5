package tabletest

import (
	"fmt"
	"slices"
	"strings"

	"holoscreen/rules"
)

// In these, $craft is a vehicle of the foes', and $fighter one of those with an unnamed crew. $helm flies Shadow, unseen.
var (
	chaseSteps = []string{
		"use Ana Flee anyway", "use Ana Evade anyway", "use Ana Close on $craft anyway", "use Ana Tail on $craft anyway", "use Ana Scan on $craft anyway",
		"use Bo Fire on $craft anyway", "use Bo Fire on $craft anyway", `use Bo "Boost Shields" anyway`, "use Bo Patch anyway", "use Bo Assist on Ana anyway",
		"use $fighter Fire on Kestrel anyway", "use $fighter Close on Kestrel anyway", "use $fighter Tail on Kestrel anyway",
		"use $helm Fire on Kestrel anyway", "use $helm Evade anyway", "use $helm Flee anyway", `use $helm "Plot Jump" anyway`,
		"hurt $craft $n", "set $craft position=$n", "board $stranger Shadow station=gunner anyway", "unboard $stranger", "board Bo Kestrel", "unboard Bo",
		"token Kestrel $at", "untoken Kestrel", "token $craft $at", "untoken $craft", "start", "start met", "next", "next", "next", "next", "end",
	}
	chaseSecrets = []string{
		"modify $craft handling=$n", "modify $craft armour=1", "modify $craft speed=1", "modify $craft max_shields=1", `fit $craft "Hidden hold"`, `fit $craft "Ion cannon"`,
		"set $fighter crew=ace", "set $craft credits=$n", "give $craft Relic anyway", "effect $craft $word modifies=defense by=1",
		"npc $word; board $same Shadow station=engineer anyway", "board $helm Shadow station=navigator anyway",
		"add Interceptor x1 hidden; set $new position=$n", "vehicle $word from=Corvette",
	}
)

// Launch adds vehicles to both games, and their commands to the steps. The foes' differ in their numbers, and in who is inside.
func (w *Twins) Launch() {
	w.t.Helper()
	for i, g := range w.Games {
		helm := []string{"Moff Tarn", "Jix"}[i]
		g.Do("vehicle Kestrel from=Freighter party=yes", "add Kestrel", "board Ana Kestrel station=pilot", "board Bo Kestrel station=gunner",
			fmt.Sprintf("vehicle Shadow from=Shuttle max_hull=%d max_shields=%d handling=%d", 60+i, 20+i, i), "add Shadow",
			fmt.Sprintf("npc %q", helm), fmt.Sprintf("board %q Shadow station=pilot", helm), `add "Light Fighter" x2`)
		w.ship[i], w.helm[i] = g.Character("Kestrel").ID, g.Character(helm).ID
		for _, name := range []string{"Shadow", "Light Fighter 1", "Light Fighter 2"} {
			w.public[i] = append(w.public[i], g.Character(name).ID)
		}
	}
}

// steps are the usual ones or, once there are vehicles, theirs half of the time.
func (w *Twins) steps(usual, chase []string) []string {
	if w.ship[0] != "" && w.random.IntN(2) == 0 {
		return chase
	}
	return usual
}

// vehicleState is what anyone can see of the vehicles, and the numbers of the party's.
func (w *Twins) vehicleState(game int) (state string) {
	g := w.Games[game]
	f := g.Fight()
	for _, who := range f.Combatants() {
		if who.ID == w.ship[game] {
			tallies := strings.ReplaceAll(fmt.Sprint(who.Tallies), string(f.Scene.ID), "")
			state += fmt.Sprint("\nours ", tallies, who.Seat.Token, g.Conditions(who.Name))
		}
		if at := slices.Index(w.public[game], who.ID); at >= 0 && who.Vehicle {
			state += fmt.Sprint("\n", at, f.Rules.Vehicles.Position(f.Situation, who), f.Rules.Vehicles.Outline(who).Shields > 0, who.Has(rules.Escaped))
		}
	}
	return state
}
