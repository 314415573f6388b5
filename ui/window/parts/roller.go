package parts

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"holoscreen/model"
	"holoscreen/rules/dice"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

const rollerKey = "roller/dice"

type roller struct {
	desk *desk.Desk
	text string
	last *model.Roll
	// secret is the line of the last roll, while the players have not seen it.
	secret int64
	// private keeps the rolls from the players even in a game whose dice are open.
	private bool
	odds    desk.Memo[kit.Node]
}

// AskRoll opens the dice roller. It shows the odds as the dice are typed, and each roll goes to the log.
func AskRoll(d *desk.Desk) {
	(&roller{desk: d, text: "1d20"}).show()
}

// rollInPrivate opens the roller on some dice that it has just rolled.
func rollInPrivate(d *desk.Desk, expr dice.Expr) {
	if r := (&roller{desk: d, text: expr.String(), private: true}); d.Check(r.roll()) {
		r.show()
	}
}

func (r *roller) show() {
	r.desk.Stage.Show(kit.Dialog{Title: "Roll dice", Focus: rollerKey, Body: r.body, Confirm: "Roll", Stay: true, Do: r.roll})
}

func (r *roller) roll() error {
	expr, err := dice.Parse(r.text)
	if err != nil {
		return err
	}
	result, err := r.desk.Try(table.Roll{Dice: expr, Secret: r.private})
	if err == nil {
		r.last, r.secret = &result.Log[0].Rolls[0], 0
		if result.Log[0].Private {
			r.secret = result.Log[0].Seq
		}
	}
	return err
}

// add puts in one more die of a kind, or starts again with it.
func (r *roller) add(sides int) {
	count, _ := strconv.Atoi(strings.TrimSuffix(r.text, fmt.Sprintf("d%d", sides))) // 0 for any other dice
	r.text, r.last = dice.D(count+1, sides).String(), nil
}

func (r *roller) body() kit.Node {
	buttons := kit.Each([]int{4, 6, 8, 10, 12, 20, 100}, func(sides int) kit.Node {
		return kit.Button{Label: fmt.Sprintf("d%d", sides), Do: func() { r.add(sides) }}
	})
	result := kit.Node(kit.Note("Such as 3d6+2, 4d6kh3, 3d4x250 or 5d6>=4."))
	if r.last != nil {
		result = kit.Row(12, kit.Text(strconv.Itoa(r.last.Total)).Size(28).Bold(), kit.Grow(kit.Note(narrate.Arithmetic(*r.last)).AtMost(2)), r.publishing())
	}
	return kit.Column(kit.Gap,
		kit.Entry{Key: rollerKey, Text: r.text, Short: true, Changed: func(text string) { r.text, r.last = text, nil }},
		kit.Flow(6, buttons...), kit.Card(kit.Tall(76, r.odds.Get(r.desk, r.text, r.chart))), kit.Tall(40, kit.Row(0, kit.Grow(result))))
}

// publishing offers to show the last roll, or says that the players have it.
func (r *roller) publishing() kit.Node {
	if r.secret == 0 {
		return kit.Caption("The players see it")
	}
	return kit.Row(kit.Gap, kit.Caption("GM only").In(kit.Secret), kit.Button{Key: "roller/show", Label: "Show players", Do: func() {
		if r.desk.Run(table.Publish{Line: r.secret}) {
			r.secret = 0
			r.desk.Stage.Focus(rollerKey)
		}
	}})
}

func (r *roller) chart() kit.Node {
	expr, err := dice.Parse(r.text)
	if err != nil {
		return kit.Note(kit.Sentence(err.Error()))
	}
	outcomes, err := expr.Distribution()
	if err != nil {
		return kit.Note(kit.Sentence(err.Error()))
	}
	const maxBars, chartHeight = 50, 54
	var chances []float64
	for group := range slices.Chunk(outcomes, (len(outcomes)+maxBars-1)/maxBars) {
		chance := 0.0
		for _, outcome := range group {
			chance += outcome.Chance / float64(len(group))
		}
		chances = append(chances, chance)
	}
	low, high := expr.Bounds()
	return kit.Column(kit.Tight, kit.Bars(chances, chartHeight),
		kit.Row(0, kit.Caption(strconv.Itoa(low)), kit.Grow(kit.Caption(fmt.Sprintf("mean %.2f", outcomes.Mean())).Centered()), kit.Caption(strconv.Itoa(high))))
}
