package layout

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
)

const (
	// pencilPitch is the spacing of ruled lines, wide enough for handwriting.
	pencilPitch = 18
	// smallestSheet keeps the smallest type above 6 points.
	smallestSheet = 0.84
	portraitSide  = 92
	// maxPrefix begins the key of a pool's maximum.
	maxPrefix = "max_"
)

// AddSheet adds a character's sheet. The portrait is a square JPEG, or nil.
func (d *Document) AddSheet(c *model.Character, portrait *Picture) {
	sheet, status := d.sheetOf(c), d.job.Viewer.Status(c)
	d.add(part{title: c.Name, note: houseNote(sheet), smallest: smallestSheet, fill: func(f *flow) {
		placeTop(f, c.Name, status.Summary, playerBlank(), sheet, portrait)
		placeConditionsAndGear(f, narrate.VisibleConditions(status, c, d.job.Visible), c.PublicStacks())
		placeNotes(f, c.Notes)
	}})
}

// placeTop places a header beside a portrait, and then all that the rules put on a sheet.
func placeTop(f *flow, name, summary string, corner headerCorner, sheet rules.Sheet, portrait *Picture) {
	width, sections := f.width, sheet.Sections
	var picture []strip
	if portrait != nil {
		width -= portraitSide + cellGap
		picture = []strip{{height: inset + portraitSide, marks: []mark{photo{0, inset, portraitSide, portraitSide, portrait}}}}
	}
	top := append([]strip{header(name, summary, corner, width)}, list(identity(sheet, summary), width)...)
	if len(sections) > 0 && onlyTiles(sections[0]) {
		top, sections = append(top, section(sections[0], width)...), sections[1:]
	}
	f.stackSideBySide(top, picture, width+cellGap)
	placeSections(f, sections, section)
}

// AddStash adds a page for the players that lists what the party holds in common, with room to write.
func (d *Document) AddStash(stash *model.Character) {
	d.add(part{title: stash.Name, fill: func(f *flow) {
		f.stack(0, header(stash.Name, narrate.Count(stash.Choices.Int(d.about.Purse), "credit"), headerCorner{}, f.width))
		placeConditionsAndGear(f, nil, stash.PublicStacks())
		placeNotes(f, "")
	}})
}

// gearList sets plain items in columns, and gives a line to each one that has a description.
func gearList(gear []model.Stack, width float64) []strip {
	var plain []string
	var described []strip
	for _, stack := range gear {
		if stack.Plain() {
			plain = append(plain, narrate.Stack(stack))
		} else {
			described = append(described, defaultSpacing.row([]cell{{narrate.Stack(stack), bodyStyle}}, []float64{width - 2*inset}, cellGap, width)...)
		}
	}
	return append(list(plain, width), described...)
}

// Fingerprint changes when a character's sheet would need printing again. What a pencil keeps track of does not count.
func (d *Document) Fingerprint(c *model.Character) string {
	trial := Document{job: Job{Viewer: d.job.Viewer}, about: d.about, size: extents[A4]}
	trial.AddSheet(c.Fresh(), nil)
	words := []string{string(c.Portrait)}
	for t := range trial.texts {
		words = append(words, t.words)
	}
	return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(words, " "))))
}

// sheetOf is a character's sheet for paper, where a pool is boxes to tick, and not a pair of tiles.
func (d *Document) sheetOf(c *model.Character) rules.Sheet {
	sheet := d.job.Viewer.Sheet(c)
	sheet.Sections = slices.Clone(sheet.Sections)
	for i, s := range sheet.Sections {
		var pools rules.Track
		blocks := slices.Clone(s.Blocks)
		for j, b := range blocks {
			if stats, ok := b.(rules.Tiles); ok {
				found, rest := splitPools(stats, d.about.Pools)
				pools, blocks[j] = append(pools, found...), rest
				if len(found) > 0 {
					sheet.Extra = slices.Concat(sheet.Extra, stats)
				}
			}
		}
		if len(pools) == 0 {
			continue
		}
		blocks = slices.DeleteFunc(blocks, func(b rules.Block) bool { _, track := b.(rules.Track); return track })
		sheet.Sections[i].Blocks = slices.Insert(blocks, 0, rules.Block(pools))
	}
	return sheet
}

func splitPools(stats rules.Tiles, keys []string) (pools rules.Track, rest rules.Tiles) {
	rest = stats
	for _, key := range keys {
		now := slices.IndexFunc(stats, func(s rules.Stat) bool { return s.Key == key })
		most := slices.IndexFunc(stats, func(s rules.Stat) bool { return s.Key == maxPrefix+key })
		if now >= 0 && most >= 0 {
			pools = append(pools, rules.Segment{Label: stats[now].Label, Now: stats[now].Total.Value(), Max: stats[most].Total.Value()})
			rest = slices.DeleteFunc(slices.Clone(rest), func(s rules.Stat) bool { return s.Key == key || s.Key == maxPrefix+key })
		}
	}
	return pools, rest
}

// placeConditionsAndGear sets conditions and gear side by side if there are few of each.
func placeConditionsAndGear(f *flow, conditions []string, gear []model.Stack) {
	const few = 2
	headed := func(width float64) (left, right []strip) {
		return withHeading("CONDITIONS", list(conditions, width), width), withHeading("GEAR", gearList(gear, width), width)
	}
	if len(conditions) == 0 || len(conditions) > few || len(gear) > few {
		left, right := headed(f.width)
		f.stack(0, append(left, right...)...)
		return
	}
	half := (f.width - columnGap) / 2
	left, right := headed(half)
	f.stackSideBySide(left, right, half+columnGap)
}

// houseNote explains the dagger, if a value that is printed has one.
func houseNote(sheet rules.Sheet) string {
	if printed := (rules.Sheet{Sections: sheet.Sections}); slices.ContainsFunc(printed.Stats(), usesHouseRule) {
		return dagger + " house rule"
	}
	return ""
}

// identity lists the choices that belong beside the name, unless the summary has them already.
func identity(sheet rules.Sheet, summary string) []string {
	return settingTexts(slices.DeleteFunc(slices.Concat(sheet.Identity, sheet.Stances), func(s rules.Setting) bool {
		return s.Value.Text != "" && strings.Contains(summary, s.Value.Text)
	}))
}

// placeNotes writes the notes on ruled lines, and rules the rest of the page. Empty lines never begin a page.
func placeNotes(f *flow, notes string) {
	const title = "NOTES"
	width := f.width
	var lines []strip
	for paragraph := range strings.Lines(notes) {
		for _, words := range bodyStyle.wrap(paragraph, width-2*inset) {
			lines = append(lines, writtenLine(words, width))
		}
	}
	if len(lines) > 0 {
		f.stack(0, withHeading(title, lines, width)...)
	} else if empty := withHeading(title, []strip{pencilLine(width)}, width); heightOf(empty) <= f.room() {
		f.stack(0, empty...)
	} else {
		return
	}
	for f.room() >= pencilPitch {
		f.stack(0, pencilLine(width))
	}
}

func pencilLine(width float64) strip {
	s := strip{height: pencilPitch}
	s.underline(width, faintPen)
	return s
}

func writtenLine(words string, width float64) strip {
	s := pencilLine(width)
	s.write(inset, pencilPitch-rowPadding-bodyStyle.leading(), []string{words}, bodyStyle)
	return s
}

func pencilLines(n int, width float64) []strip { return slices.Repeat([]strip{pencilLine(width)}, n) }
