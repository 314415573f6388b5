package gurps

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

var (
	// scorePart is "ST 11 [10]", "Basic Speed: 5.75" or "Parry 9 (knife)".
	scorePart = regexp.MustCompile(`(?i)\b(?:(?:basic|ground) )?(ST|DX|IQ|HT|HP|FP|Will|Per|Perception|Speed|Move|Dodge|Parry|Block|DR|SM):? ?([+-]?\d+(?:[.,]\d+)?|N/A|No\b)[UF*†]?(?: ?\[[+-]?\d+\])?( ?\([^)]*\))?`)
	scoreKeys = map[string]string{"hp": keyMaxHP, "fp": keyMaxFP, "perception": per.key, "speed": keyBasicSpeed}
	// scoreLabels head the scores of a character who is written out in full.
	scoreLabels = regexp.MustCompile(`(?i)\b(primary attributes|attributes|secondary characteristics|secondary attributes):`)
	// skillPart is "Stealth-12", or in full "Stealth (A) DX+1 [4]-13".
	skillPart = regexp.MustCompile(`^(.+?)(?: \((?:E|A|H|VH)\) \w+(?:[+-]\d+)?)?(?: ?\[\d+\])?(?: ?[-:] ?| )(\d+)[*†‡]*(?: ?\[\d+\])?$`)
	// traitPart is "Night Vision 5 [5]".
	traitPart = regexp.MustCompile(`^(.+?)(?: (\d{1,2}))?(?: ?\[([+-]?\d{1,4})\])?$`)
	itemPart  = regexp.MustCompile(`^(.+?)(?: [x×] ?([1-9]\d{0,3}))?$`)
	// rangedPart is what only a ranged attack has after its damage.
	rangedPart   = regexp.MustCompile(`(?i)\b(acc|rof|ranged?|thrown)\b`)
	accuracyPart = regexp.MustCompile(`(?i)\bAcc:? ?(\d{1,2})`)
	// handless are the traits of a creature that cannot punch.
	handless = regexp.MustCompile(`(?i)^(no (fine )?manipulators|quadruped|ichthyoid|vermiform|(wild |domestic )?animal)\b`)
)

// statBlockImport is one stat block on its way to being a character.
type statBlockImport struct {
	importDraft
	// scores are as printed, by their keys.
	scores  map[string]string
	attacks []printedAttack
	skills  []printedSkill
	notes   []string
	err     error
}

type printedSkill struct {
	name  string
	level int
}

func (b *statBlockImport) fail(err error) {
	if b.err == nil {
		b.err = err
	}
}

func (b *statBlockImport) read(body string) {
	starts := sectionStart.FindAllStringSubmatchIndex(body, -1)
	end := func(i int) int {
		if i < len(starts) {
			return starts[i][0]
		}
		return len(body)
	}
	b.note(b.takeScores(unwrapped(scoreLabels.ReplaceAllString(body[:end(0)], ""))))
	for i, at := range starts {
		text := body[at[1]:end(i+1)]
		if at[2] >= 0 {
			b.readSection(body[at[2]:at[3]], unwrapped(text))
		} else {
			b.readAttack(fitName(body[at[4]:at[5]]), body[at[6]:at[7]], text)
		}
	}
	b.finish()
}

func unwrapped(text string) string { return strings.Join(strings.Fields(text), " ") }

// takeScores returns what is left of a text without them.
func (b *statBlockImport) takeScores(text string) string {
	return scorePart.ReplaceAllStringFunc(text, func(score string) string {
		part := scorePart.FindStringSubmatch(score)
		key := strings.ToLower(part[1])
		key = cmp.Or(scoreKeys[key], key)
		_, twice := b.scores[key]
		if !twice {
			b.scores[key] = part[2]
		}
		return book.If(twice || part[3] != "", score) // "DR 5 (torso only)" says more than the sheet can
	})
}

func scoresOnly(text string) bool {
	return scorePart.MatchString(text) && strings.Trim(scorePart.ReplaceAllString(text, ""), " .,;") == ""
}

var strayMarks = regexp.MustCompile(`([.,;])(?: ?[.,;])+`)

func (b *statBlockImport) note(text string) {
	text = strings.Trim(strayMarks.ReplaceAllString(unwrapped(text), "$1"), " .,;")
	if text != "" {
		b.notes = append(b.notes, text)
	}
}

// readRest takes the scores that stand by themselves after an attack or a list, and keeps all else as a note.
func (b *statBlockImport) readRest(label, text string) {
	var kept []string
	for line := range strings.Lines(text) {
		for _, sentence := range splitOutsideBrackets(strings.TrimSpace(line), ". ") {
			if scoresOnly(sentence) {
				sentence = b.takeScores(sentence)
			}
			sentence = strings.Trim(sentence, " .,;")
			if sentence != "" {
				kept = append(kept, sentence)
			}
		}
	}
	if len(kept) > 0 {
		b.note(book.JoinGiven(": ", label, strings.Join(kept, ". ")))
	}
}

func splitOutsideBrackets(text, separator string) (parts []string) {
	depth, from := 0, 0
	for at := range len(text) {
		switch {
		case text[at] == '(' || text[at] == '[':
			depth++
		case text[at] == ')' || text[at] == ']':
			depth = max(0, depth-1)
		case depth == 0 && at >= from && strings.HasPrefix(text[at:], separator):
			parts, from = append(parts, text[from:at]), at+len(separator)
		}
	}
	return append(parts, text[from:])
}

func (b *statBlockImport) readSection(label, text string) {
	var readEntry func(string)
	switch strings.ToLower(label) {
	case "traits", "advantages", "disadvantages", "perks", "quirks":
		readEntry = b.readTrait
	case "skills", "spells", "techniques":
		readEntry = b.readSkill
	case "equipment", "gear":
		readEntry = b.readItem
	case "attacks", "weapons":
		if text != "" {
			b.warn("an attack is read in the form “Knife (12): 1d-1 cut”, so “%.40s” goes into the GM's notes", text)
		}
		fallthrough
	default:
		b.readRest(label, text)
		return
	}
	list := splitOutsideBrackets(text, ". ")[0]
	entries := splitOutsideBrackets(list, ";")
	if len(entries) == 1 {
		entries = splitOutsideBrackets(list, ", ")
	}
	for _, entry := range entries {
		entry = strings.Trim(entry, " .")
		if entry != "" {
			readEntry(entry)
		}
	}
	b.readRest("", text[len(list):])
}

func (b *statBlockImport) readTrait(text string) {
	if strings.HasPrefix(text, "DR ") && scoresOnly(text) {
		b.takeScores(text)
	}
	if handless.MatchString(text) {
		b.c.Choose(keyNoPunch, model.Switch(true))
	}
	part, values := traitPart.FindStringSubmatch(text), model.Values{}
	if level, _ := strconv.Atoi(part[2]); level > 0 {
		values[formLevel] = model.Number(level)
	}
	if cost, err := strconv.Atoi(part[3]); err == nil {
		values[formCost] = model.Number(cost)
	}
	b.write(kindTrait, fitName(part[1]), "", values)
}

func (b *statBlockImport) readSkill(text string) {
	part := skillPart.FindStringSubmatch(text)
	if part == nil {
		b.warn("the skill %.40s has no level, and goes into the GM's notes", text)
		b.note(text)
		return
	}
	b.skills = append(b.skills, printedSkill{fitName(part[1]), b.level(part[1], part[2])})
}

func (b *statBlockImport) level(of, text string) int {
	level, err := book.Number(fmt.Sprintf("the level of %.40s", of), "", 1, maxLevel, 0).Parse(text)
	b.fail(err)
	return level.Number
}

func (b *statBlockImport) readItem(text string) {
	part := itemPart.FindStringSubmatch(text)
	name := fitName(part[1])
	for _, known := range b.Catalog(rules.Gear) {
		if slices.ContainsFunc(known.Names(), func(other string) bool { return match.Same(other, name) }) {
			name = known.Name
		}
	}
	quantity, _ := strconv.Atoi(part[2]) // 0 if there is none
	b.c.Add(name, max(1, quantity))
}

// readAttack takes "1d-1 cut. Reach C", and whatever follows up to the next section.
func (b *statBlockImport) readAttack(name, level, text string) {
	text = strings.TrimSpace(text)
	damage := text
	if end := damageEnd.FindStringIndex(text); end != nil {
		damage = text[:end[0]]
	}
	damage += followUpClause.FindString(text[len(damage):])
	rest := text[len(damage):]
	attack := printedAttack{name: name, level: b.level(name, level), damage: unwrapped(damage)}
	details, _, _ := strings.Cut(rest, "\n\n")
	listed := b.weapons[name]
	attack.ranged = rangedPart.MatchString(name+" "+details) || (listed != nil && listed.Ranged)
	if line, _ := readDamageLine(attack.damage); line.kind != "" && !line.byHand() && listed == nil && !match.Contains(details, "reach") {
		attack.ranged = attack.ranged || !unarmedAttack.MatchString(name)
	}
	if listed != nil {
		attack.skill, attack.accuracy, attack.parryBonus = listed.Skill, listed.Accuracy, listed.Parry
	}
	if part := accuracyPart.FindStringSubmatch(details); part != nil {
		attack.accuracy, _ = strconv.Atoi(part[1]) // two digits at most
	}
	b.attacks = append(b.attacks, attack.eachWay()...)
	b.readRest(name, rest)
}

// eachWay makes an attack of each side of "1d+2 cut or 1d+1 imp".
func (a printedAttack) eachWay() (ways []printedAttack) {
	for damage := range strings.SplitSeq(a.damage, " or ") {
		line, err := readDamageLine(damage)
		if err != nil || line.kind == "" || damage == a.damage {
			return []printedAttack{a}
		}
		way := a
		way.name, way.damage = a.name+" ("+strings.ToLower(string(line.kind))+")", damage
		ways = append(ways, way)
	}
	return ways
}

var (
	// damageEnd is a mark, or a line end that comes after the type.
	damageEnd      = regexp.MustCompile(`[,;]|\.(?:\s|$)|\n+\p{Lu}|(?i: (?:reach|acc|range)\b)`)
	followUpClause = regexp.MustCompile(`(?i)^,\s(?:(?:plus|with)\s)?follow-?\s?up:?\s\d[^,;.\n]*`)
	// unarmedAttack names those that do not parry.
	unarmedAttack = regexp.MustCompile(`(?i)\b(bite|kick|fangs?|teeth|sting(er)?|beak|peck|trample|slam|touch|breath)\b`)
)
