package narrate

import "holoscreen/rules"

// Health says how someone looks to the players, with a share that tells no more than the word does.
// The word is empty where health is not counted.
func Health(status rules.Status) (word string, share float64) {
	switch {
	case status.MaxHealth == 0:
		return "", 0
	case status.Vehicle:
		return hull(status)
	case status.Down:
		return "Down", 0
	case status.Health >= status.MaxHealth:
		return "Unhurt", 1
	case 2*status.Health > status.MaxHealth:
		return "Hurt", 0.75
	case 4*status.Health > status.MaxHealth:
		return "Badly hurt", 0.5
	default:
		return "Nearly down", 0.25
	}
}

// hull is Health for a vehicle.
func hull(status rules.Status) (word string, share float64) {
	if status.Down && len(status.States) > 0 {
		return status.States[0].Text, 0
	}
	status.Vehicle = false
	_, share = Health(status)
	return [...]string{"Wrecked", "Crippled", "Badly damaged", "Damaged", "Intact"}[int(4*share)], share
}

// HealthLabel is what someone's health is called.
func HealthLabel(status rules.Status) string {
	if status.Vehicle {
		return "Hull"
	}
	return "Health"
}
