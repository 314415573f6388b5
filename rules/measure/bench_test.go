package measure_test

import (
	"flag"
	"fmt"
	"testing"
	"time"

	"holoscreen/internal/tabletest"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/rules/games"
)

var (
	fitSeed     = flag.Int("fit.seed", 0, "another set of parties and foes for BenchmarkMadeToMeasure")
	fitOnMap    = flag.Bool("fit.map", false, "fit the scenes of BenchmarkMadeToMeasure on a map")
	freshFights = flag.Int("fit.fights", forecast.UsualFights, "the fights of the fresh forecast that judges each scene")
)

// BenchmarkMadeToMeasure fits foes to parties of 2 to 6 at a low and a high level, with each threat and difficulty in turn,
// and forecasts each scene afresh. With -v it lists them.
func BenchmarkMadeToMeasure(b *testing.B) {
	for _, set := range games.All() {
		b.Run(set.ID, func(b *testing.B) {
			var scenes, right int
			var longest, total, rounds float64
			for b.Loop() {
				for size := 2; size <= 6; size++ {
					for _, high := range []bool{false, true} {
						for _, threat := range []rules.Threat{rules.Boss, rules.Threat(size % 2)} {
							n := scenes + *fitSeed
							want := []forecast.Difficulty{forecast.Hard, forecast.Fair, forecast.Easy, forecast.Hard, forecast.Deadly, forecast.Fair, forecast.Trivial}[n%7]
							g := tabletest.New(b, set.ID)
							level := g.Rules().Repertoire().Levels.Hero
							if high {
								level = max(5, g.Rules().Repertoire().Levels.Max*3/4)
							}
							g.Do(fmt.Sprintf("generate kind=pc level=%d x%d seed=%d", level, size, n), "scene Test")
							if *fitOnMap {
								setOnAMap(g)
							}
							line := fmt.Sprintf("generate threat=%s difficulty=%s fight=yes seed=%d", threat, want, n)
							began := time.Now()
							g.Do(line)
							took := time.Since(began).Seconds()
							result := freshForecast(b, g, *freshFights)
							if scenes++; result.Difficulty() == want {
								right++
							}
							longest, total, rounds = max(longest, took), total+took, rounds+result.MeanRounds
							if testing.Verbose() {
								fmt.Printf("%d at %2d, %-6s %-7s: %-7s won %.3f, down %.3f, %4.1f rounds, %.1f s, %s\n",
									size, level, threat, want, result.Difficulty(), result.PartyWins, result.HeroesDown, result.MeanRounds, took, designs(b, g))
							}
						}
					}
				}
			}
			b.ReportMetric(100*float64(right)/float64(scenes), "%-as-wanted")
			b.ReportMetric(longest, "longest-s")
			b.ReportMetric(total/float64(scenes), "mean-s")
			b.ReportMetric(rounds/float64(scenes), "rounds")
		})
	}
}

// designs tells each foe's threat and level, and any change to their health.
func designs(t testing.TB, g *tabletest.Game) (text string) {
	for _, who := range foes(t, g) {
		text += fmt.Sprintf(" %.1s%d", rules.Threat(who.Design.Threat), who.Design.Level)
		if who.Design.Health > 0 {
			text += fmt.Sprintf("(%d%%)", who.Design.Health)
		}
	}
	return text
}

// setOnAMap has the party at one end of a yard of 30 × 20, with a few walls and some cover.
func setOnAMap(g *tabletest.Game) {
	g.Do("map Yard size=30x20", "wall 9,2 9,6", "wall 12,14 12,19", "wall 14,7 14,12 low", "wall 20,3 20,8", "area 6,6 8,6 8,8 6,8 cover")
	for i, member := range g.Roster().Present() {
		g.Do(fmt.Sprintf("add %q", member.Name), fmt.Sprintf("token %q 3,%d", member.Name, 7+i))
	}
}
