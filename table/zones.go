package table

import (
	"errors"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// zones are where the sides set up. A scene has them from when it records a force until its game starts.
func (t *Table) zones(scene *model.Scene, s *sceneMap) []model.Force {
	if len(scene.Forces) == 0 || scene.Begun() {
		return nil
	}
	return s.Zones(scene, t.rules.About().Warbands.Depth/s.Scale.Cell)
}

// SetZone says where a side sets up on the open scene's map, and moves its tokens there. An empty zone is the usual one.
type SetZone struct {
	Side model.Side
	Zone model.Rect
}

func (c SetZone) apply(d *draft) (err error) {
	if _, err := d.warbandRules(); err != nil {
		return err
	}
	if c.Side, err = fightingSide(c.Side); err != nil {
		return err
	}
	err = d.onMap(nil, func(f *fight.Fight, s *sceneMap, _ []*rules.Figure) error {
		force := f.Scene.Force(c.Side)
		force.Zone = model.Rect{}
		if c.Zone != (model.Rect{}) {
			force.Zone = model.Between(s.Bounds().Clamp(c.Zone.Min), s.Bounds().Clamp(c.Zone.Max))
		}
		switch size := force.Zone.Size(); {
		case f.Scene.Begun():
			return fmt.Errorf("%s has begun, and its zones are gone. Reset it first", f.Scene.Name)
		case c.Side != model.Party && c.Side != model.Foes && len(f.OnSide(c.Side)) == 0:
			return fmt.Errorf("nobody in %s is on the side %q", f.Scene.Name, c.Side)
		case c.Zone != (model.Rect{}) && !(size.X >= 1 && size.Y >= 1):
			return errors.New("a zone has to cover at least a cell of the map")
		}
		f.Scene.SetForce(force)
		return nil
	})
	if err == nil {
		err = d.deployForces(c.Side)
	}
	d.Label = "Zone of the " + string(c.Side)
	return err
}

// deployForces puts in their zones those of some sides who stand outside them or have no token. Without a map it does nothing.
func (d *draft) deployForces(sides ...model.Side) error {
	if d.scene(d.open()).Map == "" || len(sides) == 0 {
		return nil
	}
	return d.onMap(nil, func(f *fight.Fight, s *sceneMap, _ []*rules.Figure) error {
		p := &placing{sceneMap: s, f: f, zones: d.table.zones(&f.Scene, s)}
		astray := slices.DeleteFunc(f.Combatants(), func(who *rules.Figure) bool {
			zone, has := p.zoneOf(who)
			return !has || !slices.Contains(sides, who.Seat.Side) || (who.Seat.Token.Placed && zone.Has(who.Seat.Token.At))
		})
		return p.drop(astray, nil, p.withTheirSide)
	})
}

func (p *placing) zoneOf(who *rules.Figure) (model.Rect, bool) {
	force, has := lists.Find(p.zones, func(f model.Force) bool { return f.Side == who.Seat.Side })
	return force.Zone, has
}

// inZone returns a place in a zone or, if that is full, as near to it as there is room.
func (p *placing) inZone(who *rules.Figure, zone model.Rect) model.Point {
	if p.rooms == nil {
		p.rooms = p.Rooms(p.Frame)
	}
	if at, found := p.rooms.SpotIn(zone, p.Size(who), p.InTheWay(who, p.f.Order)); found {
		return at
	}
	return p.onTheFloor(who, zone.Min.Plus(zone.Max).Times(0.5))
}

// moveZones takes the zones along with the tokens. Those whose corners are lifted off the map become the usual ones.
func moveZones(scene *model.Scene, move func(model.Token) model.Token) {
	for i, force := range scene.Forces {
		if !force.Zone.Empty() {
			scene.Forces[i].Zone = model.Between(move(model.Token{Placed: true, At: force.Zone.Min}).At, move(model.Token{Placed: true, At: force.Zone.Max}).At)
		}
	}
}
