package script_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"holoscreen/table/script"
)

// FuzzCommandBar does with any text what the command bar does at each key.
func FuzzCommandBar(f *testing.F) {
	for _, verb := range script.Verbs() {
		for _, rest := range []string{"", " ", ` ""`, " =", " Ana", " Ana on", " Ana Ana 1", " Kira x2 a="} {
			f.Add(verb.Name + rest)
		}
		f.Add(verb.Usage)
	}
	for _, line := range []string{
		"", `"`, "\xff \x00", shot + "check=15 damage=4 anyway", push + "resist=1,,2 react=none anyway", "odds Kira Force Push on Ana Padmé",
		`set "Kira Voss" species=Twi’lek notes="a b" hp=3`, "effect Ana Kira Hot of=st 2 ends=end", "start st=3 st 1==9 anyway",
		"add Sith x2 hidden side=Hutts hp=rolled initiative=4", "roll (4d6kh3)x2", "pass 9999999d", "move st 1 before Ana",
	} {
		f.Add(line)
	}
	g := cantina(f, "start", "effect Ana Dazzled rounds=1")
	before := g.Fight().Situation
	for _, who := range before.Order {
		who.Character = who.Clone()
	}
	f.Fuzz(func(t *testing.T, line string) {
		for _, completion := range script.Complete(g.Table, line) {
			require.NotEmpty(t, completion.Line)
		}
		command, err := script.Parse(g.Table, line)
		if err == nil {
			_, err = g.Preview(command)
		}
		if err != nil {
			require.NotEmpty(t, err.Error())
		}
		after, err := g.Scenes().OpenFight()
		require.NoError(t, err)
		require.Equal(t, before, after.Situation)
	})
}
