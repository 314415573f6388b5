package gurps

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/sets/internal/book"
)

// fromGCS is the reason given for a number that these rules would work out differently.
const fromGCS = "As in GCS"

// conversion is a GCS file on its way to being a character. It takes GCS's computed numbers as they are.
type conversion struct {
	profile
	file *gcsFile
	// named holds the folded names of the free entries.
	named    map[string]bool
	warnings []string
}

func (s *set) Import(text string) (rules.Imported, error) {
	file, err := parseGCS(text)
	if err != nil {
		return rules.Imported{}, err
	}
	const mostRows = 2000
	if rows := slices.Concat(file.Traits, file.Advantages, file.Skills, file.Spells, file.Equipment, file.Other); len(slices.Collect(enabled(rows))) > mostRows {
		return rules.Imported{}, errors.New("the GCS file has over 2,000 traits, skills and items, which is too many for one sheet")
	}
	c := &model.Character{Name: fitName(file.Profile.Name), Kind: model.NPC}
	if player := file.Profile.Player; player != "" && !match.Same(player, "NPC") && !match.Same(player, "GM") {
		c.Kind = model.PC
	}
	v := &conversion{profile: s.of(c), file: file, named: map[string]bool{}}
	if v.attribute(dx.key) == nil && v.attribute(iq.key) == nil && v.attribute(ht.key) == nil {
		return rules.Imported{}, errors.New("the GCS file has no computed attributes. Open the character in a current GCS, and save it")
	}
	v.takeTraits()
	v.takeSkills()
	v.takeGear()
	v.takeAttributes()
	v.takeWeapons()
	v.takeDefenses()
	v.takePoints()
	v.takeWounds()
	v.takeNotes()
	image, err := base64.StdEncoding.DecodeString(file.Profile.Portrait)
	if err != nil {
		image = nil
		v.warn("the portrait is damaged, and is left out")
	}
	return rules.Imported{Characters: []rules.Foreigner{{Character: c, Image: image}}, Warnings: v.warnings}, nil
}

func (v *conversion) warn(format string, args ...any) {
	v.warnings = append(v.warnings, fmt.Sprintf(format, args...))
}

// attribute returns nil for one that is missing or was not computed.
func (v *conversion) attribute(id string) *gcsAttribute {
	if i := slices.IndexFunc(v.file.Attributes, func(a gcsAttribute) bool { return a.ID == id && a.Calc != nil }); i >= 0 {
		return &v.file.Attributes[i]
	}
	return nil
}

func (v *conversion) pin(key string, ours model.Total, theirs int) {
	if ours.Value() != theirs {
		v.c.Modifiers = append(v.c.Modifiers, model.Modifier{Key: key, Op: model.Override, Amount: theirs, Reason: fromGCS})
	}
}

func (v *conversion) takeAttributes() {
	take := func(id, key string, derive func() model.Total) {
		field, a := v.field(key), v.attribute(id)
		if a == nil || (field.Min > 0 && a.Calc.Value <= 0 && (id == keyHP || id == keyFP)) {
			v.warn("it gives no %s, so that is %s", field.Label, field.Parts.Format(derive().Value()))
			return
		}
		value := int(math.Floor(float64(a.Calc.Value) * float64(field.Parts.Of(1))))
		if derive().Value() != value || !field.Optional {
			v.c.Choose(key, model.Number(max(field.Min, min(field.Max, value))))
		}
		v.pin(key, derive(), value)
	}
	for _, a := range attributes {
		take(a.key, a.key, func() model.Total { return v.score(a) })
	}
	take(keyHP, keyMaxHP, v.maxHP)
	take(keyFP, keyMaxFP, v.maxFP)
	take(keyBasicSpeed, keyBasicSpeed, v.basicSpeed)
	take("basic_move", keyMove, v.move)
	v.c.Choose(keyForcePoints, model.Number(startingForcePoints))
	if v.has(forceSensitivity) {
		v.c.Choose(keyAwakened, model.Switch(true))
		v.c.Choose(keyForcePoints, model.Number(startingForcePoints+1))
	}
}

func (v *conversion) takeDefenses() {
	if dodge := v.file.Calc.Dodge; len(dodge) > 0 {
		v.pin(keyDodge, v.dodge(), dodge[0].whole())
	}
	locations := slices.Concat(v.file.Settings.Body.Locations, v.file.Settings.HitLocations.Locations)
	for _, location := range locations {
		if dr := location.Calc.DR.All.whole(); location.ID == "torso" {
			v.c.Choose(keyDR, model.Number(max(0, min(maxHealth, dr-v.dr().Value()))))
			v.pin(keyDR, v.dr(), dr)
			return
		}
	}
	v.warn("it has no torso to take DR from, so that is %d", v.dr().Value())
}

// takePoints mends the total, since GCS charges for some things as traits that these rules count as attributes.
func (v *conversion) takePoints() {
	var spent gcsNumber
	for _, a := range v.file.Attributes {
		if a.Calc != nil {
			spent += a.Calc.Points
		}
	}
	for _, trait := range slices.Concat(v.file.Traits, v.file.Advantages) {
		if !trait.Disabled {
			spent += trait.Calc.Points
		}
	}
	for skill := range enabled(slices.Concat(v.file.Skills, v.file.Spells)) {
		spent += skill.Points
	}
	if gap := spent.whole() - v.points().Value(); gap != 0 {
		v.c.Modifiers = append(v.c.Modifiers, model.Modifier{Key: keyPoints, Amount: gap, Reason: fromGCS})
	}
	if total := v.file.Points.whole(); total != 0 && total != spent.whole() {
		v.c.Choose(keyStarting, model.Number(total))
	}
}

// takeWounds comes last, since they lower Move and Dodge.
func (v *conversion) takeWounds() {
	for id, tally := range map[string]string{keyHP: tallyWounds, keyFP: tallyFatigue} {
		if a := v.attribute(id); a != nil {
			lost := a.Damage
			if a.Calc.Current != nil {
				lost = a.Calc.Value - *a.Calc.Current
			}
			v.c.SetCount(tally, max(0, lost.whole()), model.Forever)
		}
	}
}

// write adds a free entry, numbered if its name is taken.
func (v *conversion) write(kind, name, note string, values model.Values) {
	if note = strings.Join(strings.Fields(note), " "); note != "" {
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

func (v *conversion) takeTraits() {
	for row := range enabled(slices.Concat(v.file.Traits, v.file.Advantages)) {
		if row.container() {
			continue
		}
		values := model.Values{formCost: model.Number(row.Calc.Points.whole())}
		if level := row.Levels.whole(); level > 0 && level <= maxLevel {
			values[formLevel] = model.Number(level)
		}
		v.write(kindTrait, row.title(), book.JoinGiven(", ", book.If(row.Levels > maxLevel, fmt.Sprint("Level ", row.Levels)), row.filled(row.Notes+row.LocalNotes)), values)
	}
}

func (v *conversion) takeSkills() {
	for row := range enabled(slices.Concat(v.file.Skills, v.file.Spells)) {
		if row.container() {
			continue
		}
		if row.Calc.Level < 1 {
			v.warn("the skill %s has no level, and is left out", row.title())
			continue
		}
		values := model.Values{formLevel: model.Number(row.Calc.Level.whole()), keyPoints: model.Number(max(0, row.Points.whole()))}
		base, difficulty, _ := strings.Cut(row.Difficulty, "/")
		if a := attributeCalled(base); strings.EqualFold(a.key, base) {
			values[formAttribute] = model.Text(a.label)
		}
		if i := slices.IndexFunc(difficulties, func(name string) bool { return strings.EqualFold(initials(name), difficulty) }); i >= 0 {
			values[formDifficulty] = model.Text(difficulties[i])
		}
		v.write(kindSkill, row.title(), row.filled(row.Notes+row.LocalNotes), values)
	}
}

func (v *conversion) takeGear() {
	take := func(rows []gcsRow, carried bool) {
		for row := range enabled(rows) {
			name, quantity := row.title(), 1
			if row.Quantity != nil {
				quantity = int(math.Ceil(float64(*row.Quantity)))
			}
			if name == "" || quantity < 1 {
				continue
			}
			away := v.c.Item(name) == nil || v.c.Item(name).Stowed
			v.c.Add(name, quantity)
			v.c.Item(name).Stowed = away && (!carried || !row.Equipped)
		}
	}
	take(v.file.Equipment, true)
	take(v.file.Other, false)
}

func (v *conversion) takeNotes() {
	var notes []string
	for row := range enabled(v.file.Notes) {
		notes = append(notes, strings.TrimSpace(row.filled(row.Text+row.Markdown)))
	}
	v.c.Notes = book.JoinGiven("\n\n", notes...)
	if title := fitName(v.file.Profile.Title); title != "" {
		v.c.Choose(keyConcept, model.Text(title))
	}
}
