package npc_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/games"
	"holoscreen/rules/npc"
)

func none(string) bool { return false }

func roll(t *testing.T, id string, brief npc.Brief, seed uint64, last npc.Squad) npc.Squad {
	t.Helper()
	set, err := games.Open(&model.Campaign{Rules: id})
	require.NoError(t, err)
	generator, err := npc.NewGenerator(set)
	require.NoError(t, err)
	squad, err := generator.Roll(brief, seed, last, npc.Taken{Name: none, Tag: none})
	require.NoError(t, err)
	return squad
}

func TestALockedPartStaysWhileTheRestIsRolled(t *testing.T) {
	parts := map[npc.Part]func(npc.Member) any{
		npc.Name:    func(m npc.Member) any { return m.Character.Name },
		npc.Species: func(m npc.Member) any { return m.Species.Name },
		npc.Role:    func(m npc.Member) any { return m.Role.Name + string(m.Side) },
		npc.Level:   func(m npc.Member) any { return m.Level },
		npc.Build: func(m npc.Member) any {
			return []any{m.Character.Learned, m.Character.Choices["dex"], m.Character.Choices["hp_rolls"]}
		},
		npc.Gear:   func(m npc.Member) any { return m.Character.Gear },
		npc.Quirk:  func(m npc.Member) any { return m.Quirk },
		npc.Motive: func(m npc.Member) any { return m.Motive },
	}
	var everyPart npc.Part
	for part := range parts {
		everyPart |= part
	}
	for locked := range parts {
		squad := roll(t, "m20", npc.Brief{}, 0, npc.Squad{})
		squad.Members[0].Locked = locked
		first, changed := squad.Members[0], npc.Part(0)
		for seed := range uint64(30) {
			squad = roll(t, "m20", npc.Brief{}, seed, squad)
			for part, of := range parts {
				if !assert.ObjectsAreEqual(of(first), of(squad.Members[0])) {
					changed |= part
				}
			}
		}
		assert.Equal(t, npc.Whole&^locked.Held()&everyPart, changed, "locked %08b", locked)
	}
}

func TestUnlockingAPartFreesWhatRestsOnIt(t *testing.T) {
	assert.Equal(t, npc.Species|npc.Level, (npc.Build | npc.Gear).Toggle(npc.Role))
	assert.Equal(t, npc.Whole, npc.Name.Toggle(npc.Whole))
	assert.Zero(t, npc.Whole.Toggle(npc.Whole))
}

func TestALockedMemberOutlastsAChangeOfBrief(t *testing.T) {
	for _, set := range games.All() {
		squad := roll(t, set.ID, npc.Brief{Count: 4}, 1, npc.Squad{})
		squad.Members[2].Locked = npc.Whole
		again := roll(t, set.ID, npc.Brief{Count: 5, Threat: new(rules.Boss), Species: "Wookiee"}, 2, squad)
		assert.Equal(t, squad.Members[2], again.Members[2], set.ID)
		assert.NotEqual(t, squad.Members[1].Character.Name, again.Members[1].Character.Name, set.ID)
	}
}

func TestASquadIsVariedButBelongsTogether(t *testing.T) {
	for _, set := range games.All() {
		for seed := range uint64(20) {
			squad := roll(t, set.ID, npc.Brief{Count: 6, Threat: new(rules.Minion)}, seed, npc.Squad{})
			roles, quirks := map[string]bool{}, map[string]bool{}
			for i, m := range squad.Members {
				roles[m.Role.Name], quirks[m.Quirk] = true, true
				assert.Equal(t, []string{squad.Tag}, m.Character.Tags)
				assert.Equal(t, squad.Members[0].Role.Group, m.Role.Group)
				assert.Equal(t, i == 0, m.Role.Leader)
			}
			assert.GreaterOrEqual(t, len(roles), 3)
			assert.Len(t, quirks, 6)
		}
	}
}

func TestANameSuitsItsSpecies(t *testing.T) {
	for species, pattern := range map[string]string{"Wookiee": `^\pL+$`, "Twi'lek": `^\pL+ \pL+'\pL+$`, "Cerean": `^\pL+-\pL+ \pL+$`, "B1 Battle Droid": `^[A-Z]{2}-\d+$`} {
		for _, c := range roll(t, "m20", npc.Brief{Species: species, Count: 20}, 1, npc.Squad{}).Characters() {
			assert.Regexp(t, pattern, c.Name)
		}
	}
}

func TestNamesAreFoundEvenWhenAStyleIsUsedUp(t *testing.T) {
	set, err := games.Open(&model.Campaign{Rules: "skirmish"})
	require.NoError(t, err)
	generator, err := npc.NewGenerator(set)
	require.NoError(t, err)
	var roster []string
	taken := npc.Taken{Name: func(name string) bool { return slices.Contains(roster, name) }, Tag: none}
	for range 8 { // there are 240 Ewok names
		squad, err := generator.Roll(npc.Brief{Species: "Ewok", Count: 50}, 1, npc.Squad{}, taken)
		require.NoError(t, err)
		for _, c := range squad.Characters() {
			require.NotContains(t, roster, c.Name)
			roster = append(roster, c.Name)
		}
	}
}
