package layout

import (
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
)

// AddCards adds a card for each character. Ten of the simplest fit a page, and the rest take the room of two or more.
func (d *Document) AddCards(characters []*model.Character) {
	const columns, rows = 2, 5
	d.addCards(columns, rows, rows, lists.Map(characters, func(c *model.Character) card { return d.statBlock(c.Name, []*model.Character{c}).card() }))
}

// npcFace is what a card says of some characters who are alike.
type npcFace struct {
	name, title, summary string
	portrait             *Picture
	tiles                []rules.Stat
	entries              []entry
	// harm lays out their boxes.
	harm func(width float64) []strip
}

// statBlock has all but the portrait and the GM's notes.
func (d *Document) statBlock(name string, alike []*model.Character) npcFace {
	c, face := alike[0], npcFace{name: name, title: name, harm: d.damageBoxes(name, alike)}
	if len(alike) > 1 {
		c, face.title = c.Fresh(), name+" × "+strconv.Itoa(len(alike))
	}
	sheet, status := d.sheetOf(c), d.job.Viewer.Status(c)
	if face.summary = status.Summary; c.Alias != "" {
		face.summary = join(" · ", face.summary, "known as "+c.Alias)
	}
	face.tiles, face.entries = glanceStats(sheet), cardEntries(sheet, c, face.summary)
	if len(alike) == 1 {
		face.entries = append(face.entries, entry{"Now", conditions(status, c)})
	}
	face.entries = append(face.entries, entry{"Notes", c.Notes})
	return face
}

func (n npcFace) card() card {
	return card{name: n.name, largest: 1, fill: n.setWith("\n"), dense: n.setWith(noBreak + noBreak + " ")}
}

// setWith lays the face out with something between its entries.
func (n npcFace) setWith(between string) func(width float64) []strip {
	const portraitSide = 46
	var spans []cell
	for _, e := range n.entries {
		if e.words != "" {
			spans = append(spans, cell{e.name + " ", leadStyle}, cell{e.words + between, summaryStyle})
		}
	}
	if n.summary != "" {
		n.summary = " " + noBreak + n.summary // a wider gap than a space
	}
	return func(width float64) []strip {
		indent := 0.0
		if n.portrait != nil {
			indent = portraitSide + cardPadding
		}
		top := slices.Concat(paragraph(width-indent, cell{n.title, cardStyle}, cell{n.summary, smallStyle}), glanceTiles(n.tiles, width-indent))
		var rest []strip
		if n.tiles == nil { // the words take their place beside the portrait
			top = append(top, spaced(inset, paragraph(width-indent, spans...))...)
		} else {
			rest = spaced(inset, paragraph(width, spans...))
		}
		if top = indented(indent, top); n.portrait != nil {
			top[0].add(photo{0, 0, portraitSide, portraitSide, n.portrait})
			top[len(top)-1].height += max(0, portraitSide-heightOf(top))
		}
		if n.harm != nil {
			rest = append(rest, spaced(rowPadding, n.harm(width))...)
		}
		return append(top, rest...)
	}
}

// entry is a paragraph of a card.
type entry struct{ name, words string }

func glanceStats(sheet rules.Sheet) (stats []rules.Stat) {
	for _, key := range sheet.Glance {
		if stat, ok := sheet.Stat(key); ok {
			stats = append(stats, stat)
		}
	}
	return stats
}

// glanceTiles is one row of small tiles.
func glanceTiles(stats []rules.Stat, width float64) []strip {
	const gap, top, height = 4, 3, 27
	if len(stats) == 0 {
		return nil
	}
	s, pitch := strip{height: top + height}, (width+gap)/float64(len(stats))
	for i, stat := range stats {
		x, inner := float64(i)*pitch, pitch-gap
		centre := func(words string, style style, y float64) {
			words = cleanText(words)
			style.size *= min(1, (inner-gap)/style.width(words))
			s.add(text{x + (inner-style.width(words))/2, top + y, words, style})
		}
		centre(stat.Text(), cardStyle, cardStyle.baseline())
		centre(stat.Label, captionStyle, cardStyle.leading()+captionStyle.baseline())
		s.add(box{x, top, inner, height, tileRadius, plainPen})
	}
	return []strip{s}
}

// cardEntries hold what the tiles leave out: attacks first, then all that is learned, then the other numbers.
func cardEntries(sheet rules.Sheet, c *model.Character, summary string) (entries []entry) {
	const dot = noBreak + "· "
	shown := slices.Clone(sheet.Glance)
	for _, attack := range sheet.Attacks {
		entries = append(entries, entry{attack.Name, join(", ", attack.Bonus.Text(), attack.Damage.Text(), attack.Note)})
		shown = append(shown, attack.Bonus.Key, attack.Damage.Key)
	}
	entries = append(entries, entry{"", strings.Join(settingTexts(sheet.Stances), " · ")})
	var numbers, innate []string
	for _, b := range sheet.Blocks() {
		chips, _ := b.(rules.Chips)
		if c.Vehicle { // its tiles and attacks say what the parts do
			chips.Items = partNames(chips.Items)
		}
		for _, chip := range chips.Items {
			facts := join(", ", chip.Facts...)
			if words := join(". ", facts, chip.Summary); !chips.Brief && words != "" {
				entries = append(entries, entry{chip.Title(), words})
			} else if !strings.Contains(summary, chip.Title()) {
				innate = append(innate, join(" ", chip.Title(), facts))
			}
		}
	}
	for _, stat := range (rules.Sheet{Sections: sheet.Sections}).Stats() {
		if stat.Total.Value() != 0 && !slices.Contains(shown, stat.Key) && !strings.HasPrefix(stat.Key, maxPrefix) {
			numbers = append(numbers, unbroken(stat.Label+" "+stat.Text()))
		}
	}
	var carried []string
	for _, item := range c.PublicStacks() {
		if c.Quantity(item.Name) > 1 || !item.Plain() || !slices.ContainsFunc(sheet.Attacks, func(a rules.Attack) bool { return a.Name == item.Name }) {
			carried = append(carried, narrate.Stack(item))
		}
	}
	return append(entries, entry{"Also", strings.Join(innate, dot)}, entry{"", strings.Join(numbers, dot)}, entry{"Gear", strings.Join(carried, ", ")})
}

// damageBoxes returns what lays out each character's boxes: for health, or in a game without it for the states that stand for it.
func (d *Document) damageBoxes(name string, alike []*model.Character) func(width float64) []strip {
	var tracks []counter
	var checklists []checklist
	states := d.job.Rules.Crib().Harms
	for _, c := range alike {
		number := ""
		if len(alike) > 1 {
			number = strings.TrimSpace(strings.TrimPrefix(c.Name, name))
		}
		for _, b := range d.sheetOf(c).Blocks() {
			segments, _ := b.(rules.Track)
			for _, s := range segments {
				if number != "" && len(segments) == 1 {
					s.Label = ""
				}
				s.Label = join(" ", number, s.Label)
				tracks = append(tracks, segmentCounter(s))
			}
		}
		if len(states) > 0 {
			checklists = append(checklists, checklist{number, states, narrate.Conditions(d.job.Viewer.Status(c), c)})
		}
	}
	return func(width float64) []strip {
		strips := cardCounters.rows(tracks, width)
		for _, list := range checklists {
			strips = append(strips, list.strip(width))
		}
		return strips
	}
}

// conditions names states with their counters, and effects with the rounds that they have left.
func conditions(status rules.Status, c *model.Character) string {
	names := lists.Map(status.States, rules.Badge.String)
	for _, effect := range c.Effects {
		name := effect.Name
		if effect.Timed() && effect.Turns > 0 {
			name += " (" + narrate.Count(effect.Turns, "round") + ")"
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}
