package gurps

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// muscle is the damage from ST that a weapon adds to.
type muscle string

const (
	thrusting muscle = "Thrust"
	swinging  muscle = "Swing"

	punch = "Punch"
	// usualWeapon is what a quick NPC's weapon is like, if it is not in the list.
	usualWeapon = "Blaster Pistol"
)

type weapon struct {
	book.Entry
	Skill   string     `form:"skill" text:"free" empty:"DX"`
	Damage  dice.Expr  `form:"damage" label:"Damage dice" empty:"none"`
	Muscle  muscle     `form:"muscle" label:"Adds ST's" options:"Thrust,Swing" empty:"nothing"`
	Bonus   int        `form:"bonus" label:"Damage bonus"`
	Divisor int        `form:"divisor" label:"Armour divisor" range:"1,100" default:"1"`
	Type    damageType `form:"type"`
	// DRMultiplier stands for a divisor below 1: 2 is (0.5).
	DRMultiplier int        `form:"dr_multiplier" label:"DR multiplier, 2 for (0.5)" range:"2,10" empty:"none"`
	FollowUp     dice.Expr  `form:"follow_up" label:"Follow-up dice" empty:"none"`
	FollowUpType damageType `form:"follow_up_type" label:"Follow-up type" empty:"the same"`
	Ranged       bool       `form:"ranged"`
	Accuracy     int        `form:"accuracy" range:"0,100"`
	Parry        int        `form:"parry" label:"Parry bonus"`
	NoParry      bool       `form:"no_parry" label:"Cannot parry"`
	Saber        bool       `form:"lightsaber" label:"Is a lightsaber"`
	Grenade      bool       `form:"grenade" label:"Is a grenade" empty:"no"`

	Innate, Telekinetic bool
	// House holds the keys of the house rules that set the fields of the same names.
	House struct{ Damage, Divisor, Accuracy string }

	// level, if not 0, is the wielder's final skill.
	level int
	// block, if not 0, is the final Block that it gives.
	block int
	// own is set for a free entry.
	own                  bool
	attackKey, damageKey string
}

func (w *weapon) setKeys() {
	key := slug(w.Name)
	w.attackKey, w.damageKey = key+"_"+keyAttack, key+"_"+keyDamage
}

func (s *set) carriedWeapons() []rules.Option {
	return book.Options("", slices.DeleteFunc(slices.Clone(s.Weapon), func(w weapon) bool { return w.Innate }))
}

// attack is one character's use of a weapon.
type attack struct {
	*weapon
	skill, toHit, parry model.Total
	// bonus is apart from the dice, so that typed dice are the sum of the faces.
	dice  dice.Expr
	bonus model.Total
	// unready says why the weapon is not in hand.
	unready string
}

func (p profile) attackWith(w *weapon) *attack {
	skill := slices.Clip(p.weaponSkill(w))
	toHit := p.adjusted(p.adjustedBase(skill, w.attackKey), keyAttack)
	use := &attack{weapon: w, skill: skill, unready: p.notInHand(w)}
	if !w.Ranged {
		toHit = p.adjusted(toHit, keyMelee)
		use.parry = slices.Clip(p.guard(skill, keyParry, w.Name, w.Parry))
	}
	use.toHit = slices.Clip(p.shocked(toHit, dx))
	use.dice, use.bonus = p.weaponDamage(w)
	return use
}

// weaponsAtHand lists each name once: the stat line's, free entries, gear, and those that are innate.
func (p character) weaponsAtHand() []*weapon {
	all := make([]*weapon, 0, 4)
	add := func(w *weapon) {
		if w != nil && !slices.ContainsFunc(all, func(other *weapon) bool { return other.Name == w.Name }) {
			all = append(all, w)
		}
	}
	add(p.statLineWeapon())
	for _, entry := range p.c.Own {
		if entry.Kind == kindWeapon {
			w := p.ownWeaponForm.Read(entry.Name, entry.Values)
			w.Summary, w.Type = entry.Values.Text(formNote), cmp.Or(w.Type, crushing)
			w.level, w.block, w.own = entry.Values.Int(formLevel), entry.Values.Int(keyBlock), true
			w.setKeys()
			add(&w)
		}
	}
	for _, item := range p.c.Gear {
		if !slices.ContainsFunc(all, func(w *weapon) bool { return w.usageOf(item.Name) }) {
			add(p.weapons[item.Name])
		}
	}
	for i := range p.Weapon {
		if w := &p.Weapon[i]; w.Innate && (!w.Telekinetic || p.has(pathOfLevitation)) && (w.Name != punch || !p.c.Choices.On(keyNoPunch)) {
			add(w)
		}
	}
	return all
}

// statLineWeapon is a quick NPC's attack, or nil.
func (p character) statLineWeapon() *weapon {
	choices := p.c.Choices
	if !choices.Has(keyWeapon) && !choices.Has(keyAttack) && !choices.Has(keyDamage) {
		return nil
	}
	var line damageLine
	if choices.Has(keyDamage) {
		line, _ = statLineDamage(choices.Text(keyDamage)) // its field has read it already
	}
	name := choices.Text(keyWeapon)
	w := *cmp.Or(p.weapons[name], p.weapons[usualWeapon])
	if p.weapons[name] == nil && (line.kind != "" || line.muscle != "") {
		w = weapon{Entry: book.Entry{Name: "Weapon"}, Type: crushing, Divisor: 1, Ranged: !line.byHand()}
		w.setKeys()
	}
	if name != "" && w.Name != name {
		w.Entry = book.Entry{Name: name}
		w.setKeys()
	}
	w.level = choices.Int(keyAttack)
	if choices.Has(keyDamage) {
		w.Damage, w.Muscle, w.Bonus, w.House.Damage = line.dice, line.muscle, 0, ""
		w.Type, w.FollowUp, w.FollowUpType = cmp.Or(line.kind, w.Type), line.followUp, line.followUpKind
	}
	if line.divisor > 0 {
		w.Divisor, w.DRMultiplier, w.House.Divisor = line.divisor, line.multiplier, ""
	}
	return &w
}

// usageOf reports whether the weapon is a free entry for one way to use an item, as "Knife (Thrust)" is.
func (w *weapon) usageOf(item string) bool {
	rest, ok := strings.CutPrefix(w.Name, item)
	return ok && w.own && strings.HasPrefix(rest, " (")
}

// item returns the gear that a weapon is, or nil.
func (p character) item(w *weapon) *model.Item {
	if item := p.c.Item(w.Name); item != nil || !w.own {
		return item
	}
	if i := slices.IndexFunc(p.c.Gear, func(item model.Item) bool { return w.usageOf(item.Name) }); i >= 0 {
		return &p.c.Gear[i]
	}
	return nil
}

// weaponCalled falls back on a punch.
func (p profile) weaponCalled(name string) *attack {
	for _, w := range p.arsenal() {
		if w.Name == name {
			return w
		}
	}
	return p.attackWith(p.weapons[punch])
}

func (p character) notInHand(w *weapon) string {
	if item := p.item(w); item != nil && item.Stowed {
		return "the " + item.Name + " is stowed"
	}
	if p.c.Lacks(w.Name) {
		return "the " + w.Name + " has been taken"
	}
	if effect := p.effect(disarmed); effect != nil && effect.Detail == w.Name {
		return "the " + w.Name + " was knocked away"
	}
	return ""
}

func (p profile) weaponSkill(w *weapon) model.Total {
	switch {
	case w.level > 0:
		return terms(cmp.Or(w.Skill, "Skill"), w.level)
	case w.Skill == "":
		return p.from(dx)
	default:
		return terms(w.Skill, p.skillLevel(p.training(w.Skill)).Value())
	}
}

func (p profile) weaponDamage(w *weapon) (dice.Expr, model.Total) {
	rolled, fixed := w.Damage.Split()
	total := model.Total{}.Plus(w.Name, fixed+w.Bonus)
	if w.Muscle != "" {
		base := p.muscleDamage(w)
		rolled, total = dice.D(base.dice, 6).Add(rolled), total.Plus(string(w.Muscle), base.add)
	}
	return rolled, slices.Clip(p.adjusted(p.adjustedBase(total, w.damageKey), keyDamage))
}

func (p profile) muscleDamage(w *weapon) diceAndAdds {
	strength := st
	if w.Telekinetic {
		strength = iq
	}
	if w.Muscle == swinging {
		return swing(p.from(strength).Value())
	}
	return thrust(p.from(strength).Value())
}

// guard is a parry or a block: half a skill, and 3.
func (p character) guard(skill model.Total, key, item string, bonus int) model.Total {
	total := terms("Half of "+skill[0].Source, skill.Value()/2).Plus("Base", baseDefense).Plus(item, bonus)
	total = p.withReflexes(total)
	if final, given := p.c.Choices[key]; given {
		total = terms(statLine, final.Number)
	}
	return p.adjusted(p.adjustedBase(total, key), keyDefense)
}

// bestParry returns the weapon in hand that parries best among those that suit, or nil.
func (p profile) bestParry(suits func(*attack) bool) (best *attack) {
	for _, w := range p.arsenal() {
		if w.Ranged || w.NoParry || !suits(w) || w.unready != "" {
			continue
		}
		if best == nil || w.parry.Value() > best.parry.Value() {
			best = w
		}
	}
	return best
}

func anyWeapon(*attack) bool { return true }

// bestBlock returns the weapon in hand that gives the highest Block, or nil.
func (p profile) bestBlock() (best *attack) {
	for _, w := range p.arsenal() {
		if w.block > 0 && w.unready == "" && (best == nil || w.block > best.block) {
			best = w
		}
	}
	return best
}

func (p profile) holdsShield() bool {
	return p.c.Choices.Has(keyBlock) || p.bestBlock() != nil || slices.ContainsFunc(p.Shield, func(shield book.Entry) bool {
		item := p.c.Item(shield.Name)
		return item != nil && !item.Stowed
	})
}

func (p profile) block() model.Total {
	if w := p.bestBlock(); w != nil && !p.c.Choices.Has(keyBlock) {
		return p.adjusted(p.adjustedBase(terms(w.Name, w.block), keyBlock), keyDefense)
	}
	return p.guard(terms(shieldSkill, p.skillLevel(p.training(shieldSkill)).Value()), keyBlock, "", 0)
}

// note is what a weapon's line says beside its numbers.
func (w *weapon) note() string {
	return book.JoinGiven(", ",
		book.If(w.Divisor > 1 || w.DRMultiplier > 1, divisorText(w.Divisor, w.DRMultiplier)+" ")+strings.ToLower(string(w.Type)),
		book.If(!w.FollowUp.IsZero(), "follow-up "+w.FollowUp.String()+" "+strings.ToLower(string(cmp.Or(w.FollowUpType, w.Type)))),
		book.If(w.Grenade, "grenade"), book.If(w.Ranged && !w.Grenade, fmt.Sprintf("ranged, Acc %d", w.Accuracy)), book.If(w.own, w.Summary))
}
