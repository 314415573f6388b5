package games_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/rules/games"
)

func TestAMistypedRuleSetGetsTheNearest(t *testing.T) {
	_, err := games.Open(&model.Campaign{Rules: "m21"})
	assert.ErrorContains(t, err, "m20")
}
