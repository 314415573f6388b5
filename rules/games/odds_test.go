package games_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"holoscreen/internal/tabletest"
	"holoscreen/rules"
	"holoscreen/rules/games"
)

// BenchmarkSlowestOdds weighs every action of every stock NPC against an elite foe, and names the one that takes longest.
func BenchmarkSlowestOdds(b *testing.B) {
	for _, listing := range games.All() {
		b.Run(listing.ID, func(b *testing.B) {
			g := tabletest.New(b, listing.ID, "generate threat=elite name=Foe")
			set, attempts := g.Rules(), everyAttempt(g)
			spent := make([]time.Duration, len(attempts))
			for b.Loop() {
				for i, attempt := range attempts {
					situation, began := &rules.Situation{Bystanders: append([]*rules.Figure{attempt.Actor}, attempt.Targets...)}, time.Now()
					_, err := rules.Weigh(set, situation, attempt, rules.Choices{})
					spent[i] += time.Since(began)
					require.NoError(b, err)
				}
			}
			slowest := 0
			for i := range spent {
				if spent[i] > spent[slowest] {
					slowest = i
				}
			}
			b.Logf("the slowest of %d is the %s's %s", len(attempts), attempts[slowest].Actor.Name, attempts[slowest].Action)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(spent[slowest].Seconds()*1000/float64(b.N), "ms-slowest")
		})
	}
}

func everyAttempt(g *tabletest.Game) (attempts []rules.Attempt) {
	foe := &rules.Figure{Character: g.Character("Foe")}
	for _, stock := range g.Rules().Catalog(rules.Antagonists) {
		actor := &rules.Figure{Character: g.Characters().Stock(stock.Name)}
		f := g.Fight()
		f.Bystanders = []*rules.Figure{actor, foe}
		for _, action := range f.Rules.Actions(f.Situation, actor) {
			attempt := rules.Attempt{Actor: actor, Action: action.Name}
			if action.MaxTargets > 0 {
				attempt.Targets = []*rules.Figure{foe}
			}
			if _, err := f.Consider(&attempt); err == nil && !action.Unknown {
				attempts = append(attempts, attempt)
			}
		}
	}
	return attempts
}
