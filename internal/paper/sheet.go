package paper

import (
	"slices"
	"strings"

	"holoscreen/internal/narrate"
	"holoscreen/model"
	"holoscreen/rules"
)

// pencilPitch is the spacing of ruled lines, wide enough for handwriting.
const pencilPitch = 18

// sheetPages lays out one character's sheet.
func sheetPages(job Job, size extent, c *model.Character) []page {
	sheet, status := job.Rules.Sheet(c), job.Rules.Status(c)
	width := size.width - 2*margin
	footnote := join(" · ", job.Campaign, job.Date.Format("2 January 2006"), houseNote(sheet))
	f := newFlow(size.height-margin-footer(footnote, 1, 1, width).height, runningHeader(c.Name, width))

	f.pour(0, header(c.Name, status.Summary, width))
	f.pour(0, list(identity(sheet, status.Summary), width)...)
	pourSections(f, sheet.Sections, width)
	pourCarried(f, narrate.Conditions(status, c), gear(c), width)
	pourNotes(f, c.Notes, width)

	for i, p := range f.pages {
		f.pages[i] = p.with(footer(footnote, i+1, len(f.pages), width), margin, f.bottom)
	}
	return f.pages
}

// pourCarried sets conditions and gear side by side if there are few of each.
func pourCarried(f *flow, conditions, gear []string, width float64) {
	const few = 2
	lists := func(width float64) (left, right []strip) {
		return headed("CONDITIONS", list(conditions, width), width), headed("GEAR", list(gear, width), width)
	}
	if len(conditions) == 0 || len(conditions) > few || len(gear) > few {
		left, right := lists(width)
		f.pour(0, append(left, right...)...)
		return
	}
	half := (width - columnGap) / 2
	left, right := lists(half)
	f.pourBeside(left, right, half+columnGap)
}

// houseNote explains the dagger, if a value that is printed has one.
func houseNote(sheet rules.Sheet) string {
	if printed := (rules.Sheet{Sections: sheet.Sections}); slices.ContainsFunc(printed.Stats(), usesHouseRule) {
		return dagger + " house rule"
	}
	return ""
}

// identity words the choices that belong beside the name, where the summary does not tell them already.
func identity(sheet rules.Sheet, summary string) []string {
	return chosen(slices.DeleteFunc(slices.Concat(sheet.Identity, sheet.Stances), func(s rules.Setting) bool {
		return s.Value.Text != "" && strings.Contains(summary, s.Value.Text)
	}))
}

func gear(c *model.Character) []string {
	items := make([]string, len(c.Gear))
	for i, item := range c.Gear {
		items[i] = narrate.Item(item)
	}
	return items
}

// pourNotes writes the notes on ruled lines, and rules the rest of the page. Empty lines never begin a page.
func pourNotes(f *flow, notes string, width float64) {
	const title = "NOTES"
	var lines []strip
	for paragraph := range strings.Lines(notes) {
		for _, words := range bodyStyle.wrap(paragraph, width-2*inset) {
			s := pencilLine(width)
			s.write(inset, pencilPitch-rowPadding-bodyStyle.leading(), []string{words}, bodyStyle)
			lines = append(lines, s)
		}
	}
	if len(lines) > 0 {
		f.pour(0, headed(title, lines, width)...)
	} else if empty := headed(title, []strip{pencilLine(width)}, width); heightOf(empty) <= f.room() {
		f.pour(0, empty...)
	} else {
		return
	}
	for f.room() >= pencilPitch {
		f.pour(0, pencilLine(width))
	}
}

func pencilLine(width float64) strip {
	s := strip{height: pencilPitch}
	s.underline(width, faintPen)
	return s
}
