// Package mapscreen is the GM's map: the tools that work on it, and the dialogs that set it up.
package mapscreen

import (
	"fmt"
	"math"
	"time"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

// Play is the tracker and the resolution panel, as the map works with them.
type Play interface {
	Selected() []model.ID
	// Pick is a click on a combatant, and Select replaces the selection.
	Pick(id model.ID, adding bool)
	Select(ids []model.ID)
	// Commands are the usual things to do with some combatants.
	Commands(ids []model.ID) []kit.Option
	Aiming() Aiming
	// Declared is as much of that as the GM has settled on.
	Declared() table.Gesture
	// AimToward aims the chosen action's area at a place, and reports whether that changed its targets or its cell.
	AimToward(at model.Point) bool
}

// Aiming is the action that is chosen in the panel.
type Aiming struct {
	Actor model.ID
	rules.Aim
	// Toward is where an area is aimed, once it is.
	Toward  *model.Point
	Targets []model.ID
	// Route is a walk that is suggested first. The action is then shown from its end.
	Route []model.Point
	// Odds are those of the targets, as they are written.
	Odds map[model.ID]string
	// Rolled is set once it is too late to aim.
	Rolled bool
}

// steerable reports whether a click on the map aims the action.
func (a Aiming) steerable() bool {
	return !a.Rolled && (a.Shape == rules.Arc || a.Shape == rules.Burst)
}

// ground is the open scene's map, as of the last command. Its view is nil if there is none.
type ground struct {
	view  *board.View
	field *board.Walls
	fog   *model.Fog
	// awaited are the player characters who will join the scene as it goes live.
	awaited []model.ID
}

// covered reports whether the players can see none of it, and the party's sight will not change that.
func (g ground) covered() bool { return g.fog != nil && !g.fog.BySight && len(g.fog.Seen) == 0 }

// Board is the map with its tools.
type Board struct {
	desk    *desk.Desk
	play    Play
	painter mapview.Painter
	grounds desk.Memo[ground]
	trips   desk.Memo[trip]
	aiming  Aiming

	camera mapview.Camera
	// size is the surface's. fitted keeps the whole map in it until the GM pans or zooms, or the map is no longer framed.
	size   model.Point
	fitted bool
	framed string

	tool    *tool
	options options
	plan    plan
	room    room
	// pins are the crossings of the picture's lines that the GM has shown, while lining up the grid.
	pins []board.Pin
	// pointer is the place that the mouse is over, if pointing. While keyed, the arrow keys move it.
	pointer         model.Point
	pointing, keyed bool
	drag            *drag
	// ruler has the two ends of the last measurement, or is empty.
	ruler []model.Point
}

// New returns the map of a campaign's open scene.
func New(d *desk.Desk, play Play) *Board {
	return &Board{desk: d, play: play, painter: mapview.Painter{Stage: d.Stage, Pictures: d.Pictures()}, tool: moveTool, options: options{cells: 3, lamp: model.Light{Radius: table.UsualRadius, Colour: model.Lamplight}}}
}

func (b *Board) ground() ground {
	return b.grounds.Get(b.desk, "", func() (g ground) {
		view, err := b.desk.Table.Maps().View()
		if !b.desk.Check(err) || view == nil {
			return ground{}
		}
		fog, err := b.desk.Table.Maps().Fog()
		b.desk.Check(err)
		walls, err := b.desk.Table.Maps().Walls()
		if !b.desk.Check(err) {
			return ground{}
		}
		scenes := b.desk.Table.Scenes()
		return ground{view, walls, fog, lists.Map(scenes.AwaitedParty(scenes.Open()), func(l model.Listing) model.ID { return l.ID })}
	})
}

// Node is the pane that holds the map.
func (b *Board) Node() kit.Node {
	view := b.ground().view
	if view == nil {
		b.keyed, b.drag = false, nil
		return kit.Pane(kit.Grow(b.empty()))
	}
	m := b.desk.Table.Maps().Get(b.desk.Fight().Scene.Map)
	if framed := fmt.Sprint(m.ID, m.Guessed, m.Frame, view.Bounds()); framed != b.framed {
		b.framed, b.fitted, b.options.drawn, b.plan.corners = framed, true, view.Picture == "", nil
		if b.choose(moveTool); m.Guessed {
			b.choose(gridTool)
		}
	}
	was := b.aiming.Actor
	b.aiming = b.play.Aiming()
	if token, ok := view.Token(b.aiming.Actor); ok && b.aiming.Actor != was {
		b.bringIntoSight(token.At)
	}
	surface := kit.Surface{Key: surfaceKey, Paint: b.paint, Mouse: b.mouse, Dark: view.Picture != ""}
	return kit.Box{Fill: kit.PaneColor, X: 6, Y: 6, Node: kit.Column(6, b.toolbar(), b.coverBar(), kit.Grow(surface), b.foot())}
}

// Height is what the pane needs to show the whole map as large as a width allows.
func (b *Board) Height(width float32) float32 {
	const bars, empty = 80, 300
	view := b.ground().view
	if view == nil {
		return empty
	}
	size := view.Bounds().Size()
	return bars + width*float32(size.Y/size.X)
}

// InUse reports whether the GM is dragging, drawing or working the map by keys.
func (b *Board) InUse() bool { return b.drag != nil || b.keyed || b.tool != moveTool }

func (b *Board) fit() mapview.Camera {
	return mapview.Fit(b.ground().view.Bounds(), b.size)
}

// zoom scales the map about a point of the surface.
func (b *Board) zoom(by float64, about model.Point) {
	const closest = 400
	least := b.fit().Zoom / 2
	b.camera, b.fitted = b.camera.Zoomed(max(least, min(max(closest, least), b.camera.Zoom*by)), about), false
}

const zoomStep = 1.25

// pan moves the map, but never quite out of sight.
func (b *Board) pan(by model.Point) {
	const kept = 40
	extent := b.ground().view.Bounds().Max.Times(b.camera.Zoom)
	limits := model.Rect{Min: model.Pt(kept, kept).Minus(extent), Max: b.size.Minus(model.Pt(kept, kept))}
	b.camera.Origin, b.fitted = limits.Clamp(b.camera.Origin.Plus(by)), false
}

func (b *Board) bringIntoSight(place model.Point) {
	if on := b.camera.Drawn(place); !b.fitted && !(model.Rect{Max: b.size}).Has(on) {
		b.pan(b.size.Times(0.5).Minus(on))
	}
}

// drag is a press that has not been let go.
type drag struct {
	// path has the places passed, of which the first is where it began. grip is the last point of the surface.
	path []model.Point
	grip model.Point
	// moved is set once it is more than a click.
	moved, adding, panning bool
	// other is set for any button but the main one, whose click asks for commands.
	other bool
	// holding, if set, will make a ping of it.
	holding *time.Timer
	// tokens are those being carried, the one that was pressed first.
	tokens []board.Token
	// thing is set if one is carried in place of tokens.
	thing *board.Counter
	paths *board.Paths
}

func (d *drag) from() model.Point { return d.path[0] }

func (b *Board) mouse(m kit.Mouse) (more bool) {
	const wheelNotch = 25
	if b.ground().view == nil {
		return false
	}
	on := model.Pt(m.X, m.Y)
	switch m.Gesture {
	case kit.Wheel:
		b.zoom(math.Pow(zoomStep, max(-2, min(2, m.Turn/wheelNotch))), on)
	case kit.Leave:
		b.pointing = b.keyed
	case kit.Down:
		b.pointer, b.keyed = b.camera.Place(on), false
		b.press(m.Adding, m.Other)
	case kit.Up:
		b.release()
	case kit.Move:
		if b.drag != nil && b.drag.panning {
			return b.dragMap(on)
		}
		more = !b.keyed && b.point(b.camera.Place(on))
		if b.drag != nil {
			b.desk.Table.Point(b.Gesture())
		}
		return more
	}
	return false
}

// slip is how far a click can move, on the surface, and still be one.
const slip = 4

func (b *Board) dragMap(on model.Point) bool {
	if by := on.Minus(b.drag.grip); b.drag.moved || by.Length() > slip {
		b.pan(by)
		b.drag.grip, b.drag.moved = on, true
	}
	return false
}

func (b *Board) press(adding, other bool) {
	b.drag = &drag{path: []model.Point{b.pointer}, grip: b.camera.Drawn(b.pointer), adding: adding, panning: other, other: other}
	if b.ruler = nil; !other && b.tool == moveTool && !b.grabThing() {
		b.grab()
		b.pingIfHeld(b.drag)
	}
}

// point moves the pointer, and reports whether that has changed more than the map's drawing.
func (b *Board) point(at model.Point) bool {
	b.pointer, b.pointing = at, true
	d := b.drag
	if d == nil || at.Minus(d.path[len(d.path)-1]).Length()*b.camera.Zoom <= slip {
		return false
	}
	d.path, d.moved = append(d.path, at), true
	if b.tool != moveTool || len(d.tokens) > 0 || d.adding || !b.aiming.steerable() {
		return false
	}
	b.aiming.Toward = &at
	return b.play.AimToward(at)
}

func (b *Board) release() {
	d := b.drag
	if d != nil && d.holding != nil {
		d.holding.Stop()
	}
	switch b.drag = nil; {
	case d == nil || (d.panning && d.moved):
	case d.other && b.endDrawing():
	case d.other:
		b.pickCommand()
	case d.thing != nil:
		b.finishThing(d)
	default:
		b.tool.finish(b, d)
	}
}
