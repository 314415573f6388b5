package script_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

func TestQuotesGroupWordsAroundAnyPartOfOne(t *testing.T) {
	g := cantina(t)
	for _, line := range []string{
		`set "Kira Voss" notes="two  words"`, `set Kira" "Voss "notes=two  words"`, `set K"ira V"oss no"tes=two  w"ords`, `set “Kira Voss” notes=“two  words”`,
	} {
		assert.Equal(t, table.Edit{ID: ids(g, "Kira Voss")[0], Details: table.Details{Notes: new("two  words")}, Values: model.Values{}}, parse(t, g, line), line)
	}
}

func TestQuotesAreOptionalWhereTheLineIsClear(t *testing.T) {
	g := cantina(t)
	for bare, quoted := range map[string]string{
		"use Kira Voss Force Push on Stormtrooper 1 Stormtrooper 3": `use "Kira Voss" "Force Push" on "Stormtrooper 1" "Stormtrooper 3"`,
		"use Ana Blaster stun=yes on Kira Voss":                     `use Ana "Blaster Pistol" on "Kira Voss" stun=yes`,
		"hurt Stormtrooper 2 3":                                     `hurt "Stormtrooper 2" 3`,
		"give Kira Voss Heavy Blaster Pistol Knife":                 `give "Kira Voss" "Heavy Blaster Pistol" Knife`,
		"effect Kira Voss Ana On fire rounds=2":                     `effect "Kira Voss" Ana "On fire" rounds=2`,
		"npc Dex Marrow species=Mon Calamari class=Expert":          `npc "Dex Marrow" species="Mon Calamari" class=Expert`,
		"award Ana xp=2 for=the raid on Endor":                      `award Ana xp=2 for="the raid on Endor"`,
		"start Kira Voss=3 Stormtrooper 2=9":                        `start "Kira Voss"=3 "Stormtrooper 2=9"`,
	} {
		assert.Equal(t, parse(t, g, quoted), parse(t, g, bare), bare)
	}
}

func TestAQuotedWordIsNeverAKeyword(t *testing.T) {
	g := cantina(t, "npc X9", "npc Hidden", `add "X9" x2`, `add "Hidden"`)
	assert.Equal(t, []string{"X9 1", "X9 2", "Hidden"}, g.Order()[5:])
}

func TestANoteIsTakenAsItIsTyped(t *testing.T) {
	g := cantina(t)
	for typed, want := range map[string]string{`He said "x=3, anyway`: `He said "x=3, anyway`, `"All of it"`: "All of it", `"A" or "B"`: `"A" or "B"`} {
		assert.Equal(t, table.Note{Text: want}, parse(t, g, "note "+typed))
	}
}

func TestTimesAreReadInMinutesHoursAndDays(t *testing.T) {
	g := cantina(t)
	for typed, want := range map[string]time.Duration{"20m": 20 * time.Minute, "3 hours": 3 * time.Hour, "1H30M": 90 * time.Minute, "2d 1hr": 49 * time.Hour} {
		assert.Equal(t, rules.Span{Length: want}, parse(t, g, "pass "+typed).(table.WithDice).Command.(table.Pass).Span, typed)
	}
}

func TestAMalformedLineSaysWhatIsWrong(t *testing.T) {
	assertRefused(t, cantina(t), map[string]string{
		`hurt "Ana 3`:             "a closing quote is missing",
		"hurt Ana":                "is missing: hurt NAME… N",
		"hurt Ana lots":           `the damage must be a whole number, not "lots"`,
		"next please":             `"please" does not belong here: next`,
		"set Ana":                 "what to set is missing",
		"set Ana hp=1 hp=2":       "hp is given twice",
		"start Ana=1 ana=2":       "Ana is given twice",
		"heal Ana Ana 3":          "the same character is named twice",
		"use Ana Blaster on":      "a name is missing",
		"add Thug x0":             "x0 adds nothing",
		"move Ana":                "say where to",
		"pass soon":               `cannot read the time "soon"`,
		"effect Ana Hot rounds=0": "rounds must be a whole number from 1 to 10000",
		"npc Padm\xe9e":           "the line is not UTF-8 text",
	})
}
