package commandbar

import (
	"errors"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/table/script"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

const maxPreviewed = 5

func (b *Bar) advise() advice {
	return b.advice.Get(b.Desk, b.text, func() (a advice) {
		if strings.TrimSpace(b.text) == "" {
			return a
		}
		for _, completion := range script.Complete(b.Desk.Table, b.text) {
			a.suggestions = append(a.suggestions, suggestion{Completion: completion})
		}
		verb, unknown := script.FindVerb(b.text)
		oneWord := !strings.Contains(strings.TrimLeft(b.text, " "), " ")
		if unknown != nil || oneWord {
			a.suggestions = append(a.suggestions, b.search()...)
		}
		a.suggestions = a.suggestions[:min(len(a.suggestions), maxSuggestions)]
		switch {
		case unknown == nil && (!oneWord || strings.EqualFold(verb.Name, strings.TrimSpace(b.text))):
			a.preview, a.runnable = b.preview(len(a.suggestions) > 0)
		case len(a.suggestions) == 0:
			a.preview = kit.Problem(unknown)
		}
		return a
	})
}

// preview says what the line will do. While it is plainly unfinished, its error is only a hint.
func (b *Bar) preview(unfinished bool) (node kit.Node, runnable bool) {
	command, err := script.Parse(b.Desk.Table, b.text)
	var result table.Result
	if slow, isSlow := command.(table.Slow); isSlow {
		var task table.Task
		task, err = slow.Task(b.Desk.Table)
		result.Label = task.Title
	} else if err == nil {
		result, err = b.Desk.Table.Preview(command)
	}
	switch {
	case err != nil && unfinished && !errors.As(err, new(rules.Refusal)):
		return kit.Note(kit.Sentence(err.Error())).AtMost(2), false
	case err != nil:
		return kit.Problem(script.WithHint(err)), false
	}
	head := kit.Row(kit.Gap, kit.Chip("Enter", kit.Accent), kit.Grow(kit.Text(result.Label).Bold()))
	if len(result.Lines) > 0 {
		last := result.Lines[max(0, len(result.Lines)-2*maxPreviewed):]
		return kit.Column(kit.Tight, append([]kit.Node{head}, kit.Each(last, func(line string) kit.Node { return kit.Wrap(kit.Long(line)).AtMost(2) })...)...), true
	}
	// Dice that the app rolls are not shown beforehand: the odds are.
	if !slices.ContainsFunc(result.Log, rollsDice) {
		return kit.Column(kit.Tight, head, parts.Entries(result.Log[:min(len(result.Log), maxPreviewed)]), oddsLines(result.Odds)), true
	}
	use, isUse := command.(table.Use)
	if !isUse {
		return head, true
	}
	prospect, err := b.Desk.Table.Actions().Consider(use)
	if err == nil {
		result, err = b.Desk.Table.Preview(table.Odds{Use: use})
	}
	warnings := kit.Each(prospect.Warnings, func(text string) kit.Node { return kit.Text(text).In(kit.Warning) })
	return kit.Column(kit.Tight, head, kit.Row(6, append(kit.Each(prospect.Costs, kit.Badge), warnings...)...), oddsLines(result.Odds), kit.Problem(err)), true
}

func rollsDice(e model.Entry) bool {
	return slices.ContainsFunc(e.Rolls, func(roll model.Roll) bool { return len(roll.Faces) > 0 })
}

func oddsLines(odds []rules.Odds) kit.Node {
	lines := kit.Each(odds[:min(len(odds), maxPreviewed)], func(o rules.Odds) kit.Node { return kit.Text(narrate.Odds(o)) })
	return kit.If(len(lines) > 0, kit.Column(0, lines...))
}
