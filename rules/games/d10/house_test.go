package d10_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table/script"
)

func TestSheetsFollowTheHouseRules(t *testing.T) {
	g := duel(t, "Robust")
	g.Do(`house health_3=10,10,10,10 toughness_health=no robust_health=1 wound_penalties=0,-2,-4,-6 lightsaber_damage=3d6+1 melee_power=no`)
	g.is("max_hp", 44)
	g.wields("Lightsaber", "+6 3d6+1")
	g.Do("hurt Jo 12", "house fallen_at=1", "award Jo dark_side=1")
	g.is("wound_penalty", -2)
	assert.Equal(t, []string{"Wounded", "Fallen"}, g.Conditions("Jo"))
}

func TestResultsFollowAndCiteTheHouseRules(t *testing.T) {
	g := duel(t, "Rage", "Force Scream")
	g.Do("house rage_tn=5,9,20 rage_bonus=1,5,9 scream_half=no ties_hit=no")
	assert.Equal(t, []string{"Force Scream does half when resisted"}, outcome(g.use("Jo Force Scream on Foe check=1 resist=9", "Resists")).House)
	g.use("Jo Lightsaber on Foe check=4", "Miss")
	assert.Equal(t, []string{"Rage TNs"}, outcome(g.use("Jo Rage check=1", "+5 in melee")).House)
}

func TestTheReferenceQuotesTheCampaignsValues(t *testing.T) {
	topics := play(t, "house fall_dice=1d8 fall_paces=3").Rules().Catalog(rules.Topics)
	i := slices.IndexFunc(topics, func(o rules.Option) bool { return o.Name == "Falls" })
	assert.Equal(t, "1d8 for every 3 paces.", topics[i].Summary)
}

func TestReactionsCanBeMadeFree(t *testing.T) {
	g := duel(t).start()
	g.Do("house borrowing=no", "next", "use Foe Blaster Rifle on Jo check=5 react=Deflect")
	assert.Zero(t, g.seat().Borrowed)
}

// otherThan returns a value far from a rule's default.
func otherThan(rule rules.HouseRule) model.Value {
	switch rule.Kind {
	case rules.SwitchField:
		return model.Switch(rule.Default.Number == 0)
	case rules.DiceField:
		return model.Text("7d4")
	case rules.ListField:
		return model.Text(strings.Join(slices.Repeat([]string{"17"}, strings.Count(rule.Default.Text, ",")+1), ", "))
	default:
		if rule.Default.Number == rule.Max {
			return model.Number(rule.Min)
		}
		return model.Number(rule.Max)
	}
}

// campaignInBrief puts every house rule to use that a few sheets, a bout and a rest can reach.
func campaignInBrief(set *rules.Set) string {
	var out strings.Builder
	c := subject()
	c.Choose("species", model.Text("Cathar"))
	c.Choose("grip", model.Text("Two weapons"))
	for _, name := range []string{"Robust", "Battle Meditation", "Battle Strike", "Rage", "Move Object", "Force Scream", "Negate Energy"} {
		c.Learned = append(c.Learned, model.Learned{Name: name})
	}
	bout(&out, set, c, 0.75)
	for _, condition := range []string{"Prone", "Stunned", "Trance"} {
		f := &rules.Figure{Character: c.Clone()}
		f.Effects = []model.Effect{{Name: condition}}
		defense, _ := set.Sheet(f.Character).Stat("defense")
		fmt.Fprint(&out, defense.Total)
		for _, action := range set.Actions(&rules.Situation{}, f) {
			fmt.Fprint(&out, action.Hint, action.Barred, action.Facts, action.Summary, action.Inputs)
		}
		for _, hours := range []time.Duration{5, 8} {
			f.SetCount("wounds", 40, model.Forever)
			set.PassTime(rules.NewResolution(&rules.Situation{}, nil, rules.Choices{}), f, rules.Span{Length: hours * time.Hour})
			fmt.Fprint(&out, set.Status(f.Character))
		}
	}
	for _, name := range []string{"Thug", "Sith Trooper", "Sith Acolyte", "Sith Sorcerer"} {
		fmt.Fprint(&out, set.Status(stock(set, name)))
	}
	initiative, _ := set.Initiative(&rules.Figure{Character: c})
	return fmt.Sprint(out.String(), initiative, set.About().Budget)
}

func TestEveryHouseRuleDrivesSomething(t *testing.T) {
	// Each of these needs a moment of its own. With the rule changed, the last line must turn out differently.
	moments := map[string][]string{
		"ties_hit":             {"use Jo Lightsaber on Foe check=4 damage=5"},
		"critical_times":       {"use Jo Lightsaber on Foe check=10 damage=5"},
		"stand_time":           {"fight F", "add Jo", "start Jo=1", "effect Jo Prone", "use Jo Stand Up", "use Jo Surge check=1"},
		"health_2":             {"set Jo class=Ace", "hurt Jo 1"},
		"stun_fades":           {"use Foe Blaster Rifle on Jo stun=yes check=9 damage=5", "pass 1m", "hurt Jo 1"},
		"light_armor":          {"give Jo Light Armour", "use Foe Vibroblade on Jo check=9 damage=9"},
		"medium_armor":         {"give Jo Medium Armour", "use Foe Vibroblade on Jo check=9 damage=9"},
		"heavy_armor":          {"give Jo Heavy Armour", "use Foe Vibroblade on Jo check=9 damage=9"},
		"sabers_pierce":        {"give Foe Heavy Armour", "use Jo Lightsaber on Foe check=9 damage=9"},
		"rifle_range":          {"use Foe Blaster Rifle on Jo distance=30 check=1"},
		"grenade_damage":       {"give Jo Frag", "use Jo Frag on Foe check=9"},
		"detonator_damage":     {"give Jo Thermal", "use Jo Thermal on Foe check=9"},
		"grenade_half":         {"give Jo Frag", "use Jo Frag on Foe check=1 mod=-20"},
		"grenade_range":        {"give Jo Frag", "use Jo Frag on Foe distance=1000"},
		"grenade_burst":        {"give Jo Frag", "fight F", "add Jo", "add Foe", "map M size=40x5", "token Jo Foe 0,0 39,0", "use Jo Frag on Foe"},
		"dark_once":            {"fight F", "add Jo", "add Foe", "start Jo=10 Foe=1", "use Jo Force Grip on Foe anyway", "next", "next check=5 resist=1 damage=6"},
		"rebuke_resisted":      {"learn Jo Rebuke", "use Foe Force Grip on Jo check=1 mod=-4 react=Rebuke reaction=9 resist=9 damage=5 anyway"},
		"extra_die_on_checks":  {"set Jo class=Consular level=3", "use Jo Surge check=15"},
		"meditation_penalty":   {"use Jo Battle Meditation on Foe check=9 resist=1 anyway"},
		"object_kg":            {"use Jo Move Object check=1 anyway"},
		"telepathy_km":         {"use Jo Projective Telepathy on Foe km=50 check=1"},
		"telepathy_step":       {"use Jo Projective Telepathy on Foe km=50 check=2"},
		"surge_jump":           {"use Jo Surge check=1", "use Jo Athletics jump=yes check=1"},
		"surprise_defense":     {"effect Jo Surprised", "use Foe Blaster Rifle on Jo check=3 react=Deflect reaction=10"},
		"minute_rounds":        {"use Jo Poison harm=1", "pass 1m"},
		"upgrade_points":       {"saber Jo fit=Barab,Dragite"},
		"customisation_points": {"saber Jo fit=Hooked,Waterproof"},
		"side_step":            {"award Jo light_side=3"},
	}
	last := func(lines []string, house ...string) string {
		g := duel(t)
		g.Do(slices.Concat(house, lines[:len(lines)-1])...)
		result, err := script.Do(g.Table, lines[len(lines)-1])
		light, _ := g.Sheet("Jo").Stat("light_side")
		told := fmt.Sprint(err, light.Note, g.Rules().Workshop.Appraise(g.Character("Jo"), "Lightsaber", g.saber("Jo")).Points)
		for i := range result.Log {
			result.Log[i].House = nil
			told += fmt.Sprint(narrate.Entry(&result.Log[i]))
		}
		return told
	}
	usual := campaignInBrief(open(t, nil))
	for _, rule := range open(t, nil).About().HouseRules {
		if rule.Group == "Vehicles" { // rules/vehicles tests those
			continue
		}
		if rule.Key == "cover" || strings.HasPrefix(rule.Key, "darkness") { // only a map uses it
			continue
		}
		changed := otherThan(rule)
		if lines, ok := moments[rule.Key]; ok {
			assert.NotEqual(t, last(lines), last(lines, fmt.Sprintf("house %s=%q", rule.Key, rule.Format(changed))), rule.Key)
		} else if campaignInBrief(open(t, model.Values{rule.Key: changed})) == usual {
			t.Errorf("%s changes nothing", rule.Key)
		}
	}
}
