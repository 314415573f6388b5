package m20

import (
	"regexp"
	"strings"
)

// Pasting breaks a stat block's lines where the page ended, or loses its line ends. rewrap puts them back.
func rewrap(lines []textLine) (mended []textLine) {
	var joined []textLine
	for _, line := range lines {
		if last := len(joined) - 1; last >= 0 && continues(joined[last].text, line) {
			joined[last].text += " " + line.text
		} else {
			joined = append(joined, line)
		}
	}
	for _, line := range joined {
		for _, part := range splitRunTogether(line.text) {
			if part = strings.Trim(part, " ;|"); part != "" {
				mended = append(mended, textLine{line.number, part, line.apart})
				line.apart = false
			}
		}
	}
	return mended
}

var (
	closesBracket = regexp.MustCompile(`^[^(]*\)`)
	// dangling is an end that needs a number after it.
	dangling = regexp.MustCompile(`\b(STR|DEX|MND|MIND|HP|AC|AT):?$|\b[PSTEF] ?[-:]$|\) ?[+-]$`)
	// laterPart is what no line begins with.
	laterPart  = regexp.MustCompile(`(?i)^((DEX|MND|MIND|HP):? ?[(\d]|AT(:|:? ?\+| -) ?[+-]?\d|[+-] ?\d+( ?\(|$))`)
	laterSkill = regexp.MustCompile(`(?i)^([STEF] ?[-:] ?[+-]?\d+ ?)+$`)
	hitDice    = regexp.MustCompile(`^\( ?\d* ?[dD] ?\d`)
)

// continues reports whether a line is the rest of the one above.
func continues(above string, line textLine) bool {
	const longest = 2000 // far more than one line of a block
	switch {
	case len(above) > longest:
		return false
	case strings.LastIndex(above, "(") > strings.LastIndex(above, ")"):
		return closesBracket.MatchString(line.text)
	case strings.HasPrefix(line.text, "("):
		return !line.apart || hitDice.MatchString(line.text)
	default:
		return (dangling.MatchString(above) && strings.ContainsAny(line.text[:1], "+-0123456789")) || laterPart.MatchString(line.text) || (laterSkill.MatchString(line.text) && skillsStart.MatchString(above))
	}
}

var (
	// lineStart is what begins a line of a full character's block.
	lineStart   = regexp.MustCompile(` (?:STR:? ?\d|P ?[-:] ?[+-]?\d+ S|(?:GEAR|Gear|EQUIPMENT|Equipment|Combat|COMBAT|Affinity|SPECIAL|COST|Force [Pp]owers|Powers) ?:)`)
	skillsStart = regexp.MustCompile(`(?i)\bP ?[-:] ?[+-]?\d`)
	// lineEnd is what ends one: an antagonist's numbers, a Combat line's attack with any remark in brackets, or a cost.
	lineEnd = regexp.MustCompile(`(?i)(?:\d ?\( ?\d* ?d ?\d+[^)]*\) ?(?:AT:? ?)?[+-] ?\d+|\bAT:? ?[+-]? ?\d+)(?: ?\([^)]*\))+[.,;]?|^COST ?: ?[\d,]+(?: credits)?`)
	// remarkEnd is the full stop between a remark and the next antagonist.
	remarkEnd = regexp.MustCompile(`^(\*.*[.;!]) ([^.;!]+ \d+ ?\( ?\d*d\d.*)$`)
)

func splitRunTogether(text string) (parts []string) {
	if strings.HasPrefix(text, "*") && !antagonistLine.MatchString(text) && !lineStart.MatchString(text) {
		return []string{text}
	}
	for _, part := range cutAt(text, lineStart, 0) {
		for _, piece := range cutAt(strings.TrimSpace(part), lineEnd, 1) {
			piece = strings.TrimSpace(piece)
			if found := remarkEnd.FindStringSubmatch(piece); found != nil {
				parts, piece = append(parts, found[1]), found[2]
			}
			parts = append(parts, piece)
		}
	}
	return parts
}

// cutAt cuts a text at the start (edge 0) or the end (edge 1) of each match.
func cutAt(text string, pattern *regexp.Regexp, edge int) (parts []string) {
	from := 0
	for _, found := range pattern.FindAllStringIndex(text, -1) {
		parts, from = append(parts, text[from:found[edge]]), found[edge]
	}
	return append(parts, text[from:])
}
