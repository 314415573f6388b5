package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
)

// walled is live, with Ana at 8,4 on 20 × 10 cells that have only the walls given.
func walled(t *testing.T, walls ...string) *tabletest.Game {
	g := tabletest.New(t, "m20", "pc Ana", "scene Hall", "add Ana", "map Vault size=20x10")
	g.Do(walls...)
	g.Do("token Ana 8,4", "live")
	return g
}

func marksOfKind(marks []model.Mark, kind model.MarkKind) (found []model.Mark) {
	for _, mark := range marks {
		if mark.Kind == kind {
			found = append(found, mark)
		}
	}
	return found
}

func TestALockedDoorStaysShutAndLooksLikeAnyOther(t *testing.T) {
	g := darkCellar(t, "door 10,4.5 lock")
	assert.Equal(t, groundOnTV(t, darkCellar(t)), groundOnTV(t, g))
	g.Refused("door 10,4.5", "the door is locked")
	g.Refused("door 10,4.5 open", "the door is locked")
	g.Do("door 10,4.5 unlock", "door 10,4.5")
	assert.Equal(t, []bool{true}, doorsOpenOn(groundOnTV(t, g)))
	g.Do("undo", "undo")
	g.Refused("door 10,4.5", "the door is locked")
}

func TestASecretDoorIsAWallHoweverItWasDrawn(t *testing.T) {
	plain := groundOnTV(t, walled(t, "wall 10,0 10,10 drawn"))
	for name, walls := range map[string][]string{
		"along the wall":       {"wall 10,0 10,10 drawn", "wall 10,4 10,5 door secret locked drawn"},
		"in a gap":             {"wall 10,0 10,4 drawn", "wall 10,10 10,5 drawn", "wall 10,4 10,5 door secret"},
		"made secret later":    {"wall 10,0 10,10 drawn", "wall 10,4 10,5 door", "door 10,4.5 hide"},
		"found and then again": {"wall 10,0 10,10 drawn", "wall 10,4 10,5 door secret", "door 10,4.5 reveal", "door 10,4.5 hide"},
	} {
		assert.Equal(t, plain, groundOnTV(t, walled(t, walls...)), name)
	}
	assert.Equal(t, groundOnTV(t, walled(t, "wall 10,0 10,10")), groundOnTV(t, walled(t, "wall 10,0 10,10", "wall 10,4 10,5 door secret")))
}

func TestASecretDoorIsFoundOnceItIsRevealedOrSeenOpen(t *testing.T) {
	for _, fog := range []string{"fog sight", "fog off"} {
		g := walled(t, "wall 10,0 10,10 drawn", "wall 10,4 10,5 door secret", fog)
		g.Do("door 10,4.5 reveal")
		assert.Equal(t, []bool{false}, doorsOpenOn(groundOnTV(t, g)))
		g.Do("undo", "door 10,4.5")
		assert.Equal(t, []bool{true}, doorsOpenOn(groundOnTV(t, g)))
		g.Do("door 10,4.5")
		assert.Equal(t, []bool{false}, doorsOpenOn(groundOnTV(t, g)), "they know of it now")
		g.Do("reset Hall", "live")
		assert.Empty(t, doorsOpenOn(groundOnTV(t, g)))
	}
}

func TestASecretDoorThatIsUsedOutOfSightStaysSecret(t *testing.T) {
	g := darkCellar(t, "wall 15,0 15,10 drawn", "wall 15,4 15,5 door secret", "door 10,4.5", "door 10,4.5")
	before := groundOnTV(t, g)
	g.Do("door 15,4.5")
	assert.Equal(t, before, groundOnTV(t, g))
	g.Do("door 15,4.5", "door 10,4.5")
	assert.Len(t, doorsOpenOn(groundOnTV(t, g)), 1)
}

func TestThePlayersSeeOnlyTheSeenPartOfAnAreaThatIsDrawn(t *testing.T) {
	near := groundOnTV(t, darkCellar(t, "area 7,1 12,3 rough drawn"))
	assert.NotEmpty(t, marksOfKind(near.Marks, model.Rough))
	assert.Equal(t, near, groundOnTV(t, darkCellar(t, "area 7,1 17,3 rough drawn", "area 2,2 4,4 cover", "wall 1,1 1,5 low", "wall 12,6 12,9 window drawn")))
}

func TestAWindowInADrawnWallIsSeenAndSeenThrough(t *testing.T) {
	view := groundOnTV(t, walled(t, "wall 10,0 10,10 drawn", "wall 10,4 10,5 window"))
	assert.Len(t, marksOfKind(view.Marks, model.Window), 1)
	assert.True(t, view.InSight.Revealed(model.Pt(15, 4.5)))
	assert.False(t, view.InSight.Revealed(model.Pt(11, 1)))
}

func TestALowWallAndAnAreaGiveCoverInEveryGame(t *testing.T) {
	tabletest.InEveryGame(t, func(t *testing.T, g *tabletest.Game, weapon, _ string) {
		g.Do("scene Yard", "add Ana", "add Goon", "map Yard size=20x10", "token Ana 2,4", "token Goon 5,4")
		chance := func() float64 { return g.Odds(`Ana "` + weapon + `" on Goon`)[0].Chance }
		inTheOpen := chance()
		for line, covers := range map[string]bool{
			"wall 5,3 5,6 low": true, "wall 4,3 4,6 low": true, "area 5,4 6,5 cover": true,
			"wall 3,3 3,6 low": false, "wall 6,3 6,6 low": false, "area 2,4 5,5 cover": false, "area 5,4 6,5 rough": false, "wall 5,3 5,6 window": false,
		} {
			g.Do(line)
			assert.Equal(t, covers, chance() < inTheOpen, line)
			g.Do("undo")
		}
	})
}

func TestOneCommandRevealsARoom(t *testing.T) {
	g := walled(t, "wall 2,2 9,2 12,5 9,8 2,8 2,2.04", "wall 2,4 2,5 door open", "wall 4,2 5,2 window", "wall 6,2 6,8 low", "fog on")
	g.Do("fog reveal 2,2")
	for place, want := range map[model.Point]bool{
		model.Pt(2.05, 2.05): true, model.Pt(11.5, 5): true, model.Pt(8.9, 7.9): true,
		model.Pt(1.95, 4.5): false, model.Pt(4.5, 1.95): false, model.Pt(11, 3.8): false,
	} {
		assert.Equal(t, want, groundOnTV(t, g).Fog.Revealed(place), place)
	}
	g.Do("fog reveal", "fog hide 5,5")
	assert.True(t, groundOnTV(t, g).Fog.Revealed(model.Pt(1, 1)))
	assert.False(t, groundOnTV(t, g).Fog.Revealed(model.Pt(8, 5)))
	g.Refused("fog reveal 30,3", "off the map")
	walled(t).Refused("fog reveal 3,3", "no walls")
}

func TestACornerMovesInAllThatMeetThere(t *testing.T) {
	g := darkCellar(t, "door 10,4.5", "corner 10.2,4.1 11,3")
	marks := mapOf(t, g).Marks
	assert.Equal(t, []model.Point{model.Pt(10, 0), model.Pt(11, 3)}, marks[0].Points)
	assert.Equal(t, []model.Point{model.Pt(11, 3), model.Pt(10, 5)}, marks[1].Points)
	assert.True(t, marks[1].Open)
	g.Refused("corner 11,3 10,5", "nothing of a door")
	g.Refused("corner 3,3 4,4", "no corner near 3,3")
}

func TestAllWindowsAreRebuiltAtOnce(t *testing.T) {
	g := walled(t, "wall 10,1 10,2 window", "wall 10,6 10,7 window", "wall 10,0 10,10")
	g.Do("rebuild 10,1.5 door open all")
	assert.Equal(t, []bool{true, true}, doorsOpenOn(mapOf(t, g)))
	g.Do("door 10,1.5", "rebuild 10,1.5 door open")
	assert.Equal(t, []bool{true, true}, doorsOpenOn(mapOf(t, g)))
}

func TestTerrainIsNotChangedFromAnotherScene(t *testing.T) {
	for _, line := range []string{"corner 10,0 12,0", "door 10,4.5 hide", "rebuild 10,4.5 window", "area 1,1 3,3 rough drawn"} {
		g := darkCellar(t)
		onTV := groundOnTV(t, g)
		g.Do("scene Later", "map Vault", line)
		assert.Equal(t, onTV, groundOnTV(t, g), line)
		assert.Len(t, g.Maps().All(), 2, line)
	}
}

func TestTerrainThatMakesNoSenseIsRefused(t *testing.T) {
	g := darkCellar(t)
	for line, want := range map[string]string{
		"wall 1,1 2,2 locked": "only a door", "wall 1,1 2,2 door low": "only one of", "area 1,1 5,1 rough": "in a line", "area 1,1 cover": "three corners",
		"area 1,1 2,2": "kind of area", "door 10,4.5 kick": "kick", "door 3,3 hide": "no door near", "rebuild 10,1": "what it becomes", "corner 10,0 99999,0": "far off",
	} {
		g.Refused(line, want)
	}
}
