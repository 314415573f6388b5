package script_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/games"
	"holoscreen/table/script"
)

var typedValues = []string{
	"", "0", "-1", "−3", "6,25", "1000", "yes", "2d6+1", "d%", "3d6x10", "1d-1 cut", "2dx2(3) imp", "sw+2 cr", "1, 2, 3", "Large", "SM +1", "2x2",
	"=14", "3 4+5,6", "1h30m", "#ffd696", "Human",
}

// keyedFields are the fields of one command, which a key and its value follow.
type keyedFields struct {
	line   string
	fields []rules.Field
}

// fieldsOfGame lists all that a game lets the GM type a value for.
func fieldsOfGame(t testing.TB, g *tabletest.Game) []keyedFields {
	about := g.Rules().About()
	all := []keyedFields{{"set Ana", g.Rules().Fields()}, {"set Bex", g.Rules().Fields()}}
	for _, rule := range about.HouseRules {
		all = append(all, keyedFields{"house", []rules.Field{rule.Field}})
	}
	for _, kind := range about.Templates {
		all = append(all, keyedFields{"custom " + kind.Kind + " Zork", kind.Fields})
	}
	for _, kind := range about.OwnKinds {
		all = append(all, keyedFields{"write Ana " + kind.Kind + " Zork", kind.Fields})
	}
	if g.Vehicles().Check() == nil {
		all = append(all, keyedFields{"set Skiff", g.Rules().FieldsOf(g.Character("Skiff"))})
	}
	actions, err := g.Actions().Of(g.Character("Ana").ID)
	require.NoError(t, err)
	for _, action := range actions {
		all = append(all, keyedFields{fmt.Sprintf("use Ana %q %sanyway", action.Name, strings.Repeat("on Bex ", min(1, action.MinTargets))), action.Inputs})
	}
	return all
}

// FuzzFields wants every field of every game to read again what it writes, since import checks a value that way.
func FuzzFields(f *testing.F) {
	var fields []rules.Field
	for _, set := range games.All() {
		for _, keyed := range fieldsOfGame(f, tabletest.Furnished(f, set.ID)) {
			for _, field := range keyed.fields {
				readsAlike := func(other rules.Field) bool {
					return other.Kind == field.Kind && other.Parts == field.Parts && (other.Parser == nil) == (field.Parser == nil) && (field.Parser == nil || other.Key == field.Key)
				}
				if !slices.ContainsFunc(fields, readsAlike) {
					fields = append(fields, field)
				}
			}
		}
	}
	for _, text := range typedValues {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			t.Skip("no line or file gets this far")
		}
		for _, field := range fields {
			if value, err := field.Parse(text); err == nil && len(field.Format(value)) <= 200 { // spelling out dice can pass their limit
				again, err := field.Parse(field.Format(value))
				require.NoError(t, err, field.Key)
				require.Equal(t, value, again, field.Key)
			}
		}
		if call, err := rules.ParseCall(text); err == nil {
			require.True(t, call.Same(call.Part(0, call.Rolls())))
		}
		if colour := new(model.Colour); colour.UnmarshalText([]byte(text)) == nil {
			written, err := colour.MarshalText()
			require.NoError(t, err)
			require.Equal(t, strings.ToLower(strings.TrimPrefix(text, "#")), string(written[1:]))
		}
	})
}

// FuzzTypedValues gives any text to a house rule, custom content, a sheet, an action, real dice or the passing of time. Play has to go on with what is taken.
func FuzzTypedValues(f *testing.F) {
	type blank struct {
		game *tabletest.Game
		line string
	}
	var blanks []blank
	for _, set := range games.All() {
		g := tabletest.Furnished(f, set.ID)
		for _, keyed := range fieldsOfGame(f, g) {
			for _, field := range keyed.fields {
				blanks = append(blanks, blank{g, keyed.line + " " + field.Key + "="})
			}
		}
		shot := "use Ana " + g.Weapon() + " on Bex anyway "
		for _, line := range []string{shot + "check=", shot + "check_total=", shot + "resist=", shot + "result=hit damage=", "initiative Ana check=", "rest health=",
			"effect Ana Hot damage=", "pass ", "roll ", "light Ana colour=", "light Ana radius=", "map Bay cell=", "map Bay size=", "token Ana "} {
			blanks = append(blanks, slices.Repeat([]blank{{g, line}}, 10)...) // or the hundreds of fields would starve them
		}
	}
	for i, text := range slices.Repeat(typedValues, 4) {
		f.Add(uint16(i*len(blanks)/(4*len(typedValues))), text)
	}
	f.Fuzz(func(t *testing.T, which uint16, text string) {
		b := blanks[int(which)%len(blanks)]
		do := func(line string) error {
			_, err := script.Do(b.game.Table, line)
			if err != nil {
				require.NotContains(t, err.Error(), b.game.Path(), "%s got as far as a failed write", line)
			}
			return err
		}
		b.game.Seed(1)
		if strings.ContainsAny(text, `"“”`) || do(b.line+`"`+text+`"`) != nil {
			return
		}
		steps := []string{"use Ana " + b.game.Weapon() + " on Bex anyway", "next"}
		if strings.HasPrefix(b.line, "custom") {
			steps = append(steps, "give Ana Zork", "learn Ana Zork", "effect Ana Zork", "set Ana species=Zork", "fit Skiff Zork", "use Ana Zork on Bex anyway")
		}
		for _, line := range steps {
			_ = do(line) // the value may rightly forbid it
		}
		for _, listing := range b.game.Roster().List(model.PC, model.NPC) {
			c, err := b.game.Table.Character(listing.ID)
			require.NoError(t, err)
			require.NotEmpty(t, b.game.Table.Sheet(c).Sections)
		}
		var err error
		for err == nil {
			err = do("undo")
		}
		require.ErrorContains(t, err, "nothing to undo")
	})
}
