package games_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/groundtest"
	"holoscreen/internal/match"
	"holoscreen/internal/papertest"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/paper"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/rules/games"
	"holoscreen/table"
)

// TestConformance holds every game, and the example of a sixth, to what the rest of the program counts on.
func TestConformance(t *testing.T) {
	games.List(t, "sixes", "Sixes", openSixes)
	for _, listing := range games.All() {
		for name, check := range map[string]func(*testing.T, *tabletest.Game){
			"catalogs": checkCatalogs, "sheets": checkSheets, "health": checkHealth, "actions": checkActions,
			"surveys": checkSurveys, "forecast": checkForecast, "printing": checkPrinting,
		} {
			t.Run(listing.ID+"/"+name, func(t *testing.T) {
				t.Parallel()
				check(t, crowd(t, listing.ID))
			})
		}
	}
}

// crowd has a player character, Ana, who carries all the gear, against each of the game's stock antagonists.
func crowd(t *testing.T, id string) *tabletest.Game {
	t.Helper()
	g := tabletest.New(t, id)
	require.NoError(t, g.File().DisableSync())
	g.Do("fight Crowd", "pc Ana", "add Ana")
	for _, item := range g.Rules().Catalog(rules.Gear) {
		g.Do("give Ana " + strconv.Quote(item.Name))
	}
	for i, stock := range g.Rules().Catalog(rules.Antagonists) {
		name := "N" + string(rune('a'+i))
		g.Do("npc "+name+" from="+strconv.Quote(stock.Name), "add "+name)
	}
	return g
}

func checkCatalogs(t *testing.T, g *tabletest.Game) {
	set := g.Rules()
	assert.Equal(t, g.Campaign().Rules, set.About().ID)
	for _, kind := range []rules.CatalogKind{rules.Gear, rules.Learnable, rules.Conditions, rules.Antagonists} {
		catalog := set.Catalog(kind)
		for _, option := range catalog {
			for _, name := range option.Names() {
				found, err := match.Find("entry", name, catalog, rules.Option.Names)
				require.NoError(t, err)
				assert.Equal(t, option.Name, found.Name, "two entries answer to %s", name)
			}
		}
	}
	for _, rule := range set.About().HouseRules {
		_, err := rule.Parse(rule.Format(rule.Default))
		require.NoError(t, err, "the default of %s", rule.Key)
		assert.NotEmpty(t, rule.Reason, rule.Key)
	}
}

func checkSheets(t *testing.T, g *tabletest.Game) {
	for _, who := range g.Fight().Combatants() {
		sheet := g.Rules().Sheet(who.Character)
		keys := slices.Concat(sheet.Glance, g.Rules().About().Pools)
		require.NotEmpty(t, keys)
		for _, key := range keys {
			_, shown := sheet.Stat(key)
			assert.True(t, shown, "%s has no %s", who.Name, key)
		}
		for _, stat := range sheet.Stats() {
			assert.False(t, slices.ContainsFunc(stat.Total, func(term model.Term) bool { return term.Source == "" }), "%s of %s has a term without a reason", stat.Key, who.Name)
		}
	}
}

func checkHealth(t *testing.T, g *tabletest.Game) {
	status := func() rules.Status { return g.Rules().Status(g.Character("Na")) }
	whole := status()
	require.False(t, whole.Down)
	g.Do("hurt Na 999")
	assert.True(t, status().Down)
	assert.True(t, rules.Out(g.Rules(), g.Fight().Figure(g.Character("Na").ID)))
	g.Do("strike last")
	assert.Equal(t, whole, status())
}

// checkActions has Ana and a foe weigh and make each attempt that they know, and takes it back.
func checkActions(t *testing.T, g *tabletest.Game) {
	g.Do("start")
	ana, foe := g.Character("Ana").ID, g.Character("Na").ID
	for actor, target := range map[model.ID]model.ID{ana: foe, foe: ana} {
		f := g.Fight()
		for _, action := range f.Rules.Actions(f.Situation, f.Figure(actor)) {
			if action.Unknown {
				continue
			}
			use := table.Use{Actor: actor, Action: action.Name, Anyway: true}
			if action.MaxTargets > 0 {
				use.Targets = []model.ID{target}
			}
			checkOdds(t, g, use)
			result, err := g.Table.Do(use)
			require.NoError(t, err, action.Name)
			if result.Changed {
				g.Do("undo")
			}
			assert.Equal(t, f.Figure(target).Character, g.Fight().Figure(target).Character, action.Name)
		}
	}
}

func checkOdds(t *testing.T, g *tabletest.Game, use table.Use) {
	t.Helper()
	result, err := g.Preview(table.Odds{Use: use})
	require.NoError(t, err, use.Action)
	whole := 0.0
	for _, possibility := range result.Odds[0].Results {
		whole += possibility.Chance
	}
	if whole > 0 {
		assert.InDelta(t, 1, whole, 1e-6, use.Action)
	}
}

func checkSurveys(t *testing.T, g *tabletest.Game) {
	m, situation, random, barred := groundtest.On(t, g), g.Fight().Situation, rand.New(rand.NewPCG(1, 2)), 0
	for _, actor := range situation.Combatants() {
		assert.Positive(t, m.Footprint(actor.Character).Cells)
		assert.Zero(t, m.Aim(situation, &rules.Attempt{Actor: actor, Action: "No such thing"}))
		others := slices.DeleteFunc(situation.Combatants(), func(f *rules.Figure) bool { return f == actor })
		for _, action := range m.Actions(situation, actor) {
			random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
			attempt := rules.Attempt{Actor: actor, Action: action.Name, Targets: others[:min(action.MaxTargets, len(others), 2)]}
			assert.Zero(t, m.SurveyOn(groundtest.Floor{}, situation, attempt), "%s with nobody placed", action.Name)
			survey := m.SurveyOn(scattered(random, situation.Combatants()), situation, attempt)
			assertOwnInputs(t, action, survey)
			if survey.Barred != "" {
				barred++
			}
		}
	}
	assert.Positive(t, barred)
}

func scattered(random *rand.Rand, figures []*rules.Figure) groundtest.Floor {
	floor, width := groundtest.Floor{}, []int{2, 10, 500}[random.IntN(3)]
	for _, f := range figures {
		floor[f.Name] = groundtest.Spot{X: random.IntN(width), Y: random.IntN(width), Seen: rules.Sight(random.IntN(3)), Wall: random.IntN(width)}
	}
	return floor
}

func assertOwnInputs(t *testing.T, action rules.Action, survey rules.Survey) {
	t.Helper()
	for key, value := range survey.Inputs {
		i := slices.IndexFunc(action.Inputs, func(f rules.Field) bool { return f.Key == key })
		require.NotEqual(t, -1, i, "%s has no input %s", action.Name, key)
		parsed, err := action.Inputs[i].Parse(action.Inputs[i].Format(value))
		require.NoError(t, err, action.Name)
		assert.Equal(t, value, parsed, action.Name)
	}
}

func checkForecast(t *testing.T, g *tabletest.Game) {
	situation, err := g.Scenes().ToForecast(g.Campaign().Open, false)
	require.NoError(t, err)
	result, err := forecast.Run(t.Context(), g.Rules(), situation, forecast.Options{Fights: 50})
	require.NoError(t, err)
	assert.Less(t, result.Unfinished, 0.5)
	assert.Positive(t, result.MeanRounds)
}

func checkPrinting(t *testing.T, g *tabletest.Game) {
	for _, kind := range []paper.Kind{paper.Sheets, paper.Cards, paper.Reference} {
		proof, err := paper.Build(g.Table, paper.Request{Kind: kind, Size: paper.DefaultSize(), Characters: []model.ID{g.Character("Ana").ID}})
		require.NoError(t, err, kind)
		assert.Contains(t, papertest.Text(t, proof), "Ana", kind)
	}
}

func TestSixesByHand(t *testing.T) {
	games.List(t, "sixes", "Sixes", openSixes)
	g := tabletest.New(t, "sixes", "pc Ana skill=2", "give Ana Vest", "custom weapon Pike damage=2d6 price=5", "give Ana Pike",
		"fight Alley", "add Ana", "add Thug x1", "start Ana=6 Thug=1")
	g.Values("Ana", map[string]int{"hp": 8, "defense": 5})

	odds := g.Odds("Ana Pike on Thug 1")[0] // d6 + 2 meets 4 on 2 to 6, for a mean of 7
	assert.InDelta(t, 5.0/6, odds.Chance, 1e-9)
	assert.InDelta(t, 7*5.0/6, odds.MeanDamage, 1e-9)
	assert.InDelta(t, 5.0/6*4/6, g.Odds("Ana Pike on Thug 1 react=Duck")[0].Chance, 1e-9)

	g.Do("use Ana Pike on Thug 1 check=2 damage=4", "next", "use Thug 1 Blaster on Ana check=4 react=Duck reaction=5")
	assert.Equal(t, []int{3, 8}, []int{g.Value("Thug 1", "hp"), g.Value("Ana", "hp")})

	g.Do("map Street size=20x5", "token Ana 1,1", "token Thug 1 15,1", "next", "next")
	g.Refused("use Thug 1 Blaster on Ana", "Ana is 14 steps away, and Blaster reaches 8")
}
