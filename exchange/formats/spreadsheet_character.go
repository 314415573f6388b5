package formats

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

// characterBuilder makes characters from rows.
type characterBuilder struct {
	set             *rules.Set
	gear, learnable map[string]rules.Option
	stock           []rules.Option
	// pools are the keys of the fields, such as hp, that have a max_ beside them.
	pools []string
}

func newCharacterBuilder(set *rules.Set) *characterBuilder {
	b := &characterBuilder{set: set, gear: byName(set.Catalog(rules.Gear)), learnable: byName(set.Catalog(rules.Learnable)), stock: set.Catalog(rules.Antagonists)}
	for _, field := range set.Fields() {
		if pool, ok := strings.CutPrefix(field.Key, "max_"); ok {
			b.pools = append(b.pools, pool)
		}
	}
	return b
}

func byName(options []rules.Option) map[string]rules.Option {
	named := map[string]rules.Option{}
	for _, option := range options {
		for _, alias := range option.Aliases {
			named[match.Fold(alias)] = option
		}
	}
	for _, option := range options {
		named[match.Fold(option.Name)] = option
	}
	return named
}

func (b *characterBuilder) build(s parsedRow) (c *model.Character, warnings []string, err error) {
	if c, err = s.character(); err != nil {
		return nil, nil, err
	}
	var stock rules.Option
	if from := s.details[keyFrom]; from != "" {
		if stock, err = match.Find("stock antagonist", from, b.stock, rules.Option.Names); err != nil {
			return nil, nil, err
		}
	}
	plain := b.addGear(c, s.details[keyGear])
	unknown, err := b.addPowers(c, s.details[keyPowers])
	if err != nil {
		return nil, nil, err
	}
	if len(unknown) > 0 {
		s.unknown = append(s.unknown, "Powers: "+strings.Join(unknown, ", "))
		warnings = append(warnings, "put in the GM's notes, since the rules have no such power: "+strings.Join(unknown, ", "))
	}
	made, rolled, err := b.create(c, stock.Name, s.choices)
	if err != nil || (rolled && b.healthWasRolled(made, s.choices)) { // health that exceeds what the rest gives, or what would be rolled, is the maximum
		made, _, err = b.create(c, stock.Name, b.atFull(s.choices))
	}
	plain = slices.DeleteFunc(plain, func(name string) bool { // claws and the like are in no catalog
		return slices.ContainsFunc(b.set.Sheet(made).Attacks, func(attack rules.Attack) bool { return attack.Name == name })
	})
	if len(plain) > 0 {
		warnings = append(warnings, "carried without effect, since the rules have no such gear: "+strings.Join(plain, ", "))
	}
	made.Notes = cmp.Or(s.details[keyNotes], made.Notes)
	made.Secrets = strings.TrimSpace(made.Secrets + "\n" + strings.Join(s.unknown, "\n"))
	return made, warnings, err
}

func (b *characterBuilder) healthWasRolled(made *model.Character, given model.Values) bool {
	unrolled := made.Clone()
	unrolled.Choices = given
	return b.set.Status(unrolled).MaxHealth != b.set.Status(made).MaxHealth
}

func (b *characterBuilder) atFull(choices model.Values) model.Values {
	choices = maps.Clone(choices)
	for _, pool := range b.pools {
		if choices.Int(pool) > 0 && !choices.Has("max_"+pool) {
			choices["max_"+pool] = choices[pool]
		}
	}
	return choices
}

// create seeds its dice with the name, so that a row gives the same character every time.
func (b *characterBuilder) create(start *model.Character, stock string, choices model.Values) (c *model.Character, rolled bool, err error) {
	seed := fnv.New64a()
	seed.Write([]byte(match.Fold(start.Name)))
	who := &rules.Figure{Character: start.Clone()}
	r := rules.NewResolution(&rules.Situation{}, rules.Random{Rand: rand.New(rand.NewPCG(seed.Sum64(), 0))}, rules.Choices{})
	if who.Paper { // the rule sets take final numbers from an NPC
		who.Kind = model.NPC
	}
	if stock == "" {
		b.set.Create(r, who, choices)
	} else {
		b.set.Stock(r, who, stock, false)
		b.set.Assign(r, who, choices)
	}
	b.set.Settle(r, who)
	outcome, _, err := r.Finish(b.set)
	who.Kind = start.Kind
	return who.Character, len(outcome.Rolls) > 0, err
}

// addGear returns the names of what is not in the rules. A list that says what is stowed is taken at its word.
func (b *characterBuilder) addGear(c *model.Character, list string) (plain []string) {
	for _, entry := range splitList(list) {
		item := entry.item()
		if item.Quantity == 0 {
			continue
		}
		if option, ok := b.gear[match.Fold(item.Name)]; ok {
			item.Name = option.Name
		} else {
			plain = append(plain, item.Name)
		}
		c.Add(item.Name, item.Quantity)
		c.Item(item.Name).Stowed = item.Stowed
	}
	if !slices.ContainsFunc(c.Gear, func(item model.Item) bool { return item.Stowed }) {
		for i := range c.Gear {
			c.Gear[i].Stowed = false
			b.set.Equip(c, c.Gear[i].Name)
		}
	}
	return plain
}

func (b *characterBuilder) addPowers(c *model.Character, list string) (unknown []string, err error) {
	for _, entry := range splitList(list) {
		text, rank := entry.name+entry.rest, 0
		option, ok := b.learnable[match.Fold(text)]
		if parts := rankForm.FindStringSubmatch(text); !ok && parts != nil {
			option, ok = b.learnable[match.Fold(parts[1])]
			rank, _ = strconv.Atoi(parts[2]) // three digits at most
		}
		switch {
		case !ok:
			unknown = append(unknown, text)
		case rank > max(1, option.Ranks):
			return nil, fmt.Errorf("%s has no rank %d", option.Name, rank)
		case c.Knows(option.Name):
		case option.Ranks > 1:
			c.Learned = append(c.Learned, model.Learned{Name: option.Name, Rank: rank})
		default:
			c.Learned = append(c.Learned, model.Learned{Name: option.Name})
		}
	}
	return unknown, nil
}
