package d10_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/rules"
)

func rish(t testing.TB) game {
	t.Helper()
	g := play(t, `pc Jo species="Kel Dor" class=Factotum power=3 agility=2 toughness=3 intellect=2 spirit=4 dexterity=4`,
		"set Jo control=3 technology=2 acrobatics=4 athletics=4 notice=3 persuade=3 stealth=1", "give Jo Lightsaber", "learn Jo Makashi")
	g.learn("Dueling", "Force Mastery", "Lightsaber Combat", "Burst of Speed", "Redirect", "Force Slam", "Move Object", "Mind Trick", "Rebuke", "Negate Energy")
	return g
}

func TestTheRulebooksSampleCharacter(t *testing.T) {
	g := rish(t)
	g.Values("Jo", values{
		"agility": 3, "toughness": 2, "spirit": 5, "melee": 9, "ranged": 9, "defense": 16, "initiative": 10, "force": 9, "speed": 6, "max_hp": 68,
		"acrobatics": 7, "aid": 5, "athletics": 7, "control": 5, "notice": 5, "persuade": 8, "stealth": 4, "technology": 4,
	})
	g.wields("Lightsaber", "+12 2d8+8")
	g.wields("Unarmed", "+10 1d4+6")
	assert.Empty(t, g.Sheet("Jo").Problems)
	assert.Empty(t, g.Rules().Status(g.Character("Jo")).Reminder)
	assert.Equal(t, rules.Badge{Text: "18 of 18 points", Tone: rules.Good}, g.Sheet("Jo").Sections[0].Badge)

	g.learn("Precognition")
	g.is("defense", 21)
	assert.Equal(t, []string{"Too many powers: 9 of 8."}, g.Sheet("Jo").Problems)
}

func TestWhatIsLeftIsAReminderAndWhatIsOverAProblem(t *testing.T) {
	g := rish(t)
	g.Do("set Jo control=1")
	assert.Equal(t, "2 to spend", g.Rules().Status(g.Character("Jo")).Reminder)
	g.learn("Huttese 2")
	assert.Empty(t, g.Rules().Status(g.Character("Jo")).Reminder)
	for line, problem := range map[string]string{
		"set Jo power=6 dexterity=1":      "Only points from new levels can take an attribute past 5.",
		"set Jo acrobatics=6 athletics=2": "Acrobatics has 6 points, and the limit at this level is 5.",
		"set Jo stealth=-1":               "Stealth cannot have fewer than 0 points.",
		"learn Jo Dueling 3":              "Dueling cannot pass rank 2 at level 1.",
		"learn Jo Shii-Cho":               "Too many form ranks beyond Shii-Cho 1: 2 of 1.",
		"set Jo rank=Padawan":             "Too many form ranks beyond Shii-Cho 1: 1 of 0.",
		"set Jo melee_gain=1":             "Too many derived attribute points: 1 of 0.",
		"set Jo form=Juyo":                "The form Juyo has not been learned.",
	} {
		g.Do(line)
		assert.Contains(t, g.Sheet("Jo").Problems, problem)
		g.Do("undo")
	}
}

func TestSpeciesChangeAttributes(t *testing.T) {
	g := duel(t)
	g.Do("set Jo bonus_1=Power bonus_2=Spirit")
	// Power, Agility, Toughness, Intellect, Spirit, Dexterity, Initiative, Speed and sight by saber light.
	for species, want := range map[string][9]int{
		"Human": {4, 3, 2, 3, 4, 2, 9, 6, 2}, "Cathar": {3, 4, 2, 2, 4, 3, 10, 9, 2}, "Cerean": {3, 2, 2, 4, 5, 2, 11, 5, 2},
		"Ithorian": {3, 2, 2, 3, 6, 2, 10, 5, 2}, "Kel Dor": {3, 4, 1, 3, 5, 2, 11, 7, 3}, "Miraluka": {3, 3, 2, 4, 5, 1, 11, 6, 2},
		"Twi'lek": {2, 4, 2, 4, 4, 2, 10, 7, 3}, "Wookie": {5, 2, 3, 2, 4, 2, 8, 5, 2}, "Zabrak": {4, 3, 2, 3, 5, 2, 10, 6, 2},
	} {
		g.Do(fmt.Sprintf("set Jo species=%q", species))
		for i, key := range []string{"power", "agility", "toughness", "intellect", "spirit", "dexterity", "initiative", "speed", "light"} {
			assert.Equal(t, want[i], g.Value("Jo", key), "%s %s", species, key)
		}
	}
	g.Do("set Jo species=Zabrak bonus_2=Power")
	assert.Contains(t, g.Sheet("Jo").Problems, "The species' two bonuses must go to different attributes.")
	g.Do("set Jo species=Cathar")
	g.wields("Claws", "+7 1d6+3")
}

func TestAWookieeClimbsIntimidatesAndRagesOnceADay(t *testing.T) {
	g := duel(t)
	g.Do("set Jo species=Wookiee")
	g.totals("Jo Athletics climb=yes check=1", 8)
	g.totals("Jo Persuade intimidate=yes check=1", 9)
	g.start().use("Jo Wookiee Rage")
	g.Values("Jo", values{"power": 7, "defense": 10, "max_hp": 82})
	g.rounds(2)
	g.is("power", 7)
	g.rounds(1)
	g.Values("Jo", values{"power": 5, "max_hp": 62})
	g.Refused("use Jo Wookiee Rage", "already raged")
	g.Do("end", "rest", "use Jo Wookiee Rage")
}

func TestAKelDorChokesOnceTheBreathRunsOut(t *testing.T) {
	g := duel(t).start()
	g.Do(`set Jo species="Kel Dor" no_mask=yes`, "next", "next damage=7")
	g.is("hp", 54)
	g.Do("next", "next damage=7")
	g.is("hp", 47)
	g.Do("set Jo no_mask=no", "next", "next damage=7")
	g.is("hp", 47)
}

func TestAMiralukaCannotFindWhatIsDeadToTheForce(t *testing.T) {
	g := duel(t)
	g.Do("set Jo species=Miraluka", "set Foe force_dead=yes")
	g.Refused("use Jo Lightsaber on Foe", "cannot perceive")
	g.Do("set Foe force_dead=no", `effect Jo "Cut Off"`)
	g.Refused("use Jo Lightsaber on Foe", "cannot perceive")
}

func TestLevelsBringEachCastesPackages(t *testing.T) {
	// At level 5, for a Human: the health, then the skill points, talents and powers to spend.
	for class, want := range map[string]struct {
		health                  int
		skills, talents, powers string
	}{
		"Guardian": {70 + 8 + 60 + 4, "0 of 27 points", "0 of 8", "0 of 10"},
		"Ace":      {60 + 8 + 30 + 12, "0 of 44 points", "0 of 5", "0 of 12"},
		"Scholar":  {50 + 8 + 30 + 12, "0 of 31 points", "0 of 4", "0 of 14"},
	} {
		g := play(t, jo, "set Jo class="+class, "levelup Jo", "levelup Jo", "levelup Jo", "levelup Jo")
		g.Refused("levelup Jo", "no level")
		g.is("max_hp", want.health)
		assert.Equal(t, []string{"17 of 22 points · 0 of 4 derived", want.skills, want.talents + " talents · 0 of 3 forms", want.powers},
			g.badges("Attributes", "Skills", "Talents and forms", "Force powers"), class)
	}
	g := play(t, jo, "levelup Jo", `levelup Jo class_power="Force Slam"`, "set Jo defense_gain=2")
	assert.Equal(t, "Force Slam", g.Character("Jo").Choices.Text("class_power"))
	g.is("defense", 15)
}

func (g game) badges(titles ...string) (texts []string) {
	for _, title := range titles {
		for _, section := range g.Sheet("Jo").Sections {
			if section.Title == title {
				texts = append(texts, section.Badge.Text)
			}
		}
	}
	return texts
}

func TestAStatLineIsFinalButForEffects(t *testing.T) {
	g := play(t, "npc Jo threat=minion defense=12 melee=5 agility=3 power=2 notice=4", "give Jo Vibroblade", "learn Jo Niman")
	g.Values("Jo", values{"max_hp": 10, "defense": 12, "melee": 5, "notice": 4, "stealth": 0})
	g.wields("Vibroblade", "+5 2d6+2")
	g.Do("hurt Jo 9", "effect Jo Prone")
	g.Values("Jo", values{"wound_penalty": 0, "defense": 9})
}

func TestStockNPCsAreLegalAndFinished(t *testing.T) {
	g := play(t)
	stock := g.Rules().Catalog(rules.Antagonists)
	assert.GreaterOrEqual(t, len(stock), 20)
	for _, option := range stock {
		g.Do(fmt.Sprintf("npc %q from=%[1]q", option.Name))
		assert.Empty(t, g.Sheet(option.Name).Problems, option.Name)
		assert.Empty(t, g.Rules().Status(g.Character(option.Name)).Reminder, option.Name)
	}
}

func TestUnknownDataIsListedAndHarmless(t *testing.T) {
	set := play(t).Rules()
	odd := &model.Character{
		Choices: model.Values{"species": model.Text("Hutt"), "class": model.Text("Slicer"), "luck": model.Number(1), "level": model.Number(-4)},
		Learned: []model.Learned{{Name: "Force Storm"}, {Name: "Dueling", Rank: 9}, {Name: "Power Attack", Rank: 9}, {Name: "Juyo", Rank: -1}},
	}
	for _, c := range []*model.Character{{}, odd} {
		assert.NotEmpty(t, set.Actions(&rules.Situation{}, &rules.Figure{Character: c}))
		assert.False(t, set.Status(c).Down)
		assert.NotEmpty(t, set.Sheet(c).Sections)
	}
	assert.Len(t, set.Sheet(odd).Problems, 5)
}
