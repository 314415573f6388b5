package d10_test

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/assets"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/games"
	"holoscreen/rules/games/d10"
)

func open(t testing.TB, house model.Values) *rules.Set {
	t.Helper()
	set, err := games.Open(&model.Campaign{Rules: "d10", House: house})
	require.NoError(t, err)
	return set
}

func stock(set *rules.Set, name string) *model.Character {
	f := &rules.Figure{Character: &model.Character{ID: model.NewID(), Kind: model.NPC}}
	set.Stock(rules.NewResolution(&rules.Situation{}, nil, rules.Choices{}), f, name, false)
	return f.Character
}

// loaded is a source whose dice always fall the same share of the way up their range.
type loaded float64

func (l loaded) Throw(request rules.Request) (rules.Throw, error) {
	low, high := request.Dice.Bounds()
	return rules.Throw{Sum: low + int(float64(l)*float64(high-low))}, nil
}

// willing takes every reaction that the rules allow.
type willing struct{ rules.Choices }

func (willing) Takes(rules.Offer) bool { return true }

// subject has made every choice, and holds two lightsabers, so that any rule can come into play.
func subject() *model.Character {
	c := &model.Character{ID: "subject", Kind: model.PC, Gear: []model.Item{{Name: "Lightsaber", Quantity: 2}, {Name: "Vibroblade", Quantity: 1}}}
	c.Add("Blaster Rifle", 1)
	c.Add("Blaster Pistol", 1)
	for key, text := range map[string]string{
		"species": "Human", "class": "Healer", "class_skill": "Aid", "class_power": "Force Slam", "proficiency": "Vibroblade", "bonus_1": "Spirit",
		"proficiency_2": "Blaster Rifle", "proficiency_3": "Blaster Pistol",
	} {
		c.Choose(key, model.Text(text))
	}
	for key, n := range (values{"power": 1, "agility": 2, "toughness": 3, "intellect": 4, "spirit": 5, "dexterity": 3, "high_ground": 1, "level": 1}) {
		c.Choose(key, model.Number(n))
	}
	c.SetCount("wounds", 5, model.Forever)
	return c
}

// behaviour is a checksum of the numbers and states of a character's sheet and of a bout, with no names or descriptions.
func behaviour(set *rules.Set, c *model.Character) string {
	var out strings.Builder
	for _, grip := range []string{"One hand", "Two hands", "Two weapons"} {
		c = c.Clone()
		c.Choose("grip", model.Text(grip))
		for _, stat := range set.Sheet(c).Stats() {
			fmt.Fprintln(&out, stat.Text())
		}
	}
	for _, die := range []loaded{0.15, 0.75} {
		bout(&out, set, c, die)
	}
	return fmt.Sprint(crc32.ChecksumIEEE([]byte(out.String())), " ")
}

func bout(out *strings.Builder, set *rules.Set, c *model.Character, die loaded) {
	enemy := stock(set, "Sith Adept")
	enemy.Gear = append(enemy.Gear, model.Item{Name: "Blaster Rifle", Quantity: 1})
	enemy.Choose("max_hp", model.Number(9999))
	enemy.Choose("dark_side", model.Number(9))
	enemy.Choose("defense", model.Number(5))
	enemy.Choose("ranged", model.Number(11))
	enemy.Effects = []model.Effect{{Name: "Poisoned"}}
	us, them := &rules.Figure{Character: c, Seat: model.Combatant{ID: "us", Side: model.Party}}, &rules.Figure{Character: enemy, Seat: model.Combatant{ID: "them"}}
	situation := &rules.Situation{Scene: model.Scene{Round: 1, Turn: "us"}, Order: []*rules.Figure{us, them}}
	try := func(actor, target *rules.Figure, action rules.Action) {
		a := rules.Attempt{Actor: actor, Action: action.Name, Inputs: rules.WithDefaults(action.Inputs, nil)}
		for _, input := range action.Inputs {
			if !input.Hidden && (input.Kind == rules.SwitchField || input.Key == "power_attack") {
				a.Inputs[input.Key] = model.Number(max(1, input.Max))
			}
		}
		if action.MaxTargets > 0 {
			a.Targets = []*rules.Figure{target}
		}
		plan, r := set.Plan(situation, &a), rules.NewResolution(situation, die, willing{})
		set.Resolve(r, &a)
		rolled, _, _ := r.Finish(set)
		fmt.Fprintln(out, plan.Time, plan.Barred != "", us.Seat.Borrowed, len(us.Effects), len(them.Effects))
		for _, roll := range rolled.Rolls {
			fmt.Fprintln(out, roll.Dice, roll.Total)
		}
		for _, result := range rolled.Results {
			fmt.Fprintln(out, result.Grade, result.Amount, result.Contest)
		}
		us.Character = us.Clone()
		us.SetCount("wounds", 5, model.Forever)
		us.Gear = slices.Clone(c.Gear)
	}
	for _, side := range [][2]*rules.Figure{{them, us}, {them, us}, {them, us}, {us, them}, {them, us}} {
		us.Seat.Borrowed = 0
		for _, action := range set.Actions(situation, side[0]) {
			attacks := slices.Contains([]string{"Lightsaber", "Blaster Rifle", "Force Thrust"}, action.Name)
			if !action.Unknown && action.Group != "Hazards" && (side[0] == us || attacks) {
				try(side[0], side[1], action)
			}
		}
	}
}

// A rank of Skilled or of a language shows only in the skill points.
func skillPoints(set *rules.Set, c *model.Character) string {
	return set.Sheet(c).Sections[2].Badge.Text
}

func TestEveryRankOfEverythingLearnedDoesSomething(t *testing.T) {
	var file struct {
		Power []struct {
			Name              string
			Innate, Narrative bool
		}
	}
	_, err := toml.DecodeFS(assets.Rules, "rules/d10/powers.toml", &file)
	require.NoError(t, err)
	assert.Len(t, file.Power, 33)
	narrative, innate := map[string]bool{}, map[string]bool{}
	for _, power := range file.Power {
		narrative[power.Name], innate[power.Name] = power.Narrative, power.Innate
	}
	set := open(t, nil)
	for _, option := range set.Catalog(rules.Learnable) {
		c := subject()
		c.Learned = []model.Learned{{Name: "Battle Meld"}, {Name: "Force Slam"}}
		if innate[option.Name] || option.Name == "Shii-Cho" { // they come with the class
			delete(c.Choices, "class")
			c.Choose("max_hp", model.Number(500))
			if option.Name == "Shii-Cho" {
				c.Learned = append(c.Learned, model.Learned{Name: "Deflect"})
			}
		}
		if option.Name == "Prone Fighter" {
			c.Effects = []model.Effect{{Name: "Prone"}}
		}
		if option.Group == "Lightsaber forms" {
			c.Choose("form", model.Text(option.Name))
		}
		others := slices.DeleteFunc(c.Learned, func(l model.Learned) bool { return l.Name == option.Name })
		c.Learned = others
		before := behaviour(set, c) + skillPoints(set, c)
		for rank := 1; rank <= min(max(1, option.Ranks), 3) && !narrative[option.Name]; rank++ {
			c.Learned = append(slices.Clone(others), model.Learned{Name: option.Name, Rank: rank})
			after := behaviour(set, c) + skillPoints(set, c)
			assert.NotEqual(t, before, after, "%s %d changes nothing, and is not marked narrative", option.Name, rank)
			before = after
		}
	}
}

func TestEveryClassSpecialDoesSomething(t *testing.T) {
	set := open(t, nil)
	acts := func(set *rules.Set, c *model.Character) string {
		return behaviour(set, c) + set.Status(c).Reminder // which counts what there is to spend
	}
	for _, class := range set.Fields()[1].Options {
		for _, level := range []int{1, 3, 5} {
			c := subject()
			c.Learned = []model.Learned{{Name: "Force Slam"}, {Name: "Heal Self"}}
			c.Choose("class", model.Text(class.Name))
			c.Choose("level", model.Number(level))
			without := open(t, nil)
			require.True(t, d10.DropSpecial(without, class.Name, level), "%s %d has no special", class.Name, level)
			assert.NotEqual(t, acts(without, c), acts(set, c), "%s %d changes nothing", class.Name, level)
		}
	}
}

func TestEverySpeciesDoesSomething(t *testing.T) {
	set := open(t, nil)
	seen := map[string]string{}
	for _, species := range append(set.Fields()[0].Options, rules.Option{Name: "no species"}) {
		if species.House {
			continue
		}
		c := subject()
		c.Choose("species", model.Text(species.Name))
		c.Choose("bonus_2", model.Text("Power"))
		acts := behaviour(set, c)
		assert.Empty(t, seen[acts], "%s is no different", species.Name)
		seen[acts] = species.Name
	}
}

func TestEveryConditionAndPieceOfGearDoesSomething(t *testing.T) {
	set := open(t, nil)
	acts := func(c *model.Character) string {
		f := &rules.Figure{Character: c.Clone()}
		f.SetCount("wounds", 30, model.Forever)
		set.PassTime(rules.NewResolution(&rules.Situation{}, nil, rules.Choices{}), f, rules.Span{Length: set.About().Rest})
		treat := set.Plan(&rules.Situation{}, &rules.Attempt{Actor: f, Action: "Treat"})
		return fmt.Sprint(behaviour(set, c), f.Count("wounds"), treat.Barred)
	}
	plain := subject()
	plain.Choose("species", model.Text("Miraluka"))
	before := acts(plain)
	for _, option := range set.Catalog(rules.Conditions) {
		c := plain.Clone()
		c.Effects = []model.Effect{{Name: option.Name}}
		assert.NotEqual(t, before, acts(c), "%s changes nothing", option.Name)
	}
	for _, option := range set.Catalog(rules.Gear) {
		if option.Name == "Solari Crystal" || option.Name == "Opila Crystal" { // they wait for a moment of their own
			continue
		}
		c := plain.Clone()
		c.Gear = append(c.Gear, model.Item{Name: option.Name, Quantity: 1})
		part, _ := set.Workshop.Part(option.Name)
		inert := option.Group == book.GroupHouseGear || (part.Slot == "Customisation" && part.Name != "Hooked Guard")
		assert.Equal(t, inert, before == acts(c), "only equipment and most customisations change nothing: %s", option.Name)
	}
}
