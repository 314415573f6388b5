package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

var logVerbs = []Verb{
	{Name: "note", Usage: "note TEXT", Help: "Write a line in the log, and so in the recap", raw: true,
		read: func(l *line) table.Command { return table.Note{Text: unquoted(l.rest)} }},
	{Name: "secret", Usage: "secret TEXT", Help: "Write a line in the log for your eyes only", raw: true,
		read: func(l *line) table.Command { return table.Note{Text: unquoted(l.rest), Secret: true} }},
	{Name: "log", Usage: "log [WORDS]", Help: "List the latest lines that hold the words, with their numbers", raw: true,
		read: func(l *line) table.Command { return table.ReadLog{Search: l.rest} }},
	{Name: "recap", Usage: "recap [NIGHT]", Help: "Retell the last game night, with nothing private", read: readRecap},
	{Name: "strike", Usage: "strike LINE [on NAME] [health=DICE]", Help: "Take back a line of the log, or one result in it", aimed: true,
		read: func(l *line) table.Command {
			given := l.options(l.pairs(), nil, healthKeys...)
			return l.mend(table.Correct{Dice: l.dice(given, nil)})
		}},
	{Name: "amend", Usage: "amend LINE [on NAME] [amount=N] [to=OTHER] [health=DICE]", Help: "Change the damage, the healing or the target in a line of the log", aimed: true, read: readAmend},
	{Name: "publish", Usage: "publish LINE", Help: "Let the players see all of a line, an NPC's dice too",
		read: func(l *line) table.Command { return table.Publish{Line: l.logLine().Seq} }},
	{Name: "conceal", Usage: "conceal LINE", Help: "Keep a line from the players and the recap",
		read: func(l *line) table.Command { return table.Publish{Line: l.logLine().Seq, Secret: true} }},
	{Name: "page", Usage: "page TITLE [text=TEXT] [add=TEXT] [name=NEW] [tonight=yes]", Help: "Make or change a page of notes", read: readPage},
	{Name: "unpage", Usage: "unpage TITLE", Help: "Delete a page of notes", read: readUnpage},
}

func readRecap(l *line) table.Command {
	if len(l.words) == 0 {
		return table.Recap{}
	}
	return table.Recap{Night: l.number("the game night", l.remainder("the game night"))}
}

// logLine takes the rest of the line as a line's number. "last" is the latest that could be mended.
func (l *line) logLine() *model.Entry {
	const searched = 200
	text := strings.TrimPrefix(l.remainder("the line's number"), "#")
	var entry *model.Entry
	if match.Same(text, "last") {
		entries, err := l.table.Log(searched, model.TurnEntry, model.EditEntry)
		if at := slices.IndexFunc(entries, func(e *model.Entry) bool { return e.Correctable() && (e.Subject != "" || len(e.Results) > 0) }); at >= 0 {
			return entries[at]
		}
		l.fail(errors.Join(err, errors.New("nothing that happened lately can be mended")))
	} else if number := l.number("the line", text); l.err == nil {
		var err error
		entry, err = l.table.Line(int64(number))
		l.fail(err)
	}
	if entry == nil {
		return &model.Entry{}
	}
	return entry
}

func readAmend(l *line) table.Command {
	given := l.options(l.pairs(), nil, append([]string{"amount", "to"}, healthKeys...)...)
	mend := table.Correct{Dice: l.dice(given, nil)}
	if text, ok := given["amount"]; ok {
		mend.Amount = new(l.number("the amount", text))
	}
	name, moved := given["to"]
	if moved {
		var err error
		mend.Target, err = l.characterFinder()(name)
		l.fail(err)
	} else if mend.Amount == nil {
		l.missing("the amount or the new target")
	}
	return l.mend(mend)
}

// mend reads which results are meant. An amount is for one: the first that has any, on the target if one is named.
func (l *line) mend(mend table.Correct) table.Correct {
	target, named := l.after("on")
	entry := l.logLine()
	mend.Line = entry.Seq
	var names []string
	for _, result := range entry.Results {
		if !result.Struck && !slices.Contains(names, result.Name) {
			names = append(names, result.Name)
		}
	}
	if named {
		name, err := match.Name("result in that line for", join(target), names)
		l.fail(err)
		names = []string{name}
	} else if mend.Amount == nil && mend.Target == "" {
		return mend
	}
	if len(names) > 1 {
		l.fail(fmt.Errorf("say on whom: %s", match.Or(names)))
	}
	for i, result := range entry.Results {
		if !result.Struck && slices.Contains(names, result.Name) {
			mend.Results = append(mend.Results, i)
		}
	}
	if mend.Amount != nil && len(mend.Results) > 1 {
		first := max(0, slices.IndexFunc(mend.Results, func(i int) bool { return entry.Results[i].HasAmount }))
		mend.Results = mend.Results[first : first+1]
	}
	return mend
}

// readPage takes \n in a text for a line break.
func readPage(l *line) table.Command {
	given := l.options(l.pairs(), nil, "text", "add", keyName, "tonight")
	title, text := l.remainder("the title"), ""
	write := table.WritePage{Title: &title, Text: &text, Tonight: l.values(given, tonightField).On("tonight")}
	for _, page := range l.table.Pages() {
		if match.Same(page.Title, title) {
			write.ID, title, text = page.ID, page.Title, page.Text
		}
	}
	if name, ok := given[keyName]; ok {
		title = name
	}
	if whole, ok := given["text"]; ok {
		text = strings.ReplaceAll(whole, `\n`, "\n")
	}
	if more, ok := given["add"]; ok {
		text = strings.TrimPrefix(text+"\n"+strings.ReplaceAll(more, `\n`, "\n"), "\n")
	}
	return write
}

var tonightField = []rules.Field{{Key: "tonight", Kind: rules.SwitchField}}

func readUnpage(l *line) table.Command {
	page, err := match.Find("page", l.remainder("the title"), l.table.Pages(), func(p *model.Page) []string { return []string{p.Title} })
	if l.fail(err); err != nil {
		return nil
	}
	return table.DeletePage{ID: page.ID}
}
