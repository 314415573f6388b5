package forecast

import (
	"math"

	"holoscreen/model"
	"holoscreen/rules"
)

// Result is how the fights went. Chances and shares run from 0 to 1.
type Result struct {
	Fights    int     `json:"fights"`
	PartyWins float64 `json:"party_wins"`
	// Unfinished is the share of the fights that were cut off. They are not wins.
	Unfinished float64 `json:"unfinished"`
	// MeanRounds is the mean last round of the fights that ended.
	MeanRounds float64 `json:"mean_rounds"`
	// Rounds is the share of the fights that ended in each round, from round 1 to the last in which any did.
	Rounds []float64 `json:"rounds"`
	// Party has those on the party's side, in the order that they joined.
	Party []CharacterResult `json:"fates"`
	// Vehicles is set if there were any.
	Vehicles bool `json:"-"`
}

// CharacterResult is how one character comes out of the fight.
type CharacterResult struct {
	ID   model.ID `json:"id"`
	Name string   `json:"name"`
	// Down is the chance of being out of the fight at its end.
	Down float64 `json:"down"`
	// HealthLeft is the mean at the end, counting none for one who is down. MaxHealth is 0 in a game without health.
	HealthLeft float64 `json:"health_left"`
	MaxHealth  int     `json:"max_health"`
}

// Margin is half the width of the 95% interval of PartyWins. It is Wilson's, which stays above zero when every fight goes one way.
func (r Result) Margin() float64 {
	const z = 1.96
	if r.Fights == 0 {
		return 1
	}
	n := float64(r.Fights)
	return z * math.Sqrt(n*r.PartyWins*(1-r.PartyWins)+z*z/4) / (n + z*z)
}

// Percent is a chance as a whole percentage.
func Percent(chance float64) int { return int(math.Round(100 * chance)) }

// tally counts in whole numbers, so that the order in which fights are added makes no difference.
type tally struct {
	fights, wins, unfinished int
	// ended is by the rounds played after the first. down and health follow the setup's party.
	ended        [MaxRounds]int
	down, health []int
}

func (c *setup) newTally() *tally {
	return &tally{down: make([]int, len(c.party)), health: make([]int, len(c.party))}
}

func (t *tally) count(s *simulator, end outcome) {
	t.fights++
	if end == won {
		t.wins++
	}
	if end == undecided {
		t.unfinished++
	} else {
		t.ended[s.Scene.Round-s.firstRound]++
	}
	for i, at := range s.party {
		if who := s.fighters[at].Figure; s.Out(who) && !who.Has(rules.Escaped) {
			t.down[i]++
		} else {
			t.health[i] += max(0, s.Health(who).Left)
		}
	}
}

func (t *tally) add(part *tally) {
	t.fights, t.wins, t.unfinished = t.fights+part.fights, t.wins+part.wins, t.unfinished+part.unfinished
	for i, count := range part.ended {
		t.ended[i] += count
	}
	for i := range part.down {
		t.down[i] += part.down[i]
		t.health[i] += part.health[i]
	}
}

func (t *tally) result(c *setup) Result {
	share := func(count int) float64 { return float64(count) / float64(t.fights) }
	r := Result{Fights: t.fights, PartyWins: share(t.wins), Unfinished: share(t.unfinished), Rounds: []float64{}, Vehicles: c.vehicles}
	rounds := 0
	for i, count := range t.ended {
		if round := c.firstRound + i; count > 0 {
			r.Rounds = append(r.Rounds, make([]float64, round-len(r.Rounds))...)
			r.Rounds[round-1] = share(count)
			rounds += round * count
		}
	}
	r.MeanRounds = float64(rounds) / float64(max(1, t.fights-t.unfinished))
	for i, at := range c.party {
		who := c.situation.Order[at]
		r.Party = append(r.Party, CharacterResult{
			ID: who.ID, Name: who.Name, Down: share(t.down[i]), HealthLeft: share(t.health[i]), MaxHealth: c.set.Health(new(*who)).Max,
		})
	}
	return r
}
