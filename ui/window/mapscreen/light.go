package mapscreen

import (
	"math"
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

var lightTool = &tool{name: "Light", key: 'i', hint: "Click a cell or a token: lamp on or off. Drag for its radius.",
	hover: (*Board).showLamp, show: (*Board).showDraggedLamp, finish: (*Board).setLamp}

func (b *Board) dark() bool { return b.desk.Fight().Scene.Dark }

func (b *Board) darkSwitch() kit.Node {
	return kit.Toggle("map/dark", "Dark", b.dark(), func(on bool) { b.desk.Run(table.SetDark{Dark: on}) })
}

func (b *Board) darkOption() kit.Option {
	if b.dark() {
		return kit.Option{Label: "Light the whole map", Do: b.desk.Runs(table.SetDark{})}
	}
	return kit.Option{Label: "Make it dark", Do: b.desk.Runs(table.SetDark{Dark: true})}
}

func (b *Board) lightSettings() kit.Node {
	lamp := &b.options.lamp
	radius := kit.Stepper{Key: "map/radius", Value: int(lamp.Radius), Min: 1, Max: board.MaxRadius, Set: func(n int) { lamp.Radius = float64(n) }}
	swatches := kit.Each(model.Colours, func(c model.NamedColour) kit.Node {
		press := kit.Press{Key: "map/colour/" + c.Name, Do: func() { lamp.Colour = c.Colour }, Node: kit.Pad(3, 5, kit.Pip(true, mapview.LightColor(c.Colour)))}
		if c.Colour == lamp.Colour {
			press.Border = kit.Foreground
		}
		return press
	})
	return kit.Row(6, b.darkSwitch(), radius.Around(kit.Text("Radius "+strconv.Itoa(radius.Value))), kit.Row(0, swatches...))
}

func (b *Board) nextColour() {
	at := slices.IndexFunc(model.Colours, func(c model.NamedColour) bool { return c.Colour == b.options.lamp.Colour })
	b.options.lamp.Colour = model.Colours[(at+1)%len(model.Colours)].Colour
}

// lampAt is the lamp that a press at a place would be about: a token's, one that stands there, or a new one. Only those that are lit have a radius.
func (b *Board) lampAt(at model.Point) (lamp board.Source, bearer model.ID) {
	if token, ok := b.tokenAt(at); ok {
		return board.Source{At: token.At, Light: token.Lamp}, token.Character
	}
	cell := b.ground().field.Snap(pieceAt(at))
	for _, place := range []model.Point{at, cell} {
		if mark, found := board.Nearest(b.ground().view.Marks, place, table.LampReach, model.Lamp); found {
			return board.Source{At: mark.Points[0], Light: mark.Light}, ""
		}
	}
	return board.Source{At: cell}, ""
}

func (b *Board) showLamp(c mapview.Canvas) {
	if lamp, _ := b.lampAt(b.pointer); lamp.Radius > 0 {
		c.Ring(lamp.At, lamp.Reach(), 1.5, kit.Danger)
		c.Callout(lamp.At, -1.5, kit.Text("Put out").Size(12), kit.Control)
	} else {
		b.showPool(c, board.Source{At: lamp.At, Light: b.options.lamp})
	}
}

func (b *Board) showPool(c mapview.Canvas, lamp board.Source) {
	c.Ring(lamp.At, lamp.Reach(), 1.5, mapview.LightColor(lamp.Colour))
	c.Lamp(lamp.At, lamp.Light)
	field := b.ground().field
	c.Callout(lamp.At, -1.5, kit.Text(field.Say(lamp.Radius*field.Scale.Cell)).Size(12), kit.Control)
}

// draggedLamp has the tool's colour, and reaches to the pointer once that has left the cell. It is not lit if the press puts one out.
func (b *Board) draggedLamp(d *drag) (lamp board.Source, bearer model.ID) {
	lamp, bearer = b.lampAt(d.from())
	switch cells := math.Round(b.pointer.Minus(lamp.At).Length()); {
	case d.moved && cells >= 1:
		lamp.Light = model.Light{Radius: min(cells, board.MaxRadius), Colour: b.options.lamp.Colour}
	case lamp.Radius > 0:
		lamp.Light = model.Light{}
	default:
		lamp.Light = b.options.lamp
	}
	return lamp, bearer
}

func (b *Board) showDraggedLamp(c mapview.Canvas, d *drag) {
	if lamp, _ := b.draggedLamp(d); lamp.Radius > 0 {
		b.showPool(c, lamp)
	}
}

func (b *Board) setLamp(d *drag) {
	switch lamp, bearer := b.draggedLamp(d); {
	case bearer != "" && lamp.Radius > 0:
		b.desk.Run(table.CarryLight{IDs: []model.ID{bearer}, Lamp: &lamp.Light})
	case bearer != "":
		b.desk.Run(table.CarryLight{IDs: []model.ID{bearer}, Out: true})
	case lamp.Radius == 0:
		b.desk.Run(table.RemoveLamp{At: lamp.At})
	case b.ground().view.Bounds().Has(d.from()):
		b.desk.Run(table.SetLamp{At: lamp.At, Light: lamp.Light})
	}
}

// lightCommands are for some tokens on a dark map, and go by the one that was clicked.
func (b *Board) lightCommands(token board.Token, ids []model.ID) (options []kit.Option) {
	offer := func(label string, carry table.CarryLight) {
		options = append(options, kit.Option{Label: label, Do: b.desk.Runs(carry)})
	}
	switch {
	case token.Lamp.Radius > 0:
		offer("Put out their lamp", table.CarryLight{IDs: ids, Out: true})
	case b.dark():
		offer("Carry a lamp", table.CarryLight{IDs: ids, Lamp: new(b.options.lamp)})
	}
	switch token.Blade {
	case model.LitBlade:
		offer("Switch off the lightsaber", table.CarryLight{IDs: ids[:1], Blade: model.UnlitBlade})
	case model.UnlitBlade:
		offer("Ignite the lightsaber", table.CarryLight{IDs: ids[:1], Blade: model.LitBlade})
	default:
	}
	return options
}

// lampCommands are for a place on a dark map.
func (b *Board) lampCommands(at model.Point) []kit.Option {
	if lamp, _ := b.lampAt(at); b.dark() && lamp.Radius == 0 {
		return []kit.Option{{Label: "Light a lamp", Do: b.desk.Runs(table.SetLamp{At: lamp.At, Light: b.options.lamp})}}
	}
	return nil
}
