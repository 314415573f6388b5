// Package narrate turns outcomes and log entries into words, for the window and the command line alike.
package narrate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// Span is a run of text in one style.
type Span struct {
	Text string
	Bold bool
	Tone rules.Tone
	// Struck text tells of what the GM has taken back.
	Struck bool
}

// Line is one paragraph. A Detail line is the arithmetic under a headline.
type Line struct {
	Spans  []Span
	Detail bool
}

func (l Line) String() string {
	return strings.Join(lists.Map(l.Spans, func(span Span) string { return span.Text }), " ")
}

// Entry tells a log entry: what was done, what came of it for each target, and the rolls.
func Entry(e *model.Entry) []Line {
	var lines []Line
	head := Line{Spans: slices.DeleteFunc([]Span{{Text: e.Subject, Bold: true}, {Text: e.Text}}, func(s Span) bool { return s.Text == "" })}
	if e.Table != "" {
		head.Spans = slices.Insert(head.Spans, 0, Span{Text: e.Table + ":", Bold: true})
	}
	var others []model.Change
	for _, change := range e.Changes {
		if change.Name == e.Subject {
			head.Spans = append(head.Spans, changeInWords(change))
		} else {
			others = append(others, change)
		}
	}
	own := len(e.Results) == 1 && e.Results[0].Name == e.Subject && len(head.Spans) == 2 // a check reads as one sentence
	if own {
		head.Spans[1].Text += ":"
		head.Spans = append(head.Spans, resultLine(e.Results[0]).Spans[1:]...)
	}
	if len(head.Spans) > 0 {
		lines = append(lines, head)
	}
	lines = append(lines, changesByName(others)...)
	lines = append(lines, rolls(e, model.Strike{})...)
	for _, result := range e.Results {
		if !own {
			lines = append(lines, resultLine(result))
		}
		lines = append(lines, rolls(e, result.Strike)...)
	}
	if len(e.House) > 0 {
		lines = append(lines, Line{Detail: true, Spans: []Span{{Text: "House rule: " + strings.Join(e.House, "; "), Tone: rules.House}}})
	}
	for i := range lines {
		if e.Struck && !lines[i].Detail && (i == 0 || len(e.Results) == 0) {
			lines[i] = struck(lines[i])
		}
	}
	return lines
}

func struck(line Line) Line {
	mark := Span{Text: "(struck)", Tone: rules.House}
	line.Spans = slices.DeleteFunc(line.Spans, func(span Span) bool { return span == mark })
	for i := range line.Spans {
		line.Spans[i].Struck = true
	}
	return Line{Spans: append(line.Spans, mark)}
}

// Headlines is an entry without its arithmetic, on one line.
func Headlines(e *model.Entry) string {
	var told []string
	for _, line := range Entry(e) {
		if !line.Detail {
			told = append(told, line.String())
		}
	}
	return strings.Join(told, ". ")
}

// Numbered is Headlines after the number by which the line can be amended.
func Numbered(e *model.Entry) string { return fmt.Sprintf("#%d %s", e.Seq, Headlines(e)) }

// Brief is Entry with all the arithmetic on one short line: "Attack 12 + 5 = 17; Damage 4 + 2 = 6".
func Brief(e *model.Entry) []Line {
	lines := slices.DeleteFunc(Entry(e), func(l Line) bool { return l.Detail })
	detail := Line{Detail: true}
	if len(e.Rolls) > 0 {
		detail.Spans = append(detail.Spans, Span{Text: strings.Join(lists.Map(e.Rolls, Sum), "; ")})
	}
	if len(e.House) > 0 {
		detail.Spans = append(detail.Spans, Span{Text: "(" + Count(len(e.House), "house rule") + ")", Tone: rules.House})
	}
	if len(detail.Spans) == 0 {
		return lines
	}
	return append(lines, detail)
}

func changesByName(changes []model.Change) (lines []Line) {
	for i, change := range changes {
		if i == 0 || change.Who != changes[i-1].Who {
			lines = append(lines, Line{Spans: []Span{{Text: change.Name + ":", Bold: true}}})
		}
		last := &lines[len(lines)-1]
		span := changeInWords(change)
		if len(last.Spans) == 1 {
			span.Text = strings.TrimPrefix(span.Text, "· ")
		}
		last.Spans = append(last.Spans, span)
	}
	return lines
}

func resultLine(result model.Result) Line {
	verdict := Verdict(result)
	if result.HasAmount {
		verdict.Text += " for " + strconv.Itoa(result.Amount)
	}
	if result.Edited {
		verdict.Text += " (set by the GM)"
	}
	line := Line{Spans: append([]Span{{Text: result.Name + ":", Bold: true}, verdict}, Consequences(result)...)}
	if result.Struck {
		return struck(line)
	}
	return line
}

// Consequences tells the changes that came of a result, less a condition that the verdict has just named.
func Consequences(result model.Result) (spans []Span) {
	for _, change := range lasting(result.Changes) {
		if change.Kind == model.Gained && change.Who == result.Target && change.Label == result.Verdict && change.To == 0 {
			continue
		}
		span := changeInWords(change)
		if change.Who != result.Target {
			span.Text = "· " + change.Name + ": " + strings.TrimPrefix(span.Text, "· ")
		}
		spans = append(spans, span)
	}
	return spans
}

// lasting leaves out a condition that came and went in one result, as a stun does on someone who then dies of the same blow.
func lasting(changes []model.Change) (kept []model.Change) {
	for _, change := range changes {
		gained := slices.IndexFunc(kept, func(c model.Change) bool {
			return c.Kind == model.Gained && c.Who == change.Who && c.Label == change.Label
		})
		if change.Kind == model.Lost && gained >= 0 {
			kept = slices.Delete(kept, gained, gained+1)
		} else {
			kept = append(kept, change)
		}
	}
	return kept
}

func rolls(e *model.Entry, strike model.Strike) (lines []Line) {
	for _, roll := range e.Rolls {
		if roll.Key.Strike != strike {
			continue
		}
		text := strings.TrimSpace(fmt.Sprintf("%s %d = %s", roll.Label, roll.Total, Arithmetic(roll)))
		lines = append(lines, Line{Detail: true, Spans: []Span{{Text: text}}})
	}
	for _, result := range e.Results {
		if result.Strike == strike && result.Contest != nil {
			lines = append(lines, Line{Detail: true, Spans: []Span{{Text: Contest(*result.Contest)}}})
		}
	}
	return lines
}

// Verdict is a result's name, in the tone of its grade.
func Verdict(result model.Result) Span {
	if result.Declared {
		result.Verdict += " (declared)"
	}
	return Span{Text: result.Verdict, Tone: GradeTone(result.Grade)}
}

// GradeTone is the tone in which a grade is shown.
func GradeTone(grade model.Grade) rules.Tone {
	switch grade {
	case model.Full:
		return rules.Good
	case model.Ungraded:
		return rules.Plain
	default:
		return rules.Warning
	}
}

// Contest tells a comparison, such as "19 vs AC 16".
func Contest(c model.Contest) string { return fmt.Sprintf("%d vs %s %d", c.Score, c.Against, c.Number) }

// changeInWords tells one change without its owner, as a clause to follow other text.
func changeInWords(c model.Change) Span {
	span := Span{Text: fmt.Sprintf("%s %d → %d", c.Label, c.From, c.To)}
	switch c.Kind {
	case model.Gained:
		span = Span{Text: c.Label, Tone: rules.Warning}
		if c.To > 0 {
			span.Text += " for " + Count(c.To, "round")
		} else if c.Label == rules.Fallen {
			span = Span{Text: "falls to the dark side", Tone: rules.Danger}
		}
	case model.Lost:
		span = Span{Text: c.Label + " ends", Tone: rules.Warning}
	case model.Remark:
		span.Text = c.Label
	case model.LightChange:
		span = Span{Text: fmt.Sprintf("%s %+d", c.Label, c.To-c.From), Tone: rules.Info}
	case model.DarkChange:
		span = Span{Text: fmt.Sprintf("%s %+d", c.Label, c.To-c.From), Tone: rules.Danger}
	case model.HealthChange, model.NumberChange:
	}
	span.Text = "· " + span.Text
	return span
}

// Count writes "1 round" or "3 rounds".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Stage says how far a scene has got.
func Stage(e *model.Scene) string {
	switch {
	case e.Side != "":
		return fmt.Sprintf("round %d, %s to play", e.Round, e.Side)
	case e.Running():
		return fmt.Sprintf("round %d", e.Round)
	case e.Ended:
		return "ended"
	default:
		return "not started"
	}
}

// Item names a piece of gear, with its quantity and whether it is stowed.
func Item(item model.Item) string {
	text := item.Name
	if item.Quantity > 1 {
		text += fmt.Sprintf(" ×%d", item.Quantity)
	}
	if item.Stowed {
		text += " (stowed)"
	}
	return text
}
