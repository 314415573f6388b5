package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/table"
)

var logVerbs = []Verb{
	{Name: "note", Usage: "note TEXT", Help: "Write a line in the log, and so in the recap", raw: true,
		read: func(p *parser) table.Command { return table.Note{Text: unquoted(p.rest)} }},
	{Name: "secret", Usage: "secret TEXT", Help: "Write a line in the log for your eyes only", raw: true,
		read: func(p *parser) table.Command { return table.Note{Text: unquoted(p.rest), Secret: true} }},
	{Name: "log", Usage: "log [WORDS]", Help: "List the latest lines that hold the words, with their numbers", raw: true,
		Details: "It lists at most 20.",
		read:    func(p *parser) table.Command { return table.ReadLog{Search: p.rest} }},
	{Name: "recap", Usage: "recap [NIGHT]", Help: "Retell the last game night, with nothing private",
		Details: "That is the last one that has ended, unless you give a number.",
		read:    readRecap},
	{Name: "strike", Usage: "strike LINE [on NAME] [health=DICE]", Help: "Take back a line of the log, or one result in it", takesTargets: true,
		Details: "LINE is a number, or last. Striking the whole line also refunds its costs.",
		read: func(p *parser) table.Command {
			given := p.options(p.pairs(), nil, healthKeys...)
			return table.WithDice{Dice: p.dice(given, nil), Command: p.chooseResults(table.Correct{})}
		}},
	{Name: "amend", Usage: "amend LINE [on NAME] [amount=N] [to=OTHER] [health=DICE]", Help: "Change the damage, the healing or the target in a line of the log", takesTargets: true,
		Details: "LINE is a number, or last. An amount can also be given to a miss. Health is worked out again from that line on.",
		read:    readAmend},
	{Name: "publish", Usage: "publish LINE", Help: "Let the players see all of a line, an NPC's dice too",
		read: func(p *parser) table.Command { return table.Publish{Line: p.logLine(tellable).Seq} }},
	{Name: "conceal", Usage: "conceal LINE", Help: "Keep a line from the players and the recap",
		read: func(p *parser) table.Command { return table.Publish{Line: p.logLine(tellable).Seq, Secret: true} }},
}

func readRecap(p *parser) table.Command {
	if len(p.words) == 0 {
		return table.Recap{}
	}
	return table.Recap{Night: p.number("the game night", p.remainder("the game night"))}
}

func mendable(e *model.Entry) bool { return e.Correctable() && (e.Subject != "" || len(e.Results) > 0) }

func tellable(e *model.Entry) bool {
	return mendable(e) || len(e.Rolls) > 0 || e.Kind == model.NoteEntry
}

// logLine takes the rest of the line as a line's number. "last" is the latest that fits.
func (p *parser) logLine(fits func(*model.Entry) bool) *model.Entry {
	const searched = 200
	text := strings.TrimPrefix(p.remainder("the line's number"), "#")
	if match.Same(text, "last") {
		entries, err := p.table.Log().Latest(searched, model.TurnEntry, model.EditEntry)
		if entry, found := lists.Find(entries, fits); found {
			return entry
		}
		p.fail(errors.Join(err, errors.New("nothing that happened lately can be mended")))
		return &model.Entry{}
	}
	entry, err := p.table.Log().Line(int64(p.number("the line", text)))
	p.fail(err)
	return cmp.Or(entry, &model.Entry{})
}

func readAmend(p *parser) table.Command {
	given := p.options(p.pairs(), nil, append([]string{"amount", "to"}, healthKeys...)...)
	correct, typed := table.Correct{}, p.dice(given, nil)
	if text, ok := given["amount"]; ok {
		correct.Amount = new(p.number("the amount", text))
	}
	name, moved := given["to"]
	if moved {
		correct.Target = p.characterCalled(name)
	} else if correct.Amount == nil {
		p.missing("the amount or the new target")
	}
	return table.WithDice{Command: p.chooseResults(correct), Dice: typed}
}

// chooseResults reads which results are meant. An amount is for one: the first that has any, on the target if one is named.
func (p *parser) chooseResults(correct table.Correct) table.Correct {
	target, named := p.after("on")
	entry := p.logLine(mendable)
	correct.Line = entry.Seq
	var names []string
	for _, result := range entry.Results {
		if !result.Struck && !slices.Contains(names, result.Name) {
			names = append(names, result.Name)
		}
	}
	if named {
		names = []string{p.name("result in that line for", join(target), names)}
	} else if correct.Amount == nil && correct.Target == "" {
		return correct
	}
	if len(names) > 1 {
		p.fail(fmt.Errorf("say on whom: %s", match.Or(names)))
	}
	for i, result := range entry.Results {
		if !result.Struck && slices.Contains(names, result.Name) {
			correct.Results = append(correct.Results, i)
		}
	}
	if correct.Amount != nil && len(correct.Results) > 1 {
		first := max(0, slices.IndexFunc(correct.Results, func(i int) bool { return entry.Results[i].HasAmount }))
		correct.Results = correct.Results[first : first+1]
	}
	return correct
}
