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
	// Heroes are the player characters, or all of the party's people if it has none. HeroesDown is the mean share of them who go down.
	Heroes     int      `json:"heroes"`
	HeroesDown float64  `json:"heroes_down"`
	Threats    []Threat `json:"threats"`
	// Typical is a fight near the median, for Replay.
	Typical Sample `json:"typical"`
	// OnMap is set if the scene's map counted.
	OnMap bool `json:"on_map"`
	// Policy is what the fights assumed, for the screen.
	Policy string `json:"-"`
	// Warbands is set for a game between sides that are meant to be even.
	Warbands bool `json:"-"`
}

// CharacterResult is how one character comes out of the fight.
type CharacterResult struct {
	ID   model.ID `json:"id"`
	Name string   `json:"name"`
	// Down is the chance of being out of the fight at its end.
	Down float64 `json:"down"`
	// HealthLeft is the mean at the end, counting none for one who is down. MaxHealth is 0 in a game without health.
	HealthLeft float64   `json:"health_left"`
	MaxHealth  int       `json:"max_health"`
	Spent      []Expense `json:"spent"`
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
	// harm follows the fighters.
	harm    []int
	spent   map[resource]int
	samples []Sample
}

func (c *setup) newTally() *tally {
	return &tally{
		down: make([]int, len(c.party)), health: make([]int, len(c.party)), harm: make([]int, len(c.situation.Order)), spent: map[resource]int{},
	}
}

// count adds the fight that has just been played. The sample comes with its seed and number.
func (t *tally) count(s *simulator, end outcome, sample Sample) {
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
		if who := s.fighters[at]; s.Out(who) && !who.Has(rules.Escaped) {
			t.down[i]++
			sample.Down++
		} else {
			left := max(0, s.Health(who).Left)
			t.health[i] += left
			sample.health += left
		}
	}
	for at, harm := range s.harm {
		t.harm[at] += harm
	}
	for _, paid := range s.payments {
		t.spent[paid.resource] += paid.amount
	}
	if sample.number <= sampled {
		sample.Won, sample.cutOff, sample.Rounds = end == won, end == undecided, min(s.Scene.Round, s.firstRound+MaxRounds-1)
		t.samples = append(t.samples, sample)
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
	for at, harm := range part.harm {
		t.harm[at] += harm
	}
	for spent, amount := range part.spent {
		t.spent[spent] += amount
	}
	t.samples = append(t.samples, part.samples...)
}

func (t *tally) result(c *setup) Result {
	share := func(count int) float64 { return float64(count) / float64(t.fights) }
	r := Result{Fights: t.fights, PartyWins: share(t.wins), Unfinished: share(t.unfinished), Rounds: []float64{}, OnMap: c.situation.Ground != nil, Policy: c.policy()}
	r.Threats, r.Typical, r.Warbands = t.threats(c), typical(t.samples), c.set.About().Warbands != nil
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
			Spent: t.expenses(at),
		})
	}
	heroes, down := c.heroes(), 0
	for _, i := range heroes {
		down += t.down[i]
	}
	r.Heroes, r.HeroesDown = len(heroes), share(down)/float64(max(1, len(heroes)))
	return r
}

// heroes returns indexes into the party: its player characters, or else its people, or else its vehicles.
func (c *setup) heroes() []int {
	var players, people, all []int
	for i, at := range c.party {
		switch who := c.situation.Order[at]; {
		case who.Kind == model.PC:
			players = append(players, i)
		case !who.Vehicle:
			people = append(people, i)
		}
		all = append(all, i)
	}
	switch {
	case len(players) > 0:
		return players
	case len(people) > 0:
		return people
	default:
		return all
	}
}
