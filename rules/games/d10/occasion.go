package d10

import (
	"slices"
	"strings"

	"holoscreen/rules"
	"holoscreen/rules/book"
)

// occasion is what a value is being used for. The zero occasion is the sheet.
type occasion struct {
	weapon  *weapon
	offHand bool
	// subject is the name of the skill or the power that is rolled.
	subject string
	// designated and fallen tell of the foe.
	designated, fallen, firstRound bool
	// shotAt is set for Defense against a ranged attack, and parrying for an attack roll that a feint or Battle Strike does not help.
	shotAt, parrying                         bool
	smiting, climbing, jumping, intimidating bool
}

// against returns the occasion with a foe in it, if there is one.
func (p profile) against(foe *rules.Figure, in occasion) occasion {
	if foe != nil {
		in.designated, in.fallen = p.hasMarked(designatedFoe, foe), p.Of(foe).fallen
	}
	return in
}

// circumstance is what a bonus depends on.
type circumstance string

const (
	withOneHand       circumstance = "one hand"
	withTwoHands      circumstance = "two hands"
	withSaber         circumstance = "lightsaber"
	withOwnSaber      circumstance = "own lightsaber"
	withOffHandSaber  circumstance = "off-hand lightsaber"
	withTwoSabers     circumstance = "two lightsabers"
	inMelee           circumstance = "melee"
	bareHanded        circumstance = "unarmed"
	withClassSkill    circumstance = "class skill"
	withClassPower    circumstance = "class power"
	withClassWeapon   circumstance = "class weapon"
	withClassAttack   circumstance = "class attack"
	withAptitude      circumstance = "aptitude weapon"
	withProficiency   circumstance = "proficiency weapon"
	whileDodging      circumstance = "dodging"
	againstDesignated circumstance = "designated"
	againstFallen     circumstance = "fallen"
	whenShotAt        circumstance = "shot at"
	inFirstRound      circumstance = "first round"
	onHighGround      circumstance = "high ground"
	whenSmiting       circumstance = "smite"
	whenClimbing      circumstance = "climb"
	whenIntimidating  circumstance = "intimidate"
)

// temporary circumstances come and go, so a stat line cannot have counted them.
func (c circumstance) temporary() bool {
	return slices.Contains([]circumstance{againstDesignated, whenShotAt, onHighGround, whenClimbing, whenIntimidating}, c)
}

// applies says why a bonus does not count, and whether it has to do with the occasion at all.
func (p profile) applies(b *book.Bonus, in occasion) (idle string, concerns bool) {
	if len(b.Only) > 0 && !slices.Contains(b.Only, in.subject) {
		return "only for " + strings.Join(b.Only, ", "), in.subject == ""
	}
	switch circumstance(b.When) {
	case "":
		return "", true
	case withClassSkill:
		return "", in.subject == p.c.Choices.Text(keyClassSkill)
	case withClassPower:
		chosen := p.c.Choices.Text(keyClassPower)
		return book.If(in.subject == "", "only for the chosen power"), in.subject == "" || in.subject == chosen
	case whileDodging:
		return p.exposed, true
	case againstDesignated:
		return book.If(!in.designated, "only against the designated foe"), true
	case againstFallen:
		return book.If(!in.fallen, "only against the fallen"), true
	case whenShotAt:
		return book.If(!in.shotAt, "only against ranged attacks"), true
	case inFirstRound:
		return book.If(!in.firstRound, "only in the first round"), true
	case onHighGround:
		return book.If(!p.c.Choices.On(keyHighGround), "only on higher ground"), true
	case whenSmiting:
		return book.If(!in.smiting, "only once a fight, on the fallen"), true
	case whenClimbing:
		return book.If(!in.climbing, "only to climb"), true
	case whenIntimidating:
		return book.If(!in.intimidating, "only to intimidate"), true
	default:
		return p.appliesToWeapon(circumstance(b.When), in)
	}
}

// appliesToWeapon looks at the weapon in use. Defense has none, and goes by what is in hand.
func (p profile) appliesToWeapon(when circumstance, in occasion) (idle string, concerns bool) {
	w, grip := in.weapon, p.grip
	if w == nil {
		w = p.mainWeapon
	}
	saber, guarding := w.Saber, in.weapon == nil
	switch when {
	case withOneHand:
		return book.If(w.TwoHands || grip != oneHand, "only with one weapon in one hand"), true
	case withTwoHands:
		return book.If(!saber || (grip != twoHands && !w.TwoHands), "only with both hands on a lightsaber"), saber || guarding
	case withSaber:
		return book.If(!saber, "only with a lightsaber in hand"), saber || guarding
	case withOwnSaber:
		return book.If(!p.builtOwnSaber(in), "only with a self-built lightsaber"), saber
	case withOffHandSaber:
		return book.If(!p.offHandSaber(), "only with a lightsaber in the off hand"), true
	case withTwoSabers:
		return book.If(!p.offHandSaber(), "only with two lightsabers"), saber && !in.offHand
	case inMelee:
		return "", w.melee()
	case bareHanded:
		return "", w.Name == unarmed
	case withClassAttack:
		return "", w.melee() == (p.chosen(keyClassAttack) == melee.label)
	case withClassWeapon:
		return "", w.Name == p.chosen(keyClassWeapon)
	case withAptitude:
		return "", w.Name == p.chosen(keyAptitude)
	default:
		return "", when == withProficiency && slices.ContainsFunc(p.proficiencies(), func(key string) bool { return p.c.Choices.Text(key) == w.Name })
	}
}

func (p profile) builtOwnSaber(in occasion) bool {
	b := p.blade(in)
	return !p.c.Choices.On(keyBorrowed) && (b == nil || b.own)
}

// chosen is the text of a choice, or its default.
func (p profile) chosen(key string) string {
	if choice, ok := p.c.Choices[key]; ok {
		return choice.Text
	}
	if field := p.Field(key); !field.Optional {
		return field.Default.Text
	}
	return ""
}

func (p profile) hasMarked(effect string, foe *rules.Figure) bool {
	return book.EffectAbout(p.c, effect, foe.ID) != nil
}
