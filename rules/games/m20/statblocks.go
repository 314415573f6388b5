package m20

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The lines of the rulebook's stat blocks.
var (
	// antagonistLine is "16 (2d8) +2 (blast rifle 2d8)", perhaps after the name: name, AC, hit dice, bonus, attack, the rest.
	antagonistLine = regexp.MustCompile(`(?i)^(?:(.*?)[:,]? )??(?:AC:? ?)?(\d+) ?\( ?(\d* ?d ?\d+[^)]*)\)(?: ?(?:AT:? ?)?([+-] ?\d+) ?(?:\(([^)]*)\))?)?(.*)$`)
	scoresLine     = regexp.MustCompile(`(?i)^STR:? ?\d`)
	skillsLine     = regexp.MustCompile(`(?i)^P ?[-:] ?[+-]?\d`)
	// labelledLine is "GEAR: Comlink" and the like.
	labelledLine = regexp.MustCompile(`(?i)^(gear|equipment|combat|affinity|special|cost|powers|force powers) ?: ?(.*)$`)
	// bulleted is an antagonist in a list.
	bulleted = regexp.MustCompile(`^(?:[*-]|\d+[.)]) (.*\d ?\( ?\d*d\d[^)]*\) ?[+-] ?\d.*)$`)
)

// textLine is a line with its spacing tidied.
type textLine struct {
	number int
	text   string
	// apart is set after an empty line.
	apart bool
}

// statBlock is a title, and the lines from the one with the first numbers.
type statBlock struct {
	title textLine
	lines []textLine
}

func textLines(text string) (lines []textLine) {
	number, apart := 0, false
	for line := range strings.Lines(book.Pasted(text)) {
		number++
		if line = strings.Join(strings.Fields(strings.TrimLeft(line, "#> \t")), " "); line != "" {
			lines = append(lines, textLine{number, bulleted.ReplaceAllString(line, "$1"), apart})
		}
		apart = line == ""
	}
	return rewrap(lines)
}

// opensBlock reports whether a line holds a block's first numbers, and returns the name if it holds that too.
func opensBlock(line textLine) (name string, opens bool) {
	if labelledLine.MatchString(line.text) || strings.HasPrefix(line.text, "*") {
		return "", false
	}
	if scoresLine.MatchString(line.text) {
		return "", true
	}
	if parts := antagonistLine.FindStringSubmatch(line.text); parts != nil && (parts[1] == "" || parts[4] != "") {
		return strings.Trim(strings.TrimSuffix(parts[1], "AC"), " :,-"), true
	}
	return "", false
}

// splitBlocks goes by what the lines hold, since pasting loses and doubles empty lines.
func splitBlocks(lines []textLine) (blocks []statBlock, before []textLine) {
	current := &before
	for _, line := range lines {
		name, opens := opensBlock(line)
		if !opens {
			*current = append(*current, line)
			continue
		}
		block := statBlock{title: textLine{number: line.number, text: name}, lines: []textLine{line}}
		if last := len(*current) - 1; name == "" && last >= 0 && canBeTitle((*current)[last]) {
			block.title, *current = (*current)[last], (*current)[:last]
		}
		blocks = append(blocks, block)
		current = &blocks[len(blocks)-1].lines
	}
	return blocks, before
}

func canBeTitle(line textLine) bool {
	_, opens := opensBlock(line)
	return !opens && !labelledLine.MatchString(line.text) && !skillsLine.MatchString(line.text) && !strings.HasPrefix(line.text, "*")
}

func (*set) Format() string { return "stat blocks" }

func (*set) Recognises(text string) bool {
	const enough = 1 << 16
	return !strings.HasPrefix(strings.TrimSpace(text), "{") && slices.ContainsFunc(textLines(text[:min(len(text), enough)]), func(line textLine) bool {
		_, opens := opensBlock(line)
		return opens
	})
}

func (s *set) Import(text string) (imported rules.Imported, err error) {
	const mostLines = 20_000
	if strings.Count(text, "\n") > mostLines {
		return imported, errors.New("it has over 20,000 lines, which is too many to import. Split it")
	}
	blocks, unused := splitBlocks(textLines(text))
	for _, block := range blocks {
		reading, err := s.readBlock(block)
		if err != nil {
			imported.Faults = append(imported.Faults, fmt.Sprintf("line %d: %v", block.title.number, err))
			continue
		}
		imported.Characters, unused = append(imported.Characters, rules.ImportedCharacter{Character: reading.c}), append(unused, reading.unused...)
		imported.Warnings = append(imported.Warnings, reading.warnings...)
		imported.Faults = append(imported.Faults, reading.faults...)
	}
	for _, line := range unused {
		imported.Warnings = append(imported.Warnings, fmt.Sprintf("line %d is no part of a stat block, and is left out: %.60s", line.number, line.text))
	}
	return imported, nil
}
