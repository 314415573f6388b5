package table

import (
	"errors"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table/view"
)

// ErrRollEnded is the error for answering a roll that has been applied or discarded.
var ErrRollEnded = errors.New("that roll is no longer pending")

// Ask says which rolls a pending roll waits for. The table makes the others.
type Ask int

const (
	// AskOnceTyped waits for no roll until a die has been typed, and then for each that follows.
	// It also waits for the first roll after a declared result, and after an offer that was taken.
	AskOnceTyped Ask = iota
	// AskPlayers waits for the rolls of player characters and, from the first of those on, for the NPCs' too,
	// unless the first was left to the table.
	AskPlayers
	// AskAll waits for every roll.
	AskAll
)

// RollOptions say where the dice of a pending roll come from.
type RollOptions struct {
	Ask Ask
	// Typed are real dice given beforehand, and Skipped the roles that were passed over on the way to them.
	Typed   map[model.Role]rules.Call
	Skipped []model.Role
	// Previewed, if set, has the dice of a preview, for the rolls that are not typed.
	Previewed *rules.Cup
}

// PendingRoll is a command whose dice are being rolled. Nothing of it is in the campaign until it is applied.
//
// Each answer resolves it again with the same dice, and so does any other command or undo. It ends by itself
// when the turn passes, or its actor or the last target that it needs is gone.
type PendingRoll struct {
	table *Table
	// dice points into command, and so does use if command is a Use or a Volley.
	command Command
	dice    *Dice
	use     *Use
	// scene is the one that was open as it began, whichever the GM looks at since.
	scene   model.ID
	turn    string
	options RollOptions
	asking  asking
	// asked is set once AskPlayers has waited for a roll.
	asked bool
	// waived are the rolls that were left to the table, and are not asked for again.
	waived map[rollGroup]bool
	// left are single rolls that a player has left to the table.
	left  map[rules.RollKey]bool
	state RollState
	// from is nil unless a player began it. only is the one character whose dice count, in a part of a Poll.
	from *sender
	only model.ID
	// seated had phones when the roll was kept. Their dice are still waited for, though the phones may not be back.
	seated []view.Viewer
	// title tells the players what it is for, unless it is an action. private is set once it has turned out to be a secret.
	title   string
	private bool
}

// asking is what AskOnceTyped goes by.
type asking struct {
	// typed is set once a die has been typed, and next while the next roll is asked for all the same.
	typed, next bool
}

// rollGroup is the rolls of one role by one player character, or by all the NPCs.
type rollGroup struct {
	role   model.Role
	player model.ID
	reroll bool
}

// RollState is what a pending roll would do, as far as its dice are in.
type RollState struct {
	Log    []model.Entry
	Offers []rules.Offer
	// Awaited is the roll that is asked for, or nil.
	Awaited *rules.Awaited
	// Err is why it cannot be applied as it stands. Log and Offers are then the last that could be worked out.
	Err error
}

// Outcome is that of all the entries as one. Where a squad acts, each result names who made it.
func (s RollState) Outcome() (all model.Outcome) {
	if len(s.Log) == 1 {
		return s.Log[0].Outcome
	}
	for _, e := range s.Log {
		if e.Kind == model.PlayEntry && e.Empty() {
			all.Changes = append(all.Changes, model.Change{Who: model.ID(e.Subject), Name: e.Subject, Kind: model.Remark, Label: e.Text})
		}
		for _, result := range e.Results {
			if e.Subject != "" && e.Subject != result.Name {
				result.Name = e.Subject + " → " + result.Name
			}
			all.Results = append(all.Results, result)
		}
		all.Rolls, all.Changes = append(all.Rolls, e.Rolls...), append(all.Changes, e.Changes...)
		all.House = append(all.House, slices.DeleteFunc(slices.Clone(e.House), func(rule string) bool { return slices.Contains(all.House, rule) })...)
	}
	return all
}

// Begin starts to roll for a command. The Dice of a Use or a Volley are ignored. It fails if the command or the typed dice will not do.
func (t *Table) Begin(command Command, options RollOptions) (*PendingRoll, error) {
	p := &PendingRoll{scene: t.Scenes().Open(), options: options}
	if err := t.begin(p, command); err != nil {
		return nil, err
	}
	return p, nil
}

func (t *Table) begin(p *PendingRoll, command Command) error {
	t.setUp(p, command)
	if err := p.resolve(); err != nil && (p.from == nil || !p.from.early) { // a refusal would tell whose turn it is
		return err
	}
	t.pending = append(t.pending, p)
	t.notify(RollChanged)
	return nil
}

// setUp gives a roll its command, and dice of which none is thrown.
func (t *Table) setUp(p *PendingRoll, command Command) {
	options := p.options
	p.table, p.waived, p.left = t, map[rollGroup]bool{}, map[rules.RollKey]bool{}
	p.turn = p.currentTurn()
	switch c := command.(type) {
	case Use:
		p.command, p.dice, p.use = &c, &c.Dice, &c
	case Volley:
		p.command, p.dice, p.use = &c, &c.Dice, &c.Use
	default:
		p.command = c
		p.private = p.endsInSecret()
		wrapped := &WithDice{Command: c}
		p.command, p.dice = wrapped, &wrapped.Dice
	}
	*p.dice = Dice{
		Cup:     t.NewCup(),
		Calls:   rules.Calls{ByRole: options.Typed, ByRoll: map[rules.RollKey]rules.Call{}},
		Choices: rules.Choices{Decided: map[rules.OfferKey]bool{}, Amounts: map[model.Strike]int{}},
	}
	if options.Previewed != nil {
		p.dice.Cup = rules.NewCup(options.Previewed)
	}
	p.dice.Cup.Awaits = p.awaits
	p.asking = asking{typed: len(options.Typed) > 0, next: p.Declared() != model.Ungraded}
}

// PendingRolls lists the rolls that wait, oldest first. There can be several, as when a wound calls for one during an attack.
func (t *Table) PendingRolls() []*PendingRoll {
	return slices.DeleteFunc(slices.Clone(t.pending), func(p *PendingRoll) bool { return p.only != "" })
}

// Use returns the action that is being rolled for, if it is one.
func (p *PendingRoll) Use() (Use, bool) {
	if p.use == nil {
		return Use{}, false
	}
	return *p.use, true
}

// Volley is Use for a squad's action.
func (p *PendingRoll) Volley() (Volley, bool) {
	if volley, ok := p.command.(*Volley); ok {
		return *volley, true
	}
	return Volley{}, false
}

// Scene is the one that the roll is made in, if any.
func (p *PendingRoll) Scene() model.ID { return p.scene }

// Pending reports whether the roll is still to be applied or discarded.
func (p *PendingRoll) Pending() bool { return slices.Contains(p.table.pending, p) }

// State returns how the roll stands.
func (p *PendingRoll) State() RollState { return p.state }

// Declared is the grade that the GM has given the action in place of its deciding dice, if any.
func (p *PendingRoll) Declared() model.Grade {
	if p.use == nil {
		return model.Ungraded
	}
	return p.use.Declared
}

// Apply carries the command out as one step. If that fails, the roll is still pending.
func (p *PendingRoll) Apply() (Result, error) {
	if !p.Pending() {
		return Result{}, ErrRollEnded
	}
	result, rows, err := p.table.commit(p.inScene())
	if err != nil {
		return Result{}, err
	}
	p.remove()
	if rows != nil {
		err = p.table.absorb(*rows)
	}
	p.table.notify(RollChanged)
	return result, err
}

// Discard forgets the roll.
func (p *PendingRoll) Discard() {
	if p.Pending() {
		p.remove()
		p.table.notify(RollChanged)
	}
}

func (p *PendingRoll) remove() {
	p.table.pending = slices.DeleteFunc(p.table.pending, func(other *PendingRoll) bool { return other == p })
}

// change keeps an edit even if the roll then cannot be applied, which its state tells.
func (p *PendingRoll) change(edit func()) error {
	if !p.Pending() {
		return ErrRollEnded
	}
	edit()
	_ = p.resolve() // it is in the state
	p.table.notify(RollChanged)
	return nil
}

// resolve works the state out again, and returns its error.
func (p *PendingRoll) resolve() error {
	result, err := p.table.Preview(p.inScene())
	if !p.private && p.inView() && p.tellsSecret(result.Log) {
		p.private = true // and so no phone is waited for
		return p.resolve()
	}
	if awaited, waiting := errors.AsType[*rules.Awaited](err); waiting || err == nil {
		p.state = RollState{Log: result.Log, Offers: result.Offers, Awaited: awaited}
	} else {
		p.state.Awaited, p.state.Err = nil, err
	}
	return p.state.Err
}

func (p *PendingRoll) awaits(roll rules.RollKey) bool {
	switch group := p.group(roll); {
	case p.waived[group] || p.left[roll]:
		return false
	case p.only != "":
		return roll.Owner == p.only
	case p.awaitsPhone(roll):
		return true
	case p.options.Ask == AskOnceTyped:
		return p.asking.next || (p.asking.typed && !slices.Contains(p.options.Skipped, roll.Role))
	case p.options.Ask == AskAll || group.player != "":
		p.asked = true
		return true
	default:
		return p.asked && (p.asking.typed || len(p.waived) == 0)
	}
}

func (p *PendingRoll) group(roll rules.RollKey) rollGroup {
	group := rollGroup{role: roll.Role, reroll: roll.Attempt > 0}
	if c, err := p.table.Character(roll.Owner); err == nil && (c.Kind == model.PC || p.onPhone(c.ID)) {
		group.player = roll.Owner
	}
	return group
}

func (p *PendingRoll) inScene() Command {
	switch {
	case p.from != nil:
		return onStage{p.command}
	case p.scene == "":
		return p.command
	default:
		return Within{p.scene, p.command}
	}
}

// currentTurn identifies the turn that is being played in the roll's scene.
func (p *PendingRoll) currentTurn() string {
	switch t, e := p.table, p.table.scenes[p.scene]; {
	case e != nil:
		return fmt.Sprint(e.ID, e.Round, e.Side, e.Turn, e.ID == t.campaign.Live)
	case p.from != nil:
		return string(t.campaign.Live)
	default:
		return string(t.Scenes().Open())
	}
}

// followCampaign resolves the roll again after the campaign has changed, or ends it.
func (p *PendingRoll) followCampaign() {
	if (p.turn != p.currentTurn() && !p.outlastsTurn()) || (p.use != nil && !p.dropMissingTargets()) {
		p.remove()
		return
	}
	p.turn = p.currentTurn()
	_ = p.resolve() // it is in the state
}

// dropMissingTargets reports whether the actor, the action and enough of its targets are still there.
func (p *PendingRoll) dropMissingTargets() bool {
	f, err := p.table.Scenes().Fight(p.scene)
	missing := func(id model.ID) bool { return f.Figure(id) == nil && !p.table.Roster().Has(id) }
	if err != nil || missing(p.use.Actor) {
		return false
	}
	p.use.Targets = slices.DeleteFunc(slices.Clone(p.use.Targets), missing)
	actor, err := p.table.newDraft(p.table.dice).figures(f, p.use.Actor)
	return err == nil && slices.ContainsFunc(f.Rules.Actions(f.Situation, actor[0]), func(a rules.Action) bool {
		return a.Name == p.use.Action && (len(p.use.Targets) >= a.MinTargets || p.use.Toward != model.Point{})
	})
}
