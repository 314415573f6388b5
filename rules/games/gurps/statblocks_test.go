package gurps_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules"
	"holoscreen/table"
)

const pasted = `Sgt. Orr (75 points)
ST 11 [10]; DX 12; IQ 10; HT 11.
HP 13; Will 12; Per 11; FP 11.
Basic Speed 5.75; Basic Move 4; Dodge 9; Parry 10; Block 11; DR 12.
Knife (12): 1d-1 cut. Reach C.
Pier Rifle (13): 5d(2) burning. Acc 6, Range 300/900.
Traits: Combat Reflexes [15]; Night Vision 3.
Skills: Stealth-12; Area Knowledge (Docks; Slums)-13.
Equipment: Blast Vest; Flare x3.
Notes: Takes bribes.

Marsh Ox
ST: 25 HP: 30 Speed: 6.00
DX: 9 Will: 10 Move: 7
IQ: 3 Per: 12
HT: 13 FP: N/A SM: +2
Dodge: 9 Parry: N/A.
Horns (11): 2d+2 impaling.
Traits: DR 3; Quadruped.
`

func paste(t *testing.T, text string) (*tabletest.Game, rules.Imported) {
	g := tabletest.New(t, "gurps")
	importer := g.Rules().Importer
	require.True(t, importer.Recognises(text))
	imported, err := importer.Import(text)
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
		"as printed": pasted, "one line": strings.ReplaceAll(pasted, "\n", " "), "double spaced": strings.ReplaceAll(pasted, "\n", "\n\n"),
		"wrapped": strings.NewReplacer("; ", ";\n", " cut", "\ncut", "Basic ", "Basic\n", "Night ", "Night\n").Replace(pasted),
		"typeset": strings.NewReplacer("-", "–", " ", "\u00a0 ", "fl", "ﬂ").Replace(pasted),
	} {
		t.Run(form, func(t *testing.T) {
			g, imported := paste(t, text)
			require.Empty(t, imported.Faults)
			assert.Empty(t, imported.Warnings)
			g.Values("Sgt. Orr", map[string]int{
				"st": 11, "dx": 12, "max_hp": 13, "will": 12, "per": 11, "basic_speed": 23, "move": 4, "dodge": 9, "parry": 10, "block": 11, "dr": 12,
				"stealth": 12, "area_knowledge_(docks;_slums)": 13,
			})
			g.Values("Marsh Ox", map[string]int{"st": 25, "dx": 9, "iq": 3, "ht": 13, "max_hp": 30, "move": 7, "dodge": 9, "dr": 3})
			assert.Equal(t, []string{"Knife", "Pier Rifle", "Punch"}, attackNames(g, "Sgt. Orr"))
			assert.Equal(t, []string{"Horns"}, attackNames(g, "Marsh Ox"))
			level, damage := g.Attack("Sgt. Orr", "Knife")
			assert.Equal(t, []any{12, "1d6-1"}, []any{level, damage})
			attacks, orr := g.Sheet("Sgt. Orr").Attacks, g.Character("Sgt. Orr")
			assert.Equal(t, []string{"cutting", "(2) burning, ranged, Acc 6"}, []string{attacks[0].Note, attacks[1].Note})
			assert.Equal(t, 3, orr.Quantity("Flare"))
			assert.Empty(t, orr.Notes)
			assert.Contains(t, orr.Secrets, "Takes bribes")
			assert.Equal(t, 3, g.Rules().Footprint(g.Character("Marsh Ox")).Cells)
		})
	}
}

func TestAStatBlockThatCannotBeUsedNamesItsLine(t *testing.T) {
	_, imported := paste(t, "From the forum\n\nRat\nST 2; DX 12; IQ 3; HT 10.\nST 3; DX 12; IQ 3; HT 10.\n\nOwl\nST 2; DX 12; IQ 3.")
	require.Len(t, imported.Characters, 1)
	assert.Equal(t, []string{"line 5: the stat block has no name above it", "line 8: Owl: the stat block gives no HT"}, imported.Faults)
	assert.Len(t, imported.Warnings, 1)
}

func TestDamageIsTypedAsGURPSWritesIt(t *testing.T) {
	g := tabletest.New(t, "gurps", "npc Guard st=13") // whose swing is 2d-1
	for typed, want := range map[string][2]string{
		"1d+1 cut":          {"1d6+1", "cutting"},
		"sw+2 Crushing":     {"2d6+1", "crushing"},
		"sw-2 imp":          {"2d6-3", "impaling"},
		"2d-1x3(2) pi+":     {"(2d6-1)*3", "(2) large piercing, ranged, Acc 0"},
		"2d small piercing": {"2d6", "small piercing, ranged, Acc 0"},
	} {
		g.Do(`set Guard damage="` + typed + `"`)
		_, damage := g.Attack("Guard", "Weapon")
		assert.Equal(t, want, [2]string{damage, g.Sheet("Guard").Attacks[0].Note}, typed)
	}
	g.Refused("set Guard damage=1d fluffy", `there is no type of damage "fluffy"`)
}

func FuzzStatBlocks(f *testing.F) {
	for block := range strings.SplitSeq(pasted, "\n\n") {
		f.Add(block)
	}
	set := tabletest.New(f, "gurps").Rules()
	f.Fuzz(func(t *testing.T, text string) {
		imported, _ := set.Importer.Import(text)
		for _, c := range imported.Characters {
			assert.NotEmpty(t, set.Sheet(c.Character).Sections)
		}
	})
}

func TestAnAttackWithTwoKindsOfDamageAndWordsPartedByTheLineEnd(t *testing.T) {
	g, warnings := importGCS(t, "Guard\nST 11; DX 12; IQ 10; HT 11.\nKnife (12): 1d-1 cut or 1d imp.\nDart Gun (11): 1d pi-\nSkills: Fast-\nTalk-11; Observa-\ntion-13.")
	assert.Empty(t, warnings)
	assert.Equal(t, []string{"Knife (cutting)", "Knife (impaling)", "Dart Gun", "Punch"}, attackNames(g, "Guard"))
	_, damage := g.Attack("Guard", "Knife (impaling)")
	assert.Equal(t, "1d6", damage)
	assert.Equal(t, -1, g.Character("Guard").Own[0].Values.Int("parry"), "as a knife's")
	g.Values("Guard", map[string]int{"fast_talk": 11, "observation": 13})
}
