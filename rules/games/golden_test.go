package games_test

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/rules/games"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/table/script"
)

// The golden games do not say what is right: the tests of each game do. They show whether a change has altered any result.
var (
	updateGolden = flag.Bool("golden.update", false, "rewrite the golden games in testdata")
	longGolden   = flag.String("golden.long", "", "also write many more games to this folder, with every plan and sheet, to compare two commits")
)

func TestGoldenGames(t *testing.T) {
	for _, set := range games.All() {
		t.Run(set.ID, func(t *testing.T) {
			t.Parallel()
			path, played := filepath.Join("testdata", set.ID+".golden"), playGolden(t, set.ID, 2, false)
			if *updateGolden {
				require.NoError(t, os.WriteFile(path, []byte(played), 0o600))
			}
			if *longGolden != "" {
				require.NoError(t, os.WriteFile(filepath.Join(*longGolden, set.ID+".golden"), []byte(playGolden(t, set.ID, 10, true)), 0o600))
			}
			recorded, err := os.ReadFile(path)
			require.NoError(t, err)
			require.Equal(t, strings.Split(string(recorded), "\n"), strings.Split(played, "\n"))
		})
	}
}

// goldenGame plays at random from a seed, and writes down each command with all that came of it.
type goldenGame struct {
	*tabletest.Game
	t       *testing.T
	random  *rand.Rand
	text    *strings.Builder
	verbose bool
}

func playGolden(t *testing.T, ruleSet string, games uint64, verbose bool) string {
	const steps = 90
	var text strings.Builder
	for seed := range games {
		g := goldenGame{tabletest.New(t, ruleSet), t, rand.New(rand.NewPCG(seed, 15)), &text, verbose}
		require.NoError(t, g.File().DisableSync())
		g.Seed(seed)
		g.write("== game %d", seed)
		g.setUp(seed)
		g.forecast()
		g.run("start")
		for range steps {
			g.step()
		}
		g.forecast()
		g.describeAll()
		g.run("end award")
		g.run("rest")
	}
	return text.String()
}

func (g goldenGame) write(format string, args ...any) { fmt.Fprintf(g.text, format+"\n", args...) }

func (g goldenGame) run(format string, args ...any) {
	line := fmt.Sprintf(format, args...)
	g.write("> %s", line)
	result, err := script.Do(g.Table, line)
	if err != nil {
		g.write("! %v", err)
	}
	for i := range result.Log {
		for _, told := range narrate.Entry(&result.Log[i]) {
			g.write("%s", told)
		}
	}
	for _, odds := range result.Odds {
		g.write("%s: %.6f, mean %.6f", odds.Name, odds.Chance, odds.MeanDamage)
	}
	for _, fact := range result.Lines {
		g.write("%s", fact)
	}
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func (g goldenGame) setUp(seed uint64) {
	g.run("fight Golden")
	for i, options := range []string{"kind=pc force=light level=3", "kind=pc level=2", "threat=boss force=dark", "threat=elite force=none"} {
		name := []string{"Ana", "Bo", "Vex", "Rix"}[i]
		g.run("generate %s seed=%d name=%s", options, seed*10+uint64(i), name)
		for range 4 {
			g.run("learn %s %q", name, pick(g.random, g.Rules().Catalog(rules.Learnable)).Name)
		}
		withRules := slices.DeleteFunc(g.Rules().Catalog(rules.Gear), func(o rules.Option) bool { return o.House })
		g.run("give %s %q", name, pick(g.random, withRules).Name)
		g.run("add %s", name)
	}
	g.run("add %q x2 side=party", pick(g.random, g.Rules().Catalog(rules.Antagonists)).Name)
	if seed%2 == 1 {
		g.run("map Deck size=9x9")
		g.run("wall 4,2 4,5")
		for i, who := range g.Fight().Combatants() {
			g.run("token %q %d,%d", who.Name, 1+i, 1+g.random.IntN(5))
		}
	}
	g.describeAll()
}

func (g goldenGame) forecast() {
	situation, err := g.Scenes().ToForecast(g.Campaign().Open, false)
	require.NoError(g.t, err)
	result, err := forecast.Run(context.Background(), g.Rules(), situation, forecast.Options{Fights: 100, Seed: 1})
	g.write("forecast: wins %.2f, rounds %.2f, %v", result.PartyWins, result.MeanRounds, err)
	for _, member := range result.Party {
		g.write("%s: down %.2f, health %.2f", member.Name, member.Down, member.HealthLeft)
	}
}

func (g goldenGame) describeAll() {
	for _, who := range g.Fight().Combatants() {
		g.write("%s: %s", who.Name, g.Rules().Status(who.Character).Summary)
		if g.verbose {
			g.write("%s", strings.Join(sheetLines(g.Rules().Sheet(who.Character)), "\n"))
		}
	}
}

func sheetLines(sheet rules.Sheet) (lines []string) {
	for _, stat := range sheet.Stats() {
		lines = append(lines, stat.Key+" "+stat.Text()+" = "+narrate.Reasons(stat))
	}
	return append(lines, sheet.Problems...)
}

func (g goldenGame) step() {
	f := g.Fight()
	actor := f.Active()
	if waiting := f.Waiting(); actor == nil && len(waiting) > 0 {
		actor = waiting[0]
	}
	switch n := g.random.IntN(30); {
	case n == 0:
		g.run("effect %q %q rounds=2", pick(g.random, f.Combatants()).Name, pick(g.random, g.Rules().Catalog(rules.Conditions)).Name)
	case n < 3:
		g.run("heal %q 20", pick(g.random, f.Combatants()).Name)
	case actor == nil || n < 9:
		g.run("next")
	default:
		g.act(actor)
	}
}

func (g goldenGame) act(actor *rules.Figure) {
	actions, err := g.Actions().Of(actor.ID)
	require.NoError(g.t, err)
	if g.verbose {
		g.writePlans(actor, actions)
	}
	if n := g.random.IntN(10); n > 0 {
		actions = slices.DeleteFunc(actions, func(a rules.Action) bool { return a.Beat != "" || (n > 2 && a.Unknown) })
	}
	action := pick(g.random, actions)
	line := fmt.Sprintf("%q %q", actor.Name, action.Name)
	others := slices.DeleteFunc(g.Fight().Combatants(), func(who *rules.Figure) bool { return who.ID == actor.ID })
	g.random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	for i, target := range others[:min(action.MinTargets+g.random.IntN(2), action.MaxTargets)] {
		if i == 0 {
			line += " on"
		}
		line += " " + strconv.Quote(target.Name)
	}
	for _, field := range action.Inputs {
		if value := g.input(field); value != "" && g.random.IntN(4) == 0 {
			line += fmt.Sprintf(" %s=%q", field.Key, value)
		}
	}
	if g.verbose || g.random.IntN(3) == 0 {
		g.run("odds %s", line)
	}
	if g.verbose {
		command, err := script.Parse(g.Table, "use "+line)
		if err == nil {
			_, err = g.Preview(command)
		}
		g.write("refusal: %v", err)
	}
	g.run("use %s anyway", line)
}

func (g goldenGame) input(field rules.Field) string {
	switch {
	case field.Kind == rules.SwitchField:
		return "yes"
	case field.Kind == rules.NumberField:
		return field.Format(model.Number(min(field.Max, max(field.Min, 1)+g.random.IntN(3))))
	case field.Kind == rules.ChoiceField && len(field.Options) > 0:
		return pick(g.random, field.Options).Name
	default:
		return ""
	}
}

func (g goldenGame) writePlans(actor *rules.Figure, actions []rules.Action) {
	target := pick(g.random, g.Fight().Combatants())
	for _, a := range actions {
		use := table.Use{Actor: actor.ID, Action: a.Name}
		if a.MaxTargets > 0 {
			use.Targets = []model.ID{target.ID}
		}
		p, err := g.Actions().Consider(use)
		require.NoError(g.t, err)
		g.write("  %s %v %v", a.Name, a.Aliases, []any{a.Group, a.Verb, a.Hint, a.Summary, a.Facts, a.MinTargets, a.MaxTargets, a.Friendly, len(a.Inputs), a.Beat, a.Barred, a.Owed, a.Unknown})
		g.write("    %v", []any{p.Time, p.OwnTurn, p.Activates, p.Costs, p.Points, p.Warnings, p.Barred, p.Dice, p.Defenses})
	}
}
