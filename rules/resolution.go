package rules

import (
	"math/rand/v2"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
)

// Resolution is one run of a rule: it hands out dice and choices, and records what follows.
// The same rule runs for a real roll and for every branch of the odds; only the source differs.
// The first error is kept for Finish, so that a rule can be written straight through.
type Resolution struct {
	Situation *Situation

	source Source
	// sums, if set, stands in for a source that needs to be told only the dice.
	sums    *rand.Rand
	chooser Chooser
	outcome model.Outcome
	offers  []Offer
	// thrown stands in for the outcome's rolls while it is quiet.
	thrown []thrown
	err    error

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
	// reworked lists, for a simulation, those on whom an effect may have begun or ended.
	reworked []*Figure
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
	// altered is unset while nothing has changed that a profile or health could depend on.
	altered bool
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
	r.target = target
	r.outcome.Results, r.result = lists.Extend(r.outcome.Results)
	r.result.Strike, r.result.Name = model.Strike{Step: r.Situation.FirstStep + step, Target: target.ID}, target.Name
	resolve()
	r.trace()
	r.result = nil
}

// strike is the current one, or zero.
func (r *Resolution) strike() model.Strike {
	if r.result == nil {
		return model.Strike{}
	}
	return r.result.Strike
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
	chosen := r.chooser.Amount(r.strike(), amount)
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

// Cite records that a house rule decided something.
func (r *Resolution) Cite(houseRule string) {
	if !r.quiet && !slices.Contains(r.outcome.House, houseRule) {
		r.outcome.House = append(r.outcome.House, houseRule)
	}
}
