package fight_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
)

func TestEveryoneRollsInOneLine(t *testing.T) {
	tabletest.InEveryGame(t, func(t *testing.T, g *tabletest.Game, _, check string) {
		g.Do("pc Cy", "absent Cy", "here Goon")
		for _, line := range []string{" dc=99", " dc=99 secret"} {
			log := g.Do("check " + check + line).Log
			require.Len(t, log, 1)
			require.Len(t, log[0].Results, 2)
			assert.Equal(t, []string{"Ana", "Bo"}, []string{log[0].Results[0].Name, log[0].Results[1].Name})
			assert.Equal(t, model.Failed, log[0].Results[1].Grade)
			assert.Equal(t, strings.HasSuffix(line, "secret"), log[0].Private)
		}
		opposed := g.Do("check " + check + " by Ana Bo against=Goon").Log[0]
		assert.Contains(t, opposed.Text, "against Goon’s "+check)
		assert.Len(t, opposed.Results, 2)
		assert.Equal(t, "Goon", opposed.Rolls[0].Who)
	})
}

func TestAnOpponentRollsOnceForAll(t *testing.T) {
	g := tabletest.New(t, "d10", "pc Ana", "pc Bo", "npc Spy threat=elite stealth=4", "override Ana notice=3", "override Bo notice=3")
	results := g.Do("check Notice against=Spy with=Stealth resist=5 check=6,5").Log[0].Results // 9 to meet: Ana has 9, and Bo 8
	assert.Equal(t, []model.Grade{model.Full, model.Failed}, []model.Grade{results[0].Grade, results[1].Grade})
	g.Refused("check Notice dc=5 against=Spy", "not both")
	g.Refused("check Notice check=1,2,3", "3 dice cannot be shared out among 2")
}

func TestAGroupCheckTakesEachRollFaceByFace(t *testing.T) {
	g := tabletest.New(t, "gurps", "pc Ana", "pc Bo")
	for typed, want := range map[string][]int{"3+3+2,6+5+4": {8, 15}, "3+3+2": {8, 8}, "9,1+2+3": {9, 6}} {
		var sums []int
		for _, entry := range g.Do("check DX check=" + typed).Log {
			for _, roll := range entry.Rolls {
				sums = append(sums, roll.Sum)
			}
		}
		assert.Equal(t, want, sums, typed)
	}
}
