package playerscreen_test

import (
	"fmt"
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/ui/window/windowtest"
)

func samePicture(a, b image.Image) bool { return assert.ObjectsAreEqual(a, b) }

const (
	plainStart = "pc Ana str=10 hp_rolls=6\ngive Ana Knife\nnpc Stranger hit_dice=4 max_hp=20 ac=10\nfight Hall\nadd Ana\nadd Stranger\n"
	// The same to the players: Vader goes by Stranger, has other numbers, a label and notes, and has unseen friends.
	secretStart = "pc Ana str=10 hp_rolls=6\ngive Ana Knife\nnpc Vader hit_dice=9 max_hp=90 ac=12 alias=Stranger gm_notes=Father dark_side=30\n" +
		"fight Trap\nadd Ana\nadd Vader\nadd Assassin hidden\nadd Sith hidden\nadd Thug x2 round=9\neffect Vader Bluffing\n"
)

func TestThePlayerScreenIsTheSameWithAndWithoutSecrets(t *testing.T) {
	const stab = "\nuse Ana Knife on %s check=15 damage=2"
	plain := windowtest.Open(t, "m20", plainStart+"start Ana=20 Stranger=10"+fmt.Sprintf(stab, "Stranger"))
	want := []image.Image{plain.PlayerScreen()}
	for range 2 {
		plain.Command("next")
		want = append(want, plain.PlayerScreen())
	}
	require.False(t, samePicture(want[0], want[1]), "the marker moves")

	// The order is Ana, the Assassin, Vader, the Sith.
	secret := windowtest.Open(t, "m20", secretStart+"start Ana=20 Assassin=12 Vader=8 Sith=1 Thug=1"+fmt.Sprintf(stab, "Vader")+"\ncheck Physical secret\nsecret Run")
	assert.True(t, samePicture(want[0], secret.PlayerScreen()), "on Ana's turn")
	for _, step := range []struct {
		up   string
		same int
	}{{"Assassin", 1}, {"Vader", 1}, {"Sith", 2}, {"Ana", 2}} {
		secret.Command("next")
		require.Equal(t, step.up, secret.Turn())
		assert.True(t, samePicture(want[step.same], secret.PlayerScreen()), "on the turn of %s", step.up)
	}
}

func TestASideOfHiddenModelsHasNoTurnOnThePlayerScreen(t *testing.T) {
	const party = "pc Obi\nnpc Droid\nfight Hall\nadd Obi\n"
	want := windowtest.Open(t, "skirmish", party+"start party=6\nnext").PlayerScreen()
	secret := windowtest.Open(t, "skirmish", party+"add Droid hidden\nstart party=6 foes=1\nnext\nuse Droid Activate check=6,6")
	assert.True(t, samePicture(want, secret.PlayerScreen()))
}

func TestThePlayerScreenIsBlankedWithAKey(t *testing.T) {
	g := windowtest.Open(t, "m20", windowtest.Hangar)
	shown := g.PlayerScreen()
	g.ShiftChord(fyne.KeyB)
	g.Sees("Screen is blank")
	blank := g.PlayerScreen()
	g.Command("next")
	assert.True(t, samePicture(blank, g.PlayerScreen()))
	assert.False(t, samePicture(blank, shown))
	g.Command("undo")
	g.ShiftChord(fyne.KeyB)
	assert.True(t, samePicture(shown, g.PlayerScreen()))
}

func TestThePlayersMapIsTheSameWithAndWithoutSecrets(t *testing.T) {
	const hall = "map Hall size=12x8\nwall 6,0 6,8 drawn\ntoken Ana 1,1\ntoken %s 3,3\nfog sight\n"
	plain := windowtest.Open(t, "m20", plainStart+fmt.Sprintf(hall, "Stranger")+"start Ana=20 Stranger=10")
	secret := windowtest.Open(t, "m20", secretStart+fmt.Sprintf(hall, "Vader")+`token Assassin 2,1
token Sith 9,3
token Thug 4,5 4,6
label 9,5 Treasure
pen 8,1 11,2
wall 8,6 10,6 door drawn
wall 0,0 0,8
start Ana=20 Assassin=12 Vader=8 Sith=1 Thug=1`)
	assert.True(t, samePicture(plain.PlayerScreen(), secret.PlayerScreen()))
	plain.Command("next")
	secret.Command("next")
	assert.True(t, samePicture(plain.PlayerScreen(), secret.PlayerScreen()), "on the turn of the hidden Assassin")
	secret.Command("fog reveal 8,4 11,6")
	assert.False(t, samePicture(plain.PlayerScreen(), secret.PlayerScreen()))
}

func TestTheFogHidesTheMapsSize(t *testing.T) {
	const strip = "\nfog on\nfog reveal 0,2 9,3"
	small, large := windowtest.Open(t, "m20", windowtest.Hangar+"map Bay size=10x5"+strip), windowtest.Open(t, "m20", windowtest.Hangar+"map Bay size=20x20"+strip)
	small.Command("frame 0,0 10,5")
	large.Command("frame 0,0 10,5")
	assert.True(t, samePicture(small.PlayerScreen(), large.PlayerScreen()))
}
