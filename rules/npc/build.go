package npc

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// mostHealth is the highest percentage that a design's health can be.
const mostHealth = 1000

// Design is what Build makes of the member.
func (m Member) Design() model.Design {
	return model.Design{
		Role: m.Role.Name, Species: m.Species.Name, Side: string(m.Side), Level: m.Level,
		Threat: int(m.Threat), Kit: int(m.Kit), Health: m.Health, Build: m.build, Gear: m.gear,
	}
}

// Fitted returns a member of a sketch with another level, kit and health, and the nth other build and gear. What is locked stays.
func (m Member) Fitted(level int, kit rules.Threat, health, nth int) Member {
	held := m.Locked.Held()
	if !held.Has(Level) {
		m.Level = level
	}
	if !held.Has(Build) {
		m.build, m.Health = m.build+uint64(nth), health
	}
	if !held.Has(Gear) {
		m.gear, m.Kit = m.gear+uint64(nth), kit
	}
	return m
}

// Build gives a member of a sketch their sheet, at the highest level that they can have if theirs is past that.
func (g *Generator) Build(m Member) (Member, error) {
	if m.Character.Vehicle {
		return m, nil
	}
	m.Character, m.Level = m.Character.Clone(), min(m.Level, g.Highest(m.Design()))
	g.build(m.Character, m.Design())
	if m.Character.Kind == model.NPC && !m.Role.Trade {
		m.Character.Design = m.Design()
	}
	if problems := g.set.Sheet(m.Character).Problems; len(problems) > 0 {
		return m, fmt.Errorf("this campaign's rules leave no legal %s: %s", m.Description(), strings.TrimSuffix(problems[0], "."))
	}
	return m, nil
}

func (g *Generator) build(c *model.Character, d model.Design) {
	g.set.Generate(c, rules.Recipe{
		Role: d.Role, Species: d.Species, Level: d.Level, Threat: rules.Threat(d.Threat), Kit: rules.Threat(d.Kit), Side: rules.ForceSide(d.Side),
		Build: rand.New(rand.NewPCG(d.Build, 0)), Gear: rand.New(rand.NewPCG(d.Gear, 0)),
	})
	if d.Health == 0 {
		return
	}
	if own := g.set.Status(c).MaxHealth; own > 0 && Share(own, d.Health) != own {
		c.Choose(rules.KeyMaxHealth, model.Number(Share(own, d.Health)))
	}
}

// Share is a percentage of some health: at least 1, and no more than a sheet takes.
func Share(health, percent int) int {
	const most = 100_000
	return max(1, min(most, (health*percent+50)/100))
}

// Levels is the rule set's scale of experience.
func (g *Generator) Levels() rules.Levels { return g.repertoire.Levels }

// Highest is the highest level that a design can be built at.
func (g *Generator) Highest(d model.Design) int {
	role, found := lists.Find(g.repertoire.Roles, func(role rules.Role) bool { return role.Name == d.Role })
	if !found || d.Threat < 0 || d.Threat > int(rules.Boss) {
		return g.repertoire.Levels.Max
	}
	return g.repertoire.Levels.Max + role.Beyond[d.Threat]
}

// buildable reports whether these rules can build a design, which may have come from a file.
func (g *Generator) buildable(d model.Design) bool {
	role := slices.IndexFunc(g.repertoire.Roles, func(role rules.Role) bool { return role.Name == d.Role })
	species := slices.IndexFunc(g.repertoire.Species, func(s rules.Species) bool { return s.Name == d.Species })
	if role < 0 || species < 0 || !slices.Contains([]rules.ForceSide{rules.NoForce, rules.LightSide, rules.DarkSide}, rules.ForceSide(d.Side)) {
		return false
	}
	return (&squadBuilder{Generator: g}).checkRole(g.repertoire.Roles[role], g.repertoire.Species[species], rules.ForceSide(d.Side)) == nil &&
		d.Level >= 1 && d.Level <= g.Highest(d) && d.Health >= 0 && d.Health <= mostHealth &&
		min(d.Threat, d.Kit) >= 0 && max(d.Threat, d.Kit) <= int(rules.Boss)
}

// LevelOf is the level of someone whom Rescale can take to another, or else 0.
func (g *Generator) LevelOf(c *model.Character) int {
	if c.Kind.OfParty() || c.Vehicle {
		return 0
	}
	if g.designed(c) {
		return c.Design.Level
	}
	return g.set.Level(c)
}

// designed is false where the sheet says another level than the design, which the GM has then left behind.
func (g *Generator) designed(c *model.Character) bool {
	return g.buildable(c.Design) && slices.Contains([]int{0, c.Design.Level}, g.set.Level(c))
}

// Rescale returns an NPC at another level, with the same gear. One who was generated is built again, and keeps what the GM has changed since.
func (g *Generator) Rescale(c *model.Character, level int) (*model.Character, error) {
	switch {
	case c.Kind.OfParty() || c.Vehicle:
		return nil, errors.New("only an NPC can be rescaled")
	case g.LevelOf(c) == 0:
		return nil, fmt.Errorf("in these rules only a generated NPC can be rescaled, and %s is not one", c.Name)
	case level < 1 || level > g.Highest(c.Design):
		return nil, fmt.Errorf("the level must be from 1 to %d, not %d", g.Highest(c.Design), level)
	}
	c = c.Clone()
	if !g.designed(c) {
		c.Design = model.Design{}
		g.set.Rescale(c, level)
		return c, nil
	}
	was, now := &model.Character{Kind: model.NPC}, &model.Character{Kind: model.NPC}
	g.build(was, c.Design)
	c.Design.Level = level
	g.build(now, c.Design)
	followChoices(c, was, now)
	followLearned(c, was, now)
	return c, nil
}

// followChoices changes each of c's choices as it changes from one build to another, unless it has been edited.
func followChoices(c, was, now *model.Character) {
	for key, value := range was.Choices {
		if !now.Choices.Has(key) && c.Choices[key] == value {
			delete(c.Choices, key)
		}
	}
	for key, value := range now.Choices {
		if c.Choices.Has(key) == was.Choices.Has(key) && c.Choices[key] == was.Choices[key] {
			c.Choose(key, value)
		}
	}
}

// followLearned is followChoices for what has been learned.
func followLearned(c, was, now *model.Character) {
	edited := func(l model.Learned) bool { return c.Rank(l.Name) != was.Rank(l.Name) }
	c.Learned = slices.Concat(
		slices.DeleteFunc(slices.Clone(now.Learned), edited),
		slices.DeleteFunc(slices.Clone(c.Learned), func(l model.Learned) bool { return !edited(l) }))
}
