package gurps

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDamageFromStrength(t *testing.T) {
	for strength, want := range map[int][2]diceAndAdds{
		1: {{1, -6}, {1, -5}}, 8: {{1, -3}, {1, -2}}, 9: {{1, -2}, {1, -1}}, 10: {{1, -2}, {1, 0}}, 13: {{1, 0}, {2, -1}},
		20: {{2, -1}, {3, 2}}, 21: {{2, 0}, {4, -1}}, 28: {{3, -1}, {5, 1}}, 30: {{3, 0}, {5, 2}}, 40: {{4, 0}, {6, 2}},
	} {
		assert.Equal(t, want, [2]diceAndAdds{thrust(strength), swing(strength)}, "ST %d", strength)
	}
}

func TestRangePenalties(t *testing.T) {
	for yards, want := range map[int]int{0: 0, 2: 0, 3: -1, 4: -2, 7: -3, 10: -4, 15: -5, 16: -6, 20: -6, 70: -9, 100: -10, 1000: -16} {
		assert.Equal(t, want, rangePenalty(yards), "%d yards", yards)
	}
}

func TestDegreesOfSuccess(t *testing.T) {
	for made, want := range map[outcome]degree{
		{4, 1}: criticalSuccess, {5, 14}: success, {5, 15}: criticalSuccess, {6, 15}: success, {6, 16}: criticalSuccess, {7, 30}: success,
		{16, 16}: success, {17, 20}: failure, {17, 16}: failure, {17, 15}: criticalFailure, {18, 30}: criticalFailure,
		{14, 5}: failure, {15, 5}: criticalFailure,
	} {
		assert.Equal(t, want, made.degree(), "%d against %d", made.roll, made.skill)
	}
}

func TestEveryScriptHasAFeatAndEveryPickAUse(t *testing.T) {
	data, err := loadTables()
	require.NoError(t, err)
	var names []string
	for _, f := range slices.Concat(data.Power, data.Manoeuvre) {
		names = append(names, f.Name)
	}
	for name := range allScripts() {
		assert.Contains(t, names, name)
	}
	read := []string{
		keyAttack, keyDamage, keyDefense, keyKnockback, keyEasyParries, keyEasyAttacks, keyFreeFatigue, keyShield, keyFreeAttacks,
		keyIgnoredDR, keyFoeDefense, keyFoeAttack, keySureDefenses, keyFirmHold, keySureAllOut, keyFrenzy,
	}
	for _, pk := range slices.Concat(data.Focus, data.Rage) {
		assert.Contains(t, read, pk.Modifies)
	}
}
