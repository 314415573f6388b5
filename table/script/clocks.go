package script

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

var clockVerbs = []Verb{
	{Name: "clock", Usage: "clock [NAME] [segments=N] [filled=N] [shown=yes|no] [for=scene|campaign] [name=NEW]", Help: "Make or change a clock, or list them",
		Details: "NAME must be in full. A new clock is secret, has 6 segments, and belongs to the open scene if there is one. The list has the open scene's clocks and the campaign's.",
		read:    readClock},
	{Name: "tick", Usage: "tick CLOCK [N]", Help: "Fill a segment of a clock, or N of them. Below 0 turns it back", read: readTick},
	{Name: "unclock", Usage: "unclock CLOCK", Help: "Delete a clock", read: func(p *parser) table.Command { return table.RemoveClock{Clock: p.clock()} }},
}

var clockShown = rules.Field{Key: "shown", Label: "Shown", Kind: rules.SwitchField}

func readClock(p *parser) table.Command {
	given := p.options(p.pairs(), []rules.Field{clockShown}, "segments", "filled", "for", keyName)
	if len(given)+len(p.words) == 0 {
		return table.ListClocks{}
	}
	name, open := p.remainder("the name"), p.table.Scenes().Open()
	set := table.SetClock{Clock: table.ClockRef{Scene: open}, Name: &name}
	if clock, found := p.clockCalled(name); found {
		set = table.SetClock{Clock: clock.Ref()}
	}
	if text, ok := given[keyName]; ok {
		if set.Name = &text; set.Clock.Name == "" {
			p.fail(errors.New("there is no clock called " + name + " to rename"))
		}
	}
	if text, ok := given["segments"]; ok {
		set.Segments = new(p.number("segments", text))
	}
	if text, ok := given["filled"]; ok {
		set.Filled = new(p.number("filled", text))
	}
	if _, ok := given[clockShown.Key]; ok {
		set.Shown = new(p.values(given, []rules.Field{clockShown}).On(clockShown.Key))
	}
	if text, ok := given["for"]; ok {
		if set.Scene = new(model.ID); p.name("owner", text, []string{"scene", "campaign"}) == "scene" {
			if set.Scene = &open; open == "" {
				p.fail(errors.New("no scene is open. Open one first, as in: scene Hangar"))
			}
		}
	}
	return set
}

var signedNumber = regexp.MustCompile(`^[-+−]?\d+$`)

// readTick takes a number at the end for part of the name, if a clock is called so.
func readTick(p *parser) table.Command {
	tick := table.Tick{By: 1}
	if _, named := p.clockCalled(join(p.words)); !named && len(p.words) > 1 && signedNumber.MatchString(p.words[len(p.words)-1].text) {
		tick.By = p.number("the number of segments", p.last("the number"))
	}
	tick.Clock = p.clock()
	return tick
}

// clocks are those that a command can name. One of the open scene covers the campaign's of the same name.
func (p *parser) clocks() (clocks []table.ListedClock) {
	for _, clock := range p.table.Clocks(p.table.Scenes().Open()) {
		if !slices.ContainsFunc(clocks, func(other table.ListedClock) bool { return match.Same(other.Name, clock.Name) }) {
			clocks = append(clocks, clock)
		}
	}
	return clocks
}

func (p *parser) clockCalled(name string) (table.ListedClock, bool) {
	return lists.Find(p.clocks(), func(c table.ListedClock) bool { return match.Same(c.Name, name) })
}

// clock takes the rest of the line as a clock's name. That is often a sentence, so it may be begun at any word.
func (p *parser) clock() table.ClockRef {
	name := p.remainder("the name")
	if clock, found := p.clockCalled(name); found {
		return clock.Ref()
	}
	return pick(p, "clock", name, p.clocks(), func(c table.ListedClock) (names []string) {
		for words := strings.Fields(c.Name); len(words) > 0; words = words[1:] {
			names = append(names, strings.Join(words, " "))
		}
		return names
	}).Ref()
}
