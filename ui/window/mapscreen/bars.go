package mapscreen

import (
	"fmt"
	"slices"
	"strconv"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

func (b *Board) choose(tool *tool) {
	b.endDrawing()
	b.tool, b.drag, b.ruler, b.pins, b.room, b.options.public = tool, nil, nil, nil, room{}, false
	if tool == fogTool {
		b.options.boxed = b.ground().walled()
	}
}

func (b *Board) toolbar() kit.Node {
	if b.tool == gridTool {
		return b.liningUp()
	}
	names := lists.Map(tools, func(t *tool) string { return t.name })
	choice := kit.Segments("map/tool", names, slices.Index(tools, b.tool), func(i int) { b.choose(tools[i]) })
	menu := kit.Dropdown("map/menu", b.desk.Table.Maps().Get(b.desk.Fight().Scene.Map).Name, b.pickMenu)
	return kit.ByWidth(func(width float32) kit.Node {
		if width < 560 {
			choice = kit.Dropdown("map/tool", b.tool.name, b.pickTool)
		}
		return kit.Row(6, choice, kit.Spring(), kit.Shrink(menu))
	})
}

// coverBar offers to show a map that is wholly covered.
func (b *Board) coverBar() kit.Node {
	g := b.ground()
	if !g.covered() || b.tool != moveTool {
		return nil
	}
	return kit.Row(6, kit.Grow(kit.Pad(6, 0, kit.Text("The players see none of this map.").In(kit.Warning))),
		kit.If(slices.ContainsFunc(g.view.Marks, model.Mark.Barrier), kit.Button{Key: "map/bysight", Label: "Show what they can see", Do: b.desk.Runs(table.SetFog{Mode: table.FogBySight})}),
		kit.Button{Key: "map/uncover", Label: "Show it all", Color: kit.Accent, Do: b.desk.Runs(table.PaintFog{Reveal: true})})
}

func (b *Board) pickTool() {
	kit.PickFrom(b.desk.Stage, tools, func(t *tool) kit.Option {
		return kit.Option{Label: t.name, Current: t == b.tool, Do: func() { b.choose(t) }}
	})
}

// foot has the tool's settings, what to do with it, and the zoom.
func (b *Board) foot() kit.Node {
	middle := b.size.Times(0.5)
	return kit.Tall(28, kit.Row(6, b.settings(), b.zoneMenu(), kit.Grow(kit.Wrap(kit.Caption(b.hint())).AtMost(2)),
		kit.Glyph("map/out", "−", func() { b.zoom(1/zoomStep, middle) }), kit.Glyph("map/in", "+", func() { b.zoom(zoomStep, middle) }),
		kit.Button{Key: "map/fit", Label: "Fit", Do: func() { b.fitted = true }}))
}

func (b *Board) hint() string {
	switch {
	case b.keyed:
		return "Arrows move, Enter clicks, Space drags, ? lists the keys, Esc leaves."
	case b.tool == lightTool && !b.dark():
		return "Lamps shine once you tick Dark. Click a cell or a token to light one."
	case b.tool == moveTool && b.aiming.steerable():
		return "Click or drag on the map to aim. Shift-click a token to add or spare it."
	case b.tool == moveTool && len(b.unplaced()) > 0:
		return "Or select them, and click where they stand."
	case len(b.plan.corners) > 0:
		return "Click the next corner. A double click, Enter or Esc ends it."
	case len(b.pins) > 0:
		return refiningHint
	case b.tool == fogTool && b.options.boxed && b.ground().walled():
		return "Click a room, or drag a box."
	case b.tool == playersTool:
		return b.framingHint()
	default:
		return b.tool.hint
	}
}

func (b *Board) settings() kit.Node {
	o := &b.options
	switch b.tool {
	case moveTool:
		label, deploy := b.placing()
		return kit.If(label != "", kit.Button{Key: "map/deploy", Label: label, Color: kit.Accent, Do: b.desk.Runs(deploy)})
	case penTool:
		return kit.Row(2, kit.Each(inks, b.swatch)...)
	case labelTool:
		return kit.Row(2, append(kit.Each(inks, b.swatch), kit.Toggle("map/public", "Players see it", o.public, func(on bool) { o.public = on }))...)
	case wallTool, doorTool, groundTool:
		return b.buildSettings()
	case fogTool:
		return b.fogSettings()
	case lightTool:
		return b.lightSettings()
	case playersTool:
		return b.framingSettings()
	case gridTool:
		stepper := kit.Stepper{Key: "map/cells", Value: o.cells, Min: 1, Max: 50, Set: func(n int) { o.cells = n }}
		return stepper.Around(kit.Text(strconv.Itoa(o.cells) + " × " + strconv.Itoa(o.cells) + " cells"))
	default:
		return nil
	}
}

// placing is the offer of tokens for those who have none, and then for a party that is still awaited. Its label is empty if all have one.
func (b *Board) placing() (label string, deploy table.Deploy) {
	if count := len(b.unplaced()); count > 0 {
		return fmt.Sprintf("Place %d more", count), deploy
	}
	if party := b.ground().awaited; len(party) > 0 {
		return "Place the party", table.Deploy{IDs: party}
	}
	return "", deploy
}

var inks = []model.Ink{model.PlainInk, model.Red, model.Yellow, model.Green, model.Blue}

func (b *Board) swatch(ink model.Ink) kit.Node {
	press := kit.Press{Key: "map/ink/" + string(ink), Do: func() { b.options.ink = ink }, Node: kit.Pad(5, 5, kit.Pip(true, mapview.InkColor(ink)))}
	if ink == b.options.ink {
		press.Border = kit.Foreground
	}
	return press
}

var fogModes = map[table.FogMode]string{table.NoFog: "No fog", table.FogByHand: "By hand", table.FogBySight: "By sight"}

func (b *Board) fogMode() table.FogMode {
	switch fog := b.ground().fog; {
	case fog == nil:
		return table.NoFog
	case fog.BySight:
		return table.FogBySight
	default:
		return table.FogByHand
	}
}

func (b *Board) pickFog() {
	mode := func(mode table.FogMode, detail string) kit.Option {
		return kit.Option{Label: fogModes[mode], Detail: detail, Current: mode == b.fogMode(), Do: b.desk.Runs(table.SetFog{Mode: mode})}
	}
	b.desk.Stage.Pick(&kit.Picker{Width: 340, Options: []kit.Option{
		mode(table.NoFog, "The players see the whole map"),
		mode(table.FogByHand, "Only what you reveal"),
		mode(table.FogBySight, "What the party sees, and dimly what it has seen"),
		{Label: "Hide everything", Do: b.desk.Runs(table.PaintFog{})},
		{Label: "Reveal everything", Do: b.desk.Runs(table.PaintFog{Reveal: true})},
	}})
}

func (b *Board) pickMenu() {
	m := b.desk.Table.Maps().Get(b.desk.Fight().Scene.Map)
	options := []kit.Option{{Label: "Name, grid and scale…", Do: func() { askSettings(b.desk, m, b.lattice()) }}, {Label: "Fog…", Hint: fogModes[b.fogMode()], Do: b.pickFog}, b.darkOption()}
	if label, deploy := b.placing(); label != "" {
		options = append(options, kit.Option{Label: label, Do: b.desk.Runs(deploy)})
	}
	if !b.desk.Fight().Scene.Shown.Empty() {
		options = append(options, kit.Option{Label: "Show the players all that is revealed", Do: b.desk.Runs(table.ShowPart{})})
	}
	if m.Picture != "" {
		options = append(options, kit.Option{Label: "Line up the grid", Do: func() { b.choose(gridTool) }})
	}
	if selected := slices.Clone(b.play.Selected()); len(selected) > 0 {
		options = append(options, kit.Option{Label: "Take the selection off the map", Do: b.desk.Runs(table.RemoveTokens{IDs: selected})})
	}
	b.desk.Stage.Pick(&kit.Picker{Width: 300, Options: append(options,
		kit.Option{Label: "Work it by keys", Hint: b.desk.Stage.Keys.Name(keys.WorkMap), Do: b.placeCursor},
		kit.Option{Label: "Another map…", Do: func() { PickMap(b.desk, b.desk.Table.Scenes().Open()) }},
		kit.Option{Label: "Delete this map", Hint: "can be undone", Do: b.desk.Runs(table.DeleteMap{ID: m.ID})})})
}

func (b *Board) empty() kit.Node {
	open, title := b.desk.Table.Scenes().Open(), "This scene has no map"
	if open == "" {
		title = "Start a scene on a map"
	}
	return kit.Empty(title, "Sketch on a blank grid, or bring a picture or a Universal VTT file. The party can explore it, and sight, range and cover are worked out for you.",
		kit.Button{Key: "map/blank", Label: "Blank grid…", Primary: true, Do: func() { askBlank(b.desk, open) }},
		kit.Button{Key: "map/file", Label: "From a file…", Do: func() { askFile(b.desk, open) }},
		kit.If(len(b.desk.Table.Maps().All()) > 0, kit.Button{Key: "map/choose", Label: "Choose…", Do: func() { PickMap(b.desk, open) }}))
}
