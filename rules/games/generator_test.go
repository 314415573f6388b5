package games_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/games"
	"holoscreen/rules/npc"
)

var threats = []rules.Threat{rules.Minion, rules.Elite, rules.Boss}

// studio generates characters under one set of rules, with no campaign file.
type studio struct {
	*rules.Set
	rules.Repertoire
	maker *npc.Generator
}

func openStudio(t *testing.T, id string, house model.Values) studio {
	t.Helper()
	set, err := games.Open(&model.Campaign{Rules: id, House: house})
	require.NoError(t, err)
	maker, err := npc.NewGenerator(set)
	require.NoError(t, err)
	return studio{set, set.Repertoire(), maker}
}

func inEverySet(t *testing.T, test func(*testing.T, studio)) {
	for _, listing := range games.All() {
		t.Run(listing.ID, func(t *testing.T) { test(t, openStudio(t, listing.ID, nil)) })
	}
}

func (s studio) roll(brief npc.Brief, seed uint64) (*model.Character, error) {
	none := func(string) bool { return false }
	squad, err := s.maker.Roll(brief, seed, npc.Squad{}, npc.Taken{Name: none, Tag: none})
	if err != nil {
		return nil, err
	}
	return squad.Members[0].Character, nil
}

func (s studio) make(t *testing.T, brief npc.Brief, seed uint64) *model.Character {
	t.Helper()
	c, err := s.roll(brief, seed)
	require.NoError(t, err, "%+v, seed %d", brief, seed)
	return c
}

func (s studio) value(t *testing.T, c *model.Character, key string) int {
	t.Helper()
	stat, ok := s.Sheet(c).Stat(key)
	require.True(t, ok, key)
	return stat.Total.Value()
}

// briefs is every kind, role, side, threat and level that go together.
func (s studio) briefs() (all []npc.Brief) {
	for _, role := range s.Roles {
		sides := []rules.ForceSide{rules.NoForce}
		if role.Force {
			sides = []rules.ForceSide{rules.LightSide, rules.DarkSide}
		}
		for _, side := range sides {
			for level := 1; level <= s.Levels.Max; level++ {
				for _, threat := range threats {
					all = append(all, npc.Brief{Kind: model.NPC, Role: role.Name, Side: side, Level: level, Threat: &threat})
					if !role.NPCOnly {
						all = append(all, npc.Brief{Kind: model.PC, Role: role.Name, Side: side, Level: level, Threat: &threat})
					}
				}
			}
		}
	}
	return all
}

func (s studio) role(name string) rules.Role {
	return s.Roles[slices.IndexFunc(s.Roles, func(r rules.Role) bool { return r.Name == name })]
}

// requireLegal holds every value to its field, and all gear and learning to the catalogs, as if the GM had typed it.
func (s studio) requireLegal(t *testing.T, c *model.Character, about string) {
	t.Helper()
	require.Empty(t, s.Sheet(c).Problems, about)
	for _, field := range s.Fields() {
		if value, ok := c.Choices[field.Key]; ok {
			_, err := field.Parse(field.Format(value))
			require.NoError(t, err, about)
		}
	}
	require.NotEmpty(t, c.Gear, about)
	gear, learnable := s.Catalog(rules.Gear), s.Catalog(rules.Learnable)
	for _, item := range c.Gear {
		require.True(t, slices.ContainsFunc(gear, func(o rules.Option) bool { return o.Name == item.Name }), "%s: %s", item.Name, about)
	}
	for _, l := range c.Learned {
		require.True(t, slices.ContainsFunc(learnable, func(o rules.Option) bool { return o.Name == l.Name && l.Rank <= max(1, o.Ranks) }), "%v: %s", l, about)
	}
	require.False(t, s.Status(c).Down, about)
}

func TestEveryCombinationOfOptionsIsLegal(t *testing.T) {
	inEverySet(t, func(t *testing.T, s studio) {
		seed := uint64(0)
		for _, brief := range s.briefs() {
			role := s.role(brief.Role)
			for _, species := range s.Species {
				brief.Species, seed = species.Name, seed+1
				c, err := s.roll(brief, seed)
				if species.Droid && (role.Force || role.Living) {
					require.ErrorContains(t, err, "a droid cannot")
					continue
				}
				// Roll refuses a sheet with problems. The slower checks are made on a sample.
				require.NoError(t, err, "%+v, seed %d", brief, seed)
				if seed%7 == 0 {
					s.requireLegal(t, c, fmt.Sprintf("%+v, seed %d", brief, seed))
				}
			}
		}
	})
}

func TestHouseBudgetsAreKept(t *testing.T) {
	for _, campaign := range []struct {
		id    string
		house model.Values
	}{
		{"d20", model.Values{"stat_points": model.Number(4)}},
		{"d20", model.Values{"stat_points": model.Number(100)}},
		{"d20", model.Values{"stat_points": model.Number(20), "stat_range": model.Text("3, 5")}},
		{"d20", model.Values{"stat_range": model.Text("0, 30"), "push_needs": model.Text("9, 9, 9, 9"), "sense_needs": model.Text("9, 9, 9, 9")}},
		{"gurps", model.Values{"point_budget": model.Number(1)}},
		{"gurps", model.Values{"point_budget": model.Number(75)}},
		{"gurps", model.Values{"point_budget": model.Number(10000)}},
		{"d10", model.Values{"fallen_at": model.Number(1), "elite_health": model.Number(1)}},
	} {
		s := openStudio(t, campaign.id, campaign.house)
		for seed, brief := range s.briefs() {
			if brief.Level <= 2 || brief.Level == s.Levels.Max {
				s.requireLegal(t, s.make(t, brief, uint64(seed)), fmt.Sprintf("%v: %+v", campaign, brief))
			}
		}
	}
}

func TestRulesThatAllowNoHeroSaySo(t *testing.T) {
	s := openStudio(t, "d20", model.Values{"stat_points": model.Number(4), "stat_range": model.Text("3, 6")})
	_, err := s.roll(npc.Brief{Kind: model.PC}, 1)
	assert.ErrorContains(t, err, "The stats take 12 points, and level 1 has 4")
}

func TestAJediHasNothingLeftToSpendOrChoose(t *testing.T) {
	s := openStudio(t, "d10", nil)
	for seed, brief := range s.briefs() {
		assert.Empty(t, s.Status(s.make(t, brief, uint64(seed))).Reminder, "%+v", brief)
	}
}

func TestAGURPSHeroSpendsNearlyAllTheBudget(t *testing.T) {
	s := openStudio(t, "gurps", model.Values{"point_budget": model.Number(200)})
	for seed, role := range s.Roles {
		assert.InDelta(t, 195, s.value(t, s.make(t, npc.Brief{Kind: model.PC, Role: role.Name}, uint64(seed)), "points"), 5, role.Name)
	}
}

// attack returns the bonus with the first weapon carried, and that with bare hands.
func (s studio) attack(t *testing.T, c *model.Character) (armed, bare int) {
	t.Helper()
	attacks := s.Sheet(c).Attacks
	first := slices.IndexFunc(attacks, func(a rules.Attack) bool { return a.Name == c.Gear[0].Name })
	hands := slices.IndexFunc(attacks, func(a rules.Attack) bool { return a.Name == "Unarmed" || a.Name == "Punch" })
	require.NotContains(t, []int{first, hands}, -1, "%v", attacks)
	return attacks[first].Bonus.Total.Value(), attacks[hands].Bonus.Total.Value()
}

func TestASniperShootsBetterThanItBrawls(t *testing.T) {
	inEverySet(t, func(t *testing.T, s studio) {
		for seed := range uint64(300) {
			c := s.make(t, npc.Brief{Role: "Sniper", Species: "Human", Threat: &threats[seed%3]}, seed)
			shoots, brawls := s.attack(t, c)
			require.Greater(t, shoots, brawls, "seed %d", seed)
		}
	})
}

func TestAForceUserCanUseItsPowers(t *testing.T) {
	inEverySet(t, func(t *testing.T, s studio) {
		for seed, brief := range s.briefs() {
			if brief.Side == rules.NoForce || brief.Level > 5 {
				continue
			}
			who := &rules.Figure{Character: s.make(t, brief, uint64(seed))}
			actions := s.Actions(&rules.Situation{Bystanders: []*rules.Figure{who}}, who)
			usable := func(a rules.Action) bool { return strings.HasPrefix(a.Group, "Force") && !a.Unknown && a.Barred == "" }
			if s.About().ID == "gurps" {
				require.True(t, slices.ContainsFunc(who.Learned, func(l model.Learned) bool { return strings.HasPrefix(l.Name, "Path of") }), "%+v", brief)
			}
			require.True(t, slices.ContainsFunc(actions, usable), "%+v", brief)
			for _, action := range actions {
				if who.Knows(action.Name) && action.Group == "Force powers" {
					require.False(t, action.Unknown, "%s: %+v", action.Name, brief)
				}
			}
		}
	})
}

func TestAConsularHasTheSpiritAndKeepsToItsSide(t *testing.T) {
	s := openStudio(t, "d10", nil)
	for seed := range uint64(200) {
		level := 1 + int(seed%5)
		light := s.make(t, npc.Brief{Role: "Consular", Side: rules.LightSide, Level: level}, seed)
		dark := s.make(t, npc.Brief{Role: "Consular", Side: rules.DarkSide, Level: level}, seed)
		require.GreaterOrEqual(t, s.value(t, light, "spirit"), 4)
		require.Greater(t, s.value(t, light, "force"), s.value(t, light, "melee"))
		require.True(t, dark.Knows("Force Lightning") && !dark.Knows("Heal Other"))
		require.False(t, light.Knows("Force Lightning") || light.Knows("Force Grip") || light.Knows("Rage"))
	}
}

func TestEachThreatOutclassesTheOneBelow(t *testing.T) {
	inEverySet(t, func(t *testing.T, s studio) {
		for _, role := range s.Roles {
			var attack, staying [3]int
			for seed := range uint64(30) {
				for i := range threats {
					c := s.make(t, npc.Brief{Role: role.Name, Species: "Human", Threat: &threats[i]}, seed)
					armed, _ := s.attack(t, c)
					status := s.Status(c)
					attack[i], staying[i] = attack[i]+armed, staying[i]+status.MaxHealth+status.Cost
					if s.About().ID == "gurps" { // hit points hardly grow there
						staying[i] += s.value(t, c, "points")
					}
				}
			}
			assert.IsIncreasing(t, attack[:], "%s: attack", role.Name)
			assert.IsIncreasing(t, staying[:], "%s: health or cost", role.Name)
		}
	})
}
