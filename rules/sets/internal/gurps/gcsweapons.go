package gurps

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/rules/sets/internal/book"
)

// gcsDamage reads "1d-2 cr", "3dx5 cr", "1d+2(0.5) imp" and "1d cut [1d burn]": dice, multiplier, divisor, type and the rest.
var gcsDamage = regexp.MustCompile(`^(\d+d\d*(?:[+-]\d+)?|\d+)(?:[x×](\d+))? ?(?:\(([^)]*)\))? ?([a-z]+[+-]*)?(.*)$`)

var gcsDamageTypes = map[string]damageType{
	"cr": crushing, "burn": burning, "cut": cutting, "imp": impaling, "tox": toxic, "cor": corrosion,
	"pi-": smallPiercing, "pi": piercing, "pi+": largePiercing, "pi++": hugePiercing,
}

func (v *conversion) takeWeapons() {
	owners := slices.Collect(enabled(slices.Concat(v.file.Traits, v.file.Advantages, v.file.Skills, v.file.Spells)))
	for item := range enabled(v.file.Equipment) {
		if item.Equipped {
			owners = append(owners, item)
		}
	}
	type likeness struct {
		owner, usage, damage string
		level                gcsNumber
	}
	seen := map[likeness]bool{}
	for _, owner := range owners {
		for _, w := range owner.Weapons {
			if like := (likeness{owner.title(), w.Usage, w.Calc.Damage, w.Calc.Level}); !seen[like] {
				seen[like] = true
				v.takeWeapon(v.weaponName(owner, w), w)
			}
		}
	}
}

// weaponName is the owner's, with the usage where that alone would not tell it from another entry.
func (v *conversion) weaponName(owner gcsRow, w gcsWeapon) string {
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

func (v *conversion) takeWeapon(name string, w gcsWeapon) {
	level, parry := w.Calc.Level.whole(), w.Calc.Parry.whole()
	if level < 1 {
		v.warn("the attack %s has no skill level, and is left out", name)
		return
	}
	values, whole := readGCSDamage(w.Calc.Damage)
	if !whole {
		v.warn("%s does “%s”, which is not all applied in play. The attack's note has it", name, w.Calc.Damage)
	}
	values[formLevel], values[formRanged], values[formAccuracy] = model.Number(level), model.Switch(w.ranged()), model.Number(w.Accuracy.whole())
	values[formSaber], values[formNoParry] = model.Switch(match.Contains(name, "lightsaber")), model.Switch(parry <= 0)
	if parry > 0 {
		values[keyParry] = model.Number(parry - v.parry(&weapon{level: level}).Value())
	}
	for _, from := range w.Defaults {
		if listed := v.listedSkill(from.Name); listed != nil && !values.Has(formSkill) {
			values[formSkill] = model.Text(listed.Name)
		}
	}
	v.write(kindWeapon, name, book.If(!whole, w.Calc.Damage), rules.WithDefaults(v.weaponForm(), values))
}

func (s *set) weaponForm() []rules.Field {
	return s.ownKinds[slices.IndexFunc(s.ownKinds, func(t rules.Template) bool { return t.Kind == kindWeapon })].Fields
}

// readGCSDamage reports whether the values say all that the text does.
func readGCSDamage(text string) (values model.Values, whole bool) {
	values = model.Values{}
	parts := gcsDamage.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return values, text == ""
	}
	notation := parts[1]
	if parts[2] != "" {
		notation = "(" + notation + ")*" + parts[2]
	}
	expr, err := dice.Parse(notation)
	if err != nil {
		return values, false
	}
	values[keyDamage] = model.Text(expr.String())
	kind, known := gcsDamageTypes[parts[4]]
	if known {
		values[formType] = model.Text(string(kind))
	}
	divisor, err := strconv.Atoi(cmp.Or(parts[3], "1"))
	fits := err == nil && divisor >= 1 && divisor <= maxLevel
	if fits {
		values[formDivisor] = model.Number(divisor)
	}
	return values, known && fits && parts[5] == ""
}
