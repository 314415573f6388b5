package gurps

import "holoscreen/rules"

// diceAndAdds is an amount of damage: so many six-sided dice, and a number to add.
type diceAndAdds struct{ dice, add int }

// thrusts go by pairs of ST from 1, and swings by each ST from 9.
var (
	thrusts = []diceAndAdds{
		{1, -6}, {1, -5}, {1, -4}, {1, -3}, {1, -2}, {1, -1}, {1, 0}, {1, 1}, {1, 2}, {2, -1},
		{2, 0}, {2, 1}, {2, 2}, {3, -1}, {3, 0},
	}
	swings = []diceAndAdds{
		{1, -1}, {1, 0}, {1, 1}, {1, 2}, {2, -1}, {2, 0}, {2, 1}, {2, 2}, {3, -1}, {3, 0}, {3, 1}, {3, 2},
		{4, -1}, {4, 0}, {4, 1}, {4, 2}, {5, -1}, {5, 0}, {5, 1}, {5, 1}, {5, 2}, {5, 2},
	}
)

const (
	firstSwing = 9
	// Past the charts, each full ten of ST adds a die.
	lastCharted = 30
	stPerDie    = 10
)

func thrust(strength int) diceAndAdds {
	damage := thrusts[(min(max(1, strength), lastCharted)-1)/2]
	damage.dice += max(0, strength-lastCharted) / stPerDie
	return damage
}

func swing(strength int) diceAndAdds {
	if strength < firstSwing {
		return diceAndAdds{1, thrust(strength).add + 1}
	}
	damage := swings[min(strength, lastCharted)-firstSwing]
	damage.dice += max(0, strength-lastCharted) / stPerDie
	return damage
}

// rangePenalty is that of the first step of the chart that reaches so many yards.
func rangePenalty(yards int) (penalty int) {
	for scale := 1; ; scale *= 10 {
		for _, step := range [...]int{2, 3, 5, 7, 10, 15} {
			if yards <= step*scale {
				return penalty
			}
			penalty--
		}
	}
}

// damageType says how badly what gets past DR wounds.
type damageType string

const (
	burning       damageType = "Burning"
	crushing      damageType = "Crushing"
	cutting       damageType = "Cutting"
	impaling      damageType = "Impaling"
	smallPiercing damageType = "Small piercing"
	piercing      damageType = "Piercing"
	largePiercing damageType = "Large piercing"
	hugePiercing  damageType = "Huge piercing"
	toxic         damageType = "Toxic"
	corrosion     damageType = "Corrosion"
	// fatiguing damage takes FP, and not HP.
	fatiguing damageType = "Fatigue"
)

func damageTypeOptions() (options []rules.Option) {
	for _, t := range []damageType{crushing, burning, cutting, impaling, smallPiercing, piercing, largePiercing, hugePiercing, toxic, corrosion, fatiguing} {
		options = append(options, rules.Option{Name: string(t)})
	}
	return options
}

// wounding is a percentage.
func (t damageType) wounding() int {
	switch t {
	case smallPiercing:
		return 50
	case cutting, largePiercing:
		return 150
	case impaling, hugePiercing:
		return 200
	default:
		return 100
	}
}

// reactionNames go from worst to best, with the penalty to foresee each by Force Diplomacy.
var reactionNames = []struct {
	name    string
	penalty int
}{{"Disastrous", -8}, {"Very Bad", -5}, {"Bad", -3}, {"Poor", -1}, {"Neutral", 0}, {"Good", -3}, {"Very Good", -5}, {"Excellent", -8}}

// reactionTo returns the place in reactionNames of a reaction roll.
func (s *set) reactionTo(total int) int {
	for i, highest := range s.house.List(houseReactionBands) {
		if total <= highest {
			return i
		}
	}
	return len(reactionNames) - 1
}
