package gurps

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules/book"
)

// The levels of the Path of Speed at which a Force Point buys something new.
const (
	sureDefenseLevel = 2
	sureTurnLevel    = 4
	hasteLevel       = 5
)

const tallyTakenBack = "taken_back"

// These are multiples, in halves, by level.
var (
	runHalves  = [maxPathLevel]int{4, 4, 5, 6, 8, 10}
	jumpHalves = [maxPathLevel]int{3, 4, 5, 6, 8, 10}
)

func (p profile) speedRow() int { return max(1, p.rank(pathOfSpeed)) - 1 }

// runningMove is Move in a turn of Force Run.
func (p profile) runningMove() model.Total {
	usual := p.usualMove()
	yards := max(0, usual.Value())
	return usual.Plus(running, yards*runHalves[p.speedRow()]/2-yards)
}

func (p profile) runAndJump() string {
	return fmt.Sprintf("runs %s, jumps ×%g", book.Plural(max(0, p.runningMove().Value()), "yard"), float64(jumpHalves[p.speedRow()])/2)
}

var forceRun = script{
	facts: profile.runAndJump,
	effect: func(u use) {
		u.r.Put(u.Actor, untilNextTurn(u.Actor, running))
		u.remark("%s", u.Of(u.Actor).runAndJump())
		u.r.PayFor(u.Actor, float64(u.runningMove().Value()))
	},
	demand: func(a attempt, d *demand) {
		if a.barIfHeld(d); a.onTheMove() && !a.further() {
			d.Cost.timing = free
		}
	},
}

var takeBack = script{
	demand: func(a attempt, d *demand) {
		d.Bar(book.If(a.fighting() && a.Situation.Active() != a.Actor, "an action can be taken back only in its own turn"))
		d.Bar(book.If(a.c.Count(tallyTakenBack) > 0, "only one action a turn can be taken back"))
		if a.Actor.Seat.Spent > 0 {
			d.Cost.warn("Undo the action first, or what came of it will stand.")
		}
	},
	effect: func(u use) {
		tallyTurn(u.r, u.Actor, tallyTakenBack, 1)
		if made := u.c.Count(tallyAttacking); made > 0 {
			tally(u.r, u.Actor, tallyAttacking, -made, model.Turn)
			tally(u.r, u.Actor, tallyAttacks, -made, model.Turn)
		}
		u.r.Spend(u.Actor, -u.Actor.Seat.Spent)
		u.remark("must now do something different")
	},
}
