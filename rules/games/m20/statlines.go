package m20

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

var (
	scorePart  = regexp.MustCompile(`(?i)\b(STR|DEX|MND|MIND|HP):? ?(\d+)`)
	skillPart  = regexp.MustCompile(`(?i)\b([PSTEF]) ?[-:] ?([+-]?\d+)`)
	acPart     = regexp.MustCompile(`(?i)\bAC:? ?(\d+)`)
	healthPart = regexp.MustCompile(`(?i)\bHP:? ?\(?(\d* ?d ?\d+(?: ?[+-] ?\d+)?|\d+)`)
	attackPart = regexp.MustCompile(`(?i)\bAT:? ?([+-]? ?\d+) ?(?:\(([^)]*)\))?(.*)`)
	// dicePart ends "blast rifle 2d8 +1".
	dicePart  = regexp.MustCompile(`(?i)\b\d*d\d+(?: ?[+-] ?\d+)?$`)
	forcePart = regexp.MustCompile(`(?i)force skill (?:at |of )?([+-]?\d+)`)
	// itemPart is "Blaster (2d6)", "Combat Armor: +5 AC" or "Laser cannons X 2": the name, the count and its numbers.
	itemPart         = regexp.MustCompile(`(?i)^(.*?)(?: [x×] ?(\d{1,4}))?((?: ?[:(].*)?)$`)
	trailingBrackets = regexp.MustCompile(` ?\([^)]*\)$`)
)

// abilityPatterns are the abilities that a remark gives by mentioning them.
var abilityPatterns = []struct {
	ability string
	words   *regexp.Regexp
}{
	{sneakAttack, regexp.MustCompile(`(?i)sneak attack`)},
	{lightsaberTraining, regexp.MustCompile(`(?i)lightsaber training`)},
	{forceUser, regexp.MustCompile(`(?i)force skill|force user|any powers`)},
	{twoAttacks, regexp.MustCompile(`(?i)two (separate )?attacks`)},
}

// blockParser is one stat block on its way to being a character.
type blockParser struct {
	*set
	c *model.Character
	// printed holds the block's final numbers by their fields' keys.
	printed  model.Values
	health   dice.Expr
	notes    []string
	unused   []textLine
	warnings []string
	// faults tell of other blocks that have run into this one.
	faults []string
	err    error
}

func (s *set) readBlock(block statBlock) (*blockParser, error) {
	if block.title.text == "" {
		return nil, errors.New("the stat block has no name above it")
	}
	b := &blockParser{set: s, c: &model.Character{Name: block.title.text, Kind: model.NPC}, printed: model.Values{}}
	first := block.lines[0].text
	if strings.Count(first, "(") > strings.Count(first, ")") {
		return nil, fmt.Errorf("%.40s: a closing bracket is missing", b.c.Name)
	}
	if scoresLine.MatchString(first) {
		b.readTitle(block.title.text)
		for _, part := range scorePart.FindAllStringSubmatch(first, -1) {
			key := strings.ToLower(part[1])
			b.parseField(cmp.Or(map[string]string{"mind": mind.key, keyHP: keyMaxHP}[key], key), part[2])
		}
	} else {
		parts := antagonistLine.FindStringSubmatch(first)
		b.parseField(keyAC, parts[2])
		b.readHealth(parts[3])
		b.readAttack(parts[4], parts[5], parts[6])
		if parts[4] == "" {
			b.warnings = append(b.warnings, b.c.Name+": the stat block gives no attack, so they have the usual one for their hit dice")
		}
	}
	b.readLines(block.lines[1:])
	b.finish()
	if b.err != nil {
		return nil, fmt.Errorf("%.40s: %w", b.c.Name, b.err)
	}
	return b, nil
}

func (b *blockParser) parseField(key, text string) {
	if b.Field(key).Kind != rules.TextField {
		text = strings.ReplaceAll(text, " ", "")
	}
	value, err := b.Field(key).Parse(text)
	b.printed[key], b.err = value, cmp.Or(b.err, err)
}

func (b *blockParser) readLines(lines []textLine) {
	isCombat := func(line textLine) bool { return strings.HasPrefix(strings.ToLower(line.text), "combat:") }
	lines = b.withGearUnwrapped(lines)
	combat, inGear := slices.IndexFunc(lines, isCombat), false
	for i, line := range lines {
		switch parts := labelledLine.FindStringSubmatch(line.text); {
		case parts != nil:
			label := strings.ToLower(parts[1])
			inGear = label == "gear" || label == "equipment"
			b.readLabelled(label, parts[2], line.text)
		case skillsLine.MatchString(line.text):
			for _, part := range skillPart.FindAllStringSubmatch(line.text, -1) {
				b.parseField(skills[strings.Index("PSTEF", strings.ToUpper(part[1]))].key, part[2])
			}
		case strings.HasPrefix(line.text, "*") && bulleted.MatchString("* "+line.text):
			b.faults = append(b.faults, fmt.Sprintf("line %d: a remark runs into the next stat block. Begin a new line before its name", line.number))
		case strings.HasPrefix(line.text, "*"):
			b.readRemark(line.text)
		case line.apart && i > combat:
			b.unused = append(b.unused, lines[i:]...)
			return
		case inGear:
			b.readGear(line.text)
		default:
			b.readRemark(line.text)
		}
	}
}

// withGearUnwrapped joins two lines where the end of one and the start of the next make an item's name.
func (b *blockParser) withGearUnwrapped(lines []textLine) (joined []textLine) {
	known := b.knownGear()
	for _, line := range lines {
		if last := len(joined) - 1; last >= 0 {
			above := joined[last].text
			end := above[strings.LastIndexAny(above, ":,")+1:]
			start, _, _ := strings.Cut(line.text, ",")
			if _, ok := findExact(end+" "+itemPart.FindStringSubmatch(start)[1], known); ok && end != "" {
				joined[last].text += " " + line.text
				continue
			}
		}
		joined = append(joined, line)
	}
	return joined
}

func (b *blockParser) knownGear() []rules.Option {
	return append(b.gearCatalog(), book.Options("", b.Weapon)...)
}

func (b *blockParser) readLabelled(label, text, line string) {
	switch label {
	case "gear", "equipment":
		b.readGear(text)
	case "affinity":
		key := keyAffinity
		if b.printed.Has(key) {
			key = keySpeciesAffinity
		}
		b.parseField(key, trailingBrackets.ReplaceAllString(text, ""))
	case "combat":
		if part := acPart.FindStringSubmatch(text); part != nil {
			b.parseField(keyAC, part[1])
		}
		if part := healthPart.FindStringSubmatch(text); part != nil {
			b.readHealth(part[1])
		}
		if part := attackPart.FindStringSubmatch(text); part != nil {
			b.readAttack(part[1], part[2], part[3])
		}
	case "powers", "force powers":
		for name := range strings.SplitSeq(text, ",") {
			b.readRemark(name)
		}
	default:
		b.readRemark(line)
	}
}

func (b *blockParser) readHealth(text string) {
	if !strings.ContainsAny(text, "dD") {
		b.parseField(keyMaxHP, text)
		return
	}
	count, _, _ := strings.Cut(strings.ToLower(text), "d")
	b.parseField(keyHitDice, cmp.Or(count, "1"))
	var err error
	if b.health, err = dice.Parse(text); err != nil {
		b.err = cmp.Or(b.err, fmt.Errorf("the hit dice: %w", err))
	}
}

// readAttack takes "+2", "blast rifle 2d8" and whatever follows. "weapon" stands for any that is picked up.
func (b *blockParser) readAttack(bonus, attack, rest string) {
	damage := dicePart.FindString(strings.TrimSpace(attack))
	name := strings.Trim(strings.TrimSuffix(strings.TrimSpace(attack), damage), " :,")
	if bonus != "" && !match.Same(attack, "weapon") {
		b.parseField(keyAttack, bonus)
	}
	if damage != "" {
		b.parseField(keyDamage, damage)
	}
	if name != "" && !match.Same(name, "weapon") {
		b.parseField(keyWeapon, name)
	}
	b.readRemark(strings.Trim(rest, " ().,"))
}

func (b *blockParser) readGear(text string) {
	for item := range strings.SplitSeq(text, ",") {
		parts := itemPart.FindStringSubmatch(strings.TrimSpace(item))
		name := strings.TrimSpace(parts[1] + parts[3])
		if known, ok := findExact(parts[1], b.knownGear()); ok {
			name = known
		}
		count, err := b.Field(book.KeyCredits).Parse(cmp.Or(parts[2], "1"))
		if name != "" && err == nil && count.Number > 0 {
			b.c.Add(name, count.Number)
			book.WearAlone(b.armors)(b.c, name)
		}
	}
}

// readRemark learns what a line names or mentions, and keeps a line that says more as a note.
func (b *blockParser) readRemark(text string) {
	if text = strings.Trim(text, "* "); strings.Count(text, ")") > strings.Count(text, "(") {
		text = strings.TrimSuffix(text, ")")
	}
	if name, ok := findExact(text, b.Catalog(rules.Learnable)); ok {
		b.learn(name)
		return
	}
	for _, r := range abilityPatterns {
		if r.words.MatchString(text) {
			b.learn(r.ability)
		}
	}
	if part := forcePart.FindStringSubmatch(text); part != nil {
		b.parseField(force.key, part[1])
	}
	if text != "" {
		b.notes = append(b.notes, text)
	}
}

func (b *blockParser) learn(name string) {
	if !b.OfCharacter(b.c).has(name) {
		b.c.Learned = append(b.c.Learned, model.Learned{Name: name})
	}
}

// findExact finds an option by one of its whole names.
func findExact(typed string, options []rules.Option) (name string, ok bool) {
	for _, option := range options {
		if slices.ContainsFunc(option.Names(), func(name string) bool { return match.Same(name, typed) }) {
			return option.Name, true
		}
	}
	return "", false
}
