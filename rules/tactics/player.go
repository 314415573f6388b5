package tactics

import (
	"math/rand/v2"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
)

// Hands carry out what a Player decides, on the Player's fight.
type Hands interface {
	// Try reports false if the rules forbid the attempt, which lasts only for the call.
	Try(attempt *rules.Attempt) (done bool, err error)
	Go(journey fight.Journey, anyway bool) error
	// Open is told of a door, which the Player then opens on the fight's ground.
	Open(who *rules.Figure, door model.Point) error
	Yield(figures []*rules.Figure, how string) error
}

// Direct are the Hands that do it and no more.
type Direct struct{ *fight.Fight }

// Open implements Hands.
func (d Direct) Open(who *rules.Figure, _ model.Point) error {
	d.Say(who, model.PlayEntry, "opens a door")
	return nil
}

// Player takes everyone's turns in a fight, or in one after another. It is for one goroutine.
type Player struct {
	*Plan
	fight *fight.Fight
	hands Hands
	// whims settle what is left to chance. They are not the fight's dice.
	whims   *rand.Rand
	terrain terrain
	// fighters follow the order of the plan's scene, whatever the initiative.
	fighters []fighter
	// camps are the sides, and partyStands and foesStand are by their last count.
	camps                  []*camp
	partyStands, foesStand bool

	// step is the one being taken, and balance is how the sides stand in this turn, once that is known.
	step    *step
	balance balance
	// barred are the moves that the rules have refused in this turn, and passedOver the foes who could not be got at.
	barred     []*move
	passedOver []*fighter
	// blocked is the last shot that the ground has forbidden from where they stand.
	blocked shot
	// struck is set once an attack has been made in this turn.
	struck bool
	// lastDeed is the latest round in which anyone has walked or attacked.
	lastDeed int
	// The rest are buffers.
	attempt             rules.Attempt
	candidates, waiting []*fighter
	targets             []*rules.Figure
}

type fighter struct {
	*rules.Figure
	*playbook
	status
	// target is the foe whom they stay on.
	target *fighter
	// heals counts the times that one of the GM's own powers has been spent on them.
	heals int
	// along is where they stand on the line between the sides, and size is their token's on a map.
	along, size float64
	// token is their own on a map, or like their size that of the vehicle that carries them.
	token *model.Token
}

// NewPlayer returns a player for a fight on a copy of the plan's scene. Seat has to be called before each fight.
func (p *Plan) NewPlayer(f *fight.Fight, hands Hands, whims *rand.Rand) *Player {
	player := &Player{Plan: p, fight: f, hands: hands, whims: whims, fighters: make([]fighter, len(p.playbooks))}
	player.terrain = &line{Player: player, length: p.Distance}
	if ground, onMap := f.Ground.(board.Ground); onMap {
		player.terrain = &battleMap{Player: player, arena: board.NewArena(ground, p.Situation.Order)}
	}
	for i, own := range p.playbooks {
		player.fighters[i].playbook = own
	}
	return player
}

// Seat readies the player for a fight of these figures, who are in the order of the plan's scene.
func (p *Player) Seat(figures []*rules.Figure) {
	for i, who := range figures {
		p.fighters[i].Figure, p.fighters[i].target, p.fighters[i].heals = who, nil, 0
	}
	p.lastDeed = p.fight.Scene.Round
	p.terrain.reset()
}

func (p *Player) fighterOf(who *rules.Figure) *fighter {
	for i := who.Number(); i < len(p.fighters); i++ {
		if p.fighters[i].Figure == who {
			return &p.fighters[i]
		}
	}
	return nil
}

// TakeTurn plays for whoever is up. Where sides take turns and nobody is, it first activates one of the playing side.
// It leaves the turn for the caller to end, unless it reports that the turn has passed because they fled.
func (p *Player) TakeTurn() (passed bool, err error) {
	p.look()
	active := p.fight.Active()
	if active == nil {
		if err := p.activate(); err != nil {
			return false, err
		}
		active = p.fight.Active()
	}
	if active == nil || active.Side() == model.Neutral {
		return false, nil
	}
	return p.play(p.fighterOf(active))
}

func (p *Player) play(who *fighter) (passed bool, err error) {
	if p.Vehicles && p.crews(who.Figure) {
		return false, p.workStation(who.Figure)
	}
	p.balance.known, p.struck, p.barred, p.blocked = false, false, p.barred[:0], shot{}
	for _, s := range who.steps {
		if !s.always && !p.applies(who, s) {
			continue
		}
		switch p.step = s.step; {
		case s.move != nil:
			err = p.use(who, s)
		case s.Do == doAgain:
			err = p.attackAgain(who)
		case s.Do != doFlee:
			err = p.attack(who, s.Do == doAttack)
		case p.broken(who):
			return true, p.hands.Yield([]*rules.Figure{who.Figure}, rules.Fled)
		}
		if err != nil || who.out {
			break
		}
	}
	return false, err
}

// applies asks a step's conditions, the quickest first.
func (p *Player) applies(who *fighter, s ownStep) bool {
	return p.isIn(who, &s.When.state) && (s.On != onFriend || len(p.patients(who, s)) > 0) && p.fits(who, &s.When) &&
		(s.move == nil || s.move.time <= p.fight.Left(who.Figure)) && (s.help == nil || s.help.affordable(who))
}

func (p *Player) broken(who *fighter) bool {
	for i := range who.Flees {
		c := &who.Flees[i]
		if c.Outnumbered && !p.balance.known && p.hasCompany(who) {
			continue
		}
		if p.holds(who, c) {
			return true
		}
	}
	return false
}

// hasCompany reports, sooner than the balance would, that so many of who's side stand that nobody can outnumber them two to one.
func (p *Player) hasCompany(who *fighter) bool { return 2*who.camp.standing > who.opposed }

// Mend has a side heal as it can, once the fight has ended.
func (p *Player) Mend(side model.Side) error {
	terrain := p.terrain
	defer func() { p.terrain = terrain }()
	p.terrain, p.fight.Ground = &line{Player: p}, nil
	p.look()
	for i := range p.fighters {
		who := &p.fighters[i]
		for _, s := range who.mends {
			if who.Seat.Side != side || !who.Seated() || who.out || !p.holds(who, &s.When) {
				continue
			}
			if err := p.use(who, s); err != nil {
				return err
			}
		}
	}
	return nil
}

// Chooser takes every reaction and re-roll but those that the game's players shun. A character's habit outranks that.
func (p *Plan) Chooser() rules.Chooser { return &chooser{shunned: p.book.Shunned} }

type chooser struct{ shunned []string }

func (*chooser) Insists(string, string) (bool, error) { return false, nil }

func (*chooser) Amount(_ model.Strike, proposed int) int { return proposed }

func (c *chooser) Takes(offer rules.Offer) bool {
	switch offer.Habit {
	case model.Always, model.Never:
		return offer.Habit == model.Always
	default:
		return offer.Usual || !slices.Contains(c.shunned, offer.Key.Name)
	}
}
