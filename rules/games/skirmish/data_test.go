package skirmish_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/groundtest"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/table/script"
)

// observe plays each group of lines and undoes it, and returns all that was told, less the house rules named.
func observe(t *testing.T, g *tabletest.Game, plays [][]string) (told []string) {
	t.Helper()
	for _, lines := range plays {
		done := 0
		for _, line := range lines {
			result, err := script.Do(g.Table, line)
			if err != nil {
				told = append(told, err.Error())
				continue
			}
			done++
			for _, entry := range result.Log {
				entry.House = nil
				for _, text := range narrate.Entry(&entry) {
					told = append(told, text.String())
				}
			}
			if active := g.Fight().Active(); active != nil {
				told = append(told, fmt.Sprint(g.Fight().Left(active)))
			}
		}
		g.Do(slices.Repeat([]string{"undo"}, done)...)
	}
	return told
}

func TestEverySpecialRuleFormAndConditionChangesPlay(t *testing.T) {
	const blow = "use Rex Vibroblade on Thug check=1 resist=3"
	g := bridge(t, "give Rex Vibroblade Lightsaber", `learn Goon "The Force"`, "set Rex dark_side=4")
	plays := [][]string{
		{"use Droid Rifle on Rex check=1 resist=6"}, {"use Thug Unarmed on Rex check=4 resist=1 allies=1"}, {"use Thug Unarmed on Rex check=4 resist=1 react=Riposte reaction=1"},
		{"use Rex Vibroblade on Thug check=1 resist=1 running=yes"}, {"use Rex Vibroblade on Thug check=1 resist=1"},
		{`use Goon "Mind Trick" on Rex check=1 resist=6`}, {"use Rex Leap"}, {"use Rex Move"}, {"use Cody Activate check=3,3"},
		{`use Rex "Lightsaber Combat" on Thug check=1,1,1 resist=1,1,1 reroll=6 anyway`}, {`use Rex "Lightsaber Combat" on Thug check=1,1,1 resist=1,1,1`},
		{start, "use Rex Activate dice=3 check=4,4,4", blow, blow},
	}
	see := func() []string {
		warnings := consider(t, g, use(g, "Rex", "Move", nil)).Warnings
		return append(append(observe(t, g, plays), warnings...), fmt.Sprint(g.Rules().Status(g.Character("Rex")).States))
	}
	plain := see()
	require.Equal(t, plain, see(), "every die is typed")
	for command, shelf := range map[string]rules.CatalogKind{"learn": rules.Learnable, "effect": rules.Conditions} {
		for _, option := range g.Rules().Catalog(shelf) {
			g.Do(fmt.Sprintf("%s Rex %q", command, option.Name))
			assert.NotEqual(t, plain, see(), option.Name)
			g.Do("undo")
		}
	}
}

// housePlays gives each house rule of play some lines whose result depends on it, and cites it.
func housePlays() map[string][]string {
	const (
		tie      = "use Obi Lightsaber on Thug check=1 resist=6"
		activate = "use Obi Activate dice=3 check=6,6,6"
		outwit   = `use Obi "Lightsaber Combat" on Thug check=1,1,1 resist=1,1,1`
	)
	shot := func(more string) string { return "use Rex Rifle on Thug " + more }
	armed := func(weapon string) []string {
		return []string{"give Cody " + weapon, "use Cody " + weapon + " on Thug check=1 resist=6"}
	}
	return map[string][]string{
		"even_shakes": {shot("check=2 resist=3")}, "shaken_out": {"effect Thug Shaken", shot("check=1 resist=5")},
		"out_multiple": {shot("check=2 resist=2")}, "dead_multiple": {shot("check=2 resist=1")},
		"shoot_band": {shot("band=2 check=1 resist=6")}, "shoot_cover": {shot("cover=yes check=1 resist=6")},
		"shoot_big": {"learn Thug Big", shot("check=1 resist=6")}, "shoot_shaken": {"effect Thug Shaken", shot("check=1 resist=6")},
		"shoot_acrobat": {"use Droid Rifle on Obi check=1 resist=1"}, "lightsaber_bonus": {tie},
		"vibroblade_bonus": armed("Vibroblade"), "pistol_bonus": armed("Pistol"), "rifle_bonus": armed("Rifle"), "grenade_bonus": armed("Grenade"),
		"armor_defense":     {`learn Thug "Power Armor"`, shot("check=1 resist=6")},
		"pick_up_actions":   {"effect Obi Disarmed", start, activate, `use Obi "Pick Up"`},
		"saber_always":      {"give Droid Grenade", "use Droid Grenade on Obi check=1 resist=1"},
		"surprise_defense":  {"hide Droid", "use Droid Rifle on Obi check=1 resist=1"},
		"dark_lightning":    {"use Obi Activate dice=3 check=1,1,1 for=Lightning"},
		"saber_combat_dice": {outwit}, "saber_combat_actions": {start, activate, outwit},
		"multiple_foes": {"learn Obi Shii-Cho", tie + " foes=9"}, "panache_dice": {"learn Obi Makashi", outwit + " reroll=6,6"},
		"great_defense":        {"learn Obi Soresu", "use Droid Rifle on Obi check=1 resist=1"},
		"running_blow_actions": {"learn Obi Ataru", start, activate, tie + " running=yes"},
		"riposte_on_tie":       {"learn Thug Riposte", tie + " react=Riposte reaction=1"},
		"fiend_attacks":        {"learn Obi Niman", start, activate, tie, tie, tie},
		"main_gauche":          {"learn Obi Jar'Kai", "give Obi Vibroblade", tie},
		"murderous_multiple":   {"learn Obi Juyo", "use Obi Lightsaber on Thug check=2 resist=3"},
	}
}

// nudge is a command that moves a house rule one step from its default.
func nudge(rule rules.HouseRule) string {
	value := rule.Default.Number + 1
	if value > max(1, rule.Max) {
		value -= 2
	}
	return "house " + rule.Key + "=" + rule.Format(model.Number(value))
}

func TestEveryHouseRuleChangesSomethingAndThoseOfPlayAreCited(t *testing.T) {
	g, plays := bridge(t), housePlays()
	uncited := [][]string{
		{"effect Rex Shaken", "use Rex Rifle on Thug check=1 resist=6"}, {"use Rex Rifle on Thug engaged=yes check=1 resist=6"},
	}
	described := func() []any {
		set := g.Rules()
		m := groundtest.On(t, g)
		onAMap := []any{m.Footprint(g.Character("Obi")), m.AimOf("Obi Force Push"), m.Push("Obi Lightsaber on Thug check=1 resist=4"), set.About().Holds}
		g.Do("undo")
		warbands, hero := set.About().Warbands, g.Characters().Stock("Bounty Hunter")
		return []any{warbands.Limit, warbands.Depth, warbands.Problems([]*model.Character{hero}, 100), set.Catalog(rules.Gear), set.Catalog(rules.Learnable), set.Experience([]*model.Character{g.Character("Obi")}), observe(t, g, uncited), onAMap}
	}
	for _, rule := range g.Rules().About().HouseRules {
		if strings.HasPrefix(rule.Key, "darkness") { // every game's are tested together, on a dark map
			continue
		}
		see := described
		if lines := plays[rule.Key]; lines != nil {
			see = func() []any { return []any{observe(t, g, [][]string{lines})} }
			assert.Contains(t, strings.Join(outcome(g.Do(lines...)).House, "; "), rule.Label)
			g.Do(slices.Repeat([]string{"undo"}, len(lines))...)
		}
		before := see()
		g.Do(nudge(rule))
		assert.NotEqual(t, before, see(), rule.Key)
		g.Do("undo")
	}
}

func TestTheReferenceHasNoGapsLeft(t *testing.T) {
	set := bridge(t, "house shoot_cover=-2").Rules()
	var all string
	for _, shelf := range []rules.CatalogKind{rules.Gear, rules.Learnable, rules.Conditions, rules.Topics} {
		for _, option := range set.Catalog(shelf) {
			all += option.Summary
		}
	}
	assert.NotContains(t, all, "{")
	assert.Contains(t, all, "−2 for cover")
}

func TestEveryActionResolvesOnAnyTargetAnyway(t *testing.T) {
	g := bridge(t, "pc Bystander", "give Obi Grenade Pistol", "hurt Goon 3", start)
	for _, actor := range []string{"Obi", "Goon", "Bystander"} {
		actions, err := g.Actions().Of(g.Character(actor).ID)
		require.NoError(t, err)
		for _, action := range actions {
			for _, first := range []string{"Obi", "Goon", "Bystander"} {
				command := use(g, actor, action.Name, nil, []string{first, "Droid"}[:min(2, action.MaxTargets)]...)
				command.Anyway = true
				_, err := g.Table.Do(table.Odds{Use: command})
				require.NoError(t, err, "odds of %s by %s on %s", action.Name, actor, first)
				_, err = g.Table.Do(command)
				require.NoError(t, err, "%s by %s on %s", action.Name, actor, first)
				g.Do("undo")
			}
		}
	}
}
