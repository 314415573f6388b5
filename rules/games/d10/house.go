package d10

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules/book"
)

// The keys of the house rules that code reads. The data names the others.
const (
	houseInitiativeDice = "initiative_dice"
	houseTurnLength     = "turn_length"
	houseAttackTime     = "attack_time"
	houseMoveTime       = "move_time"
	houseDisarmTime     = "disarm_time"
	houseFeintTime      = "feint_time"
	houseStandTime      = "stand_time"
	housePickUpTime     = "pick_up_time"
	houseMinuteRounds   = "minute_rounds"
	houseBorrowing      = "borrowing"

	houseTiesHit       = "ties_hit"
	houseMeleePower    = "melee_power"
	houseCriticalFace  = "critical_face"
	houseCriticalTimes = "critical_times"
	houseUnskilled     = "unskilled"
	houseTwoWeapons    = "two_weapons"
	houseDisarmBonus   = "disarm_bonus"
	houseFeintBonus    = "feint_bonus"
	housePromptAttacks = "prompt_attacks"

	houseProneAttack = "prone_attack"

	houseWoundPenalties  = "wound_penalties"
	houseToughnessHealth = "toughness_health"
	houseMinionHealth    = "minion_health"
	houseEliteHealth     = "elite_health"
	houseStunFades       = "stun_fades"
	houseFallDice        = "fall_dice"
	houseFallPaces       = "fall_paces"
	houseRestHours       = "rest_hours"
	houseRestHealing     = "rest_healing"
	houseCareTimes       = "care_times"

	houseSabersPierce  = "sabers_pierce"
	houseUpgradePoints = "upgrade_points"
	houseCustomPoints  = "customisation_points"

	houseSideStep = "side_step"
	houseFallenAt = "fallen_at"
	houseDarkOnce = "dark_once"

	houseRebukeResisted    = "rebuke_resisted"
	houseArcDegrees        = "arc_degrees"
	houseExtraDieOnChecks  = "extra_die_on_checks"
	houseMeditationTN      = "meditation_tn"
	houseMeditationBonus   = "meditation_bonus"
	houseMeditationPenalty = "meditation_penalty"
	houseStrikeTN          = "strike_tn"
	houseStrikeAttack      = "strike_attack"
	houseStrikeDice        = "strike_dice"
	houseRageTN            = "rage_tn"
	houseRageBonus         = "rage_bonus"
	houseRageDefense       = "rage_defense"
	houseObjectTN          = "object_tn"
	houseObjectKg          = "object_kg"
	houseObjectDice        = "object_dice"
	houseTelepathyKm       = "telepathy_km"
	houseTelepathyStep     = "telepathy_step"
	houseHidingBonus       = "hiding_bonus"
	houseSurgeSpeed        = "surge_speed"
	houseSurgeJump         = "surge_jump"
	houseSenseLifePaces    = "sense_life_paces"
	houseTranceHours       = "trance_hours"
)

// applyHouseRules writes the campaign's house rules into its own copies of the entries that name one.
func (s *set) applyHouseRules() {
	s.Weapon, s.Armor, s.Condition, s.Power = slices.Clone(s.Weapon), slices.Clone(s.Armor), slices.Clone(s.Condition), slices.Clone(s.Power)
	for i := range s.Weapon {
		w := &s.Weapon[i]
		book.Override(&w.Damage, w.House.Damage, s.house.Dice)
		book.Override(&w.Paces, w.House.Paces, s.house.Int)
		book.Override(&w.Energy, w.House.Energy, s.house.On)
	}
	for i := range s.Armor {
		book.Override(&s.Armor[i].Protection, s.Armor[i].House, s.house.Int)
	}
	for i := range s.Condition {
		c := &s.Condition[i]
		c.Summary = s.house.WriteIn(c.Summary)
		book.Override(&c.Cure, c.House.Cure, s.house.Int)
		book.Override(&c.Exposed, c.House.Exposed, s.house.On)
		book.Override(&c.Helpless, c.House.Helpless, s.house.On)
	}
	for i := range s.Power {
		pw := &s.Power[i]
		pw.Summary = s.house.WriteIn(pw.Summary)
		book.Override(&pw.Time, pw.House.Time, s.house.Int)
		book.Override(&pw.TN, pw.House.TN, s.house.Int)
		book.Override(&pw.Half, pw.House.Half, s.house.On)
		if pw.House.Half != "" && pw.Half {
			pw.Summary += " Half if resisted."
		}
	}
}

// houseTerm adds a house rule's number, unless it is zero.
func (s *set) houseTerm(total model.Total, source, key string) model.Total {
	if s.house.Int(key) == 0 {
		return total
	}
	return append(total, model.Term{Source: source, Amount: s.house.Int(key), House: true})
}

// stepMet returns the highest step of a house table whose TN the check meets, or -1.
func (s *set) stepMet(key string, check int) int {
	met := -1
	for i, tn := range s.house.List(key) {
		if check >= tn {
			met = i
		}
	}
	return met
}
