package forecast

import (
	"holoscreen/internal/match"
	"holoscreen/rules"
)

// Difficulty is a band of the party's chance to win.
type Difficulty int

// The difficulties, easiest first.
const (
	Trivial Difficulty = iota
	Easy
	Fair
	Hard
	Deadly
)

// bands give each difficulty's least chance of a win in whole percents, and the chance that a suggestion aims for.
var bands = [...]struct {
	name       string
	tone       rules.Tone
	least, aim int
}{
	Trivial: {"Trivial", rules.Plain, 99, 99},
	Easy:    {"Easy", rules.Good, 93, 96},
	Fair:    {"Fair", rules.Info, 80, 86},
	Hard:    {"Hard", rules.Warning, 50, 65},
	Deadly:  {"Deadly", rules.Danger, 0, 35},
}

// Difficulties lists them all, easiest first.
func Difficulties() []Difficulty { return []Difficulty{Trivial, Easy, Fair, Hard, Deadly} }

// ParseDifficulty finds a difficulty by its name.
func ParseDifficulty(name string) (Difficulty, error) {
	return match.Find("difficulty", name, Difficulties(), func(d Difficulty) []string { return []string{d.String()} })
}

func (d Difficulty) String() string { return bands[d].name }

// Tone is the colour of the difficulty's label.
func (d Difficulty) Tone() rules.Tone { return bands[d].tone }

// Difficulty goes by the whole percentage, so that it agrees with the figure shown beside it.
func (r Result) Difficulty() Difficulty {
	d := Trivial
	for Percent(r.PartyWins) < bands[d].least {
		d++
	}
	return d
}
