package partyscreen

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// twoColumnWidth is the narrowest sheet that has room for sections side by side.
const twoColumnWidth = 600

// sections keeps the sheet's order: each run of left and right sections stands side by side.
// Gear joins the first such run.
func (v view) sections() (nodes []kit.Node) {
	sections, gear, crew := v.shownSections(), v.gear(), v.crewSection()
	for len(sections) > 0 || gear != nil {
		if len(sections) > 0 && sections[0].Column == rules.FullWidth {
			nodes, sections = append(nodes, v.section(sections[0])), sections[1:]
			continue
		}
		columns := map[rules.Column][]kit.Node{}
		for ; len(sections) > 0 && sections[0].Column != rules.FullWidth; sections = sections[1:] {
			columns[sections[0].Column] = append(columns[sections[0].Column], v.section(sections[0]))
		}
		nodes = append(nodes, sideBySide(append([]kit.Node{crew}, columns[rules.Left]...), append(columns[rules.Right], gear)))
		crew, gear = nil, nil
	}
	return append(nodes, v.habits(), v.atTheTable(), v.awards())
}

func (v view) shownSections() []rules.Section {
	if v.c.Paper && !v.inFull {
		return v.paperSections()
	}
	return v.sheet.Sections
}

func sideBySide(left, right []kit.Node) kit.Node {
	return kit.ByWidth(func(width float32) kit.Node {
		if width < twoColumnWidth {
			return kit.Column(10, slices.Concat(left, right)...)
		}
		return kit.Abreast(12, kit.Share(4, kit.Column(10, left...)), kit.Share(5, kit.Column(10, right...)))
	})
}

func (v view) pane() kit.Node {
	copied := kit.If(v.c.Kind == model.Copy, kit.Card(kit.Note("This copy belongs to the open scene, and goes with it. More → Befriend, at the Table, keeps it in the roster.")))
	effects := kit.If(v.status.MaxHealth == 0 && v.editable(), parts.Effects(v.desk, v.key, v.c)) // otherwise they are by the health track
	body := kit.Column(10, copied, effects, kit.Column(10, v.sections()...))
	// The problems come last, so that nothing moves under the mouse as they come and go.
	return kit.Pane(v.head(), v.toChoose(), kit.Grow(kit.Scroll{Key: v.key + "sheet/" + v.chosen.stock, Paged: true, Node: body}), v.problems())
}

func (v view) problems() kit.Node {
	text := kit.Wrap(kit.Text("Against the rules:").Bold().In(kit.Warning), kit.Long(strings.Join(v.sheet.Problems, " ")).In(kit.Warning))
	return kit.If(len(v.sheet.Problems) > 0, kit.Box{Fill: kit.Warning.Tint(), X: 10, Y: 6, Node: text.AtMost(6)})
}

func (v view) head() kit.Node {
	var choices []kit.Node
	if v.c.Paper && !v.inFull {
		v.sheet.Identity = nil
	}
	if len(v.sheet.Identity) == 0 || !v.editable() {
		choices = append(choices, kit.Text(v.status.Summary).In(kit.Muted))
	}
	for i, setting := range slices.Concat(v.sheet.Identity, v.sheet.Stances) {
		input := v.input(setting)
		if input.Width = 44; setting.Kind == rules.TextField {
			input.Width = 200
		}
		if i < len(v.sheet.Identity) && len(setting.Options) > 0 { // a species or a class needs no label
			choices = append(choices, kit.If(v.editable(), input.Node()))
		} else {
			choices = append(choices, kit.If(v.editable(), parts.Inline(input)))
		}
	}
	name := kit.Row(kit.Gap, kit.Grow(kit.Row(0, v.name())), v.buttons())
	return kit.Row(kit.Gap, v.portrait(), kit.Grow(kit.Column(kit.Tight, name, kit.Flow(6, choices...))))
}

// name becomes a box to type in when it is pressed.
func (v view) name() kit.Node {
	label, key := kit.Text(v.c.Name).Size(20).Bold(), v.key+"rename"
	switch {
	case !v.editable():
		return label
	case v.renaming && v.desk.Stage.Focused(key):
		return kit.Entry{Key: key, Text: v.c.Name, Width: 260, Short: true, Commit: func(text string) {
			v.renaming = false
			v.desk.Run(table.Edit{ID: v.c.ID, Details: table.Details{Name: &text}})
		}}
	default:
		return kit.Press{Key: v.Screen.key + "name", Node: label, Do: func() {
			v.renaming = true
			v.desk.Stage.Focus(key)
		}}
	}
}

func (v view) buttons() kit.Node {
	elsewhere := v.desk.Fight().Scene.ID != "" && v.desk.Fight().Figure(v.c.ID) == nil
	join := kit.Button{Label: "Add to scene", Do: func() { parts.Bring(v.desk, v.c.Name, table.Add{ID: v.c.ID, Stock: v.chosen.stock}, model.Foes) }}
	if !v.editable() {
		return kit.Row(6, kit.If(elsewhere, join), kit.Button{Label: "Copy to roster…", Primary: true, Do: v.askFromStock})
	}
	levelUp := kit.Button{Label: "Level up…", Do: v.askLevelUp}
	return kit.Row(6,
		kit.If(v.desk.Table.Characters().NextLevel(v.c).Title != "" && !v.c.Paper, levelUp), kit.If(elsewhere && v.kind != model.PC, join), v.vehicleButtons(),
		kit.Button{Label: "Print sheet", Do: func() { v.desk.Print([]model.ID{v.c.ID}) }}, kit.Dropdown(v.Screen.key+"more", "More", v.pickMore))
}

func (v view) pickMore() {
	options := []kit.Option{{Label: "Duplicate", Do: v.duplicate}, {Label: "Act at the table", Do: func() { v.desk.ShowAction(v.c.ID, "") }}}
	for _, snippet := range v.sheet.Snippets {
		options = append(options, kit.Option{Label: "Copy " + strings.ToLower(snippet.Label[:1]) + snippet.Label[1:], Do: func() {
			fyne.CurrentApp().Clipboard().SetContent(snippet.Text)
			v.desk.Notice = desk.Notice{Text: "Copied:\n" + snippet.Text}
		}})
	}
	options = append(options, kit.Option{Label: "Portrait…", Do: v.askPortrait})
	if v.c.Portrait != "" {
		options = append(options, kit.Option{Label: "Remove the portrait", Do: v.desk.Runs(table.SetPortrait{ID: v.c.ID})})
	}
	options = append(options, kit.Option{Label: "Delete", Hint: "can be undone", Do: v.desk.Runs(table.Delete{ID: v.c.ID})})
	v.desk.Stage.Pick(&kit.Picker{Options: options, Width: 320})
}

func (v view) duplicate() {
	if result, err := v.desk.Try(table.Duplicate{ID: v.c.ID}); v.desk.Check(err) {
		v.Show(result.Created)
		v.renaming = true
		v.desk.Stage.Focus(v.Screen.key + string(result.Created) + "/rename")
	}
}

func (v view) input(setting rules.Setting) parts.Input {
	return parts.SettingInput(v.desk, v.key+"set/", v.c, setting)
}

func titled(title string, badge kit.Node, body ...kit.Node) kit.Node {
	return kit.Column(6, append([]kit.Node{kit.Tall(17, kit.Row(kit.Gap, kit.Heading(title), badge))}, body...)...)
}

func (v view) section(section rules.Section) kit.Node {
	beside := kit.Row(6, append([]kit.Node{kit.Badge(section.Badge)}, v.addOwn(section)...)...)
	return titled(section.Title, beside, kit.Each(section.Blocks, func(block rules.Block) kit.Node { return v.block(section.Title, block) })...)
}

func (v view) habits() kit.Node {
	habits := []model.Habit{model.Ask, model.Always, model.Never}
	rows := kit.Each(v.desk.Table.Rules().Reactions(v.c), func(reaction string) kit.Node {
		chosen := max(0, slices.Index(habits, v.c.Habits[reaction]))
		return kit.Row(kit.Gap, kit.Grow(kit.Wrap(kit.Text(reaction)).AtMost(2)), kit.Segments(v.key+"habit/"+reaction, []string{"Ask", "Always", "Never"}, chosen, func(i int) {
			v.desk.Run(table.SetHabit{ID: v.c.ID, Reaction: reaction, Habit: habits[i]})
		}), kit.Space(kit.Gap, 0))
	})
	const shownAtFirst = 8
	var fold kit.Node
	if len(rows) > shownAtFirst && !v.allHabits {
		fold, rows = kit.ChipButton(v.key+"habits", fmt.Sprintf("Show all %d", len(rows)), kit.Foreground, func() { v.allHabits = true }), rows[:shownAtFirst]
	}
	return kit.If(len(rows) > 0 && v.editable(), titled("Reactions", fold, kit.Grid(2, kit.Gap, rows...)))
}
