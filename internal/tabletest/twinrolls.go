package tabletest

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/table/script"
)

// The forms of rolls that the GM begins and does not apply at once.
var (
	publicRolls = []string{"$use", "$attack", "$attack", "$attack", "check $check"}
	secretRolls = []string{"$lurk", "check $check secret", "check $check secret against=$npc", "$roll"}
)

// Both does the same in both games, with the same dice. It takes that back, and ends the pending rolls, unless the public outcomes are alike.
func (w *Twins) Both(what string, do func(game int)) (alike bool) {
	w.t.Helper()
	seed := w.random.Uint64()
	var steps [2]int
	var told [2]string
	w.Played = append(w.Played, "both: "+what)
	for game, g := range w.Games {
		g.Seed(seed)
		before := g.Revision()
		do(game)
		steps[game] = int(g.Revision() - before)
		passed := w.play(game, "", seed)
		steps[game], told[game] = steps[game]+passed.steps, passed.told+w.heardSoFar(game)
	}
	if w.settle(told[0] == told[1], steps, func() { alike = true }); !alike {
		w.DiscardRolls()
	}
	return alike
}

// heardSoFar is heard for the rolls that are pending, with what they put to the players.
func (w *Twins) heardSoFar(game int) (told string) {
	played := w.Party(game)
	if w.Games[game].Rules().About().BySide {
		played = w.public[game]
	}
	for _, roll := range w.Rolls(game) {
		state := roll.State()
		told += fmt.Sprint(" roll ", state.Err == nil, w.heard(game, state.Log))
		for _, offer := range state.Offers {
			if at := slices.Index(played, offer.Key.Owner); at >= 0 {
				told += fmt.Sprint(" offered ", at, offer.Key.Name)
			}
		}
		if awaited := state.Awaited; awaited != nil {
			told += fmt.Sprint(" awaits ", slices.Index(w.public[game], awaited.Owner), awaited.Dice)
		}
	}
	return told
}

// Rolls lists a game's pending rolls that are no secret.
func (w *Twins) Rolls(game int) []*table.PendingRoll {
	return slices.DeleteFunc(w.Games[game].PendingRolls(), func(roll *table.PendingRoll) bool { return slices.Contains(w.secretRolls, roll) })
}

// BeginRoll has the GM begin the same roll in both games.
func (w *Twins) BeginRoll() (alike bool) {
	form, seed := pickOne(w.random, publicRolls), w.random.Uint64()
	return w.Both("begin", func(game int) { w.begin(game, form, seed) })
}

// BeginSecretRoll has the GM begin, in one game, a roll that the players are not to know of.
func (w *Twins) BeginSecretRoll() {
	game, form, seed := w.random.IntN(2), pickOne(w.random, secretRolls), w.random.Uint64()
	w.Games[game].Seed(seed)
	if seed%4 == 0 { // anything is a secret in a scene that is not live
		w.play(game, "scene Rehearsal; add Ana; add $stock x1", seed)
		w.Games[game].Do("scene Rehearsal")
		defer w.play(game, "", seed)
		form = "check $check"
	}
	w.secretRolls = append(w.secretRolls, w.begin(game, form, seed))
}

// begin returns nil if the roll is refused.
func (w *Twins) begin(game int, form string, seed uint64) *table.PendingRoll {
	g, fill := w.Games[game], filler{Twins: w, game: game, random: rand.New(rand.NewPCG(seed, 0))}
	line := placeholder.ReplaceAllStringFunc(form, fill.value)
	command, err := script.Parse(g.Table, line)
	if err != nil {
		return nil
	}
	w.Played = append(w.Played, fmt.Sprintf("%d: begin %s", game, line))
	roll, _ := g.Begin(command, table.RollOptions{Ask: []table.Ask{table.AskOnceTyped, table.AskPlayers}[seed%2]})
	return roll
}

// Poll asks the players of both games for a check.
func (w *Twins) Poll() (polls [2]*table.Poll) {
	seed := w.random.Uint64()
	w.Played = append(w.Played, "both: poll")
	for game, g := range w.Games {
		g.Seed(seed)
		check := table.GroupCheck{IDs: w.public[game][:2], Action: kits[g.Campaign().Rules].check}
		var err error
		polls[game], err = g.Poll(check.Action, check, check.IDs)
		require.NoError(w.t, err)
	}
	return polls
}

// ApplyRolls has the GM make the dice that are missing, and apply the rolls that are no secret.
func (w *Twins) ApplyRolls() {
	finished := w.Both("finish", func(game int) {
		for _, roll := range w.Rolls(game) {
			for roll.State().Awaited != nil {
				require.NoError(w.t, roll.Answer(rules.Call{}))
			}
		}
	})
	if finished {
		w.Both("apply", func(game int) {
			for _, roll := range w.Rolls(game) {
				_, _ = roll.Apply() // one that fails is then discarded
			}
		})
	}
	w.DiscardRolls()
}

// DiscardRolls ends all that are pending.
func (w *Twins) DiscardRolls() {
	for _, g := range w.Games {
		for _, roll := range g.PendingRolls() {
			roll.Discard()
		}
	}
	w.secretRolls = nil
}

// Party is Ana and Bo in one of the games.
func (w *Twins) Party(game int) []model.ID { return w.public[game][:2] }
