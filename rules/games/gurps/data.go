package gurps

import (
	"slices"
	"sync"

	"holoscreen/model"
	"holoscreen/rules/book"
)

// tables is the contents of assets/rules/gurps.
type tables struct {
	book.Roles
	Trait, Path, Technique []trait
	Skill                  []skill
	Weapon                 []weapon
	Armor                  []armor
	Shield                 []book.Entry
	Condition              []book.Condition
	Manoeuvre, Power       []ability
	Focus, Rage            []focusOption
	Lift                   []lift
	Antagonist             []antagonist
	Rule                   []book.HouseRow
	Topic                  []book.TopicRow
}

var loadTables = sync.OnceValues(func() (*tables, error) { return book.Load[tables](ID) })

// trait is anything bought for a fixed cost, or for a cost a level: an advantage, a path or a technique.
type trait struct {
	book.Entry
	Cost, Ranks int
	// Step is how much more Force Use each level of a path needs.
	Step int
}

// The traits that the rules ask about.
const (
	forceSensitivity  = "Force Sensitivity"
	forceStrength     = "Force Strength"
	combatReflexes    = "Combat Reflexes"
	highPainThreshold = "High Pain Threshold"
	weaponMaster      = "Weapon Master"
	droid             = "Droid"
	animal            = "Animal"

	pathOfLevitation = "Path of Levitation"
	pathOfSpeed      = "Path of Speed"
	pathOfMind       = "Path of Mind"
	pathOfBody       = "Path of the Body"
	pathOfCombat     = "Path of Combat"
	pathOfSensing    = "Path of Sensing"
	pathOfRage       = "Path of Rage"
	pathOfLightning  = "Path of Lightning"

	forcePerception = "Force Perception"
	surgeOfSpeed    = "Surge of Speed"
	forceShielding  = "Force Shielding"
	forceRebuke     = "Force Rebuke"
	forceRecovery   = "Force Recovery"

	maxPathLevel = 6
)

type armor = book.Trait

// The effects that the rules ask about. Those of the first group are also conditions that the GM can put on.
const (
	shock          = "Shock"
	stunned        = "Stunned"
	prone          = "Prone"
	unconscious    = "Unconscious"
	asleep         = "Asleep"
	dead           = "Dead"
	concentrating  = "Concentrating"
	allOutAttack   = "All-Out Attack"
	allOutDefense  = "All-Out Defense"
	distracted     = "Distracted"
	gripped        = "Gripped"
	painSuppressed = "Pain Suppressed"
	enduring       = "Enduring"
	inTrance       = "In Trance"
	hibernating    = "Hibernating"
	implanted      = "Implanted Suggestion"
	diseased       = "Diseased"

	aiming      = "Aiming"
	waiting     = "Waiting"
	running     = "Force Run"
	feinted     = "Feinted"
	disarmed    = "Disarmed"
	gripping    = "Gripping"
	confusing   = "Confusing"
	meditating  = "Meditating"
	guided      = "Battle Meditation"
	gathering   = "Gathering Focus"
	emptiness   = "Emptiness"
	fury        = "Fury"
	combatFocus = "Combat Focus"
	rage        = "Rage"
)

type antagonist struct {
	book.Antagonist
	// Traits are what it has learned, with the levels.
	Traits []model.Learned
	Own    []struct {
		Kind, Name string
		Texts      map[string]string
	}
}

// under returns a copy of the tables with the house rules' values in their places.
func (t tables) under(house *book.House) tables {
	t.Weapon, t.Manoeuvre, t.Power = slices.Clone(t.Weapon), slices.Clone(t.Manoeuvre), slices.Clone(t.Power)
	for i := range t.Weapon {
		w := &t.Weapon[i]
		book.Override(&w.Damage, w.House.Damage, house.Dice)
		book.Override(&w.Divisor, w.House.Divisor, house.Int)
		book.Override(&w.Accuracy, w.House.Accuracy, house.Int)
	}
	t.Condition = slices.Clone(t.Condition)
	if !house.On(houseProne) {
		book.Index(t.Condition)[prone].Bonus = nil
	}
	scripts := allScripts()
	for _, feats := range [][]ability{t.Manoeuvre, t.Power} {
		for i := range feats {
			feats[i].Summary, feats[i].script = house.WriteIn(feats[i].Summary), scripts[feats[i].Name]
		}
	}
	return t
}
