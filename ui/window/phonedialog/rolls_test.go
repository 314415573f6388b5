package phonedialog_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/ui/window/windowtest"
)

// swing has Kira hit with 12 + 5 against AC 16, for 5 + 2 off 9 HP.
func swing(phone *windowtest.Phone) {
	phone.Do("act", "who=Kira&action=Lightsaber&target=Stormtrooper A&dice=own")
	phone.Do("answer", "dice=own&typed=12")
	phone.Do("answer", "dice=own&typed=5")
}

func hangar(t *testing.T) (gm, *windowtest.Phone) {
	g := open(t, "m20", windowtest.Hangar)
	return g, g.seat("Kira")
}

func TestAPlayersRollComesIntoThePanelAndOnlyALaterEnterAppliesIt(t *testing.T) {
	g, phone := hangar(t)
	swing(phone)
	g.Sees("From the phone", "17 vs AC 16")
	g.Types("14")
	g.Press(enter, enter, esc)
	g.Chord(fyne.KeyZ)
	assert.Equal(t, 9, g.health("Stormtrooper 1"))
	g.pause()
	g.Press(enter)
	assert.Equal(t, 2, g.health("Stormtrooper 1"))
	g.DoesNotSee("From the phone")
}

func TestEscRejectsARollButLookingElsewhereDoesNot(t *testing.T) {
	g, phone := hangar(t)
	swing(phone)
	g.pause()
	g.Click("Unarmed")
	g.Sees("Kira: Lightsaber")
	g.Chord(fyne.KeyT)
	assert.Equal(t, "Kira", g.Turn(), "passing the turn would lose the roll")
	g.Chord(enter)
	g.Press(esc)
	assert.Empty(t, g.Desk().Sent())
	assert.Equal(t, 9, g.health("Stormtrooper 1"))
}

func TestTheGMChangesAPlayersAmount(t *testing.T) {
	g, phone := hangar(t)
	swing(phone)
	g.pause()
	g.Stage.Focus("play/amount/" + string(g.Character("Stormtrooper 1").ID) + "0")
	g.Types("3")
	g.Press(enter)
	assert.Equal(t, 6, g.health("Stormtrooper 1"))
}

func TestAHalfTypedRollOutlastsAPlayers(t *testing.T) {
	g, phone := hangar(t)
	g.Click("Stormtrooper 2")
	g.Types("1")
	focused := g.Canvas().Focused()
	swing(phone)
	assert.Same(t, focused, g.Canvas().Focused())
	g.Sees("Kira: Lightsaber")
	g.Types("3")
	g.Press(enter)
	g.Sees("18 vs AC 16")

	g.Chord(enter)
	g.Press(enter)
	assert.Equal(t, 9, g.health("Stormtrooper 1"), "it came in just before the key that took it up")
	g.pause()
	g.Press(enter)
	assert.Equal(t, 2, g.health("Stormtrooper 1"))
	g.Sees("18 vs AC 16")
}

func TestARollWaitsForADialogTheCommandBarAndAnotherTab(t *testing.T) {
	for name, busy := range map[string]func(gm){
		"dialog": func(g gm) { g.Chord(fyne.KeyR) },
		"bar":    func(g gm) { g.Chord(fyne.KeyK); g.Types("hu") },
		"tab":    func(g gm) { g.Visit("Notes") },
	} {
		t.Run(name, func(t *testing.T) {
			g, phone := hangar(t)
			busy(g)
			focused, dialog, tab := g.Canvas().Focused(), g.Canvas().Overlays().Top(), g.Tab()
			swing(phone)
			assert.True(t, focused == g.Canvas().Focused() && dialog == g.Canvas().Overlays().Top() && tab == g.Tab())
			g.DoesNotSee("From the phone")
			g.pause()
			g.Press(esc, esc, enter)
			assert.Equal(t, 9, g.health("Stormtrooper 1"))
			g.pause()
			g.Chord(enter)
			g.Press(enter)
			assert.Equal(t, 2, g.health("Stormtrooper 1"))
		})
	}
}

func TestSeveralChecksQueueAndTakeTheGMsDC(t *testing.T) {
	g := open(t, "m20", windowtest.Camp)
	phones := map[string]*windowtest.Phone{"Ana": g.seat("Ana"), "Bo": g.seat("Bo")}
	for _, name := range []string{"Ana", "Bo"} {
		phones[name].Do("act", "action=Physical&dice=own&who="+name)
		phones[name].Do("answer", "dice=own&typed=10")
	}
	g.Sees("Ana: Physical", "Bo: Physical", "No notes for tonight")
	g.pause()
	g.Chord(enter)
	g.Stage.Focus("play/input/dc")
	g.Types("13")
	g.Sees("12 vs DC 13")
	g.Press(enter)
	require.Len(t, g.Desk().Sent(), 1)
	g.Sees("Bo: Physical", "No notes for tonight")
}

// shot has the trooper hit Rish with 8 + 8, who may deflect.
func shot(t *testing.T) (gm, *windowtest.Phone) {
	g := open(t, "d10", windowtest.Duel+"next\n")
	phone := g.seat("Rish")
	g.Press(enter)
	g.Types("8")
	g.Press(enter)
	g.Sees("Waiting for Rish", "Rish · offline · asked")
	return g, phone
}

func TestAPhoneAnswersAReactionInTheGMsRoll(t *testing.T) {
	g, phone := shot(t)
	phone.Do("answer", "take=yes")
	phone.Do("answer", "dice=own&typed=9") // 9 + 10 against 16
	g.Sees("Deflected")
	g.Press(enter)
	assert.Len(t, g.Desk().Table.PendingRolls(), 1, "that Enter was for the damage")
	g.pause()
	g.Press(enter)
	assert.Empty(t, g.Desk().Table.PendingRolls())
	assert.Equal(t, 68, g.health("Rish"))
}

func TestTheGMAnswersInsteadAndAHalfTypedDieStaysWithItsRoll(t *testing.T) {
	g, phone := shot(t)
	g.Press(fyne.KeyDown)
	g.Types(" 1")
	phone.Do("answer", "dice=own&typed=2") // which fails, so that the damage would be next
	g.Types("0")
	g.Press(enter)
	g.Sees("Deflected")
	g.DoesNotSee("Waiting for")
}

func TestAMoveThatProvokesWaitsBesideTheMap(t *testing.T) {
	g := open(t, "d10", windowtest.TwoRooms+"give Trooper 1 Lightsaber\ntoken Trooper 1 2,3\n")
	phone := g.seat("Rish")
	g.Visit("Map")
	at := func() model.Point { return g.Desk().Fight().Active().Seat.Token.At }
	start := at()
	phone.Do("go", "who=Rish&x=0.5&y=0.5")
	g.Sees("From the phone")
	assert.Equal(t, start, at())
	g.pause()
	g.Press(enter)
	assert.Equal(t, model.Pt(0.5, 0.5), at())
}

func TestEveryoneRollTakesThePhonesDiceUnlessABoxIsTyped(t *testing.T) {
	g := open(t, "m20", windowtest.Camp)
	ana, bo := g.seat("Ana"), g.seat("Bo")
	g.ShiftChord(fyne.KeyR)
	g.Types("Physical")
	g.Press(enter)
	g.Types("1")
	assert.NotContains(t, ana.Page(), `name="prompt"`, "nobody is asked unasked")
	g.Click("In secret")
	g.DoesNotSee("Ask the phones")
	g.Click("In secret", "Ask the phones")
	g.Stage.Focus("check/die/" + string(g.Character("Bo").ID))
	g.Types("1")
	ana.Do("answer", "dice=own&typed=17")
	bo.Do("answer", "dice=own&typed=3")
	g.Types("1")
	g.Sees("17 + 2 = 19")
	g.Press(enter)
	g.Sees("17 + 2 = 19", "11 + 2 = 13")

	g.Click("Ask the phones")
	assert.Contains(t, ana.Page(), `name="prompt"`)
	g.Press(esc)
	assert.NotContains(t, ana.Page(), `name="prompt"`)
}

func TestInitiativeComesFromThePhones(t *testing.T) {
	g := open(t, "m20", windowtest.Camp+"fight Yard\nadd Ana\nadd Bo\nadd Stormtrooper\n")
	ana := g.seat("Ana")
	g.Chord(fyne.KeyT)
	g.Click("Ask the phones")
	g.Sees("asked…")
	ana.Do("answer", "dice=own&typed=17")
	g.Press(enter)
	assert.Equal(t, 17, g.Desk().Fight().Figure(g.Character("Ana").ID).Seat.Initiative)
}

func TestADialogThatWaitsForAPlayersDieFollowsTheirPhone(t *testing.T) {
	g := open(t, "gurps", "pc Kyle st=10 ht=10")
	phone := g.seat("Kyle")
	g.Chord(fyne.KeyD)
	g.Types("6") // a major wound
	g.Press(enter)
	g.Sees("Waiting for Kyle")
	phone.Do("answer", "dice=own&typed=9")
	g.DoesNotSee("Waiting for Kyle")
	g.Press(enter)
	assert.Equal(t, 10, g.health("Kyle"))
	g.pause()
	g.Press(enter)
	assert.Equal(t, 4, g.health("Kyle"))
}

func TestADragOutlastsAPlayersRoll(t *testing.T) {
	g := open(t, "d10", windowtest.TwoRooms)
	phone := g.seat("Rish")
	g.Visit("Map")
	surface, to := g.Surface(), model.Pt(2.5, 6.5)
	surface.MouseDown(&desktop.MouseEvent{PointEvent: g.On(model.Pt(3.5, 5.5)), Button: desktop.MouseButtonPrimary, Modifier: fyne.KeyModifierShift})
	drop := g.On(to)
	surface.Dragged(&fyne.DragEvent{PointEvent: drop})
	phone.Do("act", "who=Rish&action=Force Slam&target=Trooper A")
	g.DoesNotSee("From the phone")
	require.Equal(t, drop, g.On(to), "the map has not moved")
	surface.MouseUp(&desktop.MouseEvent{PointEvent: drop})
	surface.DragEnd()
	assert.Equal(t, to, g.Desk().Fight().Figure(g.Character("Trooper 2").ID).Seat.Token.At)
	g.Sees("From the phone")
}

func TestARollAheadOfAHiddenFoesTurnWaitsForItsOwn(t *testing.T) {
	g := open(t, "m20", strings.Replace(windowtest.Hangar, "start Kira=20", "npc Sniper hit_dice=1\nadd Sniper hidden\nstart Sniper=20 Kira=15", 1))
	swing(g.seat("Kira"))
	g.Sees("Kira: Lightsaber, ahead of the turn")
	g.Chord(enter)
	g.Sees("Against the rules")
	g.Click("Later")
	g.Chord(fyne.KeyT)
	g.Sees("From the phone")
	g.DoesNotSee("Against the rules")
	g.pause()
	g.Press(enter)
	assert.Equal(t, 2, g.health("Stormtrooper 1"))
}

func TestASideRollsInitiativeAndEndsItsTurnWithoutCostingTheGMADie(t *testing.T) {
	g := open(t, "skirmish", "fight Yard\nadd Trooper x2\nadd Trooper side=party\nlive\n")
	phone := g.seat("Foes")
	g.Chord(fyne.KeyT)
	g.Click("Ask the phones")
	g.Stage.Focus("start/" + string(g.Desk().Fight().OnSide(model.Party)[0].ID))
	g.Types("1")
	phone.Do("answer", "dice=own&typed=6")
	g.Press(enter)
	require.Equal(t, model.Foes, g.Desk().Fight().Scene.Side)

	g.Types("5")
	focused := g.Canvas().Focused()
	phone.Do("end-turn", "")
	require.Equal(t, model.Party, g.Desk().Fight().Scene.Side)
	require.NotNil(t, focused)
	assert.Same(t, focused, g.Canvas().Focused())
	g.Sees(" 5 ")
}
