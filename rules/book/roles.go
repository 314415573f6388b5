package book

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Droid is the species of a droid, in rules that list no makes.
const Droid = "Droid"

// Roles is the contents of a rule set's roles.toml.
type Roles struct {
	Levels rules.Levels
	Role   []Role
	// Trade has the roles of those who do not fight.
	Trade []Role
}

// Role says what matters to a job. Each list has the most important first.
type Role struct {
	Entry
	Group, Class  string
	Force, Leader bool
	Species       []string
	Stats, Skills []string
	// Light and Dark are learned before Learns, by one of that side.
	Learns, Light, Dark []string
	// Gear has a ladder for each thing carried, from a minion's to a boss's. An empty rung is nothing.
	Gear    [][]string
	Choices map[string]string
}

// Offer lists the roles for a rules.Repertoire.
func (r Roles) Offer() []rules.Role {
	return Map(r.Role, func(role Role) rules.Role {
		return rules.Role{Option: role.Option(role.Group), Class: role.Class, Typical: role.Species, Force: role.Force, Leader: role.Leader}
	})
}

// Trades lists the trades for a rules.Repertoire.
func (r Roles) Trades() []rules.Role {
	return Map(r.Trade, func(trade Role) rules.Role {
		return rules.Role{Option: trade.Option("People who do not fight"), Class: trade.Class, Typical: trade.Species, NPCOnly: true, Trade: true}
	})
}

// IsTrade reports whether a recipe is for someone who does not fight.
func (r Roles) IsTrade(recipe rules.Recipe) bool { return Index(r.Trade)[recipe.Role] != nil }

// Outfit gives c the gear and the fixed choices of the recipe's role, and returns that role.
func (r Roles) Outfit(c *model.Character, recipe rules.Recipe) *Role {
	role := cmp.Or(Index(r.Role)[recipe.Role], Index(r.Trade)[recipe.Role])
	const threats = len(rules.ThreatNames)
	for _, ladder := range role.Gear {
		rung := (int(recipe.Kit)*len(ladder) + recipe.Gear.IntN(len(ladder))) / threats
		if r.IsTrade(recipe) { // they have no threat, so any rung will do
			rung = recipe.Gear.IntN(len(ladder))
		}
		if item := ladder[rung]; item != "" {
			c.Add(item, 1)
		}
	}
	for key, text := range role.Choices {
		c.Choose(key, model.Text(text))
	}
	return role
}

// Wishes lists what one of the role would learn, in an order that varies a little.
func (r *Role) Wishes(recipe rules.Recipe) []string {
	sided := map[rules.ForceSide][]string{rules.LightSide: r.Light, rules.DarkSide: r.Dark}[recipe.Side]
	return Jostle(recipe.Build, slices.Concat(sided, r.Learns))
}

// Jostle returns a list in which some neighbours have changed places. The first keeps its own.
func Jostle(random *rand.Rand, list []string) []string {
	list = slices.Clone(list)
	for i := 2; i < len(list); i++ {
		if random.IntN(3) == 0 {
			list[i-1], list[i] = list[i], list[i-1]
			i++
		}
	}
	return list
}

// ThenOthers returns the favourites, followed by the rest of all in any order.
func ThenOthers(random *rand.Rand, favourites, all []string) []string {
	others := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return slices.Contains(favourites, name) })
	random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	return slices.Concat(favourites, others)
}

// Spread adds points to the numbers under keys: at most limit to each, and never more to one than to the one before.
func Spread(random *rand.Rand, c *model.Character, keys []string, points, limit int) {
	shares := make([]int, len(keys))
	for left := min(points, limit*len(keys)); left > 0; {
		// The lower of two draws favours the early keys.
		if i := min(random.IntN(len(keys)), random.IntN(len(keys)+1)); shares[i] < limit {
			shares[i]++
			left--
		}
	}
	slices.SortFunc(shares, func(a, b int) int { return b - a })
	for i, key := range keys {
		if shares[i] > 0 {
			c.Choose(key, model.Number(c.Choices.Int(key)+shares[i]))
		}
	}
}

// Advance has c learn a thing, or its next rank.
func Advance(c *model.Character, name string) {
	if i := slices.IndexFunc(c.Learned, func(l model.Learned) bool { return l.Name == name }); i >= 0 {
		c.Learned[i].Rank = c.Rank(name) + 1
		return
	}
	c.Learned = append(c.Learned, model.Learned{Name: name})
}

// Taint is the dark side points of one who serves that side: enough to have fallen, but one for a player character.
func Taint(c *model.Character, fallsAt int) model.Value {
	if c.Kind == model.PC {
		return model.Number(min(1, max(0, fallsAt-1)))
	}
	return model.Number(fallsAt)
}

// Scale multiplies a number that c has chosen by now/was, and keeps it from 1 to most.
func Scale(c *model.Character, key string, was, now, most int) {
	if c.Choices.Has(key) {
		c.Choose(key, model.Number(min(most, max(1, (c.Choices.Int(key)*now+was/2)/max(1, was)))))
	}
}

// Purse gives c pocket money to suit the threat.
func Purse(c *model.Character, recipe rules.Recipe) {
	coin := [...]int{5, 50, 250}[recipe.Threat]
	c.Choose(KeyCredits, model.Number(coin*(2+recipe.Gear.IntN(11))))
}

// SpeciesAndDroid lists species for a rules.Repertoire, with Droid among them.
func SpeciesAndDroid(listed ...Trait) []rules.Species {
	species := Map(listed, func(race Trait) rules.Species { return rules.Species{Option: race.Option("")} })
	if Index(listed)[Droid] == nil {
		species = append(species, rules.Species{Option: rules.Option{Name: Droid}, Droid: true})
	}
	return species
}
