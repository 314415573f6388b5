// Package generatedialog is the dialog that rolls up an NPC, a squad or a party.
package generatedialog

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/measure"
	"holoscreen/rules/npc"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// Ask opens the dialog. What is kept joins the roster and, unless the ID is empty, a scene.
func Ask(d *desk.Desk, scene model.ID) {
	show(&dialog{desk: d, scene: scene, now: scene != ""}, model.NPC)
}

// AskAtTable is Ask for whoever is needed now: they join the open scene, or else the party.
func AskAtTable(d *desk.Desk) {
	show(&dialog{desk: d, scene: d.Fight().Scene.ID, now: true}, model.NPC)
}

// AskForRoster is Ask for the roster alone, beginning with one kind of character.
func AskForRoster(d *desk.Desk, kind model.Kind) { show(&dialog{desk: d}, kind) }

type dialog struct {
	desk  *desk.Desk
	scene model.ID
	// now brings them into play.
	now     bool
	arrival *parts.Arrival

	maker   *npc.Generator
	fields  []rules.Field
	answers parts.Answers
	// count is 0 while it is left to the fitter.
	count int

	squad   npc.Squad
	fitting fitting
	// failure says why the answers give nobody. The squad is then the last that they did give.
	failure error
	// met, if set, is told of the first who is brought in.
	met func(model.ID)
}

// begin makes the first roll, and reports whether the game has a generator.
func (g *dialog) begin(answers parts.Answers) bool {
	var err error
	if g.maker, err = npc.NewGenerator(g.desk.Table.Rules()); !g.desk.Check(err) {
		return false
	}
	g.fields, g.count, g.answers = append(g.maker.Fields(), measure.DifficultyField()), 1, answers
	g.arrival = parts.NewArrival(g.desk, g.scene, g.usualSide(), false)
	g.arrival.Changed = func() {
		if g.answers[measure.KeyDifficulty] != "" { // an ambush is harder, and an ally has no difficulty
			g.roll()
		}
	}
	g.reroll()
	return true
}

func (g *dialog) civilians() bool { return !g.vehicles() && g.maker.Civilian(g.answers[npc.KeyRole]) }

func (g *dialog) usualSide() model.Side {
	if g.civilians() {
		return model.Neutral
	}
	return model.Foes
}

// hasThreat is false of those whose threat is not asked for.
func (g *dialog) hasThreat() bool { return !g.party() && !g.civilians() }

func show(g *dialog, kind model.Kind) {
	threat := rules.Elite
	if g.now {
		threat = rules.Minion
	}
	if !g.begin(parts.Answers{npc.KeyKind: string(kind), npc.KeyThreat: threat.String()}) {
		return
	}
	title, confirm := "Generate", "Keep"
	if scene := g.desk.Table.Scenes().Get(g.scene); scene != nil {
		title, confirm = "Generate for "+scene.Name, "Keep and add"
	} else if g.now {
		confirm = "Keep and bring in"
	}
	g.desk.Stage.Show(kit.Dialog{Title: title, Manual: "generator.md", Width: 1060, Body: g.body, Confirm: confirm, Do: g.keep, Busy: g.fitting.underWay, Keys: g.key, Closed: g.fitting.stop})
}

func (g *dialog) party() bool { return g.answers[npc.KeyKind] == string(model.PC) }

func (g *dialog) reroll() { g.set(npc.KeySeed, strconv.Itoa(rand.IntN(npc.Seeds))) }

func (g *dialog) set(key, text string) {
	usual := g.usualSide()
	if g.answers[key] = text; g.usualSide() != usual {
		g.arrival.Side = g.usualSide()
	}
	g.roll()
}

func (g *dialog) setCount(count int) {
	g.count = max(g.leastCount(), min(count, npc.MaxSquad))
	g.roll()
}

func (g *dialog) leastCount() int {
	if _, asked := g.wanted(); asked {
		return 0
	}
	return 1
}

// roll keeps the seed, so that changing one answer changes only what follows from it.
func (g *dialog) roll() {
	g.fitting.stop()
	g.count = max(g.count, g.leastCount())
	values, err := g.answers.Values(g.fields)
	if g.failure = err; err != nil {
		return
	}
	if !g.hasThreat() {
		delete(values, npc.KeyThreat)
	}
	if g.vehicles() {
		maps.DeleteFunc(values, func(key string, _ model.Value) bool {
			return slices.Contains([]string{npc.KeyRole, npc.KeySpecies, npc.KeyLevel, npc.KeyForce}, key)
		})
	} else {
		delete(values, npc.KeyVehicle)
	}
	if len(g.squad.Members) > 0 && g.squad.Members[0].Character.Vehicle != g.vehicles() { // no lock outlasts that
		g.squad = npc.Squad{}
	}
	brief, seed := npc.BriefOf(values, g.count), uint64(values.Int(npc.KeySeed))
	if want, asked := g.wanted(); asked {
		last := npc.Squad{Tag: g.squad.Tag, Members: slices.Clone(g.squad.Members)}
		g.failure = g.beginFitting(measure.Order{Brief: brief, Seed: seed, Last: last, Hidden: g.arrival.Hidden}, want)
		return
	}
	squad, err := g.maker.Roll(brief, seed, g.squad, g.desk.Table.Scenes().Taken(g.scene))
	if g.failure = err; err == nil {
		g.squad = squad
	}
}

func (g *dialog) lock(member int, part npc.Part) {
	locked := &g.squad.Members[member].Locked
	*locked = locked.Toggle(part)
}

// unlocker is nil while nothing is locked.
func (g *dialog) unlocker() func() {
	if !slices.ContainsFunc(g.squad.Members, func(m npc.Member) bool { return m.Locked != 0 }) {
		return nil
	}
	return func() {
		for i := range g.squad.Members {
			g.squad.Members[i].Locked = 0
		}
		g.roll()
	}
}

func (g *dialog) key(key fyne.KeyName) {
	switch n, _ := strconv.Atoi(string(key)); {
	case key == fyne.KeyR:
		g.reroll()
	case key == fyne.KeyUp:
		g.setCount(g.count + 1)
	case key == fyne.KeyDown:
		g.setCount(g.count - 1)
	case key == fyne.KeyD:
		g.nextDifficulty()
	case n >= 1 && n <= len(g.squad.Members) && !g.fitting.underWay():
		g.lock(n-1, npc.Whole)
	default:
		if at := slices.Index([]fyne.KeyName{fyne.KeyM, fyne.KeyE, fyne.KeyB}, key); at >= 0 {
			g.set(npc.KeyThreat, rules.ThreatNames[at])
		}
	}
}

func (g *dialog) keep() error {
	if g.failure != nil {
		return errors.New("there is nobody to keep until the options fit together")
	}
	entrance := table.Entrance{Now: g.now}
	if g.scene != "" && !g.party() {
		entrance.Side, entrance.Hidden, entrance.Idle = g.arrival.Side, g.arrival.Hidden, g.arrival.Idle()
	}
	result, err := g.desk.Try(g.arrival.Command(table.AddSquad{Squad: g.squad, Entrance: entrance, Fit: g.fitting.fit}))
	if err == nil && !g.now {
		g.desk.ShowCharacter(result.Created)
	} else if err == nil && g.met != nil {
		g.met(result.Created)
	}
	return err
}

func (g *dialog) body() kit.Node {
	return kit.Tall(510, kit.Abreast(16, kit.Wide(250, g.options()), kit.Grow(g.results())))
}

func (g *dialog) input(key string) parts.Input {
	field := g.fields[slices.IndexFunc(g.fields, func(f rules.Field) bool { return f.Key == key })]
	in := g.answers.Input(g.desk.Stage, "generate/", field)
	in.Set = func(text string) { g.set(key, text) }
	return in
}

// segments shows the answers to a key as a row, under labels that are the answers themselves unless they are given.
func (g *dialog) segments(key string, answers []string, labels ...string) kit.Node {
	for _, answer := range answers[len(labels):] {
		labels = append(labels, model.Capitalised(answer))
	}
	return kit.Row(0, kit.Segments("generate/"+key, labels, slices.Index(answers, g.answers[key]), func(i int) { g.set(key, answers[i]) }))
}

func (g *dialog) options() kit.Node {
	count := kit.Stepper{Key: "generate/count", Value: g.count, Min: g.leastCount(), Max: npc.MaxSquad, Set: g.setCount}
	number := strconv.Itoa(g.count)
	if g.count == 0 {
		number = "auto"
	}
	name, level := g.input(npc.KeyName), g.input(npc.KeyLevel)
	if g.count > 1 {
		name.Field.Label = "Name of the group"
	}
	level.Field.Label += " 1–" + strconv.Itoa(level.Field.Max)
	person := kit.Column(kit.Gap,
		kit.If(g.maker.LevelNote() != "", kit.Caption("Level: "+g.maker.LevelNote())),
		parts.Captioned(g.input(npc.KeyRole)), parts.Captioned(g.input(npc.KeySpecies)),
		kit.Labelled("Side of the Force", g.segments(npc.KeyForce, []string{"", string(rules.NoForce), string(rules.LightSide), string(rules.DarkSide)}, "Any")))
	return kit.Column(kit.Gap,
		g.segments(npc.KeyKind, []string{string(model.NPC), string(model.PC)}, "NPCs", "Player characters"),
		kit.If(g.hasThreat(), kit.Labelled("Threat", g.segments(npc.KeyThreat, rules.ThreatNames[:]))),
		g.difficultyChoice(),
		kit.Grid(2, kit.Gap,
			kit.Labelled("How many", kit.Row(0, count.Around(kit.Wide(36, kit.Text(number).Bold().Centered())))),
			kit.If(!g.vehicles(), parts.Captioned(level))),
		kit.If(!g.vehicles(), person), g.vehicleChoice(), kit.Row(kit.Gap, kit.Share(2, parts.Captioned(name)), kit.Share(1, parts.Captioned(g.input(npc.KeySeed)))))
}

// seating is for the side that they take in a scene.
func (g *dialog) seating() kit.Node {
	return kit.If(g.scene != "" && !g.party(), kit.Row(12, g.arrival.Sides("generate/"), g.arrival.Hiding("generate/")))
}
