// Package commandbar is the command bar: it completes and previews table commands, and searches everything else.
package commandbar

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/table/script"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
)

const (
	entryKey       = "bar"
	maxSuggestions = 7
	maxHistory     = 100
)

// Bar is the command bar.
type Bar struct {
	Desk *desk.Desk
	// Reference lists the rules that can be searched, and LogInView says whether results show by themselves.
	Reference func() []rules.Option
	LogInView func() bool

	text string
	// cursor is the suggestion that Enter takes, counted from 1. With 0, Enter runs the line.
	cursor  int
	history []string
	// recalled is how far back in the history the text is from, or 0.
	recalled int
	advice   desk.Memo[advice]
}

// suggestion is a way to go on with the line, or else something found.
type suggestion struct {
	script.Completion
	open func()
}

// advice is all that the bar shows above the line.
type advice struct {
	preview     kit.Node
	runnable    bool
	suggestions []suggestion
}

// Focus puts the keyboard in the bar.
func (b *Bar) Focus() { b.Desk.Stage.Focus(entryKey) }

// InUse reports whether the bar has the keyboard.
func (b *Bar) InUse() bool { return b.Desk.Stage.Focused(entryKey) }

// Entry is the line to type in.
func (b *Bar) Entry() kit.Node {
	example := ""
	if combatants := b.Desk.Fight().Combatants(); len(combatants) > 0 {
		example = fmt.Sprintf("hurt %.30s 7 · ", strings.ToLower(combatants[0].Name))
	}
	return kit.Row(kit.Gap, kit.Grow(kit.Entry{
		Key: entryKey, Text: b.text, Hint: "Type a command or search: " + example + "roll 4d6 · lightsaber",
		Changed: b.setText, Keys: b.key, TakesTab: b.text != "",
	}), kit.Caption(b.Desk.Stage.Keys.Name(keys.CommandBar)))
}

func (b *Bar) setText(text string) { b.text, b.cursor, b.recalled = text, 0, 0 }

func (b *Bar) key(key fyne.KeyName) bool {
	suggestions := b.advise().suggestions
	if b.cursor > len(suggestions) { // the campaign has changed under the line
		b.cursor = 0
	}
	browsing := b.text == "" || b.recalled > 0
	switch {
	case key == fyne.KeyEscape:
		b.setText("")
		b.Desk.Notice = desk.Notice{}
		b.Desk.Stage.Unfocus()
	case key == fyne.KeyUp && browsing:
		b.recall(1)
	case key == fyne.KeyDown && browsing:
		b.recall(-1)
	case key == fyne.KeyUp:
		b.cursor = (b.cursor + len(suggestions)) % (len(suggestions) + 1)
	case key == fyne.KeyDown:
		b.cursor = (b.cursor + 1) % (len(suggestions) + 1)
	case key == fyne.KeyTab:
		if len(suggestions) > 0 {
			b.take(suggestions[max(0, b.cursor-1)])
		}
	case key == fyne.KeyReturn:
		b.enter()
	default:
		return false
	}
	return true
}

func (b *Bar) recall(steps int) {
	b.recalled, b.text = max(0, min(len(b.history), b.recalled+steps)), ""
	if b.recalled > 0 {
		b.text = b.history[len(b.history)-b.recalled]
	}
}

func (b *Bar) take(s suggestion) {
	b.setText(s.Line)
	if s.open == nil {
		b.Focus()
		return
	}
	b.Desk.Stage.Unfocus()
	s.open()
}

func (b *Bar) enter() {
	advice := b.advise()
	switch {
	case strings.TrimSpace(b.text) == "":
	case b.cursor > 0:
		b.take(advice.suggestions[b.cursor-1])
	case advice.preview == nil && len(advice.suggestions) > 0:
		b.take(advice.suggestions[0])
	case advice.runnable:
		b.run()
	}
}

func (b *Bar) run() {
	command, err := script.Parse(b.Desk.Table, b.text)
	if !b.Desk.Check(err) {
		return
	}
	slow, isSlow := command.(table.Slow)
	if !isSlow {
		b.carryOut(command)
		return
	}
	if task, err := slow.Task(b.Desk.Table); b.Desk.Check(err) {
		kit.Await(b.Desk.Stage, task.Title, task.Run, func(rest table.Command, err error) {
			if b.Desk.Check(err) {
				b.carryOut(rest)
			}
		})
	}
}

func (b *Bar) carryOut(command table.Command) {
	result, err := b.Desk.Try(command)
	if !b.Desk.Check(script.WithHint(err)) {
		return
	}
	if !b.LogInView() || len(result.Log) == 0 || result.Summary != nil || result.Log[0].Kind == model.EditEntry {
		b.Desk.ShowResult(result)
	}
	b.history = append(slices.DeleteFunc(b.history, func(line string) bool { return line == b.text }), b.text)
	b.history = b.history[max(0, len(b.history)-maxHistory):]
	b.setText("")
}

// search finds characters, the actor's actions and rules by name.
func (b *Bar) search() []suggestion {
	query := match.NewQuery(b.text)
	var found [match.Whole + 1][]suggestion
	add := func(name, about string, open func()) {
		if rank := query.Closeness(name); len(found[rank]) < maxSuggestions {
			found[rank] = append(found[rank], suggestion{script.Completion{Label: name, About: about}, open})
		}
	}
	cast, err := b.Desk.Table.Roster().Cast()
	b.Desk.Check(err)
	for _, listing := range cast {
		if id := listing.ID; query.In(listing.Name) {
			add(listing.Name, "Open the sheet", func() { b.Desk.ShowCharacter(id) })
		}
	}
	if active := b.Desk.Fight().Active(); active != nil {
		actions, err := b.Desk.Table.Actions().Of(active.ID)
		b.Desk.Check(err)
		for _, action := range slices.DeleteFunc(actions, func(a rules.Action) bool { return a.Unknown || !query.In(a.Name) }) {
			add(action.Name, "Use as "+active.Name, func() { b.Desk.ShowAction(active.ID, action.Name) })
		}
	}
	for _, rule := range b.Reference() {
		if name := rule.Name; query.In(name) {
			add(name, rule.Group+": "+rule.Summary, func() { b.Desk.ShowRule(name) })
		}
	}
	return slices.Concat(found[match.Whole], found[match.Beginning], found[match.Somewhere])
}

// Popup is what lies over the screen while a line is being typed, or nil.
func (b *Bar) Popup() kit.Node {
	advice := b.advise()
	if !b.InUse() || (advice.preview == nil && len(advice.suggestions) == 0) {
		return nil
	}
	var rows []kit.Node
	for i, s := range advice.suggestions {
		hint := kit.If(i == max(0, b.cursor-1), kit.Caption("Tab"))
		row := kit.Item(i+1 == b.cursor, kit.Row(12, kit.Shrink(kit.Text(s.Label)), kit.Grow(kit.Caption(s.About)), hint))
		rows = append(rows, kit.Press{Key: "bar/" + s.Label + s.About, MouseOnly: true, Do: func() { b.take(s) }, Node: kit.Tall(26, row)})
	}
	if advice.preview != nil {
		rows = append(rows, kit.If(len(rows) > 0, kit.Rule()), kit.Pad(10, kit.Tight, advice.preview))
	}
	return kit.Floating("bar/popup", kit.Accent, kit.Column(0, rows...))
}
