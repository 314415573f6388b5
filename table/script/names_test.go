package script_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/table"
)

func TestCaseAccentsAndTheKindOfApostropheDoNotMatter(t *testing.T) {
	g := cantina(t)
	assert.Equal(t, table.Heal{IDs: ids(g, "Padmé", "Bail O'Rourke", "Ana"), Amount: 1}, parse(t, g, "HEAL padme bail o’rourke ÁNA 1"))
	assert.Equal(t, parse(t, g, "pc Oola species=Twi'lek"), parse(t, g, "Pc Oola SPECIES=TWI’LEK"))
}

func TestAnExactNameWinsAndThenAUniqueBeginning(t *testing.T) {
	g := cantina(t)
	for typed, want := range map[string]string{"Ana": "Ana", "anak": "Anakin", "k": "Kira Voss", "st 2": "Stormtrooper 2"} {
		assert.Equal(t, table.Remove{IDs: ids(g, want)}, parse(t, g, "rem "+typed), typed)
	}
}

func TestAnAmbiguousNameListsTheCandidates(t *testing.T) {
	assertRefused(t, cantina(t), map[string]string{
		"hurt An 3":     `"An" could be Ana or Anakin`,
		"remove Storm":  `"Storm" could be Stormtrooper 1, Stormtrooper 2 or Stormtrooper 3`,
		"un":            `"un" could be undo, `,
		"add Jedi/Sit":  "could be Jedi/Sith or Jedi/Sith Master",
		"set Ana de=12": `"de" could be dex or dex_gain`,
	})
}

func TestASlipGetsItsCauseAndTheNearestMatch(t *testing.T) {
	assertRefused(t, cantina(t, "effect Ana Prone"), map[string]string{
		"nxet":                               `there is no command "nxet". Did you mean next`,
		"hurt Padne 3":                       `there is no character "Padne". Did you mean Padmé?`,
		"hurt Kira Vass 3":                   `there is no character "Kira Vass". Did you mean Kira Voss?`,
		"hurt Stormtrooper 4 3":              `there is no character "Stormtrooper 4". Did you mean Stormtrooper 1,`,
		"add Stromtrooper":                   "Did you mean Stormtrooper?",
		"start Kyra Voss=3":                  `there is no combatant "Kyra Voss". Did you mean Kira Voss?`,
		"discard Cantena":                    `there is no scene "Cantena". Did you mean Cantina?`,
		"use Kira Force Psuh on Ana":         `"Force Psuh". Did you mean Force Push?`,
		"give Ana Lightsabre":                `there is no item "Lightsabre". Did you mean Lightsaber?`,
		"buy Ana Knive":                      `there is no item "Knive". Did you mean Knife?`,
		"learn Kira Batlemind":               "Did you mean Battlemind?",
		"clear Ana Prine":                    "Did you mean Prone?",
		"set Ana credts=5":                   `there is no key "credts". Did you mean credits?`,
		"set Ana hp=3 species=Wooky":         "Did you mean Wookiee?",
		"use Ana Blaster on Padmé chekc=3":   `there is no key "chekc". Did you mean check?`,
		"roll 3f6":                           "Did you mean 3d6?",
		"set Anakin weapon=Club damage=2d6+": "Did you mean 2d6?",
	})
}

func TestABeginningNamesAGroupWhoseFirstCopyHasNoNumber(t *testing.T) {
	g := cantina(t, "add Rancor", "add Rancor", "start Ran=20 Storm=3 Ana=2 Kira=1")
	assert.Equal(t, []string{"Rancor", "Rancor 2", "Stormtrooper 1"}, g.Order()[:3])
}

func TestAnUnknownItemOrPowerTakesAnyway(t *testing.T) {
	g := cantina(t)
	g.Refused("give Ana Lucky Charm", `end the line with "anyway"`)
	g.Refused("use Kira Battlemind check=20", `End the line with "anyway"`)
	g.Do("give Ana Lucky Charm anyway", "use Kira Battlemind check=20 anyway")
	assert.NotNil(t, g.Character("Ana").Item("Lucky Charm"))
	assert.Contains(t, g.Conditions("Kira Voss"), "Battlemind")
}

func TestAStateThatFollowsFromTheNumbersCannotBeCleared(t *testing.T) {
	cantina(t, "hurt Ana 16").Refused("clear Ana unconscious", "Unconscious follows from Ana's numbers")
}

func TestAWrongNumberNeverFindsTheLastCopyLeft(t *testing.T) {
	g := cantina(t, "remove Stormtrooper 2 Stormtrooper 3")
	assertRefused(t, g, map[string]string{
		"hurt Stormtrooper 2 5":       `there is no character "Stormtrooper 2". Did you mean Stormtrooper 1?`,
		"effect Stormtrooper 2 Prone": "nobody of that name has the number 2",
	})
	g.Do(`effect Stormtrooper "2 hits"`)
	assert.Equal(t, []string{"2 hits"}, g.Conditions("Stormtrooper 1"))
}
