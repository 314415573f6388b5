package formats

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
)

var (
	markup = regexp.MustCompile("[\\\\`*_\\[\\]<>|~&#]")
	// blockMarker is what makes a list or a heading of a line that begins with it.
	blockMarker = regexp.MustCompile(`^(\d*)([-+=.)])(\D|$)`)
)

// escape keeps one line of users' text from being read as Markdown or HTML.
func escape(text string) string {
	return blockMarker.ReplaceAllString(markup.ReplaceAllString(strings.Join(strings.Fields(text), " "), `\$0`), `$1\$2$3`)
}

// StatBlock is a character as Markdown, in lists and not tables, which chats do not show.
type StatBlock struct {
	Character *model.Character
	Status    rules.Status
	Sheet     rules.Sheet
	// Public leaves out the GM's notes, and of an NPC all but the name.
	Public bool
	// Visible says which conditions a public block may name.
	Visible func(label string) bool
}

func (b StatBlock) String() string {
	c, out := b.Character, &strings.Builder{}
	fact := func(label string, texts ...string) {
		if texts = slices.DeleteFunc(texts, func(text string) bool { return text == "" }); len(texts) > 0 {
			fmt.Fprintf(out, "- **%s:** %s\n", escape(label), escape(strings.Join(texts, ", ")))
		}
	}
	if b.Public && c.Kind != model.PC {
		return fmt.Sprintf("## %s\n", escape(c.Name))
	}
	fmt.Fprintf(out, "## %s\n\n", escape(c.Name))
	if b.Status.Summary != "" {
		fmt.Fprintf(out, "*%s*\n\n", escape(b.Status.Summary))
	}
	for _, section := range b.Sheet.Sections {
		var texts []string
		for _, block := range section.Blocks {
			texts = append(texts, blockTexts(block)...)
		}
		fact(section.Title, texts...)
	}
	fact("Stance", blockTexts(rules.Settings(b.Sheet.Stances))...)
	out.WriteString(gearFacts(c, b.Public))
	if b.Public {
		fact("Conditions", narrate.VisibleConditions(b.Status, c, b.Visible)...)
	} else {
		fact("Conditions", narrate.Conditions(b.Status, c)...)
		fact("Known as", c.Alias)
		fact("Tags", slices.Clone(c.Tags)...)
	}
	quote(out, "Notes", c.Notes)
	if !b.Public {
		quote(out, "GM’s notes", c.Secrets)
	}
	return out.String()
}

// gearFacts parts the items with semicolons once any has a description, which may have commas.
func gearFacts(c *model.Character, public bool) (text string) {
	stacks, between := c.PublicStacks(), ", "
	if slices.ContainsFunc(stacks, func(s model.Stack) bool { return !s.Plain() }) {
		between = "; "
	}
	if len(stacks) > 0 {
		text = fmt.Sprintf("- **Gear:** %s\n", escape(strings.Join(lists.Map(stacks, narrate.Stack), between)))
	}
	if secrets := narrate.Secrets(c.Stacks()); len(secrets) > 0 && !public {
		text += fmt.Sprintf("- **GM’s notes on gear:** %s\n", escape(strings.Join(secrets, "; ")))
	}
	return text
}

// Stash is the party's stash as Markdown.
func Stash(stash *model.Character, credits int, public bool) string {
	return fmt.Sprintf("## %s\n\n- **Credits:** %d\n%s", stash.Name, credits, gearFacts(stash, public))
}

func quote(out *strings.Builder, label, text string) {
	if strings.TrimSpace(text) == "" {
		return
	}
	fmt.Fprintf(out, "\n> **%s**", label)
	for line := range strings.Lines(strings.TrimSpace(text)) {
		out.WriteString("  \n> " + escape(line))
	}
	out.WriteString("\n")
}

func blockTexts(block rules.Block) (texts []string) {
	switch block := block.(type) {
	case rules.Tiles:
		for _, stat := range block {
			texts = append(texts, stat.Label+" "+stat.Text())
		}
	case rules.Track:
		for _, segment := range block {
			form := "%s %d/%d"
			if !strings.ContainsFunc(segment.Label, unicode.IsLetter) { // a wound penalty
				form = "%[2]d/%[3]d at %[1]s"
			}
			texts = append(texts, fmt.Sprintf(form, segment.Label, segment.Now, segment.Max))
		}
	case rules.Table:
		for _, row := range block {
			texts = append(texts, rowText(row))
		}
	case rules.Chips:
		for _, chip := range block.Items {
			texts = append(texts, chip.Title())
		}
	case rules.Pips:
		texts = append(texts, block.Stat.Label+" "+block.Stat.Text())
	case rules.Settings:
		for _, setting := range block {
			if setting.Chosen {
				texts = append(texts, setting.Label+" "+setting.Format(setting.Value))
			}
		}
	}
	return texts
}

// rowText is "Stealth +3", or "Blaster +3 (2d6)".
func rowText(row rules.Row) string {
	text := row.Name
	for i, stat := range row.Stats {
		if value := stat.Text(); value != "" && i == 0 {
			text += " " + value
		} else if value != "" {
			text += " (" + value + ")"
		}
	}
	return text
}

// Roster is a warband as Markdown.
func Roster(roster narrate.Roster) string {
	var out strings.Builder
	fmt.Fprintf(&out, "## %s\n\n*%s*\n\n", escape(roster.Name), escape(roster.Total))
	for _, line := range roster.Lines {
		fmt.Fprintf(&out, "- **%s** (%s): %s\n", escape(line.Name), narrate.Count(line.Points, "point"), escape(line.Brief()))
	}
	quote(&out, "Problems", strings.Join(roster.Problems, "\n"))
	return out.String()
}

// Log is entries, oldest first, as Markdown under a heading for each game night.
func Log(entries []*model.Entry) string {
	var out strings.Builder
	for i, e := range entries {
		if i == 0 || e.Night != entries[i-1].Night {
			fmt.Fprintf(&out, "\n## Game night %d\n\n", e.Night)
		}
		lines := narrate.Brief(e)
		for j, line := range lines {
			text := escape(line.String())
			switch {
			case text == "":
			case j > 0:
				out.WriteString("  - " + struck(text, line) + "\n")
			case e.Kind == model.RoundEntry:
				out.WriteString("- **" + text + "**\n")
			case e.Private:
				out.WriteString("- " + struck(text, line) + " *(GM only)*\n")
			default:
				out.WriteString("- " + struck(text, line) + "\n")
			}
		}
	}
	return strings.TrimPrefix(out.String(), "\n")
}

func struck(text string, line narrate.Line) string {
	if slices.ContainsFunc(line.Spans, func(span narrate.Span) bool { return span.Struck }) {
		return "~~" + text + "~~"
	}
	return text
}
