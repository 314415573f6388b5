package rules_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
)

// counting is a source that throws 101, 102 and so on, which no typed d20 can be mistaken for.
type counting struct{ thrown int }

func (c *counting) Throw(rules.Request) (rules.Throw, error) {
	c.thrown++
	return rules.Throw{Sum: 100 + c.thrown}, nil
}

func resist(target model.ID) rules.Request {
	return rules.Request{Key: model.DieKey{Strike: model.Strike{Target: target}, Role: model.Resist, Owner: target}, Dice: dice.D(1, 20), Bonus: 3}
}

func typed(t *testing.T, text string, targets ...model.ID) rules.Source {
	t.Helper()
	call, err := rules.ParseCall(text)
	require.NoError(t, err)
	return rules.Calls{ByRole: map[model.Role]rules.Call{model.Resist: call}}.Over(&counting{}, targets)
}

func sums(t *testing.T, source rules.Source, requests ...rules.Request) (all []int) {
	t.Helper()
	for _, request := range requests {
		throw, err := source.Throw(request)
		require.NoError(t, err)
		all = append(all, throw.Sum)
	}
	return all
}

func TestTypedDice(t *testing.T) {
	a, b, c, smaller := resist("a"), resist("b"), resist("c"), resist("b")
	smaller.Dice = dice.D(1, 8)
	die := func(n int) rules.Request {
		request := resist("a")
		request.Die, request.Pool = n, 3
		return request
	}
	for _, test := range []struct {
		name, text string
		asked      []rules.Request
		want       []int
	}{
		{"one value serves all", "7", []rules.Request{a, b, c}, []int{7, 7, 7}},
		{"a list goes target by target", "3,9,12", []rules.Request{a, b, c}, []int{3, 9, 12}},
		{"a target who does not roll keeps a place", "3,9,12", []rules.Request{a, c}, []int{3, 12}},
		{"a short list leaves the rest to be rolled", "3, 9", []rules.Request{a, b, c}, []int{3, 9, 101}},
		{"several rolls on one target go in order", "3 9", []rules.Request{a, a}, []int{3, 9}},
		{"single dice are not added up", "1 2, 3", []rules.Request{a, b, c}, []int{1, 2, 3}},
		{"one value is not used twice for a target", "7", []rules.Request{a, a, b, b}, []int{7, 101, 7, 102}},
		{"nor is a value of a list that goes target by target", "3,9,12", []rules.Request{a, a, b, c}, []int{3, 101, 9, 12}},
		{"other dice are rolled, and not refused", "17", []rules.Request{a, smaller}, []int{17, 101}},
		{"a pool takes a value for each die", "4", []rules.Request{die(1), die(2), die(3)}, []int{4, 101, 102}},
		{"totals lose the bonus", "=19,4", []rules.Request{a, b}, []int{16, 1}},
		{"nothing typed", "", []rules.Request{a}, []int{101}},
		{"another role is rolled", "7", []rules.Request{{Key: model.DieKey{Role: model.Check}}}, []int{101}},
	} {
		assert.Equal(t, test.want, sums(t, typed(t, test.text, "a", "b", "c"), test.asked...), test.name)
	}
}

func TestTheFacesOfOneRollAreAddedUp(t *testing.T) {
	a, b := resist("a"), resist("b")
	a.Dice, b.Dice = dice.D(3, 6), dice.D(3, 6)
	for text, want := range map[string][]int{
		"3 3 2":        {8, 8},
		"3+3+2":        {8, 8},
		"3 3 2, 6 5 4": {8, 15},
		"3 3 2,11":     {8, 11},
		"=11 14":       {8, 11},
	} {
		assert.Equal(t, want, sums(t, typed(t, text, "a", "b"), a, b), text)
	}
	for _, text := range []string{"3 3", "3 3 3 3", "0 4 4", "9 1 1"} {
		_, err := typed(t, text, "a").Throw(a)
		require.ErrorContains(t, err, "3d6 takes one face for each die", text)
	}
}

func TestARerollHasItsOwnTypedDice(t *testing.T) {
	again := resist("a")
	again.Key.Attempt = 1
	calls := rules.Calls{ByRole: map[model.Role]rules.Call{model.Resist: {Values: []int{2}}}}
	assert.Equal(t, []int{2, 101}, sums(t, calls.Over(&counting{}, nil), resist("a"), again))
	calls.Rerolls.Values = []int{18}
	assert.Equal(t, []int{2, 18}, sums(t, calls.Over(&counting{}, nil), resist("a"), again))
}

func TestImpossibleDiceAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"21": "resist=21 is not possible on 1d20, which gives 1 to 20",
		"−1": "resist=-1 is not possible on 1d20, which gives 1 to 20",
		"=3": "resist_total=3 is not possible on 1d20+3, which gives 4 to 23",
	} {
		_, err := typed(t, text).Throw(resist("a"))
		require.EqualError(t, err, want)
	}
	gapped := resist("a")
	require.NoError(t, gapped.Dice.UnmarshalText([]byte("3d4*250")))
	_, err := typed(t, "800").Throw(gapped)
	require.ErrorContains(t, err, "resist=800 is not possible")
	_, err = rules.ParseCall("3,nine")
	assert.ErrorContains(t, err, "whole number")
}

func TestACupFindsDiceByKeyAndNotByPosition(t *testing.T) {
	cup, bigger := rules.NewCup(&counting{}), resist("a")
	bigger.Dice = dice.D(2, 20)
	assert.Equal(t, []int{101, 102}, sums(t, cup, resist("a"), resist("b")))
	assert.Equal(t, []int{102, 103, 101, 104}, sums(t, cup, resist("b"), resist("c"), resist("a"), bigger))
}

func TestRandomDiceShowTheirFaces(t *testing.T) {
	throw, err := rules.Random{Rand: rand.New(rand.NewPCG(1, 1))}.Throw(rules.Request{Dice: dice.D(2, 6)})
	require.NoError(t, err)
	require.Len(t, throw.Faces, 2)
	assert.Equal(t, throw.Faces[0].Value+throw.Faces[1].Value, throw.Sum)
}
