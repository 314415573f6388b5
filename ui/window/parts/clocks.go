package parts

import (
	"fmt"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

func clockKey(place string, c table.ListedClock) string {
	return place + string(c.Scene) + "/" + c.Name
}

func clockInk(c table.ListedClock) kit.Color {
	switch {
	case c.Full():
		return kit.Danger
	case c.Shown:
		return kit.Warning
	default:
		return kit.Secret
	}
}

// ClockFace is a clock's dial, name and count, on one line.
func ClockFace(place string, c table.ListedClock) kit.Node {
	return kit.Row(6, kit.Dial(clockKey(place, c), c.Filled, c.Segments, clockInk(c), 24), kit.Shrink(kit.Text(c.Name)),
		kit.Caption(fmt.Sprintf("%d/%d", c.Filled, c.Segments)).In(clockInk(c)))
}

// Clocks lists the open scene's and the campaign's, each to be ticked by a click. Without any it is nothing.
func Clocks(d *desk.Desk) kit.Node {
	const place, rowHeight, mostRows = "clocks/", 28, 4
	rows := kit.Each(d.Table.Clocks(d.Table.Scenes().Open()), func(c table.ListedClock) kit.Node {
		key, back := clockKey(place, c), d.Runs(table.Tick{Clock: c.Ref(), By: -1})
		if c.Filled == 0 {
			back = nil
		}
		who, ink := "secret", kit.Secret
		if c.Shown {
			who, ink = "shown", kit.Good
		}
		tick := kit.Press{Key: key + "/tick", Do: d.Runs(table.Tick{Clock: c.Ref(), By: 1}), Node: kit.Tall(rowHeight, kit.Pad(2, 0, ClockFace(place, c)))}
		return kit.Row(2, kit.Grow(tick), kit.Glyph(key+"/back", "−", back), kit.ChipButton(key+"/more", who, ink, func() { pickForClock(d, c) }))
	})
	if len(rows) == 0 {
		return nil
	}
	list := kit.Column(0, rows...)
	if len(rows) > mostRows { // half a row shows that there are more
		list = kit.Tall(rowHeight*(mostRows+0.5), kit.Scroll{Key: place + "list", Node: list})
	}
	return kit.Column(kit.Tight, kit.Rule(), list, kit.Rule())
}

func pickForClock(d *desk.Desk, c table.ListedClock) {
	show := kit.Option{Label: "Show to the players", Do: d.Runs(table.SetClock{Clock: c.Ref(), Shown: new(!c.Shown)})}
	if c.Shown {
		show.Label = "Keep it secret"
	}
	d.Stage.Pick(&kit.Picker{Options: []kit.Option{
		show,
		{Label: "Empty it", Do: d.Runs(table.SetClock{Clock: c.Ref(), Filled: new(0)})},
		{Label: "Change…", Do: func() { EditClock(d, c) }},
		{Label: "Delete", Hint: "can be undone", Do: d.Runs(table.RemoveClock{Clock: c.Ref()})},
		{Label: "New clock…", Do: func() { AskClock(d) }},
	}})
}

// PickClock offers the clocks to tick or, without any, asks for the first.
func PickClock(d *desk.Desk) {
	var options []kit.Option
	for _, c := range d.Table.Clocks(d.Table.Scenes().Open()) {
		options = append(options, kit.Option{Group: "Tick", Label: c.Name, Hint: c.Standing(), Do: d.Runs(table.Tick{Clock: c.Ref(), By: 1})})
	}
	if len(options) == 0 {
		AskClock(d)
		return
	}
	d.Stage.Pick(&kit.Picker{Width: 400, Options: append(options, kit.Option{Group: "New", Label: "New clock…", Do: func() { AskClock(d) }})})
}

// AskClock asks for a new clock of the open scene, or of the campaign.
func AskClock(d *desk.Desk) {
	p := newClockDialog(d, table.ListedClock{Clock: model.Clock{Segments: table.UsualSegments}, Scene: d.Table.Scenes().Open()})
	d.Stage.Show(kit.Dialog{Title: "New clock", Focus: clockNameKey, Confirm: "Add", Body: p.body, Do: p.save})
}

// EditClock asks what to change of a clock.
func EditClock(d *desk.Desk, c table.ListedClock) {
	p := newClockDialog(d, c)
	remove := kit.Choice{Label: "Delete", Do: func() error { return d.Confirm(table.RemoveClock{Clock: c.Ref()}) }}
	d.Stage.Show(kit.Dialog{Title: "Change a clock", Focus: clockNameKey, Confirm: "Save", Body: p.body, Do: p.save, Other: []kit.Choice{remove}})
}

const clockNameKey = "clock/name"

var (
	segmentsField = rules.Field{Key: "segments", Label: "Segments", Kind: rules.NumberField, Min: table.MinSegments, Max: table.MaxSegments}
	filledField   = rules.Field{Key: "filled", Label: "Filled", Kind: rules.NumberField, Max: table.MaxSegments}
)

// clockDialog is the state of the dialog that makes or changes a clock.
type clockDialog struct {
	desk           *desk.Desk
	ref            table.ClockRef
	name           string
	numbers        Answers
	shown, lasting bool
}

func newClockDialog(d *desk.Desk, c table.ListedClock) *clockDialog {
	numbers := Answers{segmentsField.Key: strconv.Itoa(c.Segments), filledField.Key: strconv.Itoa(c.Filled)}
	return &clockDialog{desk: d, ref: c.Ref(), name: c.Name, numbers: numbers, shown: c.Shown, lasting: c.Scene == ""}
}

// clock is the one that the dialog describes.
func (p *clockDialog) clock() (c table.ListedClock, err error) {
	segments, err := segmentsField.Parse(p.numbers[segmentsField.Key])
	if err != nil {
		return c, err
	}
	filled, err := filledField.Parse(p.numbers[filledField.Key])
	c.Name, c.Segments, c.Filled, c.Shown = p.name, segments.Number, filled.Number, p.shown
	if !p.lasting {
		c.Scene = p.desk.Table.Scenes().Open()
	}
	return c, err
}

func (p *clockDialog) save() error {
	c, err := p.clock()
	if err != nil {
		return err
	}
	return p.desk.Confirm(table.SetClock{Clock: p.ref, Name: &c.Name, Segments: &c.Segments, Filled: &c.Filled, Shown: &c.Shown, Scene: &c.Scene})
}

func (p *clockDialog) body() kit.Node {
	const dialSize = 72
	face := kit.Space(dialSize, dialSize)
	if c, err := p.clock(); err == nil {
		face = kit.Dial("clock/dial", c.Filled, c.Segments, clockInk(c), dialSize)
	}
	number := func(field rules.Field) kit.Node {
		return kit.Wide(80, Captioned(p.numbers.Input(p.desk.Stage, "clock/", field)))
	}
	name := kit.Entry{Key: clockNameKey, Text: p.name, Hint: "What is coming, such as “The alarm sounds”", Changed: func(text string) { p.name = text }}
	return kit.Column(kit.Gap,
		kit.Row(16, kit.Grow(kit.Column(kit.Gap, kit.Labelled("Name", name), kit.Row(kit.Gap, number(segmentsField), number(filledField)))), face),
		kit.Row(kit.Gap, kit.Either("clock/shown", "Secret", "Shown to the players", &p.shown)),
		kit.If(p.desk.Table.Scenes().Open() != "", kit.Either("clock/lasting", "For this scene", "For the whole campaign", &p.lasting)),
		kit.If(p.shown && !p.lasting && p.desk.Preparing(), kit.Note("They see it once this scene is live.")),
		kit.Note("At the Table, a click on it fills a segment."))
}
