package npc

import (
	"errors"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// AnyTrade is the role of someone who does not fight, whose trade is rolled.
const AnyTrade = "Civilian"

// tradeLevel is that of someone who has been at their trade for a while.
const tradeLevel = 2

// civilianWords is the contents of civilians.toml.
type civilianWords struct {
	Figures, Details, Casings, Repairs []string
	Wants, Secrets                     []string
	Trade                              map[string]struct{ Wants, Secrets []string }
}

// Trades are the roles of those who do not fight. A game of battles alone has none.
func (g *Generator) Trades() []rules.Role { return g.repertoire.Trades }

// Civilian reports whether a brief's role is that of someone who does not fight.
func (g *Generator) Civilian(role string) bool {
	return len(g.Trades()) > 0 && (role == AnyTrade || slices.ContainsFunc(g.Trades(), func(trade rules.Role) bool { return trade.Name == role }))
}

func (g *Generator) tradeOptions() []rules.Option {
	if len(g.Trades()) == 0 {
		return nil
	}
	options := lists.Map(g.Trades(), func(trade rules.Role) rules.Option { return trade.Option })
	return append(options, rules.Option{Name: AnyTrade, Group: options[0].Group, Summary: "Any of these trades."})
}

func checkCivilian(brief Brief) error {
	if brief.Threat != nil && *brief.Threat != rules.Minion {
		return fmt.Errorf("the role %s does not fight, so it cannot be %s. Give a level instead", brief.Role, *brief.Threat)
	}
	return nil
}

// chooseTrade gives each of a group a different one, while there is any.
func (r *squadBuilder) chooseTrade(species rules.Species) (rules.Role, error) {
	why, open := errors.New("these rules have no such trade"), []rules.Role(nil)
	for _, trade := range r.Trades() {
		if r.Role != AnyTrade && r.Role != trade.Name {
			continue
		}
		if err := r.checkRole(trade, species, r.Side); err != nil {
			why = err
		} else {
			open = append(open, trade)
		}
	}
	if len(open) == 0 {
		return rules.Role{}, why
	}
	used := r.used(Role, func(m Member) string { return m.Role.Name })
	return pickFresh(r.dice(Role), open, func(trade rules.Role) bool { return used(trade.Name) }), nil
}

// chooseCivilianSpecies is more mixed than a squad: a port has all sorts.
func (r *squadBuilder) chooseCivilianSpecies(trade rules.Role) rules.Species {
	random, living := r.dice(Species), prefer(r.allSpecies(), func(s rules.Species) bool { return !s.Droid })
	if random.IntN(3) == 0 {
		living = prefer(living, func(s rules.Species) bool {
			return s.Name == r.words.Style[0].Species || slices.Contains(trade.Typical, s.Name)
		})
	}
	return pick(random, living)
}

// describeCivilian rolls a look, a want and a secret, where they are not locked.
func (r *squadBuilder) describeCivilian(m *Member, held Part) {
	words := r.words.Civilians
	own := words.Trade[m.Role.Name]
	line := func(part Part, of func(Member) string, prefix string, common, own []string) string {
		if held.Has(part) && of(*m) != "" {
			return of(*m)
		}
		random, used := r.dice(part), r.used(part, of)
		if len(own) > 0 && random.IntN(2) == 0 {
			common = own
		}
		return prefix + pickFresh(random, common, func(text string) bool { return used(prefix + text) })
	}
	m.Motive = line(Motive, func(m Member) string { return m.Motive }, "Wants ", words.Wants, own.Wants)
	m.Secret = line(Secret, func(m Member) string { return m.Secret }, "", words.Secrets, own.Secrets)
	if !held.Has(Look) || m.Look == "" {
		random, first, second := r.dice(Look), words.Figures, words.Details
		if m.Species.Droid {
			first, second = words.Casings, words.Repairs
		}
		m.Look = pick(random, first) + ", " + pick(random, second)
	}
}

// notes are what anyone can see of a member, and what only the GM knows. A trade is not written down, since an informant's is a secret.
func (m Member) notes() (open, secret string) {
	if !m.Role.Trade {
		return m.Description() + ".", m.Quirk + ". " + m.Motive + "."
	}
	return m.Species.Name + ". " + m.Look + ".", m.Motive + ".\nSecret: " + m.Secret + ".\n" + m.Quirk + "."
}

// Side is the one that a squad takes in a scene, unless it is given another. It is empty for the usual one.
func (s Squad) Side() model.Side {
	if len(s.Members) > 0 && !slices.ContainsFunc(s.Members, func(m Member) bool { return !m.Role.Trade }) {
		return model.Neutral
	}
	return ""
}
