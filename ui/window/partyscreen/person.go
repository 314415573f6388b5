package partyscreen

import (
	"fmt"
	"slices"
	"time"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

func (v view) portrait() kit.Node {
	press := kit.Press{Key: v.key + "portrait", Round: true, MouseOnly: true, Node: parts.Avatar(v.desk, "sheet/", v.c, 52)}
	if v.editable() {
		press.Do = v.askPortrait
	}
	return press
}

func (v view) askPortrait() {
	parts.AskFile(v.desk, "A portrait", parts.PictureEndings, func(path string) { parts.SetPortrait(v.desk, v.c.ID, path) })
}

// paperSections are all that is kept of a player's own sheet: a few final numbers, and perhaps health.
func (v view) paperSections() []rules.Section {
	var numbers rules.Settings
	for _, field := range v.desk.Table.Rules().About().PaperForm().Fields {
		value, chosen := v.c.Choices[field.Key]
		numbers = append(numbers, rules.Setting{Field: field, Value: value, Chosen: chosen})
	}
	sections := []rules.Section{{Title: "Final numbers", Column: rules.Left, Blocks: []rules.Block{numbers}}}
	for _, section := range v.sheet.Sections {
		if slices.ContainsFunc(section.Blocks, func(block rules.Block) bool { _, health := block.(rules.Track); return health }) {
			section.Column = rules.FullWidth
			sections = slices.Insert(sections, 0, section)
		}
	}
	return sections
}

// atTheTable holds what no rule reads: whether the character is here, how the players know them, and who keeps the sheet.
func (v view) atTheTable() kit.Node {
	if !v.editable() {
		return nil
	}
	edit := func(details table.Details) { v.desk.Run(table.Edit{ID: v.c.ID, Details: details}) }
	labels, presences := []string{"Here", "Absent tonight", "Retired"}, []model.Presence{model.Here, model.Absent, model.Retired}
	controls := []kit.Node{
		kit.Toggle(v.key+"paper", "Keeps a paper sheet", v.c.Paper, func(on bool) { edit(table.Details{Paper: &on}) }),
		kit.If(v.c.Paper && len(v.desk.Table.Rules().About().Pools) > 0, kit.Toggle(v.key+"tracked", "Track health", !v.c.Untracked, func(on bool) { edit(table.Details{Untracked: new(!on)}) })),
		kit.If(v.c.Paper, kit.Toggle(v.key+"full", "Show the full sheet", v.inFull, func(on bool) { v.inFull = on })),
	}
	if v.c.Kind != model.PC {
		labels[0], labels[1] = "In the scene", "Elsewhere"
		alias := kit.Entry{Key: v.key + "alias", Text: v.c.Alias, Hint: "their own name", Width: 170, Commit: func(text string) { edit(table.Details{Alias: &text}) }}
		controls = []kit.Node{kit.Row(6, kit.Caption("The players know them as"), alias), v.manner()}
	}
	controls = append(controls, v.emblem(), v.ownerSwitch())
	chosen := slices.Index(presences, v.presence())
	presence := kit.Segments(v.key+"presence", labels, chosen, func(i int) { v.setPresence(presences[i]) })
	return titled("At the table", nil, kit.Flow(12, append([]kit.Node{kit.If(v.c.Kind != model.Copy, presence)}, controls...)...))
}

func (v view) manner() kit.Node {
	pick := func() {
		v.desk.Stage.Pick(&kit.Picker{Width: 200, Options: parts.MannerOptions(v.desk, v.c.Manner, []model.ID{v.c.ID})})
	}
	return kit.If(!v.c.Vehicle, kit.Row(6, kit.Caption("Manner in a fight"), kit.Dropdown(v.key+"manner", parts.MannerName(v.c.Manner), pick)))
}

// emblem says so if the players see another.
func (v view) emblem() kit.Node {
	own, public := v.desk.Table.Emblems().Of(v.c), v.desk.Table.Emblems().Public(v.c)
	return kit.Row(6, kit.Caption("Emblem"), kit.Dropdown(v.key+"emblem", parts.EmblemName(own), func() { parts.PickEmblem(v.desk, v.c) }),
		kit.If(public != own, kit.Caption("The players see: "+parts.EmblemName(public)).In(kit.Secret)))
}

// presence is Here, Absent or Retired. An NPC is here if they are in the open scene.
func (v view) presence() model.Presence {
	here := v.c.Listing().Present()
	if v.c.Kind != model.PC {
		here = parts.InScene(v.desk, v.c.Listing())
	}
	switch {
	case here:
		return model.Here
	case v.c.Presence == model.Retired:
		return model.Retired
	default:
		return model.Absent
	}
}

func (v view) setPresence(presence model.Presence) {
	switch {
	case presence == v.presence():
	case v.c.Kind == model.PC:
		v.desk.Run(parts.Attendance(v.desk, v.c.ID, presence))
	case presence == model.Here:
		if v.c.Presence != model.Retired || v.desk.Run(table.SetPresence{IDs: []model.ID{v.c.ID}, Presence: model.Absent}) { // out of retirement first
			parts.Bring(v.desk, v.c.Name, table.Add{ID: v.c.ID}, model.Neutral)
		}
	default:
		v.desk.Run(table.SetPresence{IDs: []model.ID{v.c.ID}, Presence: presence})
	}
}

// awards lists what the character has been given, the latest first.
func (v view) awards() kit.Node {
	var rows []kit.Node
	for _, award := range slices.Backward(v.c.Awards) {
		rows = append(rows, kit.Pad(kit.Tight, 3, kit.Row(kit.Gap,
			kit.Wide(130, kit.Caption(fmt.Sprintf("Night %d · %s", award.Night, award.Time.Local().Format(time.DateOnly)))),
			kit.Grow(kit.Wrap(kit.Long(v.desk.Table.Characters().AwardText(award.Amounts)).Bold(), kit.Long(award.Reason).In(kit.Muted))))))
	}
	return kit.If(len(rows) > 0, titled("Awards", nil, ruled(rows)))
}
