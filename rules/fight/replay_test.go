package fight_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules/games"
)

// patient is someone to wound in a rule set, with the largest amount to try and the dice to type for their health.
type patient struct {
	sheet string
	most  int
	dice  []int
}

var patients = map[string]patient{
	"d10":      {"class=Guardian toughness=2", 45, []int{2, 9}},
	"m20":      {"class=Soldier level=2 str=10 hp_rolls=6", 16, []int{2, 19}},
	"d20":      {"level=2 str=2", 14, []int{2, 19}},
	"gurps":    {"st=10 ht=11", 12, []int{6, 10, 12, 14}},
	"skirmish": {"quality=3 combat=2", 3, []int{1, 6}},
}

// healthLine is a line of hurt, heal, pass or rest. It is about Ana, unless it has been moved to her twin Bo.
type healthLine struct {
	verb   string
	amount int
	onTwin bool
}

func randomHealthLine(random *rand.Rand, most int) healthLine {
	switch n := random.IntN(10); {
	case n < 5:
		return healthLine{verb: "hurt", amount: 1 + random.IntN(most)}
	case n < 7:
		return healthLine{verb: "heal", amount: 1 + random.IntN(most)}
	case n < 9:
		return healthLine{verb: "pass", amount: []int{10, 45, 60, 200, 400, 1500}[random.IntN(6)]}
	default:
		return healthLine{verb: "rest"}
	}
}

func (l healthLine) text(dice string) string {
	who := map[bool]string{false: "Ana", true: "Bo"}[l.onTwin]
	switch l.verb {
	case "hurt":
		return fmt.Sprintf("hurt %s %d %s", who, l.amount, dice)
	case "heal":
		return fmt.Sprintf("heal %s %d", who, l.amount)
	case "pass":
		return fmt.Sprintf("pass %dm %s", l.amount, dice)
	default:
		return "rest " + dice
	}
}

// correct strikes, amends or moves one wound or healing, both at the table and in the script. It returns the command.
func correct(random *rand.Rand, script []healthLine, numbers []string, most int) (command string, _ []healthLine, _ []string) {
	at := random.IntN(len(script))
	if script[at].verb != "hurt" && script[at].verb != "heal" {
		return "", script, numbers
	}
	switch random.IntN(4) {
	case 0:
		command = "strike " + numbers[at]
		return command, slices.Delete(script, at, at+1), slices.Delete(numbers, at, at+1)
	case 1:
		script[at].onTwin = !script[at].onTwin
		return "amend " + numbers[at] + " to=" + map[bool]string{false: "Ana", true: "Bo"}[script[at].onTwin], script, numbers
	default:
		script[at].amount = 1 + random.IntN(most)
		return fmt.Sprint("amend ", numbers[at], " amount=", script[at].amount), script, numbers
	}
}

func TestACorrectionEqualsPlayingTheCorrectedScript(t *testing.T) {
	const trials, lines, corrections = 40, 7, 3
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			t.Parallel()
			p, known := patients[set.ID]
			require.True(t, known)
			corrected, replayed := tabletest.New(t, set.ID), tabletest.New(t, set.ID)
			require.NoError(t, corrected.File().DisableSync())
			require.NoError(t, replayed.File().DisableSync())
			for seed := range uint64(trials) {
				random := rand.New(rand.NewPCG(seed, 14))
				dice := "health=" + strings.TrimSuffix(strings.Repeat(strconv.Itoa(p.dice[random.IntN(len(p.dice))])+",", 200), ",")
				setup := []string{"pc Ana " + p.sheet, "pc Bo " + p.sheet}
				if seed%2 == 1 {
					setup = append(setup, fmt.Sprint("fight Hall ", seed), "add Ana", "add Bo side=foes", "start") // apart, as an ally's morale is not health
				}
				corrected.Do(setup...)
				replayed.Do(setup...)

				var script []healthLine
				var numbers, story []string
				for range corrections {
					for len(script) < lines {
						line := randomHealthLine(random, p.most)
						script, numbers = append(script, line), append(numbers, lineOf(corrected.Do(line.text(dice))))
						story = append(story, numbers[len(numbers)-1]+": "+line.text(""))
					}
					var command string
					if command, script, numbers = correct(random, script, numbers, p.most); command != "" {
						corrected.Do(command + " " + dice)
						story = append(story, command)
					}
				}
				for _, line := range script {
					replayed.Do(line.text(dice))
				}
				for _, name := range []string{"Ana", "Bo"} {
					want, got := replayed.Character(name), corrected.Character(name)
					told := fmt.Sprintf("%s, seed %d, %.10s: %s", name, seed, dice, strings.Join(story, "; "))
					assert.ElementsMatch(t, want.Tallies, got.Tallies, told)
					assert.ElementsMatch(t, replayed.Conditions(name), corrected.Conditions(name), told)
					assert.Equal(t, replayed.Rules().Status(want).Health, corrected.Rules().Status(got).Health, told)
				}
				corrected.Do("delete Ana", "delete Bo")
				replayed.Do("delete Ana", "delete Bo")
			}
		})
	}
}
