package table

import (
	"errors"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table/view"
)

// players are those who take part from a phone.
type players struct {
	viewers []view.Viewer
	// last is what each was last asked. Each has their own count, which so tells nothing of the GM's other rolls.
	last map[view.Viewer]numberedQuestion
	// steps counts those that each has taken since the GM's last, as of revision.
	steps    map[view.Viewer]int
	revision uint64
}

// question is one thing that a pending roll wants to know: either an offer or a die is set.
type question struct {
	roll  *PendingRoll
	offer rules.OfferKey
	die   rules.RollKey
}

type numberedQuestion struct {
	question
	number int
}

// SetPlayers says who takes part from a phone. From now on pending rolls put these players' dice and reactions to them.
func (t *Table) SetPlayers(viewers []view.Viewer) { t.players.viewers = slices.Clone(viewers) }

// OnPhone reports whether a character is played from a phone.
func (t *Table) OnPhone(id model.ID) bool {
	return slices.ContainsFunc(t.players.viewers, func(viewer view.Viewer) bool { return t.plays(viewer, id) })
}

func (t *Table) plays(viewer view.Viewer, id model.ID) bool {
	if viewer.Side == "" {
		return id != "" && id == viewer.Player
	}
	live, err := t.Scenes().Fight(t.campaign.Live)
	return err == nil && viewer.Plays(live.Figure(id))
}

// inView reports whether the players may know that this roll is being made.
func (p *PendingRoll) inView() bool {
	return p.only != "" || p.from != nil || (p.scene == p.table.campaign.Live && !p.private)
}

// tellsSecret reports whether a prompt about these entries would say more than the public log will.
// An attack by someone unseen does not, since the players learn what befalls them.
func (p *PendingRoll) tellsSecret(entries []model.Entry) bool {
	if p.use != nil {
		return allPrivate(entries)
	}
	return slices.ContainsFunc(entries, func(e model.Entry) bool {
		return (e.Private && len(e.Rolls)+len(e.Results) > 0) || (e.Actor != "" && slices.Contains(e.Unseen, e.Actor))
	})
}

// endsInSecret tries the whole command with other dice, since one that waits for its first may have logged nothing yet.
func (p *PendingRoll) endsInSecret() bool {
	d := p.table.newDraft(steadyDice())
	_ = p.inScene().apply(d) // as far as it gets
	return allPrivate(d.Log) || p.tellsSecret(d.Log)
}

func allPrivate(entries []model.Entry) bool {
	return len(entries) > 0 && !slices.ContainsFunc(entries, func(e model.Entry) bool { return !e.Private })
}

// awaitsPhone reports whether a roll is left to the phone of the one who makes it.
// When the GM acts for a player, the GM rolls for them too.
func (p *PendingRoll) awaitsPhone(roll rules.RollKey) bool {
	if p.use != nil && p.use.Actor == roll.Owner && (p.from == nil || p.from.rolled) {
		return false
	}
	return p.inView() && !p.blind() && p.onPhone(roll.Owner) && !p.table.unseen(roll.Target)
}

func (p *PendingRoll) onPhone(id model.ID) bool {
	return p.table.OnPhone(id) || slices.ContainsFunc(p.seated, func(viewer view.Viewer) bool { return p.table.plays(viewer, id) })
}

// unseen reports whether someone is an NPC whom the players cannot see.
func (t *Table) unseen(id model.ID) bool {
	if id == "" {
		return false
	}
	f, err := t.Scenes().Fight(t.campaign.Live)
	if err != nil {
		return true
	}
	found, err := t.newDraft(t.dice).figures(f, id)
	return err != nil || (found[0].Kind != model.PC && found[0].Unseen())
}

// question returns the first thing that the roll has to ask of someone who is wanted.
func (p *PendingRoll) question(wanted func(owner model.ID) bool) (q question, owner model.ID) {
	asks := func(owner, target model.ID) bool {
		return (p.only == "" || p.only == owner) && wanted(owner) && !p.table.unseen(target)
	}
	if !p.inView() || p.blind() || p.state.Err != nil {
		return q, ""
	}
	for _, offer := range p.state.Offers {
		_, decided := p.dice.Choices.Decided[offer.Key]
		if !decided && offer.Habit != model.Always && asks(offer.Key.Owner, offer.Key.Target) {
			return question{roll: p, offer: offer.Key}, offer.Key.Owner
		}
	}
	if awaited := p.state.Awaited; awaited != nil && asks(awaited.Owner, awaited.Target) {
		return question{roll: p, die: awaited.RollKey}, awaited.Owner
	}
	return q, ""
}

// Asked lists the characters whose phones are being asked something about this roll. The GM can answer in their place.
func (p *PendingRoll) Asked() (ids []model.ID) {
	for {
		_, owner := p.question(func(id model.ID) bool { return p.table.OnPhone(id) && !slices.Contains(ids, id) })
		if owner == "" {
			return ids
		}
		ids = append(ids, owner)
	}
}

// prompt returns what a viewer is asked first, or nil.
func (t *Table) prompt(viewer view.Viewer, k *knownScene) (*view.Prompt, question) {
	var q question
	var owner model.ID
	for _, roll := range t.pending {
		if q, owner = roll.question(func(id model.ID) bool { return t.plays(viewer, id) }); owner != "" {
			break
		}
	}
	last := t.players.last[viewer]
	if last.question != q && owner != "" {
		last.number++
	}
	if t.players.last == nil {
		t.players.last = map[view.Viewer]numberedQuestion{}
	}
	last.question = q
	t.players.last[viewer] = last
	who, found := lists.Find(k.playedBy(viewer), func(who *rules.Figure) bool { return who.ID == owner })
	if !found {
		return nil, question{}
	}
	prompt := &view.Prompt{Number: last.number, Occasion: q.roll.occasion(k), Who: who.Name, Rolled: q.roll.rolledBy(viewer, k), Totals: who.Paper}
	if offer, found := lists.Find(q.roll.state.Offers, func(o rules.Offer) bool { return o.Key == q.offer }); found {
		prompt.Offer, prompt.Cost = offer.Key.Name, offer.Cost
	} else {
		prompt.Roll, prompt.Dice, prompt.Pool = t.publicLabel(who, q.die.Label), q.die.Dice, q.roll.state.Awaited.Pool
	}
	return prompt, q
}

// publicLabel keeps the name of an effect of the GM's own off the roll for its damage.
func (t *Table) publicLabel(who *rules.Figure, label string) string {
	if who.Has(label) && !t.Visible(label) {
		return "Damage"
	}
	return label
}

// waiting returns the viewer's own roll that is with the GM, or nil.
func (t *Table) waiting(viewer view.Viewer, k *knownScene) *view.Waiting {
	for _, roll := range t.pending {
		if (roll.from != nil && roll.from.viewer == viewer) || (roll.only != "" && t.plays(viewer, roll.only) && len(roll.rolledBy(viewer, k)) > 0) {
			return &view.Waiting{Occasion: roll.occasion(k), Rolled: roll.rolledBy(viewer, k)}
		}
	}
	return nil
}

// occasion says what is being rolled for, as the log will once it is applied.
func (p *PendingRoll) occasion(k *knownScene) string {
	if p.use == nil {
		return p.title
	}
	actor := k.Figure(p.use.Actor)
	if actor == nil || actor.Unseen() {
		return "Someone attacks"
	}
	targets := slices.DeleteFunc(k.targets(), func(who *rules.Figure) bool { return !slices.Contains(p.use.Targets, who.ID) })
	if len(targets) == 0 {
		return actor.Name + ": " + p.use.Action
	}
	return actor.Name + ": " + p.use.Action + " on " + match.And(lists.Map(targets, figureName))
}

func (p *PendingRoll) rolledBy(viewer view.Viewer, k *knownScene) (rolled []string) {
	if p.blind() {
		return nil
	}
	played := k.playedBy(viewer)
	for _, roll := range p.state.Outcome().Rolls {
		who, own := lists.Find(played, func(who *rules.Figure) bool { return who.ID == roll.Key.Owner })
		if own && roll.Dice != "" && (p.only == "" || p.only == who.ID) && !p.table.unseen(roll.Key.Target) {
			roll.Label = p.table.publicLabel(who, roll.Label)
			rolled = append(rolled, narrate.Sum(roll))
		}
	}
	return rolled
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
