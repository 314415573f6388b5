package model_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
)

func TestTermsAddScaleCapAndOverrideInThatOrder(t *testing.T) {
	half, most := model.Term{Op: model.Scale, Amount: 50}, model.Term{Op: model.Cap, Amount: 4}
	for _, test := range []struct {
		name  string
		total model.Total
		want  int
	}{
		{"nothing", nil, 0},
		{"a scale listed first still comes after the sum", model.Total{half, {Amount: 10}, {Amount: 5}}, 7},
		{"a scale rounds toward zero", model.Total{{Amount: -5}, half}, -2},
		{"a cap comes after a scale", model.Total{most, half, {Amount: 10}}, 4},
		{"the last override stands, above any cap", model.Total{{Op: model.Override, Amount: 8}, {Op: model.Override, Amount: 9}, most}, 9},
		{"an idle term does not count", model.Total{{Amount: 3}, {Op: model.Override, Idle: "stowed"}}, 3},
	} {
		assert.Equal(t, test.want, test.total.Value(), test.name)
	}
}

func TestATermThatLosesStaysListedButAZeroDoesNot(t *testing.T) {
	total := model.Total{}.Plus("Level", 2).Plus("DEX", 0).PlusUnless("Training", 1, "not in armour")
	assert.Equal(t, model.Total{{Source: "Level", Amount: 2}, {Source: "Training", Amount: 1, Idle: "not in armour"}}, total)
}
