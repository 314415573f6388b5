package table

import (
	"math/rand/v2"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
	"holoscreen/rules/forecast"
)

// ToForecast returns the scene to forecast for a scene, and changes nothing. One that has ended is set up again.
// If no player character is in it, those who are present join. With rested set, the party's side is at full health.
// On a map, those on foot who have no token are placed as Deploy would place them.
func (q Scenes) ToForecast(scene model.ID, rested bool) (*rules.Situation, error) {
	d := q.table.newDraft(steadyDice())
	f, err := d.setUp(scene, true, rested)
	if err != nil {
		return nil, err
	}
	_, err = d.takeTheField(f)
	return f.Situation, err
}

// takeTheField gives a fight that is to be forecast its ground and, unless it is running, a token for everyone on foot.
// It returns nil if no map counts.
func (d *draft) takeTheField(f *fight.Fight) (*placing, error) {
	s, err := d.sceneMap(f)
	if s == nil || f.IsChase() {
		return nil, err
	}
	f.Ground = s.Ground
	unplaced := slices.DeleteFunc(f.Combatants(), func(who *rules.Figure) bool {
		return who.Seat.Token.Placed || f.Scene.Running() || who.Vehicle || f.Carrier(who) != nil
	})
	p := &placing{sceneMap: s, f: f, zones: d.table.zones(&f.Scene, s)}
	return p, p.drop(unplaced, nil, p.withTheirSide)
}

// ToForecastNight returns the fights that are still to be played, each as ToForecast has it: the live scene's, and then the others in order.
// The rest before a scene that the players have already been shown is taken to be over.
func (q Scenes) ToForecastNight(rested bool) (legs []forecast.Leg, err error) {
	scenes := slices.DeleteFunc(q.All(), func(e *model.Scene) bool { return e.ID == q.Live() || e.Ended || (e.Played && !e.Running()) })
	if live := q.Get(q.Live()); live != nil && !live.Ended {
		scenes = slices.Insert(scenes, 0, live)
	}
	var rests []model.Respite
	for _, scene := range scenes {
		if scene.Rest != model.NoRest && !scene.Played && !scene.Running() {
			rests = append(rests, scene.Rest)
		}
		situation, err := q.ToForecast(scene.ID, rested)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(situation.Combatants(), func(who *rules.Figure) bool { return who.Seat.Side.Hostile() && !who.Seat.Beaten }) {
			legs, rests = append(legs, forecast.Leg{Situation: situation, Rests: rests}), nil
		}
	}
	return legs, nil
}

// ToPrint returns a scene with the GM's view of its map, if it has one, and changes nothing.
// It is as ToForecast has it, except that a fight under way and the live scene stay as they stand,
// and that for any other scene the fights that come first are over.
func (q Scenes) ToPrint(scene model.ID, rested bool) (*rules.Situation, *board.View, error) {
	d := q.table.newDraft(steadyDice())
	f, err := d.fightIn(scene)
	if err == nil && !f.Scene.Running() {
		if err = d.endFightsBefore(scene); err == nil {
			f, err = d.setUp(scene, scene != q.Live(), rested)
		}
	}
	if err != nil {
		return nil, nil, err
	}
	view, err := d.gmMapView(f)
	return f.Situation, view, err
}

// endFightsBefore ends the live fight, and any that is paused earlier in the night, unless the scene is live itself.
func (d *draft) endFightsBefore(scene model.ID) error {
	live, earlier := d.campaign().Live, true
	if scene == live {
		return nil
	}
	for _, other := range d.table.Scenes().All() {
		if earlier = earlier && other.ID != scene; other.Running() && (earlier || other.ID == live) {
			if err := (Within{other.ID, End{}}).apply(d); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *draft) setUp(scene model.ID, again, rested bool) (*fight.Fight, error) {
	if d.scene(scene) == nil {
		return nil, errNoScene
	}
	if again && d.scene(scene).Ended {
		if err := (Reset{ID: scene}).apply(d); err != nil {
			return nil, err
		}
	}
	if err := d.bringParty(scene); err != nil {
		return nil, err
	}
	f, err := d.fightIn(scene)
	if err != nil {
		return nil, err
	}
	for _, who := range f.Combatants() {
		if rested && who.Seat.Side == model.Party {
			who.Character = who.Fresh()
		}
	}
	return f, nil
}

// steadyDice fall the same way each time, and leave the table's own as they were.
func steadyDice() rules.Source { return rules.Random{Rand: rand.New(rand.NewPCG(1, 1))} }
