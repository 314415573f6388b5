package d10_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/table"
	"holoscreen/table/script"
)

func (g game) saber(who string) model.Saber { return g.Character(who).Item("Lightsaber").Saber() }

func (g game) appraisal() (texts []string) {
	a := g.Rules().Workshop.Appraise(g.Character("Jo"), "Lightsaber", g.saber("Jo"))
	for _, stat := range a.Stats {
		texts = append(texts, stat.Text())
	}
	return append(texts, a.Points[0].Text, a.Points[1].Text)
}

// The book's sample has no upgrade point left, and one for customisations.
func TestTheSampleLightsaber(t *testing.T) {
	g := duel(t)
	g.Do("saber Jo name=Ember colour=red fit=Barab,Dragite,Waterproof,Force-activated")
	assert.Equal(t, []string{"+6", "2d8+2d6+5", "+0", "+6", "0 of 5 upgrade points left", "1 of 3 customisation points left"}, g.appraisal())
	assert.Empty(t, g.Sheet("Jo").Problems)
	g.wields("Lightsaber", "+6 2d8+2d6+5")
	g.wields("Unarmed", "+6 1d4+3")
	assert.Equal(t, "“Ember”, critical on 10", g.Sheet("Jo").Attacks[0].Note)
}

func TestPartsChangeThresholdAndDeflection(t *testing.T) {
	g := duel(t)
	g.Do(`saber Jo fit="Jenruax,Focusing Lens,Pulse"`)
	assert.Equal(t, []string{"+7", "2d8+3", "+3", "+10"}, g.appraisal()[:4])
	g.use("Jo Lightsaber on Foe check=7 damage=2", "Critical hit 7")
	g.use("Foe Blaster Rifle on Jo check=3 damage=10 react=Deflect reaction=2", "Hit 10")
	g.use("Foe Blaster Rifle on Jo check=3 react=Deflect reaction=4", "Deflected")
}

func TestPartsThatWaitForTheirMoment(t *testing.T) {
	g := duel(t)
	g.Do("saber Jo fit=Solari,Opila")
	g.use("Jo Lightsaber on Foe check=8 damage=2", "Hit 5")
	g.start().use("Jo Lightsaber on Foe check=8 damage=2", "Hit 10")
	g.Do("set Foe dark_side=6")
	g.rounds(1)
	g.use("Jo Lightsaber on Foe check=8 damage=2", "Hit 12")
}

func TestTooManyPartsAreProblemsWhetherFittedOrLoose(t *testing.T) {
	want := []string{"Lightsaber: too many crystals, 3 of 2.", "Lightsaber: too many lenses, 2 of 1.", "Lightsaber: too many upgrade points, 6 of 5."}
	for _, line := range []string{"saber Jo fit=Keen,Opila,Rubat,Dragite,Broad", "give Jo Keen Opila Rubat Dragite Broad"} {
		g := duel(t)
		g.Do(line)
		assert.Equal(t, want, g.Sheet("Jo").Problems, line)
	}
	g := duel(t)
	g.Do("saber Jo name=Thorn hilt=short fit=Keen,Opila,Hooked,Disguised")
	assert.Equal(t, []string{"Lightsaber “Thorn”: too many crystals, 2 of 1.", "Lightsaber “Thorn”: too many customisation points, 4 of 3."}, g.Sheet("Jo").Problems)
}

func TestHilts(t *testing.T) {
	g := duel(t, "Two Handed Fighting", "Dueling")
	g.Do(`set Jo grip="Two hands"`)
	g.wields("Lightsaber", "+6 2d8+5")
	g.Do("saber Jo hilt=short")
	g.wields("Lightsaber", "+8 2d8+2") // in one hand, so Dueling counts
	g.Do("saber Jo hilt=double")
	g.wields("Lightsaber", "+6 2d8+4")
	g.Do(`set Jo grip="One hand"`)
	g.wields("Lightsaber", "+6 2d8+2")
	g.totals("Jo Lightsaber on Foe both=yes check=8,8 damage=2,2", 10, 4, 10, 4)
	g.start().Do("next", "use Foe Disarm on Jo check=10 resist=1")
	assert.True(t, g.Character("Jo").Item("Lightsaber").Stowed, "both blades go")
}

func TestEachHandStrikesWithItsOwnLightsaber(t *testing.T) {
	g := duel(t)
	g.Do("saber Jo name=Zenith fit=Sigil", "saber Jo new=yes name=Aster fit=Rubat", `set Jo grip="Two weapons"`)
	g.totals("Jo Lightsaber on Foe both=yes check=8,8 damage=2,2", 10, 9, 12, 5)
	g.Do("wield Jo Lightsaber #1")
	g.wields("Lightsaber", "+8 2d8+3")
	g.Do("hand Jo Lightsaber x1 to Foe")
	assert.Equal(t, "Zenith", g.saber("Foe").Name, "the spare goes first")
}

func TestAnArtificerIsBetterOnlyWithHisOwn(t *testing.T) {
	g := duel(t)
	g.Do("set Jo class=Artificer level=3", "saber Jo colour=green", "saber Foe name=Fang", "hand Foe Lightsaber to Jo")
	g.wields("Lightsaber", "+9 3d8+3")
	g.Do("wield Jo Lightsaber #2")
	g.wields("Lightsaber", "+7 2d8+3")
	g.Do("hand Jo Lightsaber #1 to stash", "set Jo name=Joan", "drop Joan Lightsaber", "hand stash Lightsaber to Joan", "set Joan name=Jo")
	g.wields("Lightsaber", "+9 3d8+3")
}

func TestPartsComeOutOfTheGearAndGoBack(t *testing.T) {
	g := duel(t)
	g.Do("set Jo credits=1000", "give Jo Keen", "stow Jo Keen", "saber Jo fit=Keen,Dragite buy=yes")
	g.is("credits", 500)
	assert.Len(t, g.Character("Jo").Gear, 1)
	for line, why := range map[string]string{"saber Jo fit=Barab buy=yes": "6000", "saber Jo remove=Rubat": "Rubat", "saber Jo colour=plaid": "plaid", "saber Foe Vibroblade name=X": "not a lightsaber"} {
		_, err := script.Do(g.Table, line)
		require.ErrorContains(t, err, why, line)
	}
	g.Do("saber Jo remove=Dragite")
	assert.Equal(t, &model.Item{Name: "Dragite Lens", Quantity: 1, Stowed: true}, g.Character("Jo").Item("Dragite Lens"))
	g.wields("Lightsaber", "+6 2d8+3")
}

func TestALightsaberLeavesWithItsLooseParts(t *testing.T) {
	const onMap = "fight F; add Jo; add Foe; add Bo; map M size=9x9; token Jo Foe Bo 1,1 2,1 1,2; start Foe=10 Bo=5 Jo=1"
	for _, way := range []string{
		"hand Jo Lightsaber to Bo",
		"hand Jo Lightsaber #1 to stash; hand stash Lightsaber to Bo",
		"loot Jo anyway; hand stash Lightsaber to Bo",
		onMap + "; drop Jo Lightsaber; pickup Bo Lightsaber anyway",
		onMap + "; use Foe Disarm on Jo check=10 resist=1 anyway; pickup Bo Lightsaber anyway",
	} {
		g := duel(t)
		g.Do("pc Bo", "saber Jo name=Ember colour=red hilt=short", `give Jo "Tuned Emitter" description=Old`)
		g.Do(strings.Split(way, "; ")...)
		saber := model.Saber{Name: "Ember", Colour: model.RedLight, Hilt: "Short", Maker: "Jo", Parts: []string{"Tuned Emitter"}}
		assert.Equal(t, []model.Stack{{Name: "Lightsaber", Quantity: 1, Particulars: model.Particulars{Description: "Tuned Emitter: Old", Saber: saber}}}, g.Character("Bo").Stacks(), way)
		assert.Empty(t, g.Character("Jo").Gear, way)
	}
}

func TestTheUpgradesOfFormat1AreInTheLightsaber(t *testing.T) {
	g := game{tabletest.Format1(t, "d10"), t}
	attack := func() model.Total { return g.Sheet("Ana").Attacks[0].Bonus.Total }
	released, before := g.Character("Ana"), attack()
	require.NotNil(t, released.Item("Blue Lens"))
	assert.Contains(t, before, model.Term{Source: "Blue Lens", Amount: 1, House: true})
	chip, _ := g.Sheet("Ana").Chip("Blue Lens")
	assert.Equal(t, []string{"Lens", "0 points"}, chip.Facts)

	g.Do("saber Ana colour=blue")
	assert.Equal(t, model.Saber{Colour: model.BlueLight, Maker: "Ana", Parts: []string{"Blue Lens"}}, g.saber("Ana"))
	assert.Nil(t, g.Character("Ana").Item("Blue Lens"))
	assert.Equal(t, before, attack())
	g.Do("undo")
	assert.Equal(t, released, g.Character("Ana"))
}

func TestAssemblingChangesNoNumber(t *testing.T) {
	set, c := open(t, nil), subject()
	for _, part := range []string{"Keen Crystal", "Focusing Lens", "Tuned Emitter", "Charged Cell"} {
		c.Add(part, 2)
	}
	c.Choose("class", model.Text("Artificer"))
	c.Choose("level", model.Number(3))
	c.Name = "Jo"
	before := behaviour(set, c)
	set.Workshop.Assemble(c)
	assert.Len(t, c.Item("Lightsaber").Saber().Parts, 4)
	assert.Equal(t, before, behaviour(set, c))
	assert.Empty(t, set.Workshop.Appraise(c, "Lightsaber", c.Item("Lightsaber").Saber()).Problems, "the first release's four fit together")
}

func TestTheGMsOwnPartsAndWeapons(t *testing.T) {
	g := duel(t)
	g.Do(`custom upgrade "Sigil Crystal" damage=1 points=6`, "custom weapon Electrostaff dice=1d4", "saber Jo fit=Sigil", "give Jo Electrostaff")
	g.wields("Lightsaber", "+6 2d8+4")
	g.wields("Electrostaff", "+2 1d4+3")
	custom := g.Campaign().Customs[0]
	custom.Name = "Ember Stone"
	_, err := g.Table.Do(table.SetCustom{Custom: custom, Was: "Sigil Crystal"})
	require.NoError(t, err)
	g.wields("Lightsaber", "+6 2d8+4")
	g.Do("uncustom Ember Stone")
	assert.Equal(t, []string{"Lightsaber: Ember Stone is not in these rules."}, g.Sheet("Jo").Problems)
}

// A part is beaten only where another of its slot wins more often by more than chance would explain.
func TestNoPartIsAlwaysTheBestInItsSlot(t *testing.T) {
	const fights, clearly = 150, 0.1
	foes := []string{
		"max_hp=25 defense=16 melee=9",   // hard to hit
		"max_hp=190 defense=5 melee=9",   // hard to fell
		"max_hp=60 defense=10 ranged=10", // a gunner
		"max_hp=75 defense=4 ranged=10",  // a gunner who is easy to hit
	}
	w := open(t, nil).Workshop
	require.GreaterOrEqual(t, len(w.Parts), 24)
	parts := slices.DeleteFunc(slices.Clone(w.Parts), func(p rules.Part) bool { return p.Slot == "Customisation" })
	beaten := map[string]bool{}
	for i, foe := range foes {
		g := play(t, jo, "npc Foe threat=elite "+foe, "give Jo Lightsaber", "give Foe "+[]string{"Vibroblade", "Blaster Rifle"}[i/2], "fight F", "add Jo", "add Foe")
		wins := map[string]float64{}
		for _, part := range parts {
			g.Do(fmt.Sprintf("saber Jo fit=%q", part.Name))
			situation, err := g.Scenes().ToForecast(g.Campaign().Open, false)
			require.NoError(t, err)
			result, err := forecast.Run(t.Context(), g.Rules(), situation, forecast.Options{Fights: fights, Seed: 1})
			require.NoError(t, err)
			wins[part.Name] = result.PartyWins
			g.Do("undo")
		}
		t.Log(foe, wins)
		for _, part := range parts {
			beaten[part.Name] = beaten[part.Name] || slices.ContainsFunc(parts, func(other rules.Part) bool {
				return other.Slot == part.Slot && wins[other.Name] > wins[part.Name]+clearly
			})
		}
	}
	for _, part := range parts {
		assert.True(t, beaten[part.Name], "%s is never clearly beaten", part.Name)
	}
}
