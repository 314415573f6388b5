package forecast

import (
	"fmt"

	"holoscreen/internal/match"
	"holoscreen/rules"
)

// Difficulty says how hard a fight is: by the party's chance to win, and by how many of its heroes go down.
type Difficulty int

// The difficulties, easiest first.
const (
	Trivial Difficulty = iota
	Easy
	Fair
	Hard
	Deadly
)

var labels = [...]rules.Badge{
	Trivial: {Text: "Trivial", Tone: rules.Plain},
	Easy:    {Text: "Easy", Tone: rules.Good},
	Fair:    {Text: "Fair", Tone: rules.Info},
	Hard:    {Text: "Hard", Tone: rules.Warning},
	Deadly:  {Text: "Deadly", Tone: rules.Danger},
}

// band is a difficulty's least chance of a win, in whole percents.
type band struct{ least int }

var (
	heroBands    = [...]band{Trivial: {99}, Easy: {93}, Fair: {80}, Hard: {50}, Deadly: {0}}
	warbandBands = [...]band{Trivial: {90}, Easy: {61}, Fair: {40}, Hard: {11}, Deadly: {0}}
)

// costlyPercent is the share of the heroes whose going down makes a fight one harder.
const costlyPercent = 33

// Difficulties lists them all, easiest first.
func Difficulties() []Difficulty { return []Difficulty{Trivial, Easy, Fair, Hard, Deadly} }

// ParseDifficulty finds a difficulty by its name.
func ParseDifficulty(name string) (Difficulty, error) {
	return match.Find("difficulty", name, Difficulties(), func(d Difficulty) []string { return []string{d.String()} })
}

func (d Difficulty) String() string { return labels[d].Text }

// Tone is the colour of the difficulty's label.
func (d Difficulty) Tone() rules.Tone { return labels[d].Tone }

func (r Result) band(d Difficulty) band {
	if r.Warbands {
		return warbandBands[d]
	}
	return heroBands[d]
}

// ByWins is the difficulty before the cost is counted. It goes by the whole percentage, to agree with the figure shown beside it.
func (r Result) ByWins() Difficulty {
	d := Trivial
	for Percent(r.PartyWins) < r.band(d).least {
		d++
	}
	return d
}

// Costly reports whether the heroes who go down make the fight one harder. Warbands lose models in any even game.
func (r Result) Costly() bool {
	return !r.Warbands && Percent(r.HeroesDown) >= costlyPercent && r.ByWins() < Deadly
}

// Difficulty counts both the chance to win and the cost.
func (r Result) Difficulty() Difficulty {
	if r.Costly() {
		return r.ByWins() + 1
	}
	return r.ByWins()
}

// Reason says why the fight has its difficulty.
func (r Result) Reason() string {
	d := r.ByWins()
	most := 100
	if d > Trivial {
		most = r.band(d-1).least - 1
	}
	wins := fmt.Sprintf("Winning %d to %d%% is %s", r.band(d).least, most, d)
	switch {
	case r.Warbands:
		return wins + ". An even game is 50%."
	case r.Costly():
		return fmt.Sprintf("%s, but %s: a third or more makes it %s.", wins, r.Toll(), d+1)
	default:
		return fmt.Sprintf("%s, and %s.", wins, r.Toll())
	}
}

// Toll says how many of the heroes go down.
func (r Result) Toll() string {
	if r.Heroes == 1 {
		return fmt.Sprintf("the hero goes down in %d%% of the fights", Percent(r.HeroesDown))
	}
	return fmt.Sprintf("on average %.1f of %d heroes go down", r.HeroesDown*float64(r.Heroes), r.Heroes)
}
