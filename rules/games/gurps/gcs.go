package gurps

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// fromGCS is the reason given for a number that these rules would work out differently.
const fromGCS = "As in GCS"

// gcsImport is a GCS file on its way to being a character. It takes GCS's computed numbers as they are.
type gcsImport struct {
	importDraft
	file *gcsFile
}

func (s *set) importGCS(text string) (rules.Imported, error) {
	file, err := parseGCS(text)
	if err != nil {
		return rules.Imported{}, err
	}
	const mostRows = 2000
	if rows := slices.Concat(file.Traits, file.Advantages, file.Skills, file.Spells, file.Equipment, file.Other); len(slices.Collect(enabled(rows))) > mostRows {
		return rules.Imported{}, errors.New("the GCS file has over 2,000 traits, skills and items, which is too many for one sheet")
	}
	v := &gcsImport{importDraft: s.newDraft(file.Profile.Name), file: file}
	if player := file.Profile.Player; player != "" && !match.Same(player, "NPC") && !match.Same(player, "GM") {
		v.c.Kind = model.PC
	}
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
	return rules.Imported{Characters: []rules.ImportedCharacter{{Character: v.c, Image: image}}, Warnings: v.warnings}, nil
}

// flawed reports whether the file has null or the like for a number. If so it warns, and says what follows from that.
func (v *gcsImport) flawed(n gcsNumber, what, so string) bool {
	if warning := fmt.Sprintf("%s is %s in the file, so %s", what, n.flaw, so); n.flaw != "" && !slices.Contains(v.warnings, warning) {
		v.warnings = append(v.warnings, warning)
	}
	return n.flaw != ""
}

// orZero is for a number that has nothing to fall back on.
func (v *gcsImport) orZero(n gcsNumber, what string) int {
	v.flawed(n, what, "that is 0")
	return n.whole()
}

// attribute returns nil for one that is missing or was not computed.
func (v *gcsImport) attribute(id string) *gcsAttribute {
	if i := slices.IndexFunc(v.file.Attributes, func(a gcsAttribute) bool { return a.ID == id && a.Calc != nil }); i >= 0 {
		return &v.file.Attributes[i]
	}
	return nil
}

func (v *gcsImport) takeAttributes() {
	take := func(id, key string, derive func(profile) model.Total) {
		field, a := v.Field(key), v.attribute(id)
		ours := "that is " + field.Parts.Format(derive(v.now()).Value())
		if a != nil && v.flawed(a.Calc.Value, field.Label, ours) {
			return
		}
		if a == nil || (field.Min > 0 && a.Calc.Value.value <= 0 && (id == keyHP || id == keyFP)) {
			v.warn("it gives no %s, so %s", field.Label, ours)
			return
		}
		value := floor(a.Calc.Value.value * float64(field.Parts.Of(1)))
		if derive(v.now()).Value() != value || !field.Optional {
			v.c.Choose(key, model.Number(max(field.Min, min(field.Max, value))))
		}
		v.pin(key, derive(v.now()), value, fromGCS)
	}
	for _, a := range attributes {
		take(a.key, a.key, func(p profile) model.Total { return p.score(a) })
	}
	take(keyHP, keyMaxHP, func(p profile) model.Total { return p.maxHP })
	take(keyFP, keyMaxFP, func(p profile) model.Total { return p.maxFP })
	take(keyBasicSpeed, keyBasicSpeed, profile.basicSpeed)
	take("basic_move", keyMove, profile.move)
	if cells := book.CellsAcross(v.orZero(v.file.Profile.SM, "the size modifier")); cells > 1 {
		v.c.Choose(book.KeySize, model.Number(cells))
	}
	v.giveForcePoints(startingForcePoints)
}

// lost is how much is gone from a pool.
func (v *gcsImport) lost(id string) int {
	a, pool := v.attribute(id), strings.ToUpper(id)
	switch {
	case a == nil:
		return 0
	case a.Calc.Current.given && a.Calc.Value.flaw == "":
		return max(0, floor(a.Calc.Value.value-a.Calc.Current.value))
	case a.Damage.given:
		return max(0, a.Damage.whole())
	case a.Calc.Current.given: // the maximum is then our own
		return max(0, map[string]model.Total{keyHP: v.now().maxHP, keyFP: v.now().maxFP}[id].Value()-a.Calc.Current.whole())
	default:
		v.flawed(a.Calc.Current, "current "+pool, "none is lost")
		return v.orZero(a.Damage, "lost "+pool)
	}
}

// freshDodge is Dodge before wounds and fatigue, which GCS has already halved it for, and these rules will.
func (v *gcsImport) freshDodge() int {
	shown := v.file.Calc.Dodge[0].whole()
	if v.lost(keyHP)+v.lost(keyFP) == 0 {
		return shown
	}
	base := v.now().wholeSpeed().Value() + baseDefense
	if own := v.attribute(keyDodge); own != nil && !v.flawed(own.Calc.Value, "the Dodge attribute", fmt.Sprint("that is ", base)) {
		base = own.Calc.Value.whole()
	}
	return max(shown, base+v.orZero(v.file.Calc.DodgeBonus, "the bonus to Dodge"))
}

func (v *gcsImport) takeDefenses() {
	if dodge := v.file.Calc.Dodge; len(dodge) > 0 && !v.flawed(dodge[0], "Dodge", fmt.Sprint("that is ", v.now().dodge().Value())) {
		v.pin(keyDodge, v.now().dodge(), v.freshDodge(), fromGCS)
	}
	locations := slices.Concat(v.file.Settings.Body.Locations, v.file.Settings.HitLocations.Locations)
	for _, location := range locations {
		if location.ID != "torso" {
			continue
		}
		if dr, ours := location.Calc.DR.All, v.now().dr.Value(); !v.flawed(dr, "the torso's DR", fmt.Sprint("that is ", ours)) {
			v.c.Choose(keyDR, model.Number(max(0, min(maxHealth, dr.whole()-ours))))
			v.pin(keyDR, v.now().dr, dr.whole(), fromGCS)
		}
		return
	}
	v.warn("it has no torso to take DR from, so that is %d", v.now().dr.Value())
}

func (v *gcsImport) flawedCost(cost gcsNumber, of string) bool {
	return v.flawed(cost, "the cost of "+of, "the points spent may differ from GCS's")
}

// takePoints mends the total, since GCS charges for some things as traits that these rules count as attributes.
func (v *gcsImport) takePoints() {
	sum, complete := 0.0, true
	add := func(cost gcsNumber, of string) {
		sum += cost.value
		complete = !v.flawedCost(cost, of) && complete
	}
	for _, a := range v.file.Attributes {
		if a.Calc != nil {
			add(a.Calc.Points, strings.ToUpper(a.ID))
		}
	}
	for _, trait := range slices.Concat(v.file.Traits, v.file.Advantages) {
		if !trait.Disabled {
			add(trait.Calc.Points, trait.title())
		}
	}
	for skill := range enabled(slices.Concat(v.file.Skills, v.file.Spells)) {
		add(skill.Points, skill.title())
	}
	spent := v.points().Value()
	if complete {
		spent = floor(sum)
	}
	if gap := spent - v.points().Value(); gap != 0 {
		v.c.Modifiers = append(v.c.Modifiers, model.Modifier{Key: keyPoints, Amount: gap, Reason: fromGCS})
	}
	v.flawed(v.file.Points, "the total of points", "none are left unspent")
	if total := v.file.Points.whole(); total != 0 && total != spent {
		v.c.Choose(keyStarting, model.Number(total))
	}
}

// takeWounds comes last, since they lower Move and Dodge.
func (v *gcsImport) takeWounds() {
	wounds, fatigue := v.lost(keyHP), v.lost(keyFP)
	v.c.SetCount(tallyWounds, wounds, model.Forever)
	v.c.SetCount(tallyFatigue, fatigue, model.Forever)
}

func (v *gcsImport) takeTraits() {
	for row := range enabled(slices.Concat(v.file.Traits, v.file.Advantages)) {
		if row.container() {
			continue
		}
		v.flawed(row.Levels, "the level of "+row.title(), "it has none")
		v.flawedCost(row.Calc.Points, row.title())
		values := model.Values{formCost: model.Number(row.Calc.Points.whole())}
		if level := row.Levels.whole(); level > 0 && level <= maxLevel {
			values[formLevel] = model.Number(level)
		}
		v.write(kindTrait, row.title(), book.JoinGiven(", ", book.If(row.Levels.value > maxLevel, fmt.Sprint("Level ", row.Levels.value)), row.filled(row.Notes+row.LocalNotes)), values)
	}
}

func (v *gcsImport) takeSkills() {
	for row := range enabled(slices.Concat(v.file.Skills, v.file.Spells)) {
		if row.container() || v.flawed(row.Calc.Level, "the level of "+row.title(), "the skill is left out") {
			continue
		}
		if row.Calc.Level.value < 1 {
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

func (v *gcsImport) takeGear() {
	take := func(rows []gcsRow, carried bool) {
		for row := range enabled(rows) {
			name, quantity := row.title(), row.quantity()
			v.flawed(row.Quantity, "the quantity of "+name, fmt.Sprint("that is ", quantity))
			if !row.Quantity.given {
				v.flawed(row.Calc.Weight, "the weight of "+name, "its quantity is taken to be 1")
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

// takeNotes keeps them from the players, since a file does not say whose eyes they are for.
func (v *gcsImport) takeNotes() {
	var notes []string
	for row := range enabled(v.file.Notes) {
		notes = append(notes, strings.TrimSpace(row.filled(row.Text+row.Markdown)))
	}
	v.c.Secrets = book.JoinGiven("\n\n", notes...)
	if title := fitName(v.file.Profile.Title); title != "" {
		v.c.Choose(keyConcept, model.Text(title))
	}
}

func (v *gcsImport) takeWeapons() {
	owners := slices.Collect(enabled(slices.Concat(v.file.Traits, v.file.Advantages, v.file.Skills, v.file.Spells)))
	for item := range enabled(v.file.Equipment) {
		if item.Equipped && item.quantity() > 0 {
			owners = append(owners, item)
		}
	}
	type likeness struct {
		owner, usage, damage string
		level, parry, block  gcsNumber
	}
	seen := map[likeness]bool{}
	for _, owner := range owners {
		owner.Weapons = slices.DeleteFunc(slices.Clone(owner.Weapons), func(w gcsWeapon) bool { return w.Hide })
		for _, w := range owner.Weapons {
			if like := (likeness{owner.title(), w.Usage, w.Calc.Damage, w.Calc.Level, w.Calc.Parry, w.Calc.Block}); !seen[like] {
				seen[like] = true
				v.takeWeapon(v.weaponName(owner, w), w)
			}
		}
	}
	if v.own(kindWeapon, punch) == nil {
		v.c.Choose(keyNoPunch, model.Switch(true))
	}
}

// weaponName is the owner's, with the usage where that alone would not tell it from another entry.
func (v *gcsImport) weaponName(owner gcsRow, w gcsWeapon) string {
	name, usage := owner.title(), fitName(owner.filled(w.Usage))
	switch {
	case name == "Natural Attacks" && usage != "":
		return usage
	case len(owner.Weapons) == 1 && !v.named[match.Fold(name)]:
		return name
	default:
		return fitName(name + " (" + cmp.Or(usage, book.If(w.ranged(), "ranged"), "melee") + ")")
	}
}

func (v *gcsImport) takeWeapon(name string, w gcsWeapon) {
	if v.flawed(w.Calc.Level, "the skill level of "+name, "the attack is left out") {
		return
	}
	v.flawed(w.Calc.Parry, "the Parry of "+name, "it cannot parry")
	v.flawed(w.Calc.Block, "the Block of "+name, "it cannot block")
	attack := printedAttack{
		name: name, damage: w.Calc.Damage, ranged: w.ranged(),
		level: w.Calc.Level.whole(), accuracy: w.Calc.Accuracy.whole(), parry: w.Calc.Parry.whole(), block: w.Calc.Block.whole(),
	}
	if !w.Calc.Accuracy.given {
		attack.accuracy = v.orZero(w.Accuracy, "the Accuracy of "+name)
		v.flawed(w.Calc.Accuracy, "the Accuracy of "+name, fmt.Sprint("that is ", attack.accuracy))
	}
	if attack.level < 1 {
		v.warn("the attack %s has no skill level, and is left out", name)
		return
	}
	for _, from := range w.Defaults {
		if listed := v.listedSkill(string(from.Name)); listed != nil && attack.skill == "" {
			attack.skill = listed.Name
		}
	}
	v.writeAttack(attack)
}
