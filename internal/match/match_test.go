package match_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/match"
)

func TestSameIgnoresOnlyWhatDoesNotTellNamesApart(t *testing.T) {
	for a, b := range map[string]string{
		"PADMÉ": "padme", "Twi’lek": "twi'lek", "Twi`lek": "Twiʼlek", "  Kira \t Voss ": "kira voss",
		`Dex "Lucky" Marrow`: "Dex Lucky Marrow", "Люк": "ЛЮК", "Οδυσσέας": "ΟΔΥΣΣΕΑΣ", "Padme\u0301": "Padmé",
	} {
		assert.True(t, match.Same(a, b), "%s and %s", a, b)
	}
	for a, b := range map[string]string{"カイ": "ガイ", "Twilek": "Twi'lek", "Ki ra": "Kira"} {
		assert.False(t, match.Same(a, b), "%s and %s", a, b)
	}
}

func TestContainsWantsEveryWordInAnyOrder(t *testing.T) {
	assert.True(t, match.Contains("Sénateur Amidala", "amid SENAT"))
	assert.True(t, match.NewQuery("SITH vex").In("Darth VEXIS", "", "sith"))
	assert.False(t, match.NewQuery("{").In("["), "these differ by the same bit as a and A")
	assert.True(t, match.Contains("Anything", ""))
	assert.False(t, match.Contains("Sénateur Amidala", "amid queen"))
}

var cast = []string{"Anakin", "Ana", "Kira Voss", "Kit Fisto", "Trooper 12", "Trooper 2"}

func TestAnExactNameWinsAndThenAUniqueBeginning(t *testing.T) {
	for typed, want := range map[string]string{
		"ana": "Ana", "anak": "Anakin", "kir": "Kira Voss", "kira v": "Kira Voss", "k f": "Kit Fisto", "tr 2": "Trooper 2",
	} {
		got, err := match.Name("character", typed, cast)
		require.NoError(t, err, typed)
		assert.Equal(t, want, got, typed)
	}
}

func TestAnythingElseListsTheCandidates(t *testing.T) {
	for typed, want := range map[string]string{
		"ki":        `"ki" could be Kira Voss or Kit Fisto`,
		"Anakim":    `there is no character "Anakim". Did you mean Anakin?`,
		"voss":      `there is no character "voss". Did you mean Kira Voss?`,
		"Trooper 1": `there is no character "Trooper 1". Did you mean Trooper 12?`,
		"zzzzzz":    `there is no character "zzzzzz". Did you mean Anakin, Ana, Kira Voss, Kit Fisto, Trooper 12 or Trooper 2?`,
	} {
		_, err := match.Name("character", typed, cast)
		require.EqualError(t, err, want)
	}
}

func TestAnEmptyNameIsNoBeginning(t *testing.T) {
	_, err := match.Name("character", "", []string{"Ana"})
	assert.Error(t, err)
}

func TestWithNothingToChooseFromNothingIsSuggested(t *testing.T) {
	_, err := match.Name("fight", "Docks", nil)
	assert.EqualError(t, err, `there is no fight "Docks"`)
}

func TestALongListOfCandidatesIsCutShort(t *testing.T) {
	var troopers []string
	for n := 1; n <= 20; n++ {
		troopers = append(troopers, fmt.Sprintf("Trooper %d", n))
	}
	_, err := match.Name("character", "Troop", troopers)
	assert.ErrorContains(t, err, "Trooper 11, Trooper 12 or 8 more")
}

func TestAnItemAnswersToItsAliasesAndIsShownByItsFirstName(t *testing.T) {
	species := [][]string{{"Wookiee", "Wookie"}, {"Droideka", "Destroyer"}}
	names := func(names []string) []string { return names }
	got, err := match.Find("species", "woo", species, names)
	require.NoError(t, err)
	assert.Equal(t, "Wookiee", got[0])
	_, err = match.Find("species", "Destroier", species, names)
	assert.ErrorContains(t, err, "Did you mean Droideka?")
}
