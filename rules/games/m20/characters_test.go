package m20_test

import (
	"fmt"
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/table"
)

func TestTheFourSampleCharacters(t *testing.T) {
	for _, sample := range []struct {
		name, build, gear, weapon, attack string
		numbers, skills                   values
	}{
		{"Kirgan", "species=Human class=Scoundrel str=10 dex=11 mnd=12 hp_rolls=5", `Blaster Cutlass "All-temperature cloak"`,
			"Blaster Pistol", "+1 2d6", values{"max_hp": 15, "ac": 10}, skills(2, 5, 2, 2, 1)},
		{"Waxer", "species=Human class=Expert focus=Tech affinity=Pilot str=13 dex=15 mnd=8 hp_rolls=4", `"Blaster carbine" Comlink`,
			"Blaster Carbine", "+3 2d8", values{"max_hp": 17, "ac": 12}, skills(2, 2, 5, 2, 1)},
		{"Rawthagor", "species=Wookie class=Soldier str=13 dex=14 mnd=8 hp_rolls=4", `"Wookie Bowcaster" "Combat Armor" "Medic Pack"`,
			"Bowcaster", "+3 2d10+1", values{"str": 17, "dex": 13, "mnd": 7, "max_hp": 21, "ac": 16}, skills(4, 1, 1, 1, 1)},
		{"Jar-Jar", "species=Gungan class=Sith str=13 dex=14 mnd=10 hp_rolls=2", "Lightsaber Datapad",
			"Lightsaber", "+3 2d8+2", values{"max_hp": 15, "ac": 13}, skills(3, 1, 1, 1, 4)},
	} {
		t.Run(sample.name, func(t *testing.T) {
			g := play(t, "pc "+sample.name+" "+sample.build, "give "+sample.name+" "+sample.gear)
			g.Values(sample.name, sample.numbers)
			g.Values(sample.name, sample.skills)
			assertAttack(t, g, sample.name, sample.weapon, sample.attack)
			assert.Empty(t, g.Sheet(sample.name).Problems)
		})
	}
}

func TestAStatBonusRoundsDown(t *testing.T) {
	g := play(t, sol)
	for score, bonus := range map[int]int{3: -4, 7: -2, 9: -1, 10: 0, 11: 0, 12: 1, 18: 4} {
		g.Do(fmt.Sprintf("set Sol dex=%d", score))
		g.Values("Sol", values{"initiative": bonus, "ac": 10 + bonus})
	}
}

func TestSpeciesAndDroidModels(t *testing.T) {
	// Each is an Expert without a focus, so that the class adds nothing.
	g := play(t, "pc Ana class=Expert hp_rolls=1")
	for _, test := range []struct {
		species, affinity string
		differs           values
	}{
		{"Human", "", skills(2, 2, 2, 2, 1)},
		{"Bothan", "Will", values{"dex": 11}},
		{"Cerean", "", values{"mnd": 12}},
		{"Duros", "Piloting", values{"dex": 11}},
		{"Ewok", "Stealth", values{"dex": 11}},
		{"Gamorrean", "", values{"str": 12, "max_hp": 13}},
		{"Gungan", "", values{"physical": 3}},
		{"Ithorian", "Survival", values{"mnd": 11}},
		{"Kel Dor", "", values{"dex": 11, "physical": 2, "force": 2}},
		{"Mon Calamari", "", values{"mnd": 11, "education": 3}},
		{"Quarren", "", values{"str": 11, "max_hp": 12}},
		{"Rodian", "Tracking", values{"dex": 11}},
		{"Trandoshan", "", values{"str": 11, "max_hp": 12, "ac": 11}},
		{"Twi’Lek", "Deception", values{"dex": 11}},
		{"Wookiee", "", values{"str": 14, "max_hp": 15, "dex": 9, "ac": 9, "mnd": 9}},
		{"Zabrak", "", values{"dex": 11, "physical": 2, "technology": 2}},
		{"3P0 Series Protocol Droid", "", values{"education": 5, "force": 0}},
		{"B1", "", values{"dex": 11, "physical": 3, "force": 0}},
		{"R2", "Piloting", values{"technology": 3, "force": 0}},
		{"B2", "", values{"ac": 12, "force": 0}},
		{"Droideka", "", values{"force": 0}},
	} {
		g.Do(fmt.Sprintf("set Ana species=%q", test.species))
		want := skills(1, 1, 1, 1, 1)
		maps.Copy(want, values{"str": 10, "dex": 10, "mnd": 10, "ac": 10, "max_hp": 11})
		maps.Copy(want, test.differs)
		g.Values("Ana", want)
		if rerolls := offered(g.Do("use Ana Education")); test.affinity == "" {
			assert.Empty(t, rerolls, test.species)
		} else {
			assert.Equal(t, []string{test.affinity + " affinity"}, rerolls, test.species)
		}
	}
}

func TestACustomSpeciesSpendsTwoTemplatePoints(t *testing.T) {
	g := play(t, `pc Ana species=Custom species_name=Togruta class=Scoundrel hp_rolls=3 template_1="+1 DEX"`)
	assert.Equal(t, []string{"Second point"}, g.Sheet("Ana").ToChoose.Left())
	g.Do(`set Ana template_2="+1 DEX"`)
	g.Values("Ana", values{"dex": 12, "ac": 11})
	assert.Equal(t, "Togruta Scoundrel 1", g.Rules().Status(g.Character("Ana")).Summary)
	assert.Empty(t, g.Sheet("Ana").Problems)

	g.Do(`set Ana template_1="+2 Education" template_2="+1 Physical, +1 Force"`)
	g.Values("Ana", skills(2, 4, 1, 3, 2))
	g.Do("set Ana species=Cerean")
	g.Values("Ana", skills(1, 4, 1, 1, 1))
	g.Do(`set Ana species="Custom Droid" class=Soldier`)
	g.Values("Ana", skills(5, 1, 1, 3, 0))
}

func TestStartingCredits(t *testing.T) {
	g := play(t)
	for i, test := range []struct{ build, dice string }{
		{"class=Soldier", "3d4*250"}, {"class=Scoundrel affinity=Nobility", "3d4*250"}, {"class=Jedi", "3d4*100"},
		{"class=Expert affinity=Medical", "3d4*250"}, {"class=Expert affinity=Nobility", "3d4*400"},
	} {
		name := fmt.Sprint("Hero", i)
		rolls := outcome(g.Do("pc " + name + " level=3 " + test.build)).Rolls
		require.Len(t, rolls, 2)
		assert.Equal(t, []string{"3d6", test.dice}, []string{rolls[0].Dice, rolls[1].Dice}, test.build)
		g.Values(name, values{"max_hp": 10 + rolls[0].Total, "credits": rolls[1].Total})
	}
}

func TestWhatIsLeftOpenIsToChoose(t *testing.T) {
	g := play(t)
	for i, test := range []struct {
		build string
		want  []string
	}{
		{"class=Expert", []string{"Focus", "Affinity"}},
		{"class=Expert focus=Education affinity=Medical", nil},
		{"class=Jedi level=6", []string{"2 stat points", "1 power", "Lightsaber"}},
		{`species=Custom template_1=Affinity template_2="+1 AC"`, []string{"Second affinity"}},
	} {
		name := fmt.Sprint("Hero", i)
		g.Do("pc " + name + " " + test.build)
		assert.Equal(t, test.want, g.Sheet(name).ToChoose.Left())
		assert.Empty(t, g.Sheet(name).Problems)
	}
}

func TestAnIllegalBuildIsKeptAndListsItsProblems(t *testing.T) {
	g := play(t)
	for i, test := range []struct{ build, want string }{
		{"str=19", "STR 19 cannot be rolled on 3d6."},
		{"level=2 hp_rolls=13", "13 hit points cannot be rolled on 2d6."},
		{"level=5 str_gain=2", "Stats are raised by 1 more than the level allows."},
		{"species=R2 class=Jedi", "A droid can only be a Soldier or an Expert."},
	} {
		name := fmt.Sprint("Hero", i)
		g.Do("pc " + name + " " + test.build)
		assert.Equal(t, []string{test.want}, g.Sheet(name).Problems)
	}
	g.Do(sol, "learn Sol Surge", "learn Sol Sneak")
	assert.Equal(t, []string{"Surge needs a Jedi.", "Sneak Attack does not come with this class or species."}, g.Sheet("Sol").Problems)
}

func TestWhatTheRulesDoNotKnowIsKeptAndListed(t *testing.T) {
	g := play(t, dummy)
	made, err := g.Table.Do(table.NewCharacter{Name: "Odd", Kind: model.PC, Choices: model.Values{
		"class": model.Text("Pilot"), "species": model.Text("Hutt"), "luck": model.Number(3), "hp_rolls": model.Number(2),
	}})
	require.NoError(t, err)
	_, err = g.Table.Do(table.Learn{ID: made.Created, Thing: "Force Storm"})
	require.NoError(t, err)
	g.Do("give Odd Holocron anyway", "use Odd Unarmed on Dummy check=20", "hurt Odd 1", "levelup Odd hp_die=3")

	g.Values("Odd", values{"hp": 14, "physical": 2})
	assert.Equal(t, []string{
		"class=Pilot is not one of the choices.", "luck=3 means nothing in these rules.",
		"species=Hutt is not one of the choices.", "Force Storm is not in these rules.",
	}, g.Sheet("Odd").Problems)
}
