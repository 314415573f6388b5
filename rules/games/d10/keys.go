package d10

import "holoscreen/rules/book"

// The keys of choices.
const (
	keySpecies     = "species"
	keyClass       = "class"
	keyLevel       = "level"
	keyRank        = "rank"
	keyThreat      = "threat"
	keyForm        = "form"
	keyGrip        = "grip"
	keyOffHand     = "off_hand"
	keyHighGround  = "high_ground"
	keyNoMask      = "no_mask"
	keyDroid       = "droid"
	keyForceDead   = "force_dead"
	keyBorrowed    = "borrowed_saber"
	keyNoShiiCho   = "no_shii_cho"
	keyBonus1      = "bonus_1"
	keyBonus2      = "bonus_2"
	keyClassSkill  = "class_skill"
	keyClassPower  = "class_power"
	keyClassWeapon = "class_weapon"
	keyClassAttack = "class_attack"
	keyAptitude    = "aptitude"
	keyProficiency = "proficiency"
	keyHP          = "hp"
	keyMaxHP       = "max_hp"
	keyLightSide   = "light_side"
	gainSuffix     = "_gain"
)

// proficiencyKeys hold the weapon of each time that Proficiency is taken.
var proficiencyKeys = [...]string{keyProficiency, "proficiency_2", "proficiency_3", "proficiency_4", "proficiency_5", "proficiency_6"}

// The keys of values that traits and effects add to, besides attributes and skills.
const (
	keyAttack       = "attack"
	keyDamage       = "damage"
	keyThreshold    = "threshold"
	keyMeleeAttack  = "melee_attack"
	keyMeleeDamage  = "melee_damage"
	keyNextAttack   = "next_attack"
	keyPowerDamage  = "power_damage"
	keyHealing      = "healing"
	keyResistTN     = "resist_tn"
	keyCureTN       = "cure_tn"
	keySkill        = "skill"
	keyRolls        = "rolls"
	keyJump         = "jump"
	keyDeflect      = "deflect"
	keyDisarm       = "disarm"
	keyFeint        = "feint"
	keyTricked      = "tricked"
	keyAttribute    = "attribute"
	keySpeedTimes   = "speed_times"
	keyHealthLevels = "health_levels"
	keyUpperHealth  = "upper_health"
	keyLastHealth   = "last_health"
	keyChoking      = "choking"
	keyMartialArts  = "martial_arts"
)

// perk is the key of a number that no sheet shows, and that one rule asks for.
type perk string

const (
	attributePoints perk = "attribute_points"
	derivedPoints   perk = "derived_points"
	skillPoints     perk = "skill_points"
	talentRanks     perk = "talents"
	formRanks       perk = "form_ranks"
	powerPicks      perk = "powers"
	freeAttributes  perk = "free_attributes"

	claws      perk = "claws"
	keenEyes   perk = "keen_eyes"
	forceSight perk = "force_sight"
	rages      perk = "rages"

	graceful     perk = "graceful"
	studiedBlade perk = "studied_blade"
	agileBlade   perk = "agile_blade"
	proficient   perk = "proficient"
	attackTwice  perk = "attack_twice"
	damageTwice  perk = "damage_twice"
	saberTime    perk = "saber_time"
	smites       perk = "smites"

	strikeThreshold  perk = "strike_threshold"
	strikeStunTN     perk = "strike_stun_tn"
	strikeStunRounds perk = "strike_stun_rounds"
	strikeDefense    perk = "strike_defense"
	flurryAttacks    perk = "flurry_attacks"
	flurryPenalty    perk = "flurry_penalty"
	tradeAttack      perk = "trade_attack"
	tradeDamage      perk = "trade_damage"
	paired           perk = "paired"
	pairedPenalty    perk = "paired_penalty"
	proneDodge       perk = "prone_dodge"
	pronePenalty     perk = "prone_penalty"
	quickStand       perk = "quick_stand"

	freeDeflects    perk = "free_deflects"
	steadyDeflects  perk = "steady_deflects"
	deflectRerolls  perk = "deflect_rerolls"
	designates      perk = "designates"
	markedPenalty   perk = "marked_penalty"
	tumbles         perk = "tumbles"
	ripostes        perk = "ripostes"
	riposteTime     perk = "riposte_time"
	endlessRipostes perk = "endless_ripostes"
	persuadeTime    perk = "persuade_time"
	trickTime       perk = "trick_time"
	sureFooting     perk = "sure_footing"

	quickenings     perk = "quickenings"
	powerDice       perk = "power_dice"
	powerTwice      perk = "power_twice"
	powerMultiplier perk = "power_multiplier"
	sensesFallen    perk = "senses_fallen"
	forcePilot      perk = "force_pilot"
	forceStealth    perk = "force_stealth"
	foresight       perk = "foresight"
	receptive       perk = "receptive"
)

// The keys of tallies. A limit on the uses of a perk or a power is counted under its own name.
const (
	tallyWounds     = "wounds"
	tallyStun       = "stun"
	tallyDeflects   = "deflects"
	tallyBreath     = "breath_held"
	tallyForm       = "form_changes"
	tallyHeldKg     = "held_kg"
	tallyFirstRound = "first_round"
	tallyRested     = "minutes_rested"
	tallyCared      = "minutes_cared_for"
	tallyTranced    = "tranced"
	tallyImbued     = "imbued_minutes"
)

// The names in the data that rules refer to.
const (
	lightsaber  = "Lightsaber"
	unarmed     = "Unarmed"
	firstForm   = "Shii-Cho"
	powerAttack = "Power Attack"
	proficiency = "Proficiency"

	battleStrike   = "Battle Strike"
	burstOfSpeed   = "Burst of Speed"
	deflect        = "Deflect"
	enhanceAbility = "Enhance Ability"
	forceWeapon    = "Force Weapon"
	mindTrick      = "Mind Trick"
	negateEnergy   = "Negate Energy"
	rebuke         = "Rebuke"
	redirect       = "Redirect"
	surge          = "Surge"
	trance         = "Trance"

	prone    = "Prone"
	stunned  = "Stunned"
	poisoned = "Poisoned"
	diseased = "Diseased"
	cutOff   = "Cut Off"
	tended   = "Tended"
)

// value is a number on the sheet. A skill is based on an attribute.
type value struct {
	key, label string
	base       *value
}

var (
	might      = &value{key: "power", label: "Power"}
	agility    = &value{key: "agility", label: "Agility"}
	toughness  = &value{key: "toughness", label: "Toughness"}
	intellect  = &value{key: "intellect", label: "Intellect"}
	spirit     = &value{key: "spirit", label: "Spirit"}
	dexterity  = &value{key: "dexterity", label: "Dexterity"}
	attributes = []*value{might, agility, toughness, intellect, spirit, dexterity}

	melee      = &value{key: "melee", label: "Melee"}
	ranged     = &value{key: "ranged", label: "Ranged"}
	defense    = &value{key: "defense", label: "Defense"}
	initiative = &value{key: "initiative", label: "Initiative"}
	force      = &value{key: "force", label: "Force"}
	speed      = &value{key: "speed", label: "Speed"}
	derived    = []*value{melee, ranged, defense, initiative, force, speed}

	acrobatics = &value{"acrobatics", "Acrobatics", agility}
	aid        = &value{"aid", "Aid", spirit}
	athletics  = &value{"athletics", "Athletics", might}
	control    = &value{"control", "Control", intellect}
	notice     = &value{"notice", "Notice", intellect}
	persuade   = &value{"persuade", "Persuade", spirit}
	stealth    = &value{"stealth", "Stealth", agility}
	technology = &value{"technology", "Technology", intellect}
	skills     = []*value{acrobatics, aid, athletics, control, notice, persuade, stealth, technology}
)

// valueOf finds a value by its key or its label, or returns nil.
func valueOf(name string) *value {
	for _, group := range [...][]*value{attributes, skills, derived} {
		for _, v := range group {
			if v.key == name || v.label == name {
				return v
			}
		}
	}
	return nil
}

func labels(values ...*value) []string {
	return book.Map(values, func(v *value) string { return v.label })
}
