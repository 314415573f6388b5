package book

import (
	"cmp"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
)

// Profile is what a game derives from a character: their attacks, defences and the like.
type Profile[P any] interface {
	// With returns the profile for the character as they are now, which may differ in their tallies.
	With(c *model.Character) P
}

// Rules are a game as the core needs it. P is its profile, A its view of an attempt, and C what else an attempt costs.
type Rules[P Profile[P], A, C any] struct {
	// Derive makes a profile. The character that it is given has no tallies, since the profile outlives wounds and spent uses.
	Derive func(*model.Character) P
	// Actions lists all that a character might do, barred or not. Like Derive, it sees no tallies.
	Actions func(P) []*Action[A, C]
	// Attempt joins an attempt to the profile of its actor.
	Attempt func(P, *rules.Attempt) A

	Health func(P) rules.Health
	// Status need not fill in the health.
	Status     func(P) rules.Status
	Sheet      func(P) rules.Sheet
	Initiative func(P) (dice.Expr, model.Total)

	// The rest may be nil.

	// Speed is how far a move goes on a map. Footprint is in its place, for a game with rules of its own for size.
	Speed     func(P) model.Total
	Footprint func(P) rules.Footprint
	// Helpless says why the actor can take no action but a reflex.
	Helpless func(A) string
	// Charge adds to an action's Demand what the game asks of every action.
	Charge func(A, Demand[C]) Demand[C]
	// Show puts a Demand's cost in the plan, before the action's own Preview. Pay takes it, before the action's own Resolve.
	Show func(A, Demand[C], *rules.Plan)
	Pay  func(*rules.Resolution, A, Demand[C])
}

// Core is the rules.Referee of every game.
type Core[P Profile[P], A, C any] struct {
	game  Rules[P, A, C]
	scale rules.Scale
}

// NewCore returns the referee for a game's rules.
func NewCore[P Profile[P], A, C any](scale rules.Scale, game Rules[P, A, C]) *Core[P, A, C] {
	return &Core[P, A, C]{game: game, scale: scale}
}

// derived is what the core keeps with a figure until their build or their effects change.
type derived[P Profile[P], A, C any] struct {
	core    *Core[P, A, C]
	profile P
	actions []*Action[A, C]
	// attacks are the sheet's, as it is with these tallies.
	attacks []rules.Attack
	tallies model.Tallies
}

// WithoutTallies returns a shallow copy of a character, from which to derive what outlives their wounds and spent uses.
func WithoutTallies(character *model.Character) *model.Character {
	build := *character
	build.Tallies = nil
	return &build
}

func (c *Core[P, A, C]) derived(f *rules.Figure) *derived[P, A, C] {
	if kept, _ := f.Cached().(*derived[P, A, C]); kept != nil && kept.core == c {
		return kept
	}
	return c.derive(f)
}

func (c *Core[P, A, C]) derive(f *rules.Figure) *derived[P, A, C] {
	kept := &derived[P, A, C]{core: c, profile: c.game.Derive(WithoutTallies(f.Character))}
	f.Cache(kept)
	return kept
}

// Of returns a figure's profile.
func (c *Core[P, A, C]) Of(f *rules.Figure) P { return c.derived(f).profile.With(f.Character) }

// OfCharacter is Of for a character who is in no scene, or who is being built.
func (c *Core[P, A, C]) OfCharacter(character *model.Character) P {
	return c.game.Derive(WithoutTallies(character)).With(character)
}

// Scale implements rules.Referee.
func (c *Core[P, A, C]) Scale() rules.Scale { return c.scale }

// Health implements rules.Referee.
func (c *Core[P, A, C]) Health(f *rules.Figure) rules.Health { return c.game.Health(c.Of(f)) }

// Status implements rules.Referee.
func (c *Core[P, A, C]) Status(character *model.Character) rules.Status {
	p := c.OfCharacter(character)
	status, health := c.game.Status(p), c.game.Health(p)
	status.Health, status.MaxHealth, status.Down = health.Left, health.Max, health.Down
	return status
}

// Sheet implements rules.Referee.
func (c *Core[P, A, C]) Sheet(character *model.Character) rules.Sheet {
	return c.game.Sheet(c.OfCharacter(character))
}

// Attacks implements rules.Referee.
func (c *Core[P, A, C]) Attacks(f *rules.Figure) []rules.Attack {
	kept := c.derived(f)
	if kept.attacks == nil || !slices.Equal(kept.tallies, f.Tallies) {
		kept.attacks, kept.tallies = c.game.Sheet(kept.profile.With(f.Character)).Attacks, slices.Clone(f.Tallies)
	}
	return kept.attacks
}

// Initiative implements rules.Referee.
func (c *Core[P, A, C]) Initiative(f *rules.Figure) (dice.Expr, model.Total) {
	return c.game.Initiative(c.Of(f))
}

// Footprint implements rules.Referee.
func (c *Core[P, A, C]) Footprint(character *model.Character) rules.Footprint {
	switch {
	case c.game.Footprint != nil:
		return c.game.Footprint(c.OfCharacter(character))
	case c.game.Speed != nil:
		return Footprint(character, c.game.Speed(c.OfCharacter(character)))
	default:
		return Footprint(character, nil)
	}
}

// begin returns the game's view of an attempt, and all of its actor's actions.
func (c *Core[P, A, C]) begin(situation *rules.Situation, made *rules.Attempt) (A, []*Action[A, C]) {
	kept := c.derived(made.Actor)
	p := kept.profile.With(made.Actor.Character)
	if kept.actions == nil {
		kept.actions = c.game.Actions(p.With(WithoutTallies(made.Actor.Character)))
	}
	made.Situation = situation
	return c.game.Attempt(p, made), kept.actions
}

// choose is begin for the action that the attempt names, which is nil if the actor has none by that name.
func (c *Core[P, A, C]) choose(situation *rules.Situation, made *rules.Attempt) (A, *Action[A, C]) {
	a, actions := c.begin(situation, made)
	for _, action := range actions {
		if action.Name == made.Action {
			return a, action
		}
	}
	return a, nil
}

func (c *Core[P, A, C]) unready(a A, action *Action[A, C]) (why string) {
	if c.game.Helpless != nil && !action.Reflex {
		why = c.game.Helpless(a)
	}
	if why == "" && action.Unready != nil {
		why = action.Unready(a)
	}
	return why
}

func (c *Core[P, A, C]) demand(a A, action *Action[A, C]) (d Demand[C]) {
	if action.Demand != nil {
		d = action.Demand(a)
	}
	if c.game.Charge != nil {
		d = c.game.Charge(a, d)
	}
	return d
}

func missing(made *rules.Attempt) string { return made.Actor.Name + " has no " + made.Action }

// Actions implements rules.Referee.
func (c *Core[P, A, C]) Actions(situation *rules.Situation, actor *rules.Figure) []rules.Action {
	a, actions := c.begin(situation, &rules.Attempt{Actor: actor})
	listed := make([]rules.Action, len(actions))
	for i, action := range actions {
		listed[i] = action.Describe(a)
		listed[i].Name, listed[i].Barred = action.Name, c.unready(a, action)
	}
	return listed
}

// Vet implements rules.Referee.
func (c *Core[P, A, C]) Vet(situation *rules.Situation, made *rules.Attempt) rules.Ruling {
	a, action := c.choose(situation, made)
	if action == nil {
		return rules.Ruling{Barred: missing(made)}
	}
	ruling := c.demand(a, action).Ruling
	ruling.Barred = cmp.Or(c.unready(a, action), ruling.Barred)
	return ruling
}

// Plan implements rules.Referee.
func (c *Core[P, A, C]) Plan(situation *rules.Situation, made *rules.Attempt) rules.Plan {
	a, action := c.choose(situation, made)
	if action == nil {
		return rules.Plan{Ruling: rules.Ruling{Barred: missing(made)}}
	}
	d := c.demand(a, action)
	plan := rules.Plan{Ruling: d.Ruling}
	if c.game.Show != nil {
		c.game.Show(a, d, &plan)
	}
	if action.Preview != nil {
		action.Preview(a, d, &plan)
	}
	return plan
}

// Resolve implements rules.Referee.
func (c *Core[P, A, C]) Resolve(r *rules.Resolution, made *rules.Attempt) {
	a, action := c.choose(r.Situation, made)
	if action == nil {
		r.Fail(rules.Refusal(missing(made)))
		return
	}
	c.resolve(r, a, action, c.demand(a, action))
}

func (c *Core[P, A, C]) resolve(r *rules.Resolution, a A, action *Action[A, C], d Demand[C]) {
	if c.game.Pay != nil {
		c.game.Pay(r, a, d)
	}
	action.Resolve(r, a, d)
}

// Try implements rules.Referee.
func (c *Core[P, A, C]) Try(r *rules.Resolution, made *rules.Attempt, turn rules.Turn) (done bool) {
	a, action := c.choose(r.Situation, made)
	if action == nil || c.unready(a, action) != "" {
		return false
	}
	d := c.demand(a, action)
	if done = d.Barred == "" && turn.Spend(made.Actor, d.Ruling); done {
		c.resolve(r, a, action, d)
	}
	return done
}

// Aim implements rules.Referee.
func (c *Core[P, A, C]) Aim(situation *rules.Situation, made *rules.Attempt) rules.Aim {
	a, action := c.choose(situation, made.Untargeted())
	if action == nil || action.Reach == nil {
		return rules.Aim{}
	}
	return action.Reach(a).Aim
}

// Survey implements rules.Referee.
func (c *Core[P, A, C]) Survey(situation *rules.Situation, made *rules.Attempt) rules.Survey {
	a, action := c.choose(situation, made)
	if action == nil {
		return rules.Survey{}
	}
	var reach Reach
	if action.Reach != nil {
		reach = action.Reach(a)
	}
	site := newSite(&c.scale, situation, made)
	if action.Reach != nil && !reach.Unmeasured {
		site.reach(reach.Aim)
	}
	if reach.Sighted {
		site.See()
	}
	if action.Survey != nil {
		action.Survey(a, site)
	}
	if reach.Cover != 0 {
		site.penalizeCover(-reach.Cover)
	}
	if reach.Darkness != (Darkness{}) && reach.Shape == rules.Single {
		site.shootBlind(reach.Darkness)
	}
	return site.Survey
}
