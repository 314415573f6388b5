package exchange

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules/games"
	"holoscreen/rules/narrate"
	"holoscreen/table"
)

// importedFrom returns a new campaign with all of another's export.
func importedFrom(t *testing.T, source *tabletest.Game) *tabletest.Game {
	g := tabletest.New(t, source.Campaign().Rules)
	require.NoError(t, g.File().DisableSync())
	assert.Empty(t, bring(t, g, whole(t, source, JSON), table.Refuse).Warnings)
	return g
}

func logOf(t *testing.T, g *tabletest.Game, public bool) string {
	return render(t, g, Export{Selection: table.Selection{Log: true}, Public: public}, Markdown)
}

func TestEverythingComesBackAndOnlyOnce(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			source := tabletest.Format1(t, set.ID)
			source.Do("hurt Bo 1", "pass 1h", "set Grunt alias=Someone")
			data := whole(t, source, JSON)
			assert.NotRegexp(t, `[0-9a-f]{8}-[0-9a-f]{4}-`, data, "an ID would tie a line to a character of the campaign that it came from")
			assert.NotRegexp(t, `"(traces|passed)"`, data, "a correction would play these again on the wrong characters")

			g := importedFrom(t, source)
			require.NoError(t, g.File().Check())
			require.Equal(t, data, whole(t, g, JSON))
			assert.Equal(t, 3, g.Campaign().Night())
			assert.Equal(t, "Plan B", g.Pages().Get(g.Campaign().Tonight).Title)
			assert.Len(t, g.Pages().All(), 3)
			assert.Equal(t, "Attic", g.Maps().All()[0].Name, "no scene uses it")
			assert.Equal(t, logOf(t, source, true), logOf(t, g, true))
			assert.NotContains(t, logOf(t, g, true), "took the toll")
			assert.Contains(t, logOf(t, g, false), "Zoë took the toll")

			for _, campaign := range []*tabletest.Game{g, source} {
				for _, arrival := range plan(t, campaign, data).Items {
					assert.True(t, arrival.Character != nil || arrival.Scene != nil, "%s (%s) would come again", arrival.Name, arrival.Kind())
				}
			}
			g.Do("undo")
			assert.Equal(t, whole(t, tabletest.New(t, set.ID), JSON), whole(t, g, JSON))
		})
	}
}

func TestACampaignGivesTheSameBytesAgainThroughoutItsHistory(t *testing.T) {
	const stride = 25
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			source := tabletest.Format1(t, set.ID)
			require.NoError(t, source.File().DisableSync())
			for step := range 200 {
				label := source.Do("undo").Label
				if step%stride == 0 {
					require.Equal(t, whole(t, source, JSON), whole(t, importedFrom(t, source), JSON), label)
				}
			}
		})
	}
}

func TestOddScenesGiveTheSameBytesAgain(t *testing.T) {
	for name, lines := range map[string][]string{
		"a token removed":   {"fight F", "add Stormtrooper x3", "start", "map M size=10x10", "token", `remove "Stormtrooper 1"`},
		"the map taken off": {"fight F", "add Stormtrooper x3", "map M size=10x10", "token", "start", "unmap"},
		"twin maps":         {"fight A", `map "M (2)" size=5x5`, "fight B", "map M size=5x5"},
	} {
		source := tabletest.New(t, "m20", lines...)
		assert.Equal(t, whole(t, source, JSON), whole(t, importedFrom(t, source), JSON), name)
	}
}

func TestAnImportedLineCannotBeCorrected(t *testing.T) {
	source := tabletest.New(t, "m20", "pc Ana str=10 hp_rolls=6")
	line := source.Do("hurt Ana 5").Log[0].Seq
	g := importedFrom(t, source)
	g.Refused(fmt.Sprint("strike ", line), "was imported")
	g.Refused(fmt.Sprint("amend ", line, " amount=1"), "was imported")
	g.Do("hurt Ana 2", "amend last amount=1", fmt.Sprint("conceal ", line))
	g.Values("Ana", map[string]int{"hp": 16 - 5 - 1})
}

func TestACorrectionPassesOverImportedLines(t *testing.T) {
	source := tabletest.Format1(t, "m20")
	source.Do("pass 48h")
	g := tabletest.New(t, "m20", "pc Ana str=10 hp_rolls=6")
	line := g.Do("hurt Ana 5").Log[0].Seq
	p := plan(t, g, render(t, source, Export{Selection: table.Selection{Log: true}}, JSON))
	p.Items[0].OnClash = table.Refuse
	_, err := g.Table.Do(p.Import)
	require.NoError(t, err)
	g.Do(fmt.Sprint("amend ", line, " amount=8"))
	g.Values("Ana", map[string]int{"hp": 16 - 8})
}

func TestACorrectionLeavesTheHealthThatAnImportGave(t *testing.T) {
	g := tabletest.New(t, "m20", "npc Vex max_hp=20")
	line := g.Do("hurt Vex 5").Log[0].Seq
	bring(t, g, "name,max_hp,hp\nVex,30,12", table.Replace)
	g.Do(fmt.Sprint("strike ", line))
	g.Values("Vex", map[string]int{"hp": 12, "max_hp": 30})
}

func TestALogThatWentOnElsewhereBringsOnlyItsNewLines(t *testing.T) {
	home := tabletest.New(t, "m20", "note We land", "end night")
	away := importedFrom(t, home)
	away.Do("note We hide", "note We hide", "end night", "note We run")
	bring(t, home, whole(t, away, JSON), table.Refuse)
	assert.Equal(t, 3, home.Campaign().Night())
	assert.Equal(t, []string{"We land."}, home.Do("recap 1").Lines)
	assert.Equal(t, []string{"We hide.", "We hide."}, home.Do("recap 2").Lines)
	assert.Equal(t, []string{"We run."}, home.Do("recap 3").Lines)
}

func TestAnotherCampaignsLogFollowsAsLaterNightsIfItIsWanted(t *testing.T) {
	data := whole(t, tabletest.New(t, "m20", "npc Rat max_hp=9", "hurt Rat 2", "strike last", "secret It lives", "note We land"), JSON)
	g := tabletest.New(t, "m20", "note One", "note Two", "note Three", "note Four")
	bring(t, g, data, table.KeepBoth)
	assert.NotContains(t, logOf(t, g, false), "We land")
	g.Do("undo")

	p := plan(t, g, data)
	p.Items[len(p.Items)-1].OnClash = table.Refuse
	_, err := g.Table.Do(p.Import)
	require.NoError(t, err)
	assert.Equal(t, []string{"One.", "Two.", "Three.", "Four."}, g.Do("recap 1").Lines)
	assert.Equal(t, []string{"We land."}, g.Do("recap 2").Lines)
	// Line 5 tells of the import, and its lines 1 to 5 are now 6 to 10.
	wound, err := g.Log().Line(7)
	require.NoError(t, err)
	assert.True(t, wound.Struck)
	assert.Contains(t, logOf(t, g, false), "Line 7 is struck")
	assert.Len(t, plan(t, g, data).Items, 1, "only Rat would come again")
}

func TestALogAloneKeepsTheAliasesThatWereGivenLater(t *testing.T) {
	source, g := tabletest.New(t, "m20", "npc Quill", "note Quill waves to Mara", `set Quill alias="the Broker"`), tabletest.New(t, "m20")
	bring(t, g, render(t, source, Export{Selection: table.Selection{Log: true}}, JSON), table.Refuse)
	assert.Equal(t, []string{"The Broker waves to Mara."}, g.Do("recap").Lines)

	g.Do(`npc Mara alias="a pilot"`)
	third := tabletest.New(t, "m20")
	bring(t, third, render(t, g, Export{Selection: table.Selection{Log: true}}, JSON), table.Refuse)
	assert.Equal(t, []string{"The Broker waves to a pilot."}, third.Do("recap").Lines)
}

func TestPagesOfOneTitle(t *testing.T) {
	data := whole(t, tabletest.New(t, "m20", "page Plan text=Theirs"), JSON)
	for fate, want := range map[table.OnClash][]string{
		table.KeepBoth: {"Plan: Mine", "Plan (2): Theirs"}, table.Skip: {"Plan: Mine"}, table.Replace: {"Plan: Theirs"},
	} {
		g := tabletest.New(t, "m20", "page Plan text=Mine")
		assert.Equal(t, []string{"Plan"}, bring(t, g, data, fate).Clashes())
		bring(t, g, data, fate)
		var pages []string
		for _, page := range g.Pages().All() {
			pages = append(pages, page.Title+": "+page.Text)
		}
		assert.Equal(t, want, pages)
		assert.Equal(t, "Plan", g.Pages().Get(g.Campaign().Tonight).Title)
	}
}

func TestAnEditedPageOrLineIsRefusedByCause(t *testing.T) {
	g := tabletest.New(t, "m20")
	for field, want := range map[string]string{
		`"pages": [{"title": " "}]`: "title cannot be empty",
		`"pages": [{"title": "A", "text": "` + strings.Repeat("x", 100_001) + `"}]`: "at most 100000 characters",
		`"log": [{"kind": "song"}]`:                          `its kind cannot be "song"`,
		`"log": [{"kind": "note", "night": -1}]`:             "its game night must be",
		`"log": [{"kind": "note", "seq": 9000000000000000}]`: "its number must be",
		`"maps": [{"name": "M", "columns": 0}]`:              "from 1 to 500 cells",
	} {
		_, err := g.Table.Do(plan(t, g, heading+field+"}").Import)
		require.ErrorContains(t, err, want)
	}
	bring(t, g, heading+`"log": [null, {"kind": "note", "text": "By hand"}]}`, table.Refuse)
	assert.Equal(t, []string{"By hand."}, g.Do("recap").Lines)
}

func TestReplacingFromTheCampaignsOwnSpreadsheetChangesNobody(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			g := tabletest.Format1(t, set.ID)
			if set.ID != "skirmish" { // it has no hit points
				g.Do("modify Ana max_hp=3 for=Tough", "hurt Ana 2")
			}
			selection, before := table.Selection{Characters: g.Bundles().Everything().Characters}, map[string]*model.Character{}
			for _, name := range names(g) {
				before[name] = g.Character(name)
			}
			bring(t, g, render(t, g, Export{Selection: selection}, CSV), table.Replace)
			for name, was := range before {
				now := g.Character(name).Clone()
				assert.Empty(t, narrate.Difference(g.Table.Sheet(was), g.Table.Sheet(now)), name)
				now.Choices = was.Choices // a row may spell out a default
				assert.Equal(t, was, now)
			}
		})
	}
}

func TestReplacingTakesWhatTheInputHasAndKeepsTheRest(t *testing.T) {
	setUp := func() *tabletest.Game {
		g := prepared(t)
		g.Do("set Vex tags=spy notes=Tall", "modify Vex ac=2", "award Vex credits=5 for=Rent", "effect Vex Cursed", "hurt Vex 4", "remove Vex", "retire Vex")
		return g
	}
	for input, health := range map[string]int{"name,ac,max_hp,hp\nVex,15,20,17": 17, "name,ac,max_hp\nVex,15,20": 20, "Vex\n15 (4d8) +4 (blaster 2d6)": 18} {
		g := setUp()
		bring(t, g, input, table.Replace)
		g.Values("Vex", map[string]int{"ac": 15 + 2, "hp": health})
		vex := g.Character("Vex")
		assert.NotEmpty(t, vex.Portrait)
		assert.Equal(t, []any{model.Retired, "Rent", true}, []any{vex.Presence, vex.Awards[0].Reason, vex.Has("Cursed")})
		assert.Equal(t, []any{"The stranger", "a spy", "Tall", []string{"spy"}}, []any{vex.Alias, vex.Secrets, vex.Notes, vex.Tags})
	}

	g := setUp()
	bring(t, g, "name,alias,gm_notes,notes,tags\nVex,,,,", table.Replace)
	vex := g.Character("Vex")
	assert.Empty(t, vex.Alias+vex.Secrets+vex.Notes+strings.Join(vex.Tags, ""), "an empty cell empties what its column holds")
	bring(t, g, heading+`"characters": [{"name": "Vex"}]}`, table.Replace)
	assert.Empty(t, g.Character("Vex").Portrait, "our own format holds all of a character")
}

func TestEachTableOfASheetReplacesOnlyItsOwnColumns(t *testing.T) {
	g := tabletest.New(t, "m20", "npc Vex notes=Tall", "npc Rat notes=Small")
	bring(t, g, "name,ac,notes\nVex,15,Short\n\nname,level,ac\nRat,2,11", table.Replace)
	g.Values("Rat", map[string]int{"ac": 11})
	assert.Equal(t, []string{"Short", "Small"}, []string{g.Character("Vex").Notes, g.Character("Rat").Notes})
}

func TestReplacingFromAStatBlockKeepsTheGMsModifiersAndNotItsOwn(t *testing.T) {
	g := tabletest.New(t, "gurps")
	bring(t, g, "Swarm\nST 11; DX 12; IQ 0; HT 11.\nSkills: Juggling-12.", table.Refuse) // only a modifier can make IQ 0
	g.Do("modify Swarm dr=1 for=Charm")

	bring(t, g, "name,st\nSwarm,12", table.Replace)
	g.Values("Swarm", map[string]int{"st": 12, "iq": 0, "dr": 1})
	require.Len(t, g.Character("Swarm").Own, 1)

	bring(t, g, "Swarm\nST 11; DX 12; IQ 3; HT 11.\nSkills: Whittling-11.", table.Replace)
	g.Values("Swarm", map[string]int{"st": 11, "iq": 3, "dr": 1})
	require.Len(t, g.Character("Swarm").Own, 1)
	assert.Equal(t, "Whittling", g.Character("Swarm").Own[0].Name)
}

func TestAReplacedPCStaysOneUnlessSomethingSaysOtherwise(t *testing.T) {
	g := tabletest.New(t, "m20", "pc Ana", "set Ana paper=yes")
	bring(t, g, "name,level\nAna,2", table.KeepBoth)
	assert.Equal(t, model.NPC, g.Character("Ana (2)").Kind)
	bring(t, g, "name,level\nAna,2", table.Replace)
	assert.Equal(t, model.PC, g.Character("Ana").Kind)
	assert.True(t, g.Character("Ana").Paper)

	p := plan(t, g, "name,level\nAna,3")
	p.ResolveClashes(table.Replace)
	p.Items[0].SetCharacterKind(model.NPC)
	_, err := g.Table.Do(p.Import)
	require.NoError(t, err)
	assert.Equal(t, model.NPC, g.Character("Ana").Kind)
	g.Do("undo")

	bring(t, g, "name,kind,paper\nAna,npc,no", table.Replace)
	assert.Equal(t, model.NPC, g.Character("Ana").Kind)
	assert.False(t, g.Character("Ana").Paper)
}
