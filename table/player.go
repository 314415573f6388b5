package table

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table/view"
)

// Denial is an error that can be shown to a player. Any other may tell a secret.
type Denial string

func (d Denial) Error() string { return string(d) }

const (
	errNotAsked   Denial = "that is no longer being asked"
	errNotYours   Denial = "that is not your character"
	errNotUp      Denial = "it is not your turn"
	errAnswer     Denial = "answer the question first"
	errRollWaits  Denial = "your roll is with the GM"
	errNoSuchGear Denial = "you do not have that"
	errGMRolls    Denial = "wait until the GM has settled the roll"
	errManySteps  Denial = "you have made many changes in a row. Wait for the GM"
)

// Player does the few things that one player may, in the live scene whichever the GM has open. It takes people by their public names.
type Player struct {
	table  *Table
	viewer view.Viewer
}

// As returns the table as one player can use it.
func (t *Table) As(viewer view.Viewer) Player { return Player{t, viewer} }

// sender is the player who began a roll.
type sender struct {
	viewer view.Viewer
	actor  model.ID
	// rolled is set if they left their dice to the table.
	rolled bool
	// early is set while the turn that they think is theirs is still that of someone unknown to them.
	early bool
}

// Sender returns the character whose player began the roll from a phone, if one did.
func (p *PendingRoll) Sender() model.ID {
	if p.from == nil {
		return ""
	}
	return p.from.actor
}

// Early reports whether a player's roll waits for a turn that, unknown to them, has not come yet.
func (p *PendingRoll) Early() bool { return p.from != nil && p.from.early }

// scene is the live one as the player knows it, if they have anyone to play.
func (p Player) scene() (*knownScene, error) {
	if !p.table.Playable(p.viewer) {
		return nil, errNotYours
	}
	return p.table.knownScene(p.viewer)
}

// character finds one of the player's.
func (p Player) character(name string) (*knownScene, *rules.Figure, error) {
	k, err := p.scene()
	if err != nil {
		return nil, nil, err
	}
	who, found := lists.Find(k.playedBy(p.viewer), func(who *rules.Figure) bool { return who.Name == name })
	if !found {
		return nil, nil, errNotYours
	}
	return k, who, nil
}

// own is character for one who must have nothing to answer, and no part in a roll that waits.
func (p Player) own(name string) (*knownScene, *rules.Figure, error) {
	k, who, err := p.character(name)
	if err != nil {
		return nil, nil, err
	}
	switch prompt, _ := p.table.prompt(p.viewer, k); {
	case prompt != nil:
		return nil, nil, errAnswer
	case p.table.waiting(p.viewer, k) != nil:
		return nil, nil, errRollWaits
	case p.table.rollsOver(who.ID):
		return nil, nil, errGMRolls
	}
	return k, who, nil
}

// rollsOver reports whether a character has a part in a pending roll that the players may know of.
// A move or a change of gear would then alter it, or end it and so bring new dice.
func (t *Table) rollsOver(id model.ID) bool {
	return slices.ContainsFunc(t.PendingRolls(), func(p *PendingRoll) bool {
		named := p.use != nil && (p.use.Actor == id || slices.Contains(p.use.Targets, id))
		return p.inView() && (named || slices.ContainsFunc(p.state.Outcome().Rolls, func(roll model.Roll) bool { return roll.Key.Owner == id }))
	})
}

// Intent is an action as a player asks for it.
type Intent struct {
	Actor, Action string
	Targets       []string
	// Toward is where an arc or a burst is aimed, in place of any targets.
	Toward *model.Point
	// Inputs are as typed, by key. An empty one, like one that is missing, stays as it usually is.
	Inputs map[string]string
	// OwnDice asks for each of the player's rolls, where otherwise the table makes them.
	OwnDice bool
}

// Act rolls for an action, which then waits for the GM.
func (p Player) Act(intent Intent) error {
	k, who, err := p.own(intent.Actor)
	if err != nil {
		return err
	}
	if !k.mayAct(who) {
		return errNotUp
	}
	use, err := p.vet(k, who, intent)
	if err != nil {
		return err
	}
	// What is left to forbid it is a secret, such as a target's nature or a hidden foe's turn. That is for the GM to rule on.
	use.Anyway = true
	return p.send(who, use, !intent.OwnDice, "")
}

// vet refuses, of an intent, what the player could have known to be impossible.
func (p Player) vet(k *knownScene, who *rules.Figure, intent Intent) (use Use, err error) {
	action, found := lists.Find(k.Rules.Actions(k.Situation, who), func(a rules.Action) bool { return a.Name == intent.Action && !a.Unknown })
	if !found {
		return use, Denial("you have no such action")
	}
	use = Use{Actor: who.ID, Action: action.Name}
	if use.Inputs, err = readInputs(ownInputs(action), intent.Inputs); err != nil {
		return use, err
	}
	if alone, err := k.Consider(&rules.Attempt{Actor: who, Action: use.Action, Inputs: use.Inputs}); err != nil || alone.Barred != "" {
		return use, cmp.Or(err, error(Denial(alone.Barred)))
	}
	attempt := rules.Attempt{Actor: who, Action: use.Action}
	if attempt.Targets, err = k.named(intent.Targets); err != nil {
		return use, err
	}
	use.Targets = lists.Map(attempt.Targets, figureID)
	if err := p.table.newDraft(p.table.dice).supplyGround(k.Fight); err != nil {
		return use, err
	}
	area := k.area(who, action, use.Inputs)
	byArea := intent.Toward != nil || (area.Shape == rules.Around && len(intent.Targets) == 0)
	if byArea {
		if err := p.aim(k, &attempt, area, intent.Toward); err != nil {
			return use, err
		}
	}
	aimed, err := k.Consider(&attempt)
	if why := cmp.Or(aimed.Incomplete, aimed.Survey.Barred); err != nil || why != "" {
		return use, cmp.Or(err, error(Denial(why)))
	}
	for _, measured := range append(slices.Collect(maps.Values(aimed.Survey.ByTarget)), aimed.Survey.Inputs) {
		maps.DeleteFunc(use.Inputs, func(key string, _ model.Value) bool { return measured.Has(key) })
	}
	if byArea {
		return p.table.catchAll(use, attempt.Toward)
	}
	return use, nil
}

func (k *knownScene) named(names []string) (targets []*rules.Figure, err error) {
	for _, name := range names {
		target, found := lists.Find(k.targets(), func(who *rules.Figure) bool { return who.Name == name })
		if !found {
			return nil, Denial("you cannot see that target")
		}
		targets = append(targets, target)
	}
	return targets, nil
}

func readInputs(fields []rules.Field, typed map[string]string) (model.Values, error) {
	inputs := model.Values{}
	for key, text := range typed {
		field, found := lists.Find(fields, func(f rules.Field) bool { return f.Key == key })
		if !found {
			return nil, Denial("that action has no such choice")
		}
		if text == "" {
			continue
		}
		field.Key = field.Label // for the message
		value, err := field.Parse(text)
		if err != nil {
			return nil, Denial(err.Error())
		}
		if field.Optional || value != field.Default {
			inputs[key] = value
		}
	}
	return inputs, nil
}

func (p Player) send(who *rules.Figure, command Command, rolled bool, title string) error {
	roll := &PendingRoll{scene: p.table.campaign.Live, title: title, from: &sender{viewer: p.viewer, actor: who.ID, rolled: rolled, early: p.table.early(who.ID)}}
	return p.table.begin(roll, command)
}

// early reports whether a fight is running in the live scene, and it is not a character's turn.
func (t *Table) early(id model.ID) bool {
	f, err := t.Scenes().Fight(t.campaign.Live)
	if err != nil || !f.Scene.Running() || f.Figure(id) == nil {
		return false
	}
	return !f.IsUp(f.Figure(id)) && !f.CanActivate(f.Figure(id))
}

// outlastsTurn reports whether a player's roll was made ahead of a turn that is still to come, or has just begun.
func (p *PendingRoll) outlastsTurn() bool {
	if p.from == nil || !p.from.early || p.scene != p.table.campaign.Live {
		return false
	}
	k, err := p.table.knownScene()
	if err != nil || !k.Scene.Running() || k.Figure(p.from.actor) == nil || !k.mayAct(k.Figure(p.from.actor)) {
		return false
	}
	p.from.early = p.table.early(p.from.actor)
	return true
}

// Objection says why the rules forbid a player's action, which applying it overrules. The player has not been told.
func (p *PendingRoll) Objection() string {
	if p.from == nil || p.use == nil {
		return ""
	}
	strict := *p.use
	strict.Anyway = false
	_, err := p.table.Preview(onStage{strict})
	refusal, _ := errors.AsType[rules.Refusal](err)
	return string(refusal)
}

// Answer is a player's reply to a prompt.
type Answer struct {
	Prompt int
	// Take accepts an offer. Dice are those typed for a roll, which without any the table makes.
	Take bool
	Dice string
}

// Answer replies to the prompt that the player is being asked, once.
func (p Player) Answer(answer Answer) error {
	k, err := p.scene()
	if err != nil {
		return err
	}
	prompt, q := p.table.prompt(p.viewer, k)
	switch {
	case prompt == nil || prompt.Number != answer.Prompt:
		return errNotAsked
	case prompt.Offer != "":
		return q.roll.change(func() { q.roll.dice.Choices.Decided[q.offer] = answer.Take })
	}
	call, err := rules.ParseCall(answer.Dice)
	if err != nil || (call.Totals && !prompt.Totals) { // a total could be any amount
		return Denial("type what the dice show, as a number")
	}
	if len(call.Values) == 0 {
		return q.roll.change(func() { q.roll.left[q.die] = true })
	}
	call.Totals = prompt.Totals
	err = q.roll.setDie(q.die, call, q.roll.asking)
	if impossible, ok := errors.AsType[*rules.ImpossibleDice](err); ok {
		low, high := impossible.Dice.Bounds()
		return Denial(fmt.Sprintf("%s gives %d to %d, not %d", impossible.Dice, low, high, impossible.Value))
	}
	return err
}

// EndTurn passes the turn on for a side.
func (p Player) EndTurn() error {
	k, err := p.scene()
	switch {
	case err != nil:
		return err
	case !k.endsTurn(p.viewer):
		return errNotUp
	case slices.ContainsFunc(p.table.pending, (*PendingRoll).inView):
		return errRollWaits
	}
	return p.do(Next{})
}

// Go moves a character's token by the rules. The move waits for the GM only if it calls for a roll or a ruling.
func (p Player) Go(name string, to model.Point) error {
	k, who, err := p.own(name)
	if err != nil {
		return err
	}
	if !k.mayAct(who) {
		return errNotUp
	}
	move := Go{ID: who.ID, Through: []model.Point{to}, Own: true}
	if !p.table.early(who.ID) {
		result, err := p.table.Preview(onStage{move})
		if err != nil {
			return err
		}
		if len(result.Offers) == 0 && !slices.ContainsFunc(result.Log, func(e model.Entry) bool { return len(e.Rolls) > 0 }) {
			return p.do(move)
		}
	}
	return p.send(who, move, false, who.Name+" moves")
}

// Ping draws the table's eyes to a place on the map.
func (p Player) Ping(at model.Point) error {
	if !p.table.Playable(p.viewer) {
		return errNotYours
	}
	_, err := p.table.Do(Ping{At: at, By: p.viewer})
	return err
}

// WriteNotes replaces the notes on a character's sheet.
func (p Player) WriteNotes(name, notes string) error {
	_, who, err := p.character(name)
	if err != nil {
		return err
	}
	if err := checkNote(notes); err != nil {
		return Denial(err.Error())
	}
	return p.do(Edit{ID: who.ID, Details: Details{Notes: &notes}})
}

// Stow puts a piece of a character's gear away, or readies it.
func (p Player) Stow(name, item string, stowed bool) error {
	_, who, err := p.own(name)
	if err != nil {
		return err
	}
	if who.Item(item) == nil {
		return errNoSuchGear
	}
	if attempt, costs := p.table.rules.Retrieval(who.Character, item); costs && !stowed {
		return Denial("that takes an action: " + attempt.Action)
	}
	return p.do(Stow{ID: who.ID, Item: item, Stowed: stowed})
}

// HandOver passes some of a character's gear to a companion, or to the stash.
func (p Player) HandOver(name, item string, quantity int, to string) error {
	k, who, err := p.own(name)
	if err != nil {
		return err
	}
	companion, found := lists.Find(append(k.companions(who), &rules.Figure{Character: p.table.Stash()}), func(who *rules.Figure) bool { return who.Name == to })
	switch {
	case quantity < 1 || quantity > who.Quantity(item):
		return errNoSuchGear
	case !found || p.viewer.Side != "":
		return Denial("they are not here to take it")
	case p.table.rollsOver(companion.ID):
		return errGMRolls
	}
	return p.do(HandOver{From: who.ID, To: companion.ID, Some: Some{Item: item, Quantity: quantity}})
}

// maxPlayerSteps is how many steps one player can take after the GM's last. A dozen players then cannot push that out of the undo history.
const maxPlayerSteps = 60

func (p Player) do(command Command) error {
	all := &p.table.players
	if all.steps == nil || all.revision != p.table.revision {
		all.steps = map[view.Viewer]int{}
	}
	if all.steps[p.viewer] >= maxPlayerSteps {
		return errManySteps
	}
	result, err := p.table.Do(onStage{command})
	if all.revision = p.table.revision; result.Changed {
		all.steps[p.viewer]++
	}
	return err
}

// onStage is Within the live scene or, if there is none, outside any.
type onStage struct{ Command }

func (c onStage) apply(d *draft) error {
	if live := d.campaign().Live; live != "" {
		return Within{live, c.Command}.apply(d)
	}
	d.sceneless = true
	defer func() { d.sceneless = false }()
	return c.Command.apply(d)
}
