package partyscreen

import (
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// checklist remembers what was still to choose when a sheet was opened. It stays listed once it is done,
// so that nothing moves under the mouse or loses the keyboard.
type checklist struct {
	// of changes with the character, and with their species, class or level.
	of                    string
	settings, units       []string
	learnables, equipment []string
}

func including(list []string, more ...string) []string {
	for _, name := range more {
		if !slices.Contains(list, name) {
			list = append(list, name)
		}
	}
	return list
}

func (v view) updateChecklist() {
	open, list := v.sheet.ToChoose, &v.checklist
	if of := v.key + v.status.Summary; list.of != of {
		*list = checklist{of: of, equipment: open.Gear}
	} else if len(list.settings)+len(list.units)+len(list.learnables)+len(list.equipment)+len(open.Unset()) == 0 {
		return // a point that is taken back must not push the sheet down
	}
	list.learnables = including(list.learnables, open.Learn...)
	for _, setting := range open.Unset() {
		list.settings = including(list.settings, setting.Key)
	}
	for _, allowance := range open.Allowances {
		if allowance.Left > 0 {
			list.units = including(list.units, allowance.Unit)
		}
	}
}

// task is one control of the checklist.
type task struct {
	key  string
	node kit.Node
}

// tasks are the choices, and then the buttons. Points come last, since Tab goes on from their numbers.
func (v view) tasks() (choices, buttons []task) {
	if !v.editable() {
		return nil, nil
	}
	v.updateChecklist()
	open, list, prefix := v.sheet.ToChoose, v.checklist, v.key+"choose/"
	for _, setting := range open.Settings {
		if slices.Contains(list.settings, setting.Key) {
			setting.Hint = "choose"
			input := parts.SettingInput(v.desk, prefix, v.c, setting)
			choices = append(choices, task{input.Key, parts.Captioned(input)})
		}
	}
	offer := func(name string, has bool, take, giveBack table.Command) {
		toggle := kit.Toggle(prefix+name, "Take "+name, has, func(on bool) { v.desk.Run(map[bool]table.Command{true: take, false: giveBack}[on]) })
		toggle.SpaceOnly = false
		buttons = append(buttons, task{toggle.Key, toggle})
	}
	for _, name := range list.learnables {
		offer(name, v.c.Knows(name), table.Learn{ID: v.c.ID, Thing: name}, table.Forget{ID: v.c.ID, Thing: name})
	}
	for _, name := range list.equipment {
		offer(name, v.c.Item(name) != nil, table.Give{ID: v.c.ID, Items: []string{name}}, table.Drop{ID: v.c.ID, Some: table.Some{Item: name}})
	}
	for _, numbers := range []bool{false, true} {
		for _, allowance := range open.Allowances {
			if slices.Contains(list.units, allowance.Unit) && (allowance.First != "") == numbers {
				buttons = append(buttons, v.spending(prefix+allowance.Unit, allowance))
			}
		}
	}
	return choices, buttons
}

// spending opens the list that an allowance is spent on, or the first of its numbers.
func (v view) spending(key string, allowance rules.Allowance) task {
	color := leftColor(allowance)
	press := kit.Press{Key: key, Fill: color.Tint(), Node: kit.Tall(28, kit.Pad(10, 0, kit.Text(balance(allowance, "")).In(color)))}
	if allowance.First == "" {
		press.Do = func() { v.pickLearnable(allowance.Groups, func(now view) kit.Node { return now.left(allowance.Unit) }) }
		press.Typed = v.desk.Stage.TypesAhead(key)
		return task{key, press}
	}
	begin := func(first rune) {
		if t, found := lists.Find(v.typables(), func(t typable) bool { return t.setting.Key == allowance.First }); found {
			v.beginTyping(t, first)
		} else {
			v.desk.Stage.Type(v.key+"set/"+allowance.First, first)
		}
	}
	press.Do, press.Typed = func() { begin(0) }, onDigit(begin)
	return task{key, press}
}

// balance says what remains of an allowance, with a suffix, or how far it is overspent.
func balance(allowance rules.Allowance, suffix string) string {
	if allowance.Left < 0 {
		allowance.Left, suffix = -allowance.Left, " too many"
	}
	return allowance.String() + suffix
}

func leftColor(allowance rules.Allowance) kit.Color {
	switch {
	case allowance.Left > 0:
		return kit.Warning
	case allowance.Left < 0:
		return kit.Danger
	default:
		return kit.Good
	}
}

// left says what remains of an allowance.
func (v view) left(unit string) kit.Node {
	allowance, found := lists.Find(v.sheet.ToChoose.Allowances, func(a rules.Allowance) bool { return a.Unit == unit })
	return kit.If(found, kit.Chip(balance(allowance, " left"), leftColor(allowance)))
}

// toChoose stands above the sheet, and does not scroll with it.
func (v view) toChoose() kit.Node {
	choices, buttons := v.tasks()
	if len(choices)+len(buttons) == 0 {
		return nil
	}
	nodes := func(tasks []task) []kit.Node { return kit.Each(tasks, func(t task) kit.Node { return t.node }) }
	heading := kit.Heading("Still to choose").In(kit.Warning)
	if len(v.sheet.ToChoose.Left())+len(v.sheet.Problems) == 0 {
		heading = kit.Heading("All chosen").In(kit.Good)
	}
	return kit.Card(kit.Column(kit.Tight,
		kit.Row(kit.Gap, kit.Grow(heading), kit.Caption("Tab goes on. Type a name or a number.")),
		kit.If(len(choices) > 0, kit.Grid(max(3, min(4, len(choices))), kit.Gap, nodes(choices)...)),
		kit.If(len(buttons) > 0, kit.Flow(6, nodes(buttons)...))))
}

// focusFirstTask puts the keyboard on what a new character has to choose first.
func (v view) focusFirstTask() {
	choices, buttons := v.tasks()
	if all := slices.Concat(choices, buttons); len(all) > 0 {
		v.desk.Stage.Focus(all[0].key)
	}
}
