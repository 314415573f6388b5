package games_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/npc"
)

var rolePlayingSets = []string{"m20", "d20", "d10", "gurps"}

func TestEveryTradeIsLegalInEverySpecies(t *testing.T) {
	for _, id := range rolePlayingSets {
		s := openStudio(t, id, nil)
		require.Len(t, s.Trades, 6, id)
		for _, trade := range s.Trades {
			for seed, species := range append(s.Species, s.TradeSpecies...) {
				if species.Droid && trade.Living {
					continue
				}
				brief := npc.Brief{Role: trade.Name, Species: species.Name, Level: seed % (s.Levels.Max + 1)}
				c := s.make(t, brief, uint64(seed))
				s.requireLegal(t, c, fmt.Sprintf("%s: %+v", id, brief))
				assert.Contains(t, s.Status(c).Summary, trade.Name)
				assert.Empty(t, s.Sheet(c).ToChoose.Left())
			}
		}
	}
}

func TestAMechanicKnowsMachinesAndLosesToATrooper(t *testing.T) {
	// Each is what it takes to do a task of ordinary difficulty more often than not.
	for id, trade := range map[string]struct {
		key   string
		least int
	}{"m20": {"technology", 5}, "d20": {"will", 4}, "d10": {"technology", 7}, "gurps": {"mechanic", 13}} {
		s := openStudio(t, id, nil)
		for seed := range uint64(40) {
			mechanic := s.make(t, npc.Brief{Role: "Mechanic", Species: "Human"}, seed)
			assert.GreaterOrEqual(t, s.value(t, mechanic, trade.key), trade.least, id)
			attacks := s.Sheet(mechanic).Attacks
			require.Len(t, attacks, 1, "%s: only bare hands", id)
			armed, _ := s.attack(t, s.make(t, npc.Brief{Role: "Trooper", Species: "Human", Threat: new(rules.Elite)}, seed))
			assert.Less(t, attacks[0].Bonus.Total.Value(), armed, id)
		}
	}
}

func TestAFreshCharacterHasThingsToChooseAndNoProblems(t *testing.T) {
	for _, id := range rolePlayingSets {
		g, lines := tabletest.New(t, id), []string{""}
		for _, field := range g.Rules().About().Forms[0].Fields {
			for _, option := range field.Options {
				lines = append(lines, fmt.Sprintf("%s=%q", field.Key, option.Name))
			}
			if field.Kind == rules.NumberField && field.Optional && id == "gurps" {
				lines = append(lines, field.Key+"=12")
			}
		}
		for i, line := range lines {
			name := fmt.Sprint("Hero", i)
			g.Do("pc " + name + " " + line)
			assert.Empty(t, g.Sheet(name).Problems, "%s: %s", id, line)
		}
	}
}

func TestAJediIsOfferedALightsaberUntilArmed(t *testing.T) {
	for id, build := range map[string]string{"m20": "class=Jedi", "d20": "", "d10": "class=Guardian", "gurps": "force_use=12"} {
		g := tabletest.New(t, id)
		g.Do("pc Ana " + build)
		assert.Equal(t, []string{"Lightsaber"}, g.Sheet("Ana").ToChoose.Gear, id)
		g.Do("give Ana Lightsaber")
		assert.Empty(t, g.Sheet("Ana").ToChoose.Gear, id)
	}
}

func TestAQuickNPCHasASpeciesAndAJob(t *testing.T) {
	for _, id := range rolePlayingSets {
		g := tabletest.New(t, id)
		g.Do("npc Wuhl species=Rodian job=Barber")
		assert.Equal(t, model.NPC, g.Character("Wuhl").Kind)
		assert.Contains(t, g.Status(g.Character("Wuhl")).Summary, "Rodian Barber", id)
		assert.Empty(t, g.Sheet("Wuhl").Problems, id)
	}
}
