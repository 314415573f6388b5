package rules

import (
	"errors"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/dice"
)

// Resolution is one run of a rule: it hands out dice and choices, and records what follows.
// The same rule runs for a real roll and for every branch of the odds; only the source differs.
// The first error is kept for Finish, so that a rule can be written straight through.
type Resolution struct {
	Situation *Situation

	source  Source
	chooser Chooser
	outcome model.Outcome
	offers  []Offer
	err     error

	strike  model.Strike
	target  *Figure
	result  *model.Result
	touched []original
	quiet   bool
	// While tracing, filed counts the traces. The other flags tell what is being traced: an edit, harm, or a change of health.
	tracing, editing, harming, stepping bool
	filed                               int
	// onward is set in a simulation, which never asks how a figure was.
	onward bool
	slab   []model.Effect
	// reworks counts the times that anyone's effects may have changed.
	reworks int
	// expended, if set, is told of each resource that is spent.
	expended func(f *Figure, resource string, amount int)

	// focus is the only target struck while odds are being weighed.
	focus *Figure
}

// original is a figure as it was before the resolution changed it.
type original struct {
	figure *Figure
	was    Figure
	// traced is the character as the last trace left it.
	traced *model.Character
}

// NewResolution starts a resolution that changes the figures of scene.
func NewResolution(situation *Situation, source Source, chooser Chooser) *Resolution {
	return &Resolution{Situation: situation, source: source, chooser: chooser}
}

// Finish returns what happened, with the states that began or ended, and the choices that were on offer.
func (r *Resolution) Finish(set Referee) (model.Outcome, []Offer, error) {
	r.trace()
	for _, o := range r.touched {
		r.keepOnPaper(o)
		o.figure.stopEditing()
		before, after := set.Status(o.was.Character), set.Status(o.figure.Character)
		r.noteStates(o.figure, model.Lost, before, after)
		r.noteStates(o.figure, model.Gained, after, before)
	}
	return r.outcome, r.offers, r.err
}

// noteStates records each state of a status that another lacks, with the last result on that figure if there is one.
func (r *Resolution) noteStates(f *Figure, kind model.ChangeKind, status, other Status) {
	changes := &r.outcome.Changes
	for i := range r.outcome.Results {
		if r.outcome.Results[i].Target == f.ID {
			changes = &r.outcome.Results[i].Changes
		}
	}
	for i, state := range status.States {
		same := func(other Badge) bool { return other == state || (kind == model.Lost && other.Text == state.Text) }
		if !slices.ContainsFunc(other.States, same) {
			saysDown := i == 0 && status.Down && !other.Down && state.Tone == Danger && state.Text != Fallen
			*changes = append(*changes, model.Change{Who: f.ID, Name: f.Name, Kind: kind, Label: state.String(), Inward: !saysDown})
		}
	}
}

// Fail stops the resolution from being applied, unless err is nil.
func (r *Resolution) Fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

// Strike resolves one step of an action against one target. Rolls and changes made inside it belong to
// that result. The odds cover only the first strike on the target in question.
func (r *Resolution) Strike(step int, target *Figure, resolve func()) {
	if r.focus != nil && (target != r.focus || len(r.outcome.Results) > 0) {
		return
	}
	r.trace()
	r.strike, r.target = model.Strike{Step: r.Situation.FirstStep + step, Target: target.ID}, target
	r.outcome.Results = append(r.outcome.Results, model.Result{Strike: r.strike, Name: target.Name})
	r.result = &r.outcome.Results[len(r.outcome.Results)-1]
	resolve()
	r.trace()
	r.strike, r.result = model.Strike{}, nil
}

// Verdict names the result of the current strike.
func (r *Resolution) Verdict(grade model.Grade, verdict string) {
	r.result.Grade, r.result.Verdict = grade, verdict
}

// Compare records the comparison that decides the current strike.
func (r *Resolution) Compare(score int, against string, number int) {
	if !r.quiet {
		r.result.Contest = &model.Contest{Score: score, Against: against, Number: number}
	}
}

// Deal does the current strike's damage, which the GM may change first. The odds stop here.
func (r *Resolution) Deal(amount int, apply func(amount int)) {
	amount = max(0, amount)
	chosen := r.chooser.Amount(r.strike, amount)
	r.result.Amount, r.result.HasAmount, r.result.Edited = chosen, true, chosen != amount
	switch {
	case r.focus != nil:
	case r.target.Untracked:
		r.Remark(r.target, "to mark on paper")
	default:
		r.Consequence(func() { apply(chosen) })
	}
}

// Heal is Deal for healing.
func (r *Resolution) Heal(amount int, apply func(amount int)) {
	r.result.Healing = true
	r.Deal(amount, apply)
}

// Ask describes a roll that a rule needs.
type Ask struct {
	Role  model.Role
	Owner *Figure
	Label string
	Dice  dice.Expr
	Bonus model.Total
	// Need is the number to roll, with its reasons, where modifiers change that and not the dice.
	Need model.Total
	// Shared rolls are made once for all targets.
	Shared bool
	// Spare is another role that the roll could be taken for. With no dice typed for its own, it uses any left over there.
	Spare model.Role
	// Attempt counts re-rolls.
	Attempt int
	// Passes, if set, is all that the rule will ask of the total, so that the odds need only two branches.
	Passes func(total int) bool
	// Sorts, if set, is for a rule that asks more than that. The odds try one sum for each value that it returns.
	Sorts func(total int) int
}

func (r *Resolution) key(ask *Ask) model.DieKey {
	key := model.DieKey{Role: ask.Role, Owner: ask.Owner.ID, Attempt: ask.Attempt}
	if !ask.Shared {
		key.Strike = r.strike
	}
	return key
}

// Roll throws the dice, or returns the roll already made under the same key.
func (r *Resolution) Roll(ask Ask) model.Roll {
	key, unseen := r.key(&ask), ask.Shared && !r.quiet && r.result != nil && r.target.Unseen()
	for i := range r.outcome.Rolls {
		if made := &r.outcome.Rolls[i]; made.Label == ask.Label && made.Key == key {
			made.Unseen = made.Unseen && unseen
			return *made
		}
	}
	made := r.record(&ask, key, r.throw(&ask, key, 0, 0))
	made.Unseen = unseen
	return *made
}

func (r *Resolution) throw(ask *Ask, key model.DieKey, die, pool int) Throw {
	if ask.Dice.IsZero() {
		return Throw{}
	}
	request := Request{Key: key, Label: ask.Label, Die: die, Pool: pool, Dice: ask.Dice, Bonus: ask.Bonus.Value(), onPaper: ask.Owner.Paper, Spare: ask.Spare}
	if !ask.Shared {
		request.Passes, request.Sorts = ask.Passes, ask.Sorts
	}
	throw, err := r.source.Throw(request)
	if err != nil {
		r.stopAt(ask, err)
		throw.Sum, _ = ask.Dice.Bounds()
	}
	return throw
}

// stopAt fails the resolution at a roll. If that is only awaited, the error tells how things stand.
func (r *Resolution) stopAt(ask *Ask, err error) {
	if awaited, ok := errors.AsType[*Awaited](err); ok && r.err == nil {
		awaited.Who, awaited.Offers = ask.Owner.Name, slices.Clone(r.offers)
		awaited.Outcome = model.Outcome{Rolls: slices.Clone(r.outcome.Rolls), Results: slices.Clone(r.outcome.Results), Changes: slices.Clone(r.outcome.Changes)}
		if r.result != nil && !ask.Shared {
			awaited.TargetName = r.result.Name
		}
	}
	r.Fail(err)
}

// Pool throws ask's die count times, and returns how many pass. Real dice are typed face by face.
func (r *Resolution) Pool(ask Ask, count int) (passed int) {
	key, faces := r.key(&ask), make([]model.Face, count)
	for i := range faces {
		face := r.throw(&ask, key, i+1, count).Sum
		if faces[i] = (model.Face{Value: face, Dropped: !ask.Passes(face)}); !faces[i].Dropped {
			passed++
		}
	}
	_, sides := ask.Dice.Bounds()
	ask.Dice = dice.D(count, sides)
	r.record(&ask, key, Throw{Sum: passed, Faces: faces}).Pool = true
	return passed
}

// AtMaximum is the note on a roll that Maximum made.
const AtMaximum = "maximum"

// Maximum takes the dice at their highest without rolling them.
func (r *Resolution) Maximum(ask Ask) model.Roll {
	_, high := ask.Dice.Bounds()
	ask.Shared = false
	roll := r.record(&ask, r.key(&ask), Throw{Sum: high})
	roll.Note = AtMaximum
	return *roll
}

const paperSheet = "Paper sheet"

func (r *Resolution) record(ask *Ask, key model.DieKey, throw Throw) *model.Roll {
	r.outcome.Rolls = append(r.outcome.Rolls, model.Roll{})
	roll := &r.outcome.Rolls[len(r.outcome.Rolls)-1]
	roll.Key, roll.Label, roll.Sum, roll.Need = key, ask.Label, throw.Sum, ask.Need
	roll.Bonus = slices.Clip(ask.Bonus).Plus(paperSheet, throw.Extra)
	roll.Total, roll.Who, roll.Faces = throw.Sum+roll.Bonus.Value(), ask.Owner.Name, throw.Faces
	if !r.quiet && !ask.Dice.IsZero() {
		roll.Dice = ask.Dice.String()
	}
	return roll
}

// Offer puts an optional reaction to its owner, and reports whether it is taken.
func (r *Resolution) Offer(owner *Figure, name, cost string) bool {
	return r.offer(owner, Offer{Key: OfferKey{Name: name}, Cost: cost})
}

// OfferRoll offers a reaction that is a roll, with the chance that it passes. If it is taken, it returns the roll.
func (r *Resolution) OfferRoll(ask Ask, name, cost string) (model.Roll, bool) {
	if !r.offer(ask.Owner, Offer{Key: OfferKey{Name: name}, Cost: cost, Chance: r.chance(ask)}) {
		return model.Roll{}, false
	}
	return r.Roll(ask), true
}

// OfferUsual is OfferRoll for a reaction that is taken unless it is declined. The odds count it.
func (r *Resolution) OfferUsual(ask Ask, name, cost string) (model.Roll, bool) {
	if !r.offer(ask.Owner, Offer{Key: OfferKey{Name: name}, Cost: cost, Chance: r.chance(ask), Usual: true}) {
		return model.Roll{}, false
	}
	return r.Roll(ask), true
}

// OfferCertain is OfferUsual for a reaction that needs no roll.
func (r *Resolution) OfferCertain(owner *Figure, name, cost string) bool {
	return r.offer(owner, Offer{Key: OfferKey{Name: name}, Cost: cost, Usual: true})
}

// Expects reports whether a reaction would be taken if it were offered in the current strike. It offers nothing.
func (r *Resolution) Expects(owner *Figure, name string) bool {
	return r.chooser.Takes(Offer{Key: OfferKey{Strike: r.strike, Owner: owner.ID, Name: name}, Habit: owner.Habits[name]})
}

// chance is that of a roll passing, or nil if nothing is at stake or nobody is looking.
func (r *Resolution) chance(ask Ask) *float64 {
	if ask.Passes == nil || r.quiet {
		return nil
	}
	outcomes, err := ask.Dice.Distribution()
	if err != nil {
		return nil
	}
	chance, bonus := 0.0, ask.Bonus.Value()
	for _, outcome := range outcomes {
		if ask.Passes(outcome.Total + bonus) {
			chance += outcome.Chance
		}
	}
	return &chance
}

// OfferReroll offers to throw ask's dice again. If that is taken, it counts the attempt and returns the new roll.
func (r *Resolution) OfferReroll(ask *Ask, name string) (model.Roll, bool) {
	if !r.offer(ask.Owner, Offer{Key: OfferKey{Name: name, Attempt: ask.Attempt + 1}, Chance: r.chance(*ask)}) {
		return model.Roll{}, false
	}
	for i := range r.outcome.Rolls {
		if made := &r.outcome.Rolls[i]; !r.quiet && made.Key == r.key(ask) {
			made.Note = "re-rolled: " + name
		}
	}
	ask.Attempt++
	return r.Roll(*ask), true
}

func (r *Resolution) offer(owner *Figure, offer Offer) bool {
	offer.Key.Strike, offer.Key.Owner = r.strike, owner.ID
	offer.Who, offer.Habit = owner.Name, owner.Habits[offer.Key.Name]
	offer.Taken = r.chooser.Takes(offer)
	if !r.quiet && (offer.Taken || offer.Habit != model.Never) {
		r.offers = append(r.offers, offer)
	}
	return offer.Taken
}

// Decline tells the chooser that a reaction would apply here, but is barred.
// That is an error if the GM asked for it by name.
func (r *Resolution) Decline(name, why string) (takenAnyway bool) {
	taken, err := r.chooser.Insists(name, why)
	r.Fail(err)
	return taken
}

// Cite records that a house rule decided something.
func (r *Resolution) Cite(houseRule string) {
	if !r.quiet && !slices.Contains(r.outcome.House, houseRule) {
		r.outcome.House = append(r.outcome.House, houseRule)
	}
}
