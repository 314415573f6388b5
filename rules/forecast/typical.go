package forecast

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// sampled is how many of the first fights the typical one is chosen from.
const sampled = 1000

// Sample is how one fight ended, and what it takes to play it again.
type Sample struct {
	Won    bool `json:"won"`
	Rounds int  `json:"rounds"`
	// Down is how many of the party's side were out at the end.
	Down int `json:"down"`

	seed, number uint64
	cutOff       bool
	health       int
}

func (s Sample) String() string {
	end := "The party loses in"
	switch {
	case s.Won:
		end = "The party wins in"
	case s.cutOff:
		end = "It is cut off after"
	}
	if s.Down == 0 {
		return fmt.Sprintf("%s round %d, with none of its side down.", end, s.Rounds)
	}
	return fmt.Sprintf("%s round %d, with %d of its side down.", end, s.Rounds, s.Down)
}

// compare puts first the fight that went worse for the party. A win is better for being short, and a loss for being long.
func (s Sample) compare(other Sample) int {
	length := cmp.Compare(s.Rounds, other.Rounds)
	switch {
	case s.Won && other.Won:
		length = -length
	case s.Won:
		return 1
	case other.Won:
		return -1
	}
	return cmp.Or(cmp.Compare(other.Down, s.Down), cmp.Compare(s.health, other.health), length, cmp.Compare(s.number, other.number))
}

// typical picks the fight of the most usual length from the middle tenth, among those that end as the median does.
func typical(samples []Sample) Sample {
	if len(samples) == 0 {
		return Sample{}
	}
	slices.SortFunc(samples, Sample.compare)
	middle, reach := len(samples)/2, len(samples)/20
	near := slices.DeleteFunc(slices.Clone(samples[middle-reach:middle+reach+1]), func(s Sample) bool {
		return s.Won != samples[middle].Won || s.Down != samples[middle].Down
	})
	slices.SortStableFunc(near, func(a, b Sample) int { return cmp.Compare(a.Rounds, b.Rounds) })
	return near[len(near)/2]
}

// Replay plays one of a forecast's fights again on the same dice, and returns its log. It needs the set and the scene that Run had.
func Replay(ctx context.Context, set *rules.Set, situation *rules.Situation, sample Sample) ([]model.Entry, error) {
	c, err := newSetup(ctx, set, situation)
	if err != nil {
		return nil, err
	}
	s := c.newSimulator()
	if err := s.playLogged(ctx, sample.seed, sample.number); err != nil {
		return nil, err
	}
	// When the last foe flees the turn passes, and so may the round.
	after := slices.IndexFunc(s.Log, func(e model.Entry) bool {
		return e.Kind == model.RoundEntry && e.Text == fmt.Sprint("Round ", s.Scene.Round+1)
	})
	if after >= 0 {
		s.Log = s.Log[:after]
	}
	return readable(s.Log), nil
}

// readable leaves out the lines that only say whose turn it is, and names the roller where nothing else would.
func readable(log []model.Entry) []model.Entry {
	for i := range log {
		if e := &log[i]; e.Subject == "" && e.Text == "" && len(e.Rolls) > 0 && len(e.AllChanges()) == 0 {
			e.Subject, e.Text = e.Rolls[0].Who, "rolls"
		}
	}
	return slices.DeleteFunc(log, func(e model.Entry) bool { return e.Kind == model.TurnEntry && e.Empty() })
}

// playLogged is play as the table would do it: on fresh copies, with a log and no cache. The simulator is of no use for play afterwards.
func (s *simulator) playLogged(ctx context.Context, seed, number uint64) error {
	s.Fight = &fight.Fight{Situation: s.situation.Copy(), Rules: s.set, Dice: rules.Random{Rand: rand.New(s.dice)}, Chooser: s.Chooser}
	s.fighters, s.player = slices.Clone(s.Order), s.plan.NewPlayer(s.Fight, s, rand.New(s.whims))
	s.player.Seat(s.fighters)
	s.seedDice(seed, number)
	_, err := s.playOut(ctx)
	return err
}
