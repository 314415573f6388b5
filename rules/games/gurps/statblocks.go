package gurps

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"holoscreen/rules"
	"holoscreen/rules/book"
)

var (
	// blockStart is the ST that a stat block's numbers begin with, in a row or in columns.
	blockStart = regexp.MustCompile(`(?i)(?:\b(?:primary )?attributes:\s*)?\bST:?\s*\d+[^\pL]{1,20}(?:DX|HP):?\s*\d`)
	// sectionStart is a label, or an attack's name and level, at the start of a line or a sentence.
	sectionStart = regexp.MustCompile(`(?im)(?:^|\. )(traits|advantages|disadvantages|perks|quirks|features|skills|spells|techniques|equipment|gear|notes?|class|tactics|description|attacks|weapons):` +
		`|(?:^|[.;] )((?:[^\s.;:]|\.\d| )+?) ?\((\d+)\) ?:`)
	pointTotal = regexp.MustCompile(`(?i)[ ,]*[(\[]?-?\d+ (points|pts\.?)[)\]]?$`)
)

// statBlock is a character in the form that GURPS's books use.
type statBlock struct {
	// line is that of its ST.
	line        int
	title, body string
}

func isStatBlock(text string) bool {
	const enough = 1 << 16
	return !strings.HasPrefix(strings.TrimSpace(text), "{") && blockStart.MatchString(book.Pasted(text[:min(len(text), enough)]))
}

// splitBlocks takes the line or the sentence before each block's ST for its title.
func splitBlocks(text string) (blocks []statBlock, before string) {
	current, from, line := &before, 0, 1
	for _, start := range blockStart.FindAllStringIndex(text, -1) {
		above := strings.TrimRight(text[from:start[0]], " \n:;,.-")
		for pointTotal.FindString(lastLine(above)) == lastLine(above) && above != "" {
			above = strings.TrimRight(strings.TrimSuffix(above, lastLine(above)), " \n")
		}
		title := lastLine(above)
		if from > 0 { // on one line, the block before ends at its last full stop
			title = title[lastSentence(title, len(title) == len(above)):]
		}
		*current = strings.TrimSuffix(above, title)
		line += strings.Count(text[from:start[0]], "\n")
		blocks = append(blocks, statBlock{line: line, title: strings.TrimSpace(pointTotal.ReplaceAllString(title, ""))})
		current, from = &blocks[len(blocks)-1].body, start[0]
	}
	*current = text[from:]
	return blocks, before
}

func lastLine(text string) string { return text[strings.LastIndexByte(text, '\n')+1:] }

// abbreviated is a line's end such as "Dr. Evazan", whose full stop ends no sentence.
var abbreviated = regexp.MustCompile(`(?:^|\. )((?:(?:Dr|Mr|Mrs|Ms|Lt|Sgt|Capt|Cpl|Col|Gen|Adm|Cmdr)\. )*(?:[^.]|\.\S)*)$`)

// lastSentence returns where a title begins in a line. A line that is part of a block, and has no full stop, has no title.
func lastSentence(line string, inBlock bool) int {
	found := abbreviated.FindStringSubmatchIndex(line)
	if found == nil || (found[2] == 0 && inBlock) || strings.ContainsAny(line[found[2]:], ":;") || scoresOnly(line[found[2]:]) {
		return len(line)
	}
	return found[2]
}

func (s *set) importStatBlocks(text string) (imported rules.Imported, err error) {
	const mostLines, mostBytes = 20_000, 100_000
	if strings.Count(text, "\n") > mostLines {
		return imported, errors.New("it has over 20,000 lines, which is too many to import. Split it")
	}
	var tidy strings.Builder
	for line := range strings.Lines(book.Pasted(text)) {
		tidy.WriteString(strings.Join(strings.Fields(strings.TrimLeft(line, "#>*- \t")), " ") + "\n")
	}
	blocks, before := splitBlocks(tidy.String())
	before = strings.Join(strings.Fields(before), " ")
	if before != "" {
		imported.Warnings = append(imported.Warnings, fmt.Sprintf("what comes before the first stat block is left out: %.60s", before))
	}
	for _, block := range blocks {
		b := &statBlockImport{importDraft: s.newDraft(block.title), scores: map[string]string{}}
		switch {
		case block.title == "":
			b.fail(errors.New("the stat block has no name above it"))
		case len(block.body) > mostBytes:
			b.fail(errors.New("the stat block is too long for one sheet"))
		default:
			b.read(block.body)
		}
		if b.err != nil {
			imported.Faults = append(imported.Faults, fmt.Sprintf("line %d: %s", block.line, book.JoinGiven(": ", b.c.Name, b.err.Error())))
			continue
		}
		imported.Characters = append(imported.Characters, rules.ImportedCharacter{Character: b.c})
		for _, warning := range b.warnings {
			imported.Warnings = append(imported.Warnings, b.c.Name+": "+warning)
		}
	}
	return imported, nil
}
