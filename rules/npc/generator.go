// Package npc generates characters for any rule set. It decides who they are, and the rule set builds them.
package npc

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/emblem"
)

// Generator generates characters under one campaign's rules.
type Generator struct {
	set        *rules.Set
	repertoire rules.Repertoire
	words      *wordLists
}

// NewGenerator fails for a rule set that has no generator.
func NewGenerator(set *rules.Set) (*Generator, error) {
	if set.Generate == nil {
		return nil, fmt.Errorf("%s has no generator", set.About().Name)
	}
	w, err := loadWords()
	if err != nil {
		return nil, err
	}
	g := &Generator{set: set, repertoire: set.Repertoire(), words: w}
	for _, s := range w.Style {
		if _, listed := g.species(s.Species); g.repertoire.AnySpecies && !listed {
			g.repertoire.Species = append(g.repertoire.Species, rules.Species{Option: rules.Option{Name: s.Species}})
		}
	}
	return g, nil
}

func (g *Generator) allSpecies() []rules.Species {
	return slices.Concat(g.repertoire.Species, g.repertoire.TradeSpecies)
}

func (g *Generator) species(name string) (rules.Species, bool) {
	return lists.Find(g.allSpecies(), func(s rules.Species) bool { return s.Name == name })
}

// Taken says which names and tags the campaign has already.
type Taken struct{ Name, Tag func(string) bool }

// squadBuilder is one squad being made.
type squadBuilder struct {
	*Generator
	Brief
	seed  uint64
	taken Taken
	// made are the members so far, and kept those of the last roll.
	made, kept []Member
	// escorting is set once it has come to the escort.
	escorting bool
}

// dice are separate for each part of each member, so that changing one leaves the others as they were.
func (r *squadBuilder) dice(part Part) *rand.Rand {
	key := [32]byte{8: byte(len(r.made)), 9: byte(part), 10: byte(part >> 8)}
	binary.LittleEndian.PutUint64(key[:], r.seed)
	return rand.New(rand.NewChaCha8(key))
}

// Roll makes a squad, keeping what is locked in the last one. The same arguments give the same squad.
func (g *Generator) Roll(brief Brief, seed uint64, last Squad, taken Taken) (Squad, error) {
	squad, err := g.Sketch(brief, seed, last, taken)
	for i := 0; err == nil && i < len(squad.Members); i++ {
		squad.Members[i], err = g.Build(squad.Members[i])
	}
	if err != nil {
		return Squad{}, err
	}
	return squad, nil
}

// Sketch is as much of Roll as decides who they are. Each member is then for Build.
func (g *Generator) Sketch(brief Brief, seed uint64, last Squad, taken Taken) (Squad, error) {
	brief.Kind, brief.Count = cmp.Or(brief.Kind, model.NPC), cmp.Or(brief.Count, 1)
	if err := g.check(brief); err != nil {
		return Squad{}, err
	}
	r := &squadBuilder{Generator: g, Brief: brief, seed: seed, taken: taken, kept: last.Members[:min(len(last.Members), brief.Count+brief.Escort)]}
	tag := r.tag(last.Tag)
	for i := range brief.Count + brief.Escort {
		if i == brief.Count {
			r.Brief, r.escorting = Brief{Kind: brief.Kind, Threat: new(rules.Minion), Count: brief.Count + brief.Escort}, true
		}
		member, err := r.member(tag)
		if err != nil {
			return Squad{}, err
		}
		r.made = append(r.made, member)
	}
	return Squad{Tag: tag, Members: r.made}, nil
}

func (g *Generator) check(brief Brief) error {
	_, known := g.species(brief.Species)
	switch {
	case brief.Count < 1 || brief.Count > MaxSquad:
		return fmt.Errorf("from 1 to %d characters can be generated at once, not %d", MaxSquad, brief.Count)
	case brief.Level < 0 || brief.Level > g.repertoire.Levels.Max:
		return fmt.Errorf("the level must be from 1 to %d, not %d", g.repertoire.Levels.Max, brief.Level)
	case brief.Species != "" && !known:
		return fmt.Errorf("these rules have no species called %s", brief.Species)
	case g.Civilian(brief.Role):
		return checkCivilian(brief)
	}
	return nil
}

// tag stays as it was while any member is locked whole.
func (r *squadBuilder) tag(last string) string {
	switch {
	case r.Count+r.Escort == 1:
		return ""
	case r.Name != "" && r.Count > 1:
		return r.Name
	case r.Civilian(r.Role): // they are no band
		return ""
	case last != "" && slices.ContainsFunc(r.kept, func(m Member) bool { return m.Locked.Held() == Whole }):
		return last
	}
	const tagDice Part = 0xff // no part's own. Changing it would change what a seed gives
	return r.words.Squad.newName(r.dice(tagDice), r.taken.Tag)
}

func (r *squadBuilder) member(tag string) (Member, error) {
	if r.Vehicle != "" {
		return r.vehicle(tag)
	}
	var m Member
	if at := len(r.made); at < len(r.kept) {
		m = r.kept[at]
	}
	held := m.Locked.Held()
	if held&(Build|Gear) == 0 {
		m.Threat = r.threat()
	}
	if err := r.chooseRoleAndSpecies(&m, held); err != nil {
		return m, err
	}
	if m.Role.Trade {
		m.Threat = rules.Minion
	}
	if !held.Has(Level) {
		m.Level = r.level(m)
	}
	if !held.Has(Build) {
		m.build, m.Health = r.dice(Build).Uint64(), 0
	}
	if !held.Has(Gear) {
		m.gear, m.Kit = r.dice(Gear).Uint64(), m.Threat
	}
	if !held.Has(Quirk) {
		m.Quirk = pickFresh(r.dice(Quirk), r.words.Traits.Quirks, r.used(Quirk, func(m Member) string { return m.Quirk }))
	}
	if m.Role.Trade {
		r.describeCivilian(&m, held)
	} else if !held.Has(Motive) {
		m.Motive = pickFresh(r.dice(Motive), r.words.motives(m.Side, m.Species.Droid), r.used(Motive, func(m Member) string { return m.Motive }))
	}
	c := &model.Character{Kind: r.Kind, Name: r.name(m)}
	c.Notes, c.Secrets = m.notes()
	c.Origin = emblem.OfRole(m.Role, m.Species, m.Side)
	if tag != "" {
		c.Tags = []string{tag}
	}
	m.Character = c
	return m, nil
}

// Description is what anyone can see, such as "Rodian Sniper".
func (m Member) Description() string { return m.Species.Name + " " + m.Role.Name }

// used reports whether another of the squad has a part already, or has it locked.
func (r *squadBuilder) used(part Part, of func(Member) string) func(string) bool {
	return func(text string) bool {
		same := func(m Member) bool { return match.Same(of(m), text) }
		return slices.ContainsFunc(r.made, same) || slices.ContainsFunc(r.kept, func(m Member) bool { return m.Locked.Held().Has(part) && same(m) })
	}
}

func (r *squadBuilder) name(m Member) string {
	switch {
	case r.Count == 1 && r.Name != "":
		return r.Name
	case m.Locked.Has(Name):
		return m.Character.Name
	}
	nameOf := func(m Member) string { return m.Character.Name }
	earlier, inSquad := lists.Map(r.made, nameOf), r.used(Name, nameOf)
	return r.words.styleOf(m.Species).newName(r.dice(Name), func(name string) bool { return inSquad(name) || r.taken.Name(name) }, earlier...)
}

// threat is elite unless it is given, or the level is a boss's.
func (r *squadBuilder) threat() rules.Threat {
	switch {
	case r.Threat != nil:
		return *r.Threat
	case r.Level >= r.repertoire.Levels.Usual[rules.Boss][0]:
		return rules.Boss
	}
	return rules.Elite
}

func (r *squadBuilder) level(m Member) int {
	switch {
	case r.Level > 0:
		return r.Level
	case m.Role.Trade:
		return tradeLevel
	case r.Kind == model.PC && r.Threat == nil:
		return r.repertoire.Levels.Hero
	}
	usual := r.repertoire.Levels.Usual[m.Threat]
	return usual[0] + r.dice(Level).IntN(usual[1]-usual[0]+1)
}
