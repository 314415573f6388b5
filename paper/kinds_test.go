package paper

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/papertest"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/paper/layout"
	"holoscreen/rules/games"
	"holoscreen/table"
	"holoscreen/table/demo"
	"holoscreen/table/script"
)

// everything asks for a kind with all that the campaign has for it.
func everything(open *table.Table, kind Kind, size Size) Request {
	request := Request{Kind: kind, Size: size, Characters: Party(open), Page: open.Campaign().Tonight, Warbands: open.Bundles().Everything().Warbands}
	if kind == Cards {
		for _, npc := range open.Roster().List(model.NPC) {
			request.Characters = append(request.Characters, npc.ID)
		}
	}
	for _, e := range open.Scenes().All() {
		request.Scenes = append(request.Scenes, e.ID)
	}
	return request
}

func lay(t *testing.T, open *table.Table, request Request) *Printout {
	t.Helper()
	printout, err := Build(open, request)
	require.NoError(t, err)
	return printout
}

func textOf(t *testing.T, g *tabletest.Game, kind Kind) string {
	t.Helper()
	return papertest.Text(t, lay(t, g.Table, everything(g.Table, kind, layout.A4)))
}

func TestEveryKindIsTidyInEveryDemo(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			open, err := demo.Create(filepath.Join(t.TempDir(), "demo.holoscreen"), "Demo", set.ID)
			require.NoError(t, err)
			t.Cleanup(func() { assert.NoError(t, open.Close()) })
			_, err = script.Do(open, fmt.Sprintf(`page Plan tonight=yes text="%s, then %s"`, open.Roster().List(model.NPC)[0].Name, open.Scenes().All()[0].Name))
			require.NoError(t, err)
			pages := map[Kind]int{Sheets: len(Party(open)), Blank: 1, Reference: 1}
			for _, size := range []Size{layout.A4, layout.Letter} {
				for _, kind := range KindsFor(open) {
					t.Run(fmt.Sprint(kind, " on ", size), func(t *testing.T) {
						printout := lay(t, open, everything(open, kind, size))
						printed := papertest.Pages(t, printout)
						papertest.AssertTidy(t, printed)
						assert.Empty(t, printout.Warning())
						if want, known := pages[kind]; known {
							assert.Len(t, printed, want)
						}
					})
				}
			}
		})
	}
}

func TestARosterHasAWarbandsPointsAndRulesButNoSecrets(t *testing.T) {
	g := tabletest.New(t, "skirmish", `npc Sela from="Jedi Knight" gm_notes=sleeper`, "warband Blues limit=150 add Sela", "warband Blues add Trooper x2")
	printed := textOf(t, g, Roster)
	for _, want := range []string{"3 models, 186 of 150 points", "Trooper ×2", "36 points over", "Jedi Deflection."} {
		assert.Contains(t, printed, want)
	}
	assert.NotContains(t, printed, "sleeper")
}

func TestTenMinionsFitAPage(t *testing.T) {
	for _, set := range games.All() {
		g := tabletest.New(t, set.ID, "generate threat=minion x10")
		assert.Equal(t, 1, lay(t, g.Table, everything(g.Table, Cards, layout.Letter)).Pages(), set.ID)
		g.Do("generate threat=minion")
		assert.Equal(t, 2, lay(t, g.Table, everything(g.Table, Cards, layout.Letter)).Pages(), set.ID)
	}
}

func TestPowerCardsComeNineToAPage(t *testing.T) {
	// Every m20 Jedi has Force Attack and Force Task.
	g := tabletest.New(t, "m20", "pc A class=Jedi", "pc B class=Jedi", "pc C class=Jedi", "pc D class=Jedi", "learn A Battlemind")
	assert.Equal(t, 1, lay(t, g.Table, everything(g.Table, Powers, layout.Letter)).Pages())
	g.Do("learn B Battlemind")
	assert.Equal(t, 2, lay(t, g.Table, everything(g.Table, Powers, layout.Letter)).Pages())
}

func TestPowerCardsHaveTheirOwnersNumbers(t *testing.T) {
	for set, test := range map[string]struct{ setup, want []string }{
		// Force is level 3 and the Jedi's 3; the damage is 1d4 a level.
		"m20": {[]string{"pc Kira class=Jedi level=3"}, []string{"Roll d20 +6", "Damage 3d4", "Cost 4 HP"}},
		// The save is against 8 + WILL, and the damage is 1d4 + WILL.
		"d20":      {[]string{"pc Kira will=5", `learn Kira "Force Push"`}, []string{"WILL, DC 13", "Damage 1d4+5"}},
		"gurps":    {[]string{"pc Kira force_use=15", `learn Kira "Force Sensitivity"`}, []string{"Roll 15 or less"}},
		"skirmish": {[]string{"pc Kira combat=5 rank=Knight"}, []string{"Roll d6 +5", "2 actions d6 +2"}},
		"d10":      {[]string{"pc Kira", `learn Kira "Force Grip"`}, []string{"vs Toughness", "TN 10 4d6", "Earns Dark side +1"}},
	} {
		printed := textOf(t, tabletest.New(t, set, test.setup...), Powers)
		for _, want := range test.want {
			assert.Contains(t, printed, want, set)
		}
	}
}

func ambush(t *testing.T) *tabletest.Game {
	t.Helper()
	return tabletest.New(t, "m20", "pc Kira class=Jedi dex=14 gm_notes=sleeper", "npc Guard max_hp=8 gm_notes=bribable", "npc Sniper", "npc Fence gm_notes=informer", "npc Stranger",
		"fight Docks", `encounter Docks notes="The crane is rigged."`, "add Guard x3", "add Sniper hidden round=3", `page Plan text="Kira meets the Fence, then: Docks."`)
}

func TestOnlyTheGMsPacksHaveTheGMsNotes(t *testing.T) {
	g := ambush(t)
	for _, kind := range KindsFor(g.Table) {
		printed := textOf(t, g, kind)
		for _, secret := range []string{"bribable", "rigged"} {
			assert.Equal(t, kind == Pack || kind == Tonight, strings.Contains(printed, secret), "%s in %s", secret, kind)
		}
		assert.NotContains(t, printed, "sleeper", kind)
	}
}

func TestAPackIsPreparedAndThenFollowsTheFight(t *testing.T) {
	g := ambush(t)
	printed := textOf(t, g, Pack)
	assert.Contains(t, printed, "______ Kira Party 1d20+2", "the party joins, and DEX 14 gives +2")
	assert.Contains(t, printed, "______ Guard × 3 Foes")
	assert.Contains(t, printed, "arrives in round 3, hidden")
	g.Do("add Kira", "start Kira=15 Guard=3", `hurt "Guard 2" 5`, `effect "Guard 3" Dazzled rounds=2`)
	printed = textOf(t, g, Pack)
	assert.Contains(t, printed, "In round 1")
	assert.Regexp(t, `17 Kira Party AC 12 \d+ / \d+ ACTING NOW`, printed)
	assert.Regexp(t, `Guard 2 Foes AC \d+ 3 ?/ ?8`, printed)
	assert.Contains(t, printed, "Dazzled (2 rounds)")
	assert.Contains(t, printed, "2 3/8", "the copy's row on the card")
}

func TestTonightsPackHasWhatThePageNames(t *testing.T) {
	printed := textOf(t, ambush(t), Tonight)
	assert.Regexp(t, "Kira meets the Fence.*informer.*rigged.*Guard × 3.*Player", printed)
	assert.NotContains(t, printed, "Stranger")
}

func TestTheReferenceHasTheHouseRules(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Kira")
	assert.NotContains(t, textOf(t, g, Reference), "CHANGED HOUSE RULES")
	g.Do("house move=45")
	printed := textOf(t, g, Reference)
	assert.Contains(t, printed, "CHANGED HOUSE RULES")
	assert.Equal(t, 2, strings.Count(printed, " 45"), "among the changes, and written into the rule")
}

func TestAFreshSheetHasNoWounds(t *testing.T) {
	g := tabletest.New(t, "gurps", "pc Dax st=12 ht=11", "hurt Dax 2", "set Dax fp=4")
	request := everything(g.Table, Sheets, layout.A4)
	assert.Contains(t, papertest.Text(t, lay(t, g.Table, request)), "HP 10 / 12 FP 4 / 11")
	request.Fresh = true
	assert.Contains(t, papertest.Text(t, lay(t, g.Table, request)), "HP 12 / 12 FP 11 / 11")
}

func TestPrintingIsRememberedOutsideUndo(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana", "pc Bo", "give Bo Medkit", "undo")
	changed := func() (names []string) {
		ids, err := Changed(g.Table)
		require.NoError(t, err)
		for _, id := range ids {
			c, err := g.Table.Character(id)
			require.NoError(t, err)
			names = append(names, c.Name)
		}
		return names
	}
	assert.Equal(t, []string{"Ana", "Bo"}, changed())
	_, err := printSheets(g.Table, Party(g.Table), layout.A4, filepath.Join(t.TempDir(), "missing", "out.pdf"))
	require.Error(t, err)
	assert.Len(t, changed(), 2, "a print that failed does not count")

	reader, err := table.OpenToRead(g.Path()) // as the command line does while the window is open
	require.NoError(t, err)
	warning, err := printSheets(reader, Party(reader), layout.A4, filepath.Join(t.TempDir(), "out.pdf"))
	require.NoError(t, err)
	assert.Empty(t, warning)
	_, err = script.Do(reader, "pc Cy")
	require.Error(t, err, "it still only reads")
	require.NoError(t, reader.Close())
	assert.Empty(t, changed())

	g.Do("redo", "hurt Ana 1")
	assert.Equal(t, []string{"Bo"}, changed())
	g.Do("undo", "undo")
	assert.Empty(t, changed())
}

func TestABlankSheetAsksForCreditsOnce(t *testing.T) {
	for _, set := range []string{"d10", "d20", "m20", "gurps"} {
		assert.Equal(t, 1, strings.Count(textOf(t, tabletest.New(t, set, "pc Ana"), Blank), "Credits"), set)
	}
}

func TestWhatIsHandedOutHasNoLabelOfTheGMs(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana class=Jedi", "learn Ana Force Push", "effect Ana Prone", "effect Ana Watched by Quill modifies=ac by=-1")
	assert.Contains(t, textOf(t, g, Sheets), "Prone")
	for _, kind := range []Kind{Sheets, Powers} {
		assert.NotContains(t, textOf(t, g, kind), "Quill")
	}
	assert.Contains(t, textOf(t, g, Cards), "Watched by Quill", "cards are the GM's")
}
