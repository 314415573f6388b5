package forecast

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"holoscreen/internal/cores"
	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// NightPolicy is what the forecast of a night adds to Policy, for the screen.
const NightPolicy = "Wounds and spent uses carry over. The party heals as it can after each fight, and rests where you mark it. " +
	"The night ends at the first fight that is not won."

const shortBreak = time.Hour

// Leg is one fight of a night, with the rests that come between the last one and it.
type Leg struct {
	Situation *rules.Situation
	Rests     []model.Respite
}

// Night is how a run of fights went.
type Night struct {
	Nights int
	// Through is the chance of winning them all.
	Through float64
	Scenes  []NightScene
}

// NightScene is how one of a night's fights went.
type NightScene struct {
	Name  string
	Rests []model.Respite
	// Reached is the chance of winning all the fights before it.
	Reached float64
	// Then counts only the nights that reached it, and is zero if none did. Fresh is for a party at full health.
	Then, Fresh Result
}

// Seldom reports whether so few of the nights reached the scene that Then says little.
func (s NightScene) Seldom() bool {
	const enough = 30
	return s.Then.Fights < min(enough, s.Fresh.Fights)
}

// Margin is half the width of the 95% interval of Through.
func (n Night) Margin() float64 { return Result{Fights: n.Nights, PartyWins: n.Through}.Margin() }

// NightOptions say how to forecast a night. The zero value plays it UsualFights times.
type NightOptions struct {
	Nights int
	// Seed settles the result, on any number of cores.
	Seed uint64
	// Progress, if set, is told the share that is done, on the goroutine that called RunNight.
	Progress func(share float64)
}

// RunNight plays the fights one after another, many times over, with the party's side going into each as it came out of the last.
// It changes neither the scenes nor the set.
func RunNight(ctx context.Context, set *rules.Set, legs []Leg, options NightOptions) (Night, error) {
	const batch = 200
	nights := cmp.Or(options.Nights, UsualFights)
	if nights < 1 || nights > MaxFights {
		return Night{}, fmt.Errorf("the number of nights must be from 1 to %d, not %d", MaxFights, nights)
	}
	plan, err := newNightPlan(ctx, set, legs, options.Seed)
	if err != nil {
		return Night{}, err
	}
	defer headroom.Put(headroom.Get()) // as in run
	players := cores.Each(plan.newPlayer)
	for done := 0; done < nights; {
		last := min(done+batch, nights)
		play := func(ctx context.Context, p *nightPlayer, i int) error { return p.play(ctx, uint64(done+i+1)) }
		if err := cores.Share(ctx, players, last-done, play); err != nil {
			return Night{}, err
		}
		if done = last; options.Progress != nil {
			options.Progress(float64(done) / float64(nights))
		}
	}
	return plan.result(players, nights), nil
}

// nightPlan is what all the nights of a forecast share.
type nightPlan struct {
	set  *rules.Set
	seed uint64
	legs []Leg
	// setups follow the legs. Their party is fresh, so that its moves include those that a rest gives back.
	setups []*setup
	// party is everyone on the party's side in any leg, as the night begins.
	party []*model.Character
}

func newNightPlan(ctx context.Context, set *rules.Set, legs []Leg, seed uint64) (*nightPlan, error) {
	if len(legs) == 0 {
		return nil, errors.New("no scene that is still to be played has a fight")
	}
	plan := &nightPlan{set: set, seed: seed, legs: legs}
	for _, leg := range legs {
		fresh := leg.Situation.Copy()
		for _, who := range fresh.Combatants() {
			if who.Seat.Side != model.Party {
				continue
			}
			if placeOf(plan.party, who.ID) < 0 {
				member := who.Clone()
				member.Untracked, member.Paper = false, false
				plan.party = append(plan.party, member)
			}
			who.Character = who.Fresh()
		}
		c, err := newSetup(ctx, set, fresh)
		if err != nil {
			return nil, fmt.Errorf("in %s, %w", fresh.Scene.Name, err)
		}
		plan.setups = append(plan.setups, c)
	}
	return plan, nil
}

func placeOf(party []*model.Character, id model.ID) int {
	return slices.IndexFunc(party, func(c *model.Character) bool { return c.ID == id })
}

func (n *nightPlan) result(players []*nightPlayer, nights int) Night {
	night := Night{Nights: nights}
	for i, c := range n.setups {
		then, fresh := c.newTally(), c.newTally()
		for _, p := range players {
			then.add(p.then[i])
			fresh.add(p.fresh[i])
		}
		scene := NightScene{Name: c.situation.Scene.Name, Rests: n.legs[i].Rests, Reached: float64(then.fights) / float64(nights), Fresh: fresh.result(c)}
		if then.fights > 0 {
			scene.Then = then.result(c)
		}
		night.Scenes, night.Through = append(night.Scenes, scene), float64(then.wins)/float64(nights)
	}
	return night
}

// nightPlayer plays night after night on one goroutine. Its slices follow the legs.
type nightPlayer struct {
	*nightPlan
	simulators  []*simulator
	then, fresh []*tally
}

func (n *nightPlan) newPlayer() *nightPlayer {
	return &nightPlayer{n, lists.Map(n.setups, (*setup).newSimulator), lists.Map(n.setups, (*setup).newTally), lists.Map(n.setups, (*setup).newTally)}
}

// play plays one night. Each fight is also played fresh on the same dice, so that luck does not set the two apart.
func (p *nightPlayer) play(ctx context.Context, number uint64) error {
	unsampled := Sample{number: sampled + 1}
	party, going := slices.Clone(p.party), true
	for i, s := range p.simulators {
		dice := uint64(i)*MaxFights + number
		end, err := s.play(ctx, p.seed, dice)
		if err != nil {
			return err
		}
		if p.fresh[i].count(s, end, unsampled); !going {
			continue
		}
		s.seedDice(^p.seed, dice)
		if err := p.rest(party, p.legs[i].Rests, s); err != nil {
			return err
		}
		s.bringIn(party)
		s.seedDice(p.seed, dice)
		if end, err = s.playOut(ctx); err != nil {
			return err
		}
		p.then[i].count(s, end, unsampled)
		if going = end == won; going {
			if err := s.bringOut(party); err != nil {
				return err
			}
		}
	}
	return nil
}

// rest passes time for the party as the table does, on a simulator's dice.
func (p *nightPlayer) rest(party []*model.Character, rests []model.Respite, s *simulator) error {
	for _, rest := range rests {
		span, period := rules.Span{Length: shortBreak}, model.Fight
		if rest == model.NightsRest {
			span, period = rules.Span{Length: p.set.About().Rest, Night: true}, model.Day
		}
		resting := lists.Map(party, func(c *model.Character) *rules.Figure { return &rules.Figure{Character: c} })
		f := &fight.Fight{Situation: &rules.Situation{Bystanders: resting}, Rules: p.set, Dice: rules.Random{Rand: rand.New(s.dice)}, Chooser: s.Chooser}
		if err := f.PassTime("", span, period); err != nil {
			return err
		}
		for i, who := range resting {
			party[i] = who.Character
		}
	}
	return nil
}

// bringIn sets the fight up with its party as they now are.
func (s *simulator) bringIn(party []*model.Character) {
	s.reset()
	for _, at := range s.party {
		who := s.fighters[at]
		member := *party[placeOf(party, who.ID)]
		member.Aboard = who.Aboard // a berth belongs to the scene
		s.simulation.Recast(who, &member)
	}
}

// bringOut ends the fight as the table does, has the party heal as it can, and puts in the party what has become of those who were in it.
func (s *simulator) bringOut(party []*model.Character) error {
	_, err := s.End()
	err = cmp.Or(err, s.player.Mend(model.Party))
	for _, at := range s.party {
		who := s.fighters[at]
		party[placeOf(party, who.ID)] = who.Clone()
	}
	return err
}
