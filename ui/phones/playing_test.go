package phones_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/table/script"
	"holoscreen/table/view"
	"holoscreen/ui/phones"
)

// docks has Ana up. She has +2 to hit, against AC 10, and does 2d6.
func docks(t *testing.T, more ...string) *gm {
	t.Parallel()
	game := tabletest.New(t, "m20", "pc Ana species=Human class=Soldier str=10 dex=10 mnd=10 hp_rolls=6", `give Ana "Blaster Pistol" "Frag Grenade"`, "give Ana Medpac x3",
		"pc Bo species=Human class=Soldier str=10 dex=10 mnd=10 hp_rolls=6", "npc Vader hit_dice=4 max_hp=40 ac=10 alias=Stranger", "npc Lurker hit_dice=1",
		"scene Yard title=Docks", "add Ana", "add Bo", "add Vader", "add Lurker hidden", "map Yard size=9x9", "token Ana Bo Vader Lurker 1,1 1,7 6,1 7,7",
		"start Ana=20 Bo=10 Vader=2 Lurker=1")
	game.Do(more...)
	return hosting(t, game)
}

// apply is the GM's Enter on the one roll that waits.
func (g *gm) apply() {
	g.atTable(func() {
		rolls := g.game.PendingRolls()
		require.Len(g.t, rolls, 1)
		_, err := rolls[0].Apply()
		require.NoError(g.t, err)
	})
}

func (g *gm) beginRoll(line string) {
	g.atTable(func() {
		command, err := script.Parse(g.game.Table, line)
		require.NoError(g.t, err)
		use, _ := command.(table.Use)
		_, err = g.game.Begin(command, table.RollOptions{Typed: use.Dice.Calls.ByRole})
		require.NoError(g.t, err)
	})
}

func (g *gm) healthOf(name string) (health int) {
	g.atTable(func() { health = g.game.Status(g.game.Character(name)).Health })
	return health
}

func (p *tab) shootWithOwnDice() {
	p.t.Helper()
	p.tap(".action summary", "Blaster Pistol")
	p.tap(".action label", "Stranger")
	p.press("My own dice")
}

func TestBrowserJoinsAndIsSeated(t *testing.T) {
	g := docks(t)
	pat := openTab(t, g.server.URL())
	assert.Equal(t, "false", await[string](pat, `() => String(isSecureContext)`, ""))
	pat.write("[name=player]", "<i>Pat")
	pat.press("Ask to join")
	pat.sees("main", "Hello, <i>Pat.")
	ana := g.viewer("Ana")
	g.atTable(func() { require.NoError(t, g.server.Admit(g.server.Joins()[0].Number, ana)) })
	pat.sees(".live h1", "Your turn")

	g.atTable(func() { require.NoError(t, g.server.End(ana)) })
	pat.sees(".entrance", "You have no seat just now")
}

func TestBrowserAttacksAndTheGMApplies(t *testing.T) {
	g := docks(t)
	ana, screen := phoneOf(t, g, g.viewer("Ana")), phoneOf(t, g, phones.Screen)
	ana.shootWithOwnDice()
	ana.throw("1d20", "21")
	ana.sees("#notice", "1d20 gives 1 to 20, not 21.")
	ana.write("[name=typed]", "\b\b9\r")
	ana.throw("Damage", "7")
	ana.sees(".waiting", "Waiting for the GM")
	assert.Equal(t, 40, g.healthOf("Vader"))
	g.apply()
	assert.Equal(t, 40-7-1, g.healthOf("Vader"), "a Soldier adds 1")
	ana.seesNo(".waiting")
	ana.sees(".roll", "Stranger")
	screen.sees(".roll", "Blaster Pistol")
}

func TestBrowserTakesAReaction(t *testing.T) {
	t.Parallel()
	g := hosting(t, tabletest.New(t, "gurps", "pc Kyle dx=12 ht=12", "npc Vader dx=14 alias=Stranger", "scene Gate", "add Kyle", "add Vader", "live"))
	kyle := phoneOf(t, g, g.viewer("Kyle"))
	kyle.press("Gear")
	g.beginRoll("use Vader Punch on Kyle check=8")
	kyle.sees(".asking", "Stranger: Punch on Kyle")
	kyle.sees(".asking h2", "Retreat?")
	kyle.tap(".asking button", "No")
	kyle.sees(".asking h2", "Parry?")
	kyle.tap(".asking button", "Yes")
	kyle.throw("3d6", "9") // Parry is DX 12 / 2 + 3
	kyle.seesNo(".asking")
	g.atTable(func() { assert.Equal(t, model.Failed, g.game.PendingRolls()[0].State().Outcome().Results[0].Grade) })
}

func TestBrowsersAllRollAtOnce(t *testing.T) {
	g := docks(t)
	ids := []model.ID{g.viewer("Ana").Player, g.viewer("Bo").Player}
	ana, bo := phoneOf(t, g, g.viewer("Ana")), phoneOf(t, g, g.viewer("Bo"))
	check := table.GroupCheck{IDs: ids, Action: "Physical"}
	var poll *table.Poll
	var err error
	g.atTable(func() { poll, err = g.game.Poll("Physical", check, ids) })
	require.NoError(t, err)
	ana.write("[name=typed]", "1")
	bo.throw("1d20", "4")
	bo.sees(".waiting", "")
	ana.run(chromedp.KeyEvent("7\r"))
	ana.sees(".waiting", "")
	g.atTable(func() {
		result, err := g.game.Table.Do(poll.With(check))
		require.NoError(t, err)
		poll.Close()
		assert.Equal(t, []int{17, 4}, []int{result.Log[0].Rolls[0].Sum, result.Log[0].Rolls[1].Sum})
	})
	bo.seesNo(".waiting")
}

func TestBrowserMovesAndThrows(t *testing.T) {
	g := docks(t)
	ana := phoneOf(t, g, g.viewer("Ana"))
	ana.press("Map")
	ana.sees("#ground > svg", "")
	ana.pinch(40, 80)
	await[bool](ana, `(find) => Math.abs(find("#ground > svg", "").clientWidth - 2*360) < 2`, "")
	ana.pinch(80, 20)
	ana.tapMap(3.2, 2.9)
	ana.press("Move here")
	ana.sees(`.token[data-name=Ana][transform^="translate(350 250)"]`, "")

	g.do("actions Ana 1")
	ana.press("Play")
	ana.sees(".pip:not(.spent)", "")
	ana.tap(".action summary", "Frag Grenade")
	ana.press("Aim on the map")
	ana.tapMap(7.5, 6.5)
	ana.tap("#throwing button", "Roll")
	ana.sees(".waiting", "Ana: Frag Grenade")
	assert.NotContains(t, await[string](ana, `() => document.body.innerHTML`, ""), "Lurker")
	g.atTable(func() {
		use, _ := g.game.PendingRolls()[0].Use()
		assert.Equal(t, []model.ID{g.game.Character("Lurker").ID}, use.Targets)
	})
}

func TestBrowserDoubleTapCountsOnce(t *testing.T) {
	g := docks(t)
	ana := phoneOf(t, g, g.viewer("Ana"))
	ana.press("Gear")
	ana.tap("#gear summary", "Medpac")
	ana.spotOf("button", "Hand over")
	await[bool](ana, `(find) => { // in the page, since a slow machine would make two taps of it
		find("button", "Hand over").click();
		find("button", "Hand over").click();
		return true;
	}`, "")
	ana.sees("#gear summary", "Medpac ×2")
	ana.seesNo(".busy, #notice")
	g.atTable(func() { assert.Equal(t, 1, g.game.Character("Bo").Quantity("Medpac")) })
}

func TestBrowserOutlastsAReloadAndARestartInMidPrompt(t *testing.T) {
	g := docks(t)
	ana := phoneOf(t, g, g.viewer("Ana"))
	ana.shootWithOwnDice()
	ana.sees(".asking", "1d20")
	ana.run(chromedp.Reload())
	ana.sees("body.live", "")
	ana.throw("1d20", "9")
	ana.sees(".asking h2", "Damage")

	g.atTable(g.server.Close)
	ana.sees("#offline", "No connection")
	g.atTable(func() {
		path := g.game.Path()
		require.NoError(t, g.game.Close())
		reopened, err := table.Open(path)
		require.NoError(t, err)
		g.game.Table = reopened
	})
	g.start()
	ana.seesNo("#offline, .asking")
	assert.Equal(t, 40, g.healthOf("Vader"))
	ana.shootWithOwnDice()
	ana.sees(".asking h2", "1d20")
}

func TestBrowserLosesAPromptThatIsUndone(t *testing.T) {
	g := docks(t, "turn Bo", "turn Ana")
	ana := phoneOf(t, g, g.viewer("Ana"))
	ana.shootWithOwnDice()
	ana.write("[name=typed]", "9")
	g.do("undo")
	ana.seesNo(".asking, .action")
	ana.sees(".status", "Bo to play")
	g.do("redo")
	ana.sees("h1", "Your turn")
	ana.seesNo(".asking")
	g.atTable(func() { assert.Empty(t, g.game.PendingRolls()) })
}

func TestBrowsersPlayTwoSides(t *testing.T) {
	t.Parallel()
	g := hosting(t, tabletest.New(t, "skirmish", "pc Rex quality=3 combat=2", "npc Droid quality=4 combat=1", "scene Gate", "add Rex", "add Droid", "start party=5 foes=2"))
	party, foes := phoneOf(t, g, view.Viewer{Side: model.Party}), phoneOf(t, g, view.Viewer{Side: model.Foes})
	party.sees("h1", "Your turn")
	foes.sees(".status", "Party to play")
	foes.seesNo(".action")
	party.tap(".action summary", "Activate")
	party.press("My own dice")
	party.throw("d6", "6 6")
	party.sees(".waiting", "")
	g.apply()
	party.press("End this activation")
	foes.sees("h1", "Your turn")
	foes.sees(".action summary", "Activate")
	party.seesNo(".action")
}

func TestBrowserKeepsMarkupAsTextAndHalfTypedNotes(t *testing.T) {
	const markup = `<img src=x onerror=alert(1)>`
	g := docks(t, `set Vader alias="`+markup+`"`, `label 4,4 "<a>Door</a>" public=yes`, `handout Orders text="**Go** now `+markup+`\n\n- [x] Pack"`, "show Orders")
	viewer := g.viewer("Ana")
	ana := phoneOf(t, g, viewer)
	ana.sees(".order", markup)
	ana.sees(".handout", markup)
	ana.sees(".handout b", "Go")
	ana.sees(".handout :checked", "")
	ana.press("Notes")
	ana.write("textarea", "</textarea><b")
	g.do("set Ana notes=Changed")
	g.atTable(func() { require.NoError(t, g.server.Tell(viewer, markup)) })
	ana.sees(".message.gm", markup)
	ana.run(chromedp.KeyEvent(">"))
	ana.press("Save the notes")
	ana.sees("#notice", "Saved")
	g.atTable(func() { assert.Equal(t, "</textarea><b>", g.game.Character("Ana").Notes) })
	ana.run(chromedp.Reload())
	ana.sees("textarea", "</textarea><b>")
	ana.press("Map")
	ana.sees("#ground text", "<a>Door</a>")
	assert.Equal(t, "0", await[string](ana, `() => String(document.querySelectorAll("[onerror]").length)`, ""))
}
