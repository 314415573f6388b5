package kit

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
)

// Option is one line of a Picker.
type Option struct {
	Label string
	// Group heads a run of options. Detail is shown under the label, and Hint at its right.
	Group, Detail, Hint string
	// Effect says what taking the option would change.
	Effect  string
	Current bool
	// Start puts the cursor here at first, without the tick of a Current option.
	Start bool
	// Picture, if set, builds a thumbnail for when the option is in sight.
	Picture func() Node
	// Do is nil for an option that cannot be taken just now.
	Do func()
}

// Picker is a list of options with a box to filter them, for use in a dialog or by Pick.
type Picker struct {
	Key     string
	Options []Option
	// Free, if set, offers what was typed as an option of its own.
	Free func(text string) Option
	// Prompt says what is being chosen, where the control that opened the list does not.
	Prompt string
	// Width and Height, if set, are the size that Pick gives it at most.
	Width, Height float32
	// Reload, if set, keeps the list open after a choice. It returns the options as they then are, and a note on them.
	Reload func() ([]Option, Node)
	// InForm has Tab take what was searched for, close the list that Pick opened, and go on to the next control.
	InForm bool
	// Chosen runs when an option is clicked.
	Chosen func()

	query  string
	rows   []pickerRow
	cursor int
}

// pickerRow is an option, or the heading of its group.
type pickerRow struct {
	*Option
	heading bool
}

func (p *Picker) filter() {
	query := match.NewQuery(p.query)
	var options []*Option
	for i := range p.Options {
		if option := &p.Options[i]; query.In(option.Label, option.Group) {
			options = append(options, option)
		}
	}
	exact := func(o *Option) bool { return query.Closeness(o.Label) == match.Whole }
	listed := len(options)
	if p.Free != nil && match.Fold(p.query) != "" && !slices.ContainsFunc(options, exact) {
		options = append(options, new(p.Free(p.query)))
	}
	p.rows, p.cursor = make([]pickerRow, 0, len(options)), -1
	best := 0
	for i, option := range options {
		if option.Group != "" && (i == 0 || option.Group != options[i-1].Group) {
			p.rows = append(p.rows, pickerRow{option, true})
		}
		if fit := p.fit(option, query); fit > best && (i < listed || best == 0) {
			best, p.cursor = fit, len(p.rows)
		}
		p.rows = append(p.rows, pickerRow{Option: option})
	}
}

// fit ranks an option as the place for the cursor.
func (p *Picker) fit(option *Option, query match.Query) int {
	switch {
	case option.Do == nil:
		return 0
	case p.query == "" && (option.Start || (option.Current && p.Reload == nil)):
		return 2
	default:
		return 1 + int(query.Closeness(option.Label))
	}
}

// Take runs the option under the cursor, and reports whether there was one.
func (p *Picker) Take() bool {
	if p.cursor < 0 {
		return false
	}
	p.rows[p.cursor].Do()
	return true
}

// FilterKey is the key of the picker's filter box.
func (p *Picker) FilterKey() string { return p.Key + "/filter" }

// Filter is the box to type in.
func (p *Picker) Filter(hint string) Entry {
	return Entry{Key: p.FilterKey(), Text: p.query, Hint: hint, Keys: p.Step, Changed: func(text string) {
		p.query = text
		p.filter()
	}}
}

// Step moves the cursor for an arrow key, and reports whether key was one.
func (p *Picker) Step(key fyne.KeyName) bool { return p.List().Step(key) }

// List is the options that match.
func (p *Picker) List() List {
	if p.rows == nil {
		p.filter()
	}
	rows := p.rows
	return List{
		Key: p.Key + "/list", Count: len(rows), Cursor: p.cursor,
		Skip:   func(i int) bool { return rows[i].heading || rows[i].Do == nil },
		Choose: func(i int) { p.cursor = i },
		Click: func(i int, _ bool) {
			if p.cursor = i; p.Chosen != nil {
				p.Chosen()
			}
		},
		Height: func(i int) float32 {
			if rows[i].heading {
				return 26
			}
			if rows[i].Picture != nil {
				return 50
			}
			return 26 + 15*float32(rows[i].detailLines()+min(1, len(rows[i].Effect)))
		},
		Row: func(i int) Node { return rows[i].node(i == p.cursor) },
	}
}

func (r pickerRow) node(underCursor bool) Node {
	if r.heading {
		return Pad(2, 0, Heading(r.Group))
	}
	label := Text(r.Label)
	switch {
	case r.Do == nil:
		label = label.In(Muted.Faded())
	case r.Current:
		label = label.Bold()
	}
	text := Column(0, label, If(r.Detail != "", Wrap(Long(r.Detail).Small().In(Muted)).AtMost(r.detailLines())), If(r.Effect != "", Caption(r.Effect).In(Good)))
	var picture Node
	if r.Picture != nil {
		picture = r.Picture()
	}
	return Item(underCursor, Row(Gap, picture, Grow(text), Caption(r.Hint), If(r.Current, Tick(true))))
}

// detailLines is a guess from the length, since a list's heights are needed before anything is measured.
func (o Option) detailLines() int {
	const lineLength, mostLines = 88, 3
	return min(mostLines, (len(o.Detail)+lineLength-1)/lineLength)
}

// Pick opens a picker beside the control that was just pressed. A short list shows its filter only once something is typed.
func (s *Stage) Pick(p *Picker) {
	const shortList = 9
	p.Key = "picker"
	var note Node
	if p.Reload != nil {
		p.Options, note = p.Reload()
	}
	filtered := p.Free != nil || p.Prompt != "" || p.Reload != nil || len(p.Options) > shortList
	var dismiss func()
	place := &placement{anchor: s.anchor()}
	p.Chosen = func() {
		switch cursor := p.cursor; {
		case cursor < 0:
		case p.Reload == nil:
			dismiss()
			s.from(place.anchor, func() { p.Take() })
		default:
			p.Take()
			p.Options, note = p.Reload()
			searched := p.query != ""
			p.query = ""
			if p.filter(); !searched {
				p.cursor = min(cursor, len(p.rows)-1)
			}
			s.Focus(p.FilterKey())
		}
	}
	width, focus := float32(260), ""
	if slices.ContainsFunc(p.Options, func(o Option) bool { return o.Detail != "" }) {
		width = 560
	}
	if filtered {
		focus = p.FilterKey()
	}
	dismiss = s.open(&overlay{
		build: func() Node {
			list := cmp.Or(If(p.List().Count == 0, Pad(10, 4, Note("Nothing matches."))), Shrink(p.List()))
			head := Row(Gap, Grow(s.pickFilter(p, dismiss)), note, If(p.Reload != nil, Button{Key: "picker/done", Label: "Done", Hint: "Esc", Do: dismiss}))
			panel := Floating("picker/panel", Muted.Faded(), Column(Tight, If(filtered, head), list))
			return Layers(shielded("picker/outside", func() { dismiss() }), place.beside(cmp.Or(p.Width, width), cmp.Or(p.Height, 460), panel))
		},
		typed: func(r rune) {
			filtered = true
			s.Type(p.FilterKey(), r)
		},
		key: func(key fyne.KeyName) {
			switch key {
			case fyne.KeyEscape:
				dismiss()
			case fyne.KeyReturn:
				p.Chosen()
			default:
				p.Step(key)
			}
		},
	}, focus)
}

func (s *Stage) pickFilter(p *Picker, dismiss func()) Entry {
	filter := p.Filter(cmp.Or(p.Prompt, "Type to filter"))
	filter.TakesTab, filter.Keys = p.InForm, func(key fyne.KeyName) bool {
		if key != fyne.KeyTab {
			return p.Step(key)
		}
		if p.query != "" {
			if p.cursor < 0 {
				return true
			}
			p.Chosen()
		}
		if dismiss(); ShiftHeld() {
			s.canvas.FocusPrevious()
		} else {
			s.canvas.FocusNext()
		}
		return true
	}
	return filter
}

// PickFrom is Pick with an option for each item.
func PickFrom[T any](s *Stage, items []T, option func(T) Option) {
	s.Pick(&Picker{Options: lists.Map(items, option)})
}
