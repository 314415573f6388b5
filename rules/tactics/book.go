package tactics

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"

	"holoscreen/assets"
	"holoscreen/model"
)

// book is what every sensible player of a game knows, as assets/tactics/ID.toml has it.
type book struct {
	// Move is the action that closes the distance where there is no map.
	Move string
	// DistanceInput or BandInput is the input by which a shot is told its range there, in a game where that changes the roll.
	DistanceInput string `toml:"distance_input"`
	BandInput     string `toml:"band_input"`
	// LateAttacks is set where an attack can follow a whole move, or another attack.
	LateAttacks bool `toml:"late_attacks"`
	// Shunned are the reactions that seldom pay, or that are not taken lightly. All others are taken.
	Shunned []string
	// Weakening effects count as half of someone's health, in a game without any.
	// Disabling ones leave their bearer no threat for a while.
	Weakening, Disabling []string
	// Step is the priority list: in a turn, each whose conditions hold is tried once, in order. Mend is the same for after a fight.
	Step, Mend []step
}

// step is a line of a priority list.
type step struct {
	// Do is the name of an action, or one of the deeds. With are its inputs, as they would be typed.
	Do   string
	With map[string]string
	On   aim
	// By is a manner, or careful. Without it the step is for all.
	By model.Manner
	// When is asked of the actor, and Target of whom they pick. Catches is the fewest others that are worth an action on a group.
	When    condition
	Target  targetCondition
	Catches int
	// Ahead steps come before the roll for actions, where sides take turns.
	Ahead bool
	// Why follows the actor's name in a suggestion.
	Why string
}

// careful stands for every manner but the reckless.
const careful model.Manner = "careful"

func (s step) suits(manner model.Manner) bool {
	return s.By == model.UsualManner || s.By == manner || (s.By == careful && manner != model.Reckless)
}

// The deeds that a step can name in place of an action.
const (
	// doAttack spends the rest of the turn on the attacks and powers that do most harm, and on getting into reach.
	doAttack = "attack"
	// doShoot is that without moving, and doAgain is one more attack, in a game that allows it once the turn is spent.
	doShoot = "shoot"
	doAgain = "again"
	// doWeapon is the best of the attacks that take the step's inputs.
	doWeapon = "weapon"
	// doHeal is each of the GM's own powers that is found to heal, and doBoost each that is found to be worth its turn in a long enough fight.
	doHeal  = "heal"
	doBoost = "boost"
	// doFlee leaves the fight, if the manner's morale has broken.
	doFlee = "flee"
)

// deeds are those that need no action of their own.
var deeds = []string{doAttack, doShoot, doAgain, doHeal, doBoost, doFlee}

// aim is whom a step's action is for.
type aim string

const (
	onNobody   aim = ""
	onSelf     aim = "self"
	onFoe      aim = "foe"
	onFriend   aim = "friend"
	onFriends  aim = "friends"
	onEveryone aim = "everyone"
)

// traits are a manner, as assets/tactics/manners.toml has it.
type traits struct {
	Summary string
	Targets targeting
	// Thrifty fighters spend resources only when they are pressed. Those who study know what works best on each kind of foe.
	Thrifty, Studies bool
	// Flees are the conditions, any one of which breaks an NPC's morale.
	Flees []condition
}

// targeting is a way to choose among foes.
type targeting string

const (
	anyFoe       targeting = "any"
	hurtFoe      targeting = "hurt"
	dangerousFoe targeting = "dangerous"
)

func read[T any](name string) (data T, err error) {
	path := "tactics/" + name + ".toml"
	meta, err := toml.DecodeFS(assets.Tactics, path, &data)
	if err == nil && len(meta.Undecoded()) > 0 {
		err = fmt.Errorf("%s: unknown keys %v", path, meta.Undecoded())
	}
	return data, err
}

var manners = sync.OnceValues(func() (map[model.Manner]traits, error) { return read[map[model.Manner]traits]("manners") })

func readBook(ruleSet string) (*book, error) {
	b, err := read[book](ruleSet)
	if errors.Is(err, fs.ErrNotExist) {
		b, err = read[book]("usual")
	}
	return &b, err
}

// Summary says in a line how someone of a manner fights.
func Summary(manner model.Manner) string {
	all, _ := manners() // every forecast reports the error
	return all[manner].Summary
}
