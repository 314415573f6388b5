package m20_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

const pasted = `Dock Boss
14 (3d8 + 2) +4(blast rifle 2d8 +1)
*Can make sneak attacks

Fallen Acolyte: AC 13 (2d8) +3 (Lightsaber 2d8)
*Force skill at +5

Grukk, the Loud: Wookie Soldier 2
STR: 18 (+4) DEX: 12 (+1) MND: 8 (-1) HP: 27
P-5 S-2 T-2 E-2 F-2
GEAR: Bowcaster: 2d10
Combat Armor: +5 AC
Lucky bone
Combat: AC: 16 (HP: 27) AT: +4 (2d10 +1)

Nib: Jawa Expert (Tech) 1
STR: 8 DEX: 10 MND: 14 HP: 20
P-1 S-1 T-9 E-1 F-1
Affinity: Pilot
GEAR: Knife, Blaster (2d6)
Combat: AC: 12 (HP: 20) AT:+5 (2d6)

Loader Droid: Level 2 Soldier
STR: 14 DEX: 10 MND: 10
P: 7 S: 2 T: 2 E: 2
EQUIPMENT: Laser cannons X 2
Combat: AC 11 HP (2d8) AT +3 (2d10 +1) (gets two separate attacks per turn.)
COST: 2,000
`

func paste(t *testing.T, text string) (*tabletest.Game, rules.Imported) {
	g := tabletest.New(t, "m20")
	imported, err := g.Rules().Importer.Import(text)
	require.NoError(t, err)
	var command table.Import
	for _, c := range imported.Characters {
		command.Items = append(command.Items, table.ImportItem{Character: c.Character})
	}
	_, err = g.Table.Do(command)
	require.NoError(t, err)
	return g, imported
}

func TestStatBlocksShowTheirPrintedNumbers(t *testing.T) {
	for form, text := range map[string]string{
		"as printed": pasted, "no empty lines": strings.ReplaceAll(pasted, "\n\n", "\n"), "double spaced": strings.ReplaceAll(pasted, "\n", "\n\n"),
		"typeset":      strings.NewReplacer("-", "–", " ", "\u00a0 ", "fl", "ﬂ", "ffi", "ﬃ", "Acolyte", "Aco\u00adlyte").Replace(pasted),
		"wrapped":      strings.NewReplacer("blast ", "blast\n", " +3 (L", "\n+3 (L", "14 (3", "14\n(3", " MND", "\nMND", "AC: ", "AC:\n", " AT", "\nAT", " E-", "\nE-", "Laser ", "Laser\n", " (2d10", "\n(2d10").Replace(pasted),
		"run together": strings.NewReplacer("attacks\n\n", "attacks. ", "+5\n\n", "+5\n", "2d10\n", "2d10, ", "AC\n", "AC, ", "\n", " ").Replace(pasted),
	} {
		t.Run(form, func(t *testing.T) {
			g, imported := paste(t, text)
			require.Empty(t, imported.Faults)
			g.Values("Dock Boss", map[string]int{"ac": 14, "max_hp": 15, "hit_dice": 3})
			g.Values("Fallen Acolyte", map[string]int{"ac": 13, "max_hp": 9, "force": 5})
			g.Values("Grukk, the Loud", map[string]int{"level": 2, "str": 18, "dex": 12, "mnd": 8, "max_hp": 27, "ac": 16, "physical": 5})
			g.Values("Nib", map[string]int{"max_hp": 20, "ac": 12, "technology": 9})
			g.Values("Loader Droid", map[string]int{"str": 14, "max_hp": 9, "ac": 11, "physical": 7})
			for who, want := range map[[2]string][]any{
				{"Dock Boss", "Blaster Rifle"}: {4, "2d8+1"}, {"Grukk, the Loud", "Bowcaster"}: {4, "2d10+1"},
				{"Nib", "Blaster Pistol"}: {5, "2d6"}, {"Loader Droid", "Laser Cannon"}: {3, "2d10+1"},
			} {
				bonus, damage := g.Attack(who[0], who[1])
				assert.Equal(t, want, []any{bonus, damage}, who)
			}
			assert.True(t, g.Character("Dock Boss").Knows("Sneak Attack"))
			assert.ElementsMatch(t, []model.Learned{{Name: "Two Attacks"}, {Name: "Droid"}}, g.Character("Loader Droid").Learned)
			assert.Equal(t, 1, g.Character("Grukk, the Loud").Quantity("Lucky bone"))

			g.Do("stow Grukk Generic Combat Armor")
			g.Values("Grukk, the Loud", map[string]int{"ac": 11})
		})
	}
}

func TestWhatIsNoStatBlockIsReported(t *testing.T) {
	_, imported := paste(t, "From the forum\n\nRat\n10 (1d4) +0 (1d2)\n\nEnjoy!\n\nTitan\n500 (2d8) +1 (1d6)\n\nAna: Human Soldier 1\nSTR: 10 DEX: 10 HP: 12")
	assert.Len(t, imported.Characters, 1)
	assert.Equal(t, []string{`line 8: Titan: ac must be a whole number from 0 to 100, not "500"`, "line 11: Ana: the stat block gives no MND"}, imported.Faults)
	assert.Len(t, imported.Warnings, 2)
}

func TestAntagonistsOnOneLineOrInAListAreEachRead(t *testing.T) {
	const guard, cook = "Pier Guard 14 (3d8 +2) +4 (blast rifle 2d8)", "Pier Cook 10 (1d8) +1 (knife 1d4)"
	for _, text := range []string{guard + " " + cook, guard + ", " + cook, "• " + guard + "\n• " + cook, "1. " + guard + "\n2. " + cook, guard + " Pier Cook\n10 (1d8) +1 (knife 1d4)"} {
		g, imported := paste(t, text)
		assert.Empty(t, imported.Warnings, text)
		g.Values("Pier Guard", map[string]int{"ac": 14, "max_hp": 15})
		g.Values("Pier Cook", map[string]int{"ac": 10, "max_hp": 4})
		assert.Empty(t, g.Character("Pier Guard").Secrets, text)
	}
	_, imported := paste(t, guard+" *Sleeps on duty "+cook+"\n\nRat\n10 (1d4) +0 (bite")
	assert.Equal(t, []string{"line 1: a remark runs into the next stat block. Begin a new line before its name", "line 3: Rat: a closing bracket is missing"}, imported.Faults)
}

func TestRemarksAreForTheGM(t *testing.T) {
	g, _ := paste(t, "Cook\n10 (1d8) +1 (knife 1d4)\n*Is the spy")
	assert.Equal(t, []string{"", "Is the spy"}, []string{g.Character("Cook").Notes, g.Character("Cook").Secrets})
}

func FuzzStatBlocks(f *testing.F) {
	for block := range strings.SplitSeq(pasted, "\n\n") {
		f.Add(block)
	}
	set := tabletest.New(f, "m20").Rules()
	f.Fuzz(func(t *testing.T, text string) {
		imported, _ := set.Importer.Import(text)
		for _, c := range imported.Characters {
			assert.Positive(t, set.Status(c.Character).MaxHealth)
			assert.NotEmpty(t, set.Sheet(c.Character).Attacks)
		}
	})
}
