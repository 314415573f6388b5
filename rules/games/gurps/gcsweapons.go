package gurps

import (
	"cmp"
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules/book"
)

func (v *conversion) takeWeapons() {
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
	attack := printedAttack{
		name: name, damage: w.Calc.Damage, ranged: w.ranged(),
		level: w.Calc.Level.whole(), accuracy: cmp.Or(w.Calc.Accuracy, &w.Accuracy).whole(), parry: w.Calc.Parry.whole(), block: w.Calc.Block.whole(),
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
