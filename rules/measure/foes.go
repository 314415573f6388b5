package measure

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/rules/npc"
)

// KeyDifficulty is the key of DifficultyField.
const KeyDifficulty = "difficulty"

// DifficultyField asks for a difficulty, beside the generator's own fields.
func DifficultyField() rules.Field {
	options := lists.Map(forecast.Difficulties(), func(d forecast.Difficulty) rules.Option { return rules.Option{Name: d.String()} })
	return rules.Field{Key: KeyDifficulty, Label: "Difficulty", Kind: rules.ChoiceField, Options: options, Optional: true, Hint: "not fitted"}
}

// Order asks for foes. What its brief leaves empty is fitted: the level, and the count along with a boss's escort.
type Order struct {
	Brief npc.Brief
	Seed  uint64
	// Last has the locks that are kept.
	Last  npc.Squad
	Taken npc.Taken
	// Side and Hidden say how they come into the scene.
	Side   model.Side
	Hidden bool
	// Token is where the first of them stands on a map. The forecast puts the rest beside them.
	Token model.Token
}

// Check says why no foes can be fitted to the order, as far as that shows without a fight.
func (o Order) Check(maker *npc.Generator) error {
	switch {
	case o.Brief.Kind == model.PC:
		return errors.New("a difficulty is for foes, and not for player characters")
	case maker.Civilian(o.Brief.Role):
		return errors.New("people who do not fight have no difficulty")
	case !o.Side.Hostile():
		return fmt.Errorf("a difficulty is for foes, and not for the %s side", o.Side)
	}
	_, err := maker.Sketch(o.Brief, o.Seed, o.Last, o.Taken)
	return err
}

// Fit is foes for a difficulty, and how a fight with them went on dice that had no part in choosing them.
type Fit struct {
	Squad  npc.Squad
	Want   forecast.Difficulty
	Result forecast.Result
	seed   uint64
}

// Dice are those with which the foes joined the scene. In a running fight, other initiatives would give another difficulty.
func (f Fit) Dice() rules.Source { return seededDice(f.seed) }

// Reached is false if the foes are only the nearest that were found.
func (f Fit) Reached() bool { return f.Result.Difficulty() == f.Want }

// String says how the fight goes, and what to do if that is not as wanted.
func (f Fit) String() string {
	r := f.Result
	outlook := fmt.Sprintf("the party wins %d%%", forecast.Percent(r.PartyWins))
	if !r.Warbands {
		outlook += ", and " + r.Toll()
	}
	if r.MeanRounds > 0 {
		outlook += fmt.Sprintf(". It ends in about round %.0f", r.MeanRounds)
	}
	switch {
	case f.Reached():
		return fmt.Sprintf("%s: %s.", f.Want, outlook)
	case r.Difficulty() > f.Want:
		return fmt.Sprintf("No such foes make it %s. The nearest is %s: %s. Ask for fewer or weaker, or take some out of the scene.", f.Want, r.Difficulty(), outlook)
	default:
		return fmt.Sprintf("No such foes make it %s. The nearest is %s: %s. Ask for more or stronger.", f.Want, r.Difficulty(), outlook)
	}
}

// Foes generates foes who, along with any that the scene has, give its party the wanted difficulty. It changes neither the scene nor the set.
func Foes(ctx context.Context, set *rules.Set, situation *rules.Situation, order Order, goal Goal) (Fit, error) {
	maker, err := npc.NewGenerator(set)
	if err != nil {
		return Fit{}, err
	}
	if err := cmp.Or(goal.check(), order.Check(maker)); err != nil {
		return Fit{}, err
	}
	t := &tailor{Order: order, maker: maker, situation: situation, built: map[model.Design]npc.Member{}}
	t.search = search[cut]{Goal: goal, ctx: ctx, set: set, stage: t.stage, flaw: t.flaw}
	for _, who := range situation.Combatants() {
		if who.Seat.Side == model.Party {
			t.party++
		}
	}
	sketch, err := maker.Sketch(order.Brief, order.Seed, npc.Squad{}, order.Taken)
	if err != nil {
		return Fit{}, err
	}
	t.rolled = sketch.Members[0]
	if free := order.Brief.Role == "" && order.Brief.Side == "" && t.locked() == 0; free && t.rolled.Threat > rules.Minion && !t.rolled.Role.Force && !t.rolled.Character.Vehicle {
		if sketch, err := maker.Sketch(t.brief(cut{dark: true}), order.Seed, npc.Squad{}, order.Taken); err == nil {
			t.dark = &sketch.Members[0]
		}
	}
	best, err := t.run(foeAttempts, t.attempt)
	if err != nil {
		return Fit{}, err
	}
	squad, err := t.squad(best.setting)
	return Fit{Squad: squad, Want: goal.Want, Result: best.last, seed: order.Seed}, err
}
