package gurps

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (*set) Format() string { return "GURPS Character Sheet files and stat blocks" }

func (*set) Recognises(text string) bool { return isGCS(text) || isStatBlock(text) }

func (s *set) Import(text string) (rules.Imported, error) {
	read := s.importStatBlocks
	if isGCS(text) {
		read = s.importGCS
	}
	imported, err := read(text)
	imported.Reasons = []string{fromGCS, asPrinted}
	return imported, err
}

// importDraft is a character who is being imported.
type importDraft struct {
	character
	// named holds the folded names of the free entries.
	named    map[string]bool
	warnings []string
}

func (s *set) newDraft(name string) importDraft {
	return importDraft{character: character{s, &model.Character{Name: fitName(name), Kind: model.NPC}}, named: map[string]bool{}}
}

// now derives the character as they are so far.
func (v *importDraft) now() profile { return v.OfCharacter(v.c) }

func (v *importDraft) warn(format string, args ...any) {
	v.warnings = append(v.warnings, fmt.Sprintf(format, args...))
}

// pin holds a value at another sheet's number, if ours differs.
func (v *importDraft) pin(key string, ours model.Total, theirs int, reason string) {
	if ours.Value() != theirs {
		v.c.Modifiers = append(v.c.Modifiers, model.Modifier{Key: key, Op: model.Override, Amount: theirs, Reason: reason})
	}
}

// write adds a free entry, numbered if its name is taken.
func (v *importDraft) write(kind, name, note string, values model.Values) {
	note = strings.Join(strings.Fields(note), " ")
	if note != "" {
		values[formNote] = model.Text(strings.TrimSpace(fmt.Sprintf("%.100s", note)))
	}
	name = cmp.Or(name, "Unnamed "+kind)
	free := name
	for n := 2; v.named[match.Fold(free)]; n++ {
		free = fmt.Sprintf("%s (%d)", name, n)
	}
	v.named[match.Fold(free)] = true
	v.c.Own = append(v.c.Own, model.Custom{Kind: kind, Name: free, Values: values})
}

// printedAttack is an attack as another sheet gives it. Its numbers are final, and 0 where it has none.
type printedAttack struct {
	name, skill, damage           string
	level, accuracy, parry, block int
	ranged                        bool
	// parryBonus is the listed weapon's, for a stat block that prints no Parry.
	parryBonus int
}

// affliction is a type of damage that takes neither HP nor FP.
var affliction = regexp.MustCompile(`(?i)\b(aff|affliction)\b`)

func (v *importDraft) writeAttack(a printedAttack) {
	line, err := readDamageLine(a.damage)
	partial := err != nil && a.damage != ""
	if partial {
		v.warn("%s does “%s”, which is not all applied in play. The attack's note has it", a.name, a.damage)
	}
	if affliction.MatchString(a.damage) && line.kind == "" {
		line = damageLine{}
	}
	values := line.weaponValues()
	values[formLevel], values[formRanged], values[formAccuracy] = model.Number(a.level), model.Switch(a.ranged), model.Number(a.accuracy)
	values[formSaber], values[formNoParry] = model.Switch(match.Contains(a.name, "lightsaber")), model.Switch(a.parry <= 0)
	if a.parry > 0 {
		values[keyParry] = model.Number(a.parry - v.usualParry(a.level))
	}
	if a.block > 0 {
		values[keyBlock] = model.Number(a.block)
	}
	if a.skill != "" {
		values[formSkill] = model.Text(a.skill)
	}
	form := v.ownKinds[slices.IndexFunc(v.ownKinds, func(t rules.Template) bool { return t.Kind == kindWeapon })]
	v.write(kindWeapon, a.name, book.If(partial, a.damage), rules.WithDefaults(form.Fields, values))
}

func (v *importDraft) usualParry(level int) int {
	return v.guard(terms("Skill", level), keyParry, "", 0).Value()
}

// fitName makes text short and plain enough for a command to name, with room for a number after it.
func fitName(text string) string {
	return strings.TrimSpace(fmt.Sprintf("%.80s", strings.Join(strings.Fields(strings.ReplaceAll(text, "=", ":")), " ")))
}
