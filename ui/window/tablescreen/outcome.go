package tablescreen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/narrate"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// outcome shows what the roll would do as far as its dice are in, and the buttons that settle it. Nothing is changed until Apply.
func (s *Screen) outcome() (card, buttons kit.Node) {
	a := &s.attempt
	next := kit.Button{Key: "play/go", Label: "Apply", Hint: "Enter", Primary: true, Do: s.proceed}
	// While a half-typed number will not do, the last outcome stays, and with it the box being typed in.
	outcome, err := s.rolled(), cmp.Or(s.typingError(), a.roll.State().Err)
	switch {
	case a.die.Asking() && a.die.Empty() && !a.die.Picked():
		next.Label = "Roll it"
	case a.die.Asking():
		next.Label = "Go on"
	case err != nil:
		next.Do = nil
	case len(a.roll.Asked()) > 0:
		next.Label = "Apply now"
	}
	rows := append(s.outcomeRows(outcome), s.unusedDice(), kit.Problem(parts.InPlainWords(err)))
	again := kit.Button{Key: "play/again", Label: "Roll again", Do: s.rollAgain}
	discard := kit.Button{Key: "play/discard", Label: "Discard", Hint: "Esc", Do: s.desk.Lull.After(s.Discard)}
	if s.sent() {
		again, discard.Label = kit.Button{Key: "play/later", Label: "Later", Do: s.putBack}, "Reject"
	}
	return kit.If(!outcome.Empty() || err != nil, kit.Box{Fill: kit.CardColor, Border: kit.Accent, X: 10, Y: 8, Node: kit.Column(6, rows...)}),
		kit.Column(kit.Gap, s.offers(func(offer rules.Offer) bool { return !s.beside(offer) }), s.objection(), parts.Asked(s.desk, a.roll), a.die.Node(a.die.Answer),
			kit.Row(6, again, kit.Spring(), discard, next))
}

// rolled is the outcome of the pending roll so far.
func (s *Screen) rolled() model.Outcome { return s.attempt.roll.State().Outcome() }

// rollAgain rolls every die anew, the typed ones too.
func (s *Screen) rollAgain() {
	clear(s.attempt.dice)
	s.roll(s.attempt.roll.Declared())
}

// unusedDice warns of a list that is longer than the rolls it feeds, which is most likely the faces of one roll.
func (s *Screen) unusedDice() kit.Node {
	rolls := s.rolled().Rolls
	for i, roll := range rolls {
		typed, _ := parts.Call(s.desk, s.attempt.dice[roll.Key.Role]) // the outcome says what cannot be read
		listed := typed.Rolls()
		alike := func(other model.Roll) bool { return other.Key.Role == roll.Key.Role }
		if listed > 1 && !s.attempt.die.Asking() && listed != len(s.attempt.targets) && len(s.squad()) < 2 && !roll.Pool &&
			!slices.ContainsFunc(rolls[:i], alike) && !slices.ContainsFunc(rolls[i+1:], alike) {
			return banner(kit.Warning, roll.Label+" took only the first number. Commas part rolls: put spaces between the faces of one.")
		}
	}
	return nil
}

func (s *Screen) outcomeRows(outcome model.Outcome) (rows []kit.Node) {
	single := len(outcome.Results) <= 1
	for i, roll := range outcome.Rolls {
		if single || roll.Key.Strike == (model.Strike{}) {
			rows = append(rows, s.pickable(i, s.bigRoll(roll)))
		}
	}
	for _, result := range outcome.Results {
		row := s.resultRow(result)
		if !single {
			row = kit.Column(0, row, s.strikeRolls(result.Strike), s.offers(func(offer rules.Offer) bool { return offer.Key.Strike == result.Strike }))
		}
		rows = append(rows, kit.If(len(rows) > 0, kit.Rule()), row)
	}
	general := model.Entry{Outcome: model.Outcome{Changes: outcome.Changes, House: outcome.House}}
	if len(general.Changes)+len(general.House) > 0 {
		rows = append(rows, kit.If(len(rows) > 0, kit.Rule()), parts.Entry(&general))
	}
	return rows
}

func (s *Screen) bigRoll(roll model.Roll) kit.Node {
	label := roll.Label
	if roll.Key.Owner != s.actor {
		label = roll.Who + ": " + label
	}
	spans := []kit.Label{kit.Text(label), kit.Text(roll.Dice).In(kit.Muted)}
	if roll.Dice != "" {
		spans = append(spans, kit.Text(narrate.Faces(roll)).Bold())
	}
	return kit.Row(kit.Gap, kit.Wide(40, kit.Text(strconv.Itoa(roll.Total)).Size(22).Bold().Centered()),
		kit.Grow(kit.Wrap(append(spans, kit.Long(narrate.Addends(roll)).In(kit.Muted))...)))
}

func (s *Screen) strikeRolls(strike model.Strike) kit.Node {
	var told []kit.Node
	for i, roll := range s.rolled().Rolls {
		if roll.Key.Strike == strike {
			told = append(told, s.pickable(i, kit.Wrap(kit.Long(roll.Label+" "+narrate.Arithmetic(roll)).Small().In(kit.Muted))))
		}
	}
	return kit.Flow(kit.Gap, told...)
}

func (s *Screen) resultRow(result model.Result) kit.Node {
	spans := []kit.Label{kit.Text(result.Name).Bold()}
	if result.Contest != nil {
		spans = append(spans, kit.Text(narrate.Contest(*result.Contest)).In(kit.Muted))
	}
	spans = append(spans, kit.Text(result.Verdict).In(kit.ToneColor(narrate.GradeTone(result.Grade), kit.Foreground)))
	var amount kit.Node
	if result.HasAmount {
		text, edited := s.attempt.amounts[result.Strike]
		if !edited {
			text = strconv.Itoa(result.Amount)
		}
		amount = kit.Entry{
			Key: resultKey(result), Text: text, Width: 44, Short: true,
			Changed: func(text string) { s.setAmount(result.Strike, text) },
		}
	}
	changes := narrate.Line{Spans: narrate.Consequences(result)}
	if len(changes.Spans) > 0 {
		changes.Spans[0].Text = strings.TrimPrefix(changes.Spans[0].Text, "· ")
	}
	const longStory = 40
	if len(changes.String()) > longStory {
		return kit.Column(2, kit.Row(kit.Gap, kit.Grow(kit.Wrap(spans...)), amount), parts.Spans(changes), s.pushed(result))
	}
	return kit.Column(2,
		kit.Row(kit.Gap, kit.Share(3, kit.Wrap(spans...)), amount, kit.If(len(changes.Spans) > 0 || amount != nil, kit.Share(2, parts.Spans(changes)))),
		s.pushed(result))
}

// pushed says that Apply will move a token.
func (s *Screen) pushed(result model.Result) kit.Node {
	placed := func(id model.ID) bool {
		who := s.desk.Fight().Figure(id)
		return who != nil && who.Seat.Token.Placed
	}
	if result.Push <= 0 || s.attempt.noMap || s.desk.Fight().Scene.Map == "" || !placed(s.actor) || !placed(result.Target) {
		return nil
	}
	return kit.Caption("The token is pushed back up to " + board.FormatDistance(result.Push) + " " + s.desk.Table.Rules().Scale().Unit)
}

// beside reports whether an offer is shown with its result, as it is when there are several.
func (s *Screen) beside(offer rules.Offer) bool {
	results := s.rolled().Results
	return len(results) > 1 && slices.ContainsFunc(results, func(result model.Result) bool { return result.Strike == offer.Key.Strike })
}

// offers are reactions and re-rolls that the rules allow, a line for each owner. Taking one resolves again with the same dice.
func (s *Screen) offers(shown func(rules.Offer) bool) kit.Node {
	return parts.Offers("play", s.attempt.roll.State().Offers, shown, s.decide)
}

func offerKey(i int) string { return parts.OfferKey("play", i) }

func resultKey(result model.Result) string {
	return "play/amount/" + string(result.Target) + strconv.Itoa(result.Step)
}

// stepOutcome moves the keyboard among what can still be changed: the offers, the amounts, then the dice.
func (s *Screen) stepOutcome(key fyne.KeyName) {
	var keys []string
	for i := range s.attempt.roll.State().Offers {
		keys = append(keys, offerKey(i))
	}
	for _, result := range s.rolled().Results {
		if result.HasAmount {
			keys = append(keys, resultKey(result))
		}
	}
	for i, roll := range s.rolled().Rolls {
		if changeable(roll) {
			keys = append(keys, rollKey(i))
		}
	}
	if s.attempt.die.Asking() {
		keys = append(keys, dieKey)
	}
	switch at := slices.IndexFunc(keys, s.desk.Stage.Focused); {
	case len(keys) == 0:
	case key == fyne.KeyDown:
		s.desk.Stage.Focus(keys[(at+1)%len(keys)])
	case key == fyne.KeyUp:
		s.desk.Stage.Focus(keys[(max(0, at)+len(keys)-1)%len(keys)])
	}
}
