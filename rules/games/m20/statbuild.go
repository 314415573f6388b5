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
	"holoscreen/rules/book"
)

var (
	levelPart = regexp.MustCompile(`(?i)\blevel (\d+)| (\d+)$`)
	focusPart = regexp.MustCompile(`(?i)\((tech|edu)[^)]*\)`)
)

// readTitle takes "Name: Human Expert (Tech) 1", or "Name: Level 1 Expert (Edu option)".
func (b *blockParser) readTitle(title string) {
	at := strings.LastIndex(title, ":")
	if at < 0 {
		return
	}
	build := title[at+1:]
	b.c.Name = strings.TrimSpace(title[:at])
	if part := focusPart.FindStringSubmatch(build); part != nil {
		b.parseField(keyFocus, part[1])
	}
	build = strings.Join(strings.Fields(focusPart.ReplaceAllString(build, "")), " ")
	if part := levelPart.FindStringSubmatch(build); part != nil {
		b.parseField(keyLevel, part[1]+part[2])
	}
	words := strings.Fields(levelPart.ReplaceAllString(build, ""))
	for i := range words {
		if class, ok := findExact(strings.Join(words[i:], " "), b.Field(keyClass).Options); ok {
			b.c.Choose(keyClass, model.Text(class))
			b.chooseSpecies(strings.Join(words[:i], " "))
			return
		}
	}
	b.notes = append(b.notes, strings.TrimSpace(title[at+1:]))
	b.warnings = append(b.warnings, fmt.Sprintf("%s: “%.40s” names no class, so they become an antagonist with the printed numbers", b.c.Name, build))
}

func (b *blockParser) chooseSpecies(name string) {
	if known, ok := findExact(name, b.Field(keySpecies).Options); ok {
		b.c.Choose(keySpecies, model.Text(known))
		return
	}
	custom := slices.IndexFunc(b.Species, func(s species) bool { return s.Custom })
	b.c.Choose(keySpecies, model.Text(b.Species[custom].Name))
	if name != "" {
		b.parseField(keySpeciesName, name)
		b.warnings = append(b.warnings, fmt.Sprintf("%s: the rules have no species %s, so it is a custom one", b.c.Name, name))
	}
}

// finish makes the choices that give the printed numbers. A number that the rules would derive otherwise stands as printed.
func (b *blockParser) finish() {
	if b.err != nil {
		return
	}
	for _, key := range []string{keyFocus, keyAffinity, keySpeciesAffinity, keySpeciesName} {
		b.keepPrinted(key)
	}
	if b.health.IsZero() && b.c.Choices.Has(keyClass) {
		b.buildCharacter()
	} else {
		b.buildAntagonist()
	}
	p := b.OfCharacter(b.c)
	for _, s := range skills {
		b.keepIfDifferent(s.key, p.rank(s))
	}
	b.keepIfDifferent(keyMaxHP, p.maxHP)
	b.keepIfDifferent(keyAC, p.ac)
	b.buildAttack(p)
	b.c.Secrets = strings.Join(b.notes, "\n") // nothing says that the players may read them
}

func (b *blockParser) keepPrinted(key string) {
	if value, ok := b.printed[key]; ok {
		b.c.Choose(key, value)
	}
}

func (b *blockParser) keepIfDifferent(key string, derived model.Total) {
	if b.printed.Int(key) != derived.Value() {
		b.keepPrinted(key)
	}
}

// buildCharacter works back to the stats as rolled, since the printed ones include the species' bonus.
func (b *blockParser) buildCharacter() {
	level := b.printed.IntOr(keyLevel, 1)
	b.c.Choose(keyLevel, model.Number(level))
	p := b.OfCharacter(b.c)
	for _, s := range stats {
		if !b.printed.Has(s.key) {
			b.err = cmp.Or(b.err, fmt.Errorf("the stat block gives no %s", s.label))
		}
		b.c.Choose(s.key, model.Number(max(1, b.printed.Int(s.key)-p.withTraits(nil, s.key).Value())))
	}
	if !b.printed.Has(keyMaxHP) {
		b.err = cmp.Or(b.err, errors.New("the stat block gives no HP"))
	}
	b.c.Choose(keyHPRolls, model.Number(max(level, min(6*level, b.printed.Int(keyMaxHP)-b.OfCharacter(b.c).fullStrength.Value()))))
}

func (b *blockParser) buildAntagonist() {
	delete(b.c.Choices, keyClass)
	delete(b.c.Choices, keySpecies)
	delete(b.c.Choices, keyFocus)
	b.c.Choose(keyHitDice, model.Number(b.printed.IntOr(keyHitDice, b.printed.IntOr(keyLevel, 1))))
	if low, high := b.health.Bounds(); !b.health.IsZero() && !b.printed.Has(keyMaxHP) {
		b.parseField(keyMaxHP, fmt.Sprint((low+high)/2))
	}
	for _, key := range []string{strength.key, dexterity.key, mind.key, keyMaxHP, keyAC} {
		b.keepPrinted(key)
	}
	if match.Contains(b.c.Name, droid) {
		b.learn(droid)
	}
	// The rulebook's own antagonists have armour and weapons that their lines do not name.
	if name, ok := findExact(trailingBrackets.ReplaceAllString(b.c.Name, ""), book.Options("", b.Antagonist)); ok {
		stock := b.antagonists[name]
		if stock.Armored {
			b.c.Choose(keyArmor, model.Text(trooperArmor))
		}
		if stock.Weapon != "" && !b.printed.Has(keyWeapon) {
			b.printed[keyWeapon] = model.Text(stock.Weapon)
		}
	}
}

// buildAttack gives the printed attack to the weapon that it names, or else to the one carried whose dice it has.
func (b *blockParser) buildAttack(p profile) {
	if !b.printed.Has(keyAttack) && !b.printed.Has(keyDamage) {
		return
	}
	if !b.printed.Has(keyWeapon) {
		rolled, _ := book.Dice(b.printed[keyDamage]).Split()
		carried := slices.DeleteFunc(p.ownedWeapons(), func(w *weapon) bool { return w.Name == unarmed })
		if at := slices.IndexFunc(carried, func(w *weapon) bool { return w.Damage.String() == rolled.String() }); len(carried) > 0 {
			b.printed[keyWeapon] = model.Text(carried[max(0, at)].Name)
		}
	}
	if w := b.weapons[b.printed.Text(keyWeapon)]; w != nil && b.c.Item(w.Name) != nil {
		rolled, bonus := p.damage(w)
		if p.attackBonus(w).Value() == b.printed.Int(keyAttack) && rolled.Plus(bonus.Value()).String() == b.printed.Text(keyDamage) {
			return
		}
	}
	for _, key := range []string{keyWeapon, keyAttack, keyDamage} {
		b.keepPrinted(key)
	}
}
