package games_test

import (
	"fmt"
	"slices"
	"time"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// Sixes is the smallest whole game, and the example in docs/adding-a-rule-set.md.
// An attack is d6 + Skill, and has to meet the Defense. Once a fight, the target can duck on a 5 or a 6.
type sixes struct {
	*book.Core[profile, attempt, book.NoCost]
	house     *book.House
	weapons   []weapon
	armors    []armor
	gear      []rules.Option
	templates []rules.Template
}

type (
	action = book.Action[attempt, book.NoCost]
	demand = book.Demand[book.NoCost]
)

// The tags give the GM a form for weapons of their own.
type weapon struct {
	book.Entry
	Damage dice.Expr `form:"damage" default:"1d6"`
	Range  int       `form:"range" label:"Range in steps" range:"0,100"`
}

type armor struct {
	book.Entry
	Bonus book.Bonuses
}

const (
	keySkill, keyHP, keyMaxHP, keyDefense = "skill", "hp", "max_hp", rules.AllDefenses
	tallyWounds, tallyDucked              = "wounds", "ducked"
	houseCover                            = "cover"
	duck                                  = "Duck"
)

var (
	d6         = dice.D(1, 6)
	skillField = book.Number(keySkill, "Skill", 0, 5, 1)
	fists      = weapon{Entry: book.Entry{Name: "Fists"}, Damage: dice.D(1, 3)}
	blaster    = weapon{Entry: book.Entry{Name: "Blaster", Price: 50}, Damage: d6, Range: 8}
	vest       = armor{book.Entry{Name: "Vest", Price: 20}, book.Bonuses{{To: []string{keyDefense}, Add: 1}}}
	cover      = book.HouseRow{Key: houseCover, Label: "Cover", Group: "Fights", Reason: "A wall should help.", Default: 1, Max: 5}
)

func openSixes(campaign *model.Campaign) (*rules.Set, error) {
	s := &sixes{house: book.NewHouse([]book.HouseRow{cover}, campaign.House)}
	s.weapons = book.Kind[weapon]{Name: "weapon", Priced: true}.Merge([]weapon{blaster}, campaign.Customs, &s.templates)
	s.armors = book.Kind[armor]{Name: "armour", Priced: true, Bonuses: book.BonusForm{book.BonusField(keyDefense, "Defense")}}.Merge([]armor{vest}, campaign.Customs, &s.templates)
	s.gear = book.CustomGear(campaign.Customs, &s.templates)
	s.Core = book.NewCore(rules.Scale{Unit: "steps", Cell: 1}, book.Rules[profile, attempt, book.NoCost]{
		Derive: s.derive, Actions: profile.actions, Health: profile.health, Status: profile.status, Sheet: profile.sheet,
		Attempt:    func(p profile, made *rules.Attempt) attempt { return attempt{p, made} },
		Initiative: func(p profile) (dice.Expr, model.Total) { return d6, p.skill },
		Helpless:   func(a attempt) string { return book.If(a.health().Down, a.c.Name+" is down") },
	})
	return rules.NewSet(s, s, rules.Hooks{Reactions: func(*model.Character) []string { return []string{duck} }}), nil
}

func (s *sixes) About() rules.About {
	return rules.About{
		ID: "sixes", Name: "Sixes", Budget: 1, Rest: 8 * time.Hour, Forms: []rules.Form{{Title: "Character", Fields: []rules.Field{skillField}}},
		Pools: []string{keyHP}, Awards: []string{book.KeyCredits}, Purse: book.KeyCredits, HouseRules: s.house.Rules, Templates: s.templates, States: []string{"Down"},
	}
}

func (*sixes) Fields() []rules.Field {
	return []rules.Field{skillField, book.Credits(), book.Optional(book.Number(keyHP, "HP", 0, 100, 0), "full")}
}

func (s *sixes) Catalog(kind rules.CatalogKind) []rules.Option {
	switch kind {
	case rules.Gear:
		return slices.Concat(book.Options("Weapons", s.weapons), book.Options("Armour", s.armors), s.gear)
	case rules.Antagonists:
		return book.Named("Thug")
	default:
		return nil
	}
}

func (s *sixes) Create(r *rules.Resolution, f *rules.Figure, choices model.Values) {
	s.Assign(r, f, choices)
}

func (s *sixes) Assign(r *rules.Resolution, f *rules.Figure, values model.Values) {
	c := r.Edit(f)
	for key, value := range values {
		if key != keyHP {
			c.Choose(key, value)
		}
	}
	if values.Has(keyHP) {
		r.Fail(book.SetHealth(c, tallyWounds, values.Int(keyHP), s.Of(f).maxHP.Value()))
	}
}

func (*sixes) Stock(r *rules.Resolution, f *rules.Figure, _ string, _ bool) {
	r.Edit(f).Add(blaster.Name, 1)
}

func (s *sixes) ChangeHealth(r *rules.Resolution, f *rules.Figure, kind model.HealthKind, amount int) {
	if kind == model.Hurt {
		amount = -amount
	}
	was := s.Health(f)
	now := min(max(0, was.Left+amount), was.Max)
	r.SetCount(f, tallyWounds, was.Max-now, model.Forever)
	r.Note(f, model.HealthChange, "HP", was.Left, now)
}

func (s *sixes) PassTime(r *rules.Resolution, f *rules.Figure, span rules.Span) {
	if span.Night {
		r.ChangeHealth(s, f, model.Heal, f.Count(tallyWounds))
	}
}

// profile is a character, with what follows from their build. The core keeps it until that changes.
type profile struct {
	*sixes
	c                     *model.Character
	skill, maxHP, defense model.Total
	carried               []weapon
}

func (s *sixes) derive(c *model.Character) profile {
	skill := rules.Adjusted(c, model.Total{{Source: "Skill", Amount: c.Choices.IntOr(keySkill, 1)}}, keySkill)
	defense := model.Total{{Source: "Base", Amount: 4}}
	for _, worn := range s.armors {
		if item := c.Item(worn.Name); item != nil && !item.Stowed {
			defense = worn.Bonus.AddTo(defense, worn.Name, keyDefense)
		}
	}
	carried := slices.DeleteFunc(slices.Clone(s.weapons), func(w weapon) bool { return c.Item(w.Name) == nil })
	return profile{
		sixes: s, skill: slices.Clip(skill), defense: rules.Adjusted(c, defense, keyDefense), carried: append(carried, fists),
		maxHP: rules.Adjusted(c, model.Total{{Source: "Base", Amount: 6}}.Plus("Skill", skill.Value()), keyMaxHP),
	}
}

func (p profile) With(c *model.Character) profile {
	p.c = c
	return p
}

func (p profile) health() rules.Health {
	left := max(0, p.maxHP.Value()-p.c.Count(tallyWounds))
	return rules.Health{Left: left, Max: p.maxHP.Value(), Down: left == 0}
}

func (p profile) status() rules.Status {
	status := rules.Status{Summary: fmt.Sprintf("Skill %d", p.skill.Value())}
	if p.health().Down {
		status.States = []rules.Badge{{Text: "Down", Tone: rules.Danger}}
	}
	return status
}

func (p profile) sheet() rules.Sheet {
	health, skill := p.health(), book.Setting(p.c, skillField)
	tiles := rules.Tiles{
		{Key: keySkill, Label: "Skill", Total: p.skill, Setting: &skill},
		{Key: keyDefense, Label: "Defense", Total: p.defense},
		{Key: keyMaxHP, Label: "Max HP", Total: p.maxHP},
		book.Count(p.c, book.Credits()),
	}
	sheet := rules.Sheet{
		Sections: []rules.Section{{Title: "Numbers", Blocks: []rules.Block{tiles, rules.Track{{Now: health.Left, Max: health.Max}}}}},
		Glance:   []string{keySkill, keyDefense},
		Extra:    []rules.Stat{{Key: keyHP, Label: "HP", Count: true, Total: model.Total{{Source: "HP", Amount: health.Left}}}},
	}
	for _, w := range p.carried {
		bonus := rules.Stat{Key: w.Name + ".bonus", Total: p.toHit(), Signed: true}
		sheet.Attacks = append(sheet.Attacks, rules.Attack{Name: w.Name, Bonus: bonus, Damage: rules.Stat{Key: w.Name + ".damage", Dice: w.Damage}})
	}
	return sheet
}

func (p profile) toHit() model.Total { return rules.Adjusted(p.c, p.skill, rules.AllAttacks) }

type attempt struct {
	profile
	*rules.Attempt
}

func (p profile) actions() (actions []*action) {
	for _, w := range p.carried {
		actions = append(actions, attackWith(w))
	}
	return actions
}

func attackWith(w weapon) *action {
	return &action{
		Name: w.Name,
		Describe: func(a attempt) rules.Action {
			return rules.Action{Group: "Attacks", Hint: book.Signed(a.toHit().Value()), Summary: "Meet the Defense for " + w.Damage.String() + ".", MinTargets: 1, MaxTargets: 1}
		},
		Demand: book.Takes[attempt, book.NoCost](1),
		Preview: func(_ attempt, _ demand, plan *rules.Plan) {
			plan.Dice = []rules.DiceSlot{{Role: model.Check, Label: "Attack d6"}, {Role: model.Damage, Label: "Damage " + w.Damage.String()}}
		},
		Reach: func(a attempt) book.Reach {
			return book.Reach{Aim: book.Within(w.Range), Sighted: true, Cover: a.house.Int(houseCover)}
		},
		Resolve: func(r *rules.Resolution, a attempt, _ demand) {
			r.Strike(0, a.Targets[0], func() { a.strike(r, w, a.Targets[0]) })
		},
	}
}

func (a attempt) strike(r *rules.Resolution, w weapon, target *rules.Figure) {
	defense := a.Of(target).defense.Value()
	hits := func(total int) bool { return total >= defense }
	attack := r.Roll(rules.Ask{Role: model.Check, Owner: a.Actor, Label: "Attack", Dice: d6, Bonus: a.Modified(a.toHit()), Passes: hits})
	r.Compare(attack.Total, "Defense", defense)
	switch {
	case !hits(attack.Total):
		r.Verdict(model.Failed, "Miss")
	case ducks(r, target):
		r.Verdict(model.Failed, "Ducked")
	default:
		r.Verdict(model.Full, "Hit")
		damage := r.Roll(rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Damage", Dice: w.Damage, Bonus: rules.Adjusted(a.c, nil, rules.AllDamage)})
		r.Deal(damage.Total, func(amount int) { r.ChangeHealth(a.sixes, target, model.Hurt, amount) })
	}
}

func ducks(r *rules.Resolution, target *rules.Figure) bool {
	if target.Count(tallyDucked) > 0 {
		return false
	}
	passes := func(total int) bool { return total >= 5 }
	roll, taken := r.OfferRoll(rules.Ask{Role: model.Reaction, Owner: target, Label: duck, Dice: d6, Passes: passes}, duck, "once a fight")
	if taken {
		r.SetCount(target, tallyDucked, 1, model.Fight)
	}
	return taken && passes(roll.Total)
}
