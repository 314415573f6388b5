package notes

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"holoscreen/model"
	"holoscreen/rules/dice"
)

// Roll is dice or a check that a text calls for. The zero Roll is neither.
type Roll struct {
	Dice dice.Expr
	// Stat is what the Check is made with, in a game that lets the GM say.
	Check, Stat string
	// Number is what the check has to reach, or 0.
	Number, Modifier int
}

const (
	poolPattern   = `(?:\d*[dD](?:\d+|%)(?:k[hl]?\d+)?|\d+d)`
	numberPattern = `(?:\d{1,3}(?:,\d{3})+|\d+)`
)

var (
	// A dash with spaces around it is punctuation.
	dicePattern = regexp.MustCompile(poolPattern + `(?:(?: ?[+×x*−] ?|[-–/])(?:` + poolPattern + `|` + numberPattern + `))*`)
	// Alone with a capital, only the usual dice are dice. D7 is a docking bay.
	unusualCapital = regexp.MustCompile(`^D(?:[1235790]|\d\d+)`)
	usualCapital   = regexp.MustCompile(`^D(?:10|12|20|66|100)\b`)
)

func inWord(r rune) bool { return unicode.In(r, unicode.Latin, unicode.Digit) }

// diceIn leaves out what is part of a word or of a name such as R5-D4.
func diceIn(text string) (found []hit) {
	for _, at := range dicePattern.FindAllStringIndex(text, -1) {
		typed := text[at[0]:at[1]]
		before, _ := utf8.DecodeLastRuneInString(text[:at[0]])
		after, _ := utf8.DecodeRuneInString(text[at[1]:])
		hasUnit := unicode.IsDigit(rune(typed[0])) && unicode.IsDigit(rune(typed[len(typed)-1])) && unicode.IsLower(after) // 3d6x10cr
		if inWord(before) || before == '-' || (inWord(after) && !hasUnit) || (unusualCapital.MatchString(typed) && !usualCapital.MatchString(typed)) {
			continue
		}
		if expr, err := dice.Parse(strings.ReplaceAll(typed, ",", "")); err == nil {
			found = append(found, hit{word: word{at[0], at[1]}, roll: Roll{Dice: expr}})
		}
	}
	return found
}

// Check is one that a text can call for.
type Check struct {
	// Names begin with its own.
	Names []string
	// Targeted checks take a number, as in "Notice DC 15". The others take a modifier, as in "Stealth-2".
	Targeted bool
	// Stats has the names of each that it can be made with, as in "Physical + DEX".
	Stats [][]string
}

// AddCheck lets a text call for a check.
func (x *Index) AddCheck(check Check) {
	if x.checkNames == nil {
		x.checkNames, x.checks = &Index{}, map[model.ID]Check{}
	}
	id := model.ID(check.Names[0])
	x.checks[id] = check
	for _, name := range check.Names {
		x.checkNames.Add(strings.ToLower(name), Link{ID: id})
	}
}

var statAfter = regexp.MustCompile(`^(?: ?[+/] ?(\pL+)| ?\((\pL+)\))`)

// statIn reads the stat that a text begins with, if it does.
func (c Check) statIn(text string) (stat string, length int) {
	found := statAfter.FindStringSubmatch(text)
	for _, names := range c.Stats {
		if found != nil && slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, found[1]+found[2]) }) {
			return names[0], len(found[0])
		}
	}
	return "", 0
}

const (
	targetPattern = `(?:DC|TN|difficulty)[ :]*([1-9]\d{0,2})\b`
	rollWord      = `(?: (?:check|roll|test))?`
)

var (
	targetAfter  = regexp.MustCompile(`(?i)^` + rollWord + `(?: ?\(` + targetPattern + `\)|[,:]? (?:at |vs\.? |against )?` + targetPattern + `)`)
	targetBefore = regexp.MustCompile(`(?i)\b` + targetPattern + ` $`)
	// Two digits, as in Stealth-14, are someone's level.
	modifierAfter = regexp.MustCompile(`^` + rollWord + `(?: at)? ?([-+−–])(\d)\b`)
	rollAfter     = regexp.MustCompile(`^` + rollWord + `\b`)
	endsInRoll    = regexp.MustCompile(`(?i) (check|roll|test|save)$`)
)

func (x *Index) checksIn(text string) (found []hit) {
	if x.checks == nil {
		return nil
	}
	for _, name := range x.checkNames.namesIn(text) {
		if check, called := x.checkAround(text, name); called {
			found = append(found, check)
		}
	}
	return found
}

// checkAround widens the name of a check to the words that call for it, if there are any.
func (x *Index) checkAround(text string, name hit) (h hit, called bool) {
	const reach = 40
	check := x.checks[name.link.ID]
	stat, length := check.statIn(text[name.to:])
	h = hit{word: word{name.from, name.to + length}, roll: Roll{Check: check.Names[0], Stat: stat}}
	before, after := text[max(0, h.from-reach):h.from], text[h.to:min(len(text), h.to+reach)]
	targeted, capital := check.Targeted, beginsWithCapital(text[h.from:])
	if m := targetAfter.FindStringSubmatch(after); m != nil && targeted {
		h.to, h.roll.Number = h.to+len(m[0]), wholeNumber(m[1]+m[2])
		return h, true
	}
	if m := modifierAfter.FindStringSubmatch(after); m != nil && !targeted && capital {
		if h.to, h.roll.Modifier = h.to+len(m[0]), wholeNumber(m[2]); m[1] != "+" {
			h.roll.Modifier *= -1
		}
		return h, true
	}
	h.to += len(rollAfter.FindString(after))
	if m := targetBefore.FindStringSubmatch(before); m != nil && targeted {
		h.from, h.roll.Number = h.from-len(m[0]), wholeNumber(m[1])
		return h, true
	}
	return h, capital && (stat != "" || endsInRoll.MatchString(text[h.from:h.to]))
}

// wholeNumber reads the few digits that a pattern has matched.
func wholeNumber(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
