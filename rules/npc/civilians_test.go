package npc_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/rules/npc"
)

func TestACampaignOfCiviliansSeldomRepeatsItself(t *testing.T) {
	looks, wants, secrets := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for seed := range uint64(50) {
		m := roll(t, "d20", npc.Brief{Role: npc.AnyTrade}, seed, npc.Squad{}).Members[0]
		looks[m.Look], wants[m.Motive], secrets[m.Secret] = true, true, true
		assert.Contains(t, m.Character.Notes, m.Look)
		for _, private := range []string{m.Motive, m.Secret} {
			assert.Contains(t, m.Character.Secrets, private)
			assert.NotContains(t, m.Character.Notes, private)
		}
		assert.NotContains(t, m.Character.Notes, m.Role.Name)
	}
	for _, seen := range []map[string]bool{looks, wants, secrets} {
		assert.Greater(t, len(seen), 30)
	}
}

func TestSixCiviliansHaveSixTradesAndAreNoSquad(t *testing.T) {
	squad, trades := roll(t, "m20", npc.Brief{Role: npc.AnyTrade, Count: 6}, 1, npc.Squad{}), map[string]bool{}
	for _, m := range squad.Members {
		trades[m.Role.Name] = true
	}
	assert.Len(t, trades, 6)
	assert.Empty(t, squad.Tag)
}

func TestALockedSecretOutlastsAChangeOfTrade(t *testing.T) {
	first := roll(t, "d10", npc.Brief{Role: "Pilot"}, 1, npc.Squad{})
	first.Members[0].Locked = npc.Secret | npc.Look
	was, now := first.Members[0], roll(t, "d10", npc.Brief{Role: "Official"}, 2, first).Members[0]
	assert.Equal(t, []string{was.Secret, was.Look, "Official"}, []string{now.Secret, now.Look, now.Role.Name})
	assert.NotEqual(t, was.Motive, now.Motive)
}
