package generatedialog

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/npc"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// HasTrades reports whether the game has people who do not fight.
func HasTrades(d *desk.Desk) bool {
	return len(d.Table.Rules().Repertoire().Trades) > 0
}

// AskPerson opens the short dialog for someone whom the party has just walked up to. They join the open scene, or else the party.
// met is told who has been brought in.
func AskPerson(d *desk.Desk, met func(model.ID)) {
	scene := d.Fight().Scene
	g := &dialog{desk: d, scene: scene.ID, now: true, met: met}
	if !g.begin(parts.Answers{npc.KeyKind: string(model.NPC), npc.KeyRole: npc.AnyTrade}) {
		return
	}
	dialog := kit.Dialog{Title: "Someone to talk to", Manual: "generator.md", Width: 720, Body: g.personBody, Confirm: "Keep and bring in", Do: g.keep, Keys: g.personKey}
	if scene.ID != "" {
		dialog.Title += " in " + scene.Name
	}
	dialog.Other = []kit.Choice{{Label: "Keep for later", Do: func() error {
		later := *g
		later.scene, later.now, later.arrival = "", false, parts.NewArrival(d, "", model.Neutral, false)
		return later.keep()
	}}}
	d.Stage.Show(dialog)
}

// trades are the answers to the role, in the order of their keys from 0.
func (g *dialog) trades() []string {
	return append([]string{npc.AnyTrade}, lists.Map(g.maker.Trades(), func(trade rules.Role) string { return trade.Name })...)
}

func (g *dialog) personKey(key fyne.KeyName) {
	if n, err := strconv.Atoi(string(key)); err == nil && n < len(g.trades()) {
		g.set(npc.KeyRole, g.trades()[n])
	} else if key == fyne.KeyR {
		g.reroll()
	}
}

func (g *dialog) personBody() kit.Node {
	trades := g.trades()
	labels := []string{"0 Anyone"}
	for i, trade := range trades[1:] {
		labels = append(labels, strconv.Itoa(i+1)+" "+trade)
	}
	return kit.Column(kit.Gap,
		kit.Segments("person/trade", labels, slices.Index(trades, g.answers[npc.KeyRole]), func(i int) { g.set(npc.KeyRole, trades[i]) }),
		kit.Row(12, g.rerollButton(), kit.Wide(230, parts.Inline(g.input(npc.KeySpecies))), kit.Spring(), g.seating()),
		kit.Tall(270, g.cards()), g.arrival.Note(),
		kit.Caption("Click a part to lock it. What they want, their secret and their quirk go in the GM’s notes."))
}

// AskNames opens a list of names, which changes nothing.
func AskNames(d *desk.Desk) {
	maker, err := npc.NewGenerator(d.Table.Rules())
	if !d.Check(err) {
		return
	}
	const count = 12
	var names []npc.Named
	species := parts.Input{Stage: d.Stage, Key: "names/species", Field: rules.Field{
		Label: "Species", Kind: rules.ChoiceField, Optional: true, Hint: "any",
		Options: lists.Map(maker.NamedSpecies(), func(s rules.Species) rules.Option { return rules.Option{Name: s.Name} }),
	}}
	roll := func() error {
		names, err = maker.Names(species.Text, count, rand.Uint64(), d.Table.Scenes().Taken(d.Fight().Scene.ID).Name)
		return err
	}
	species.Set = func(text string) {
		species.Text = text
		d.Check(roll())
	}
	species.Set("")
	copied := ""
	line := func(named npc.Named) kit.Node {
		note := named.Species
		if named.Name == copied {
			note = "copied"
		}
		return kit.Press{Key: "names/" + named.Name, Fill: kit.CardColor, Do: func() {
			copied = named.Name
			fyne.CurrentApp().Clipboard().SetContent(named.Name)
		}, Node: kit.Pad(10, 6, kit.Row(kit.Gap, kit.Grow(kit.Text(named.Name).Size(15)), kit.Caption(note)))}
	}
	d.Stage.Show(kit.Dialog{Title: "Names", Manual: "generator.md", Width: 620, Confirm: "More names", Stay: true, Do: roll, Body: func() kit.Node {
		return kit.Column(kit.Gap, kit.Row(kit.Gap, parts.Inline(species), kit.Spring(), kit.Caption("Click a name to copy it.")), kit.Grid(2, kit.Tight, kit.Each(names, line)...))
	}})
}
