package parts

import (
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/ui/window/kit"
)

// Terms lists the reasons for a value. Those that do not count are struck out, with why.
func Terms(stat rules.Stat) kit.Node {
	var rows []kit.Node
	if len(stat.DiceTerms) == 0 && !stat.Dice.IsZero() {
		stat.DiceTerms = []rules.DiceTerm{{Source: "Dice", Dice: stat.Dice}}
	}
	for _, term := range stat.DiceTerms {
		rows = append(rows, termRow(model.Term{Source: term.Source, Idle: term.Idle, House: term.House}, term.Dice.String()), kit.Rule())
	}
	for _, term := range stat.Total {
		amount := narrate.Amount(term, stat.Parts)
		if len(rows) == 0 && !stat.Signed {
			amount = strings.TrimPrefix(amount, "+")
		}
		rows = append(rows, termRow(term, amount), kit.Rule())
	}
	return kit.Column(0, rows[:max(0, len(rows)-1)]...)
}

func termRow(term model.Term, text string) kit.Node {
	source, amount := kit.Text(term.Source), kit.Text(text)
	if term.Idle != "" {
		source, amount = source.In(kit.Muted), amount.In(kit.Muted).Struck()
	}
	return kit.Pad(6, 3, kit.Row(kit.Gap,
		kit.Grow(kit.Column(0, kit.Wrap(source), kit.If(term.Idle != "", kit.Wrap(kit.Caption(term.Idle).In(kit.Foreground))))),
		kit.If(term.House, kit.Chip("house", kit.Secret)), amount))
}

// Spans turns narration into a paragraph.
func Spans(line narrate.Line) kit.Node {
	labels := make([]kit.Label, len(line.Spans))
	for i, span := range line.Spans {
		labels[i] = kit.Long(span.Text).In(kit.ToneColor(span.Tone, kit.Foreground))
		if line.Detail {
			labels[i] = labels[i].Small().In(kit.ToneColor(span.Tone, kit.Muted))
		}
		if span.Struck {
			labels[i] = labels[i].In(kit.Muted).Struck()
		}
		if span.Bold {
			labels[i] = labels[i].Bold()
		}
	}
	return kit.Wrap(labels...).AtMost(12)
}

// Entries tells log entries, in the order given.
func Entries(entries []model.Entry) kit.Node {
	return kit.Column(kit.Tight, kit.Each(entries, func(e model.Entry) kit.Node { return Entry(&e) })...)
}

// BriefEntry is Entry with only the sums of the rolls.
func BriefEntry(e *model.Entry) kit.Node {
	if e.Kind == model.RoundEntry {
		return Entry(e)
	}
	return kit.Column(0, kit.Each(narrate.Brief(e), Spans)...)
}

// Entry tells one log entry. Its arithmetic runs on as one paragraph, to save room.
func Entry(e *model.Entry) kit.Node {
	if e.Kind == model.RoundEntry {
		return kit.Heading(e.Text).In(kit.Accent)
	}
	var lines []narrate.Line
	for _, line := range narrate.Entry(e) {
		last := len(lines) - 1
		if last < 0 || !line.Detail || !lines[last].Detail {
			lines = append(lines, line)
			continue
		}
		lines[last].Spans[len(lines[last].Spans)-1].Text += ";"
		lines[last].Spans = append(lines[last].Spans, line.Spans...)
	}
	return kit.Column(0, kit.Each(lines, Spans)...)
}
