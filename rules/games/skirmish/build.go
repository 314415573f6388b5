package skirmish

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The keys of choices and sheet values.
const (
	keyQuality       = "quality"
	keyCombat        = "combat"
	keyRank          = "rank"
	keyCost          = "cost"
	keyMeleeDefense  = "melee_defense"
	keyRangedDefense = "ranged_defense"
)

// The keys of what special rules, conditions and effects add to.
const (
	keyAttack  = "attack"
	keyDefense = "defense"
	keyChecks  = "checks"
	// keyTarget is added by those who shoot at the bearer, and keyExposed by those who fight it in melee.
	keyTarget  = "target"
	keyExposed = "exposed"
	// keyFooting helps against Force Push and Force Disarm.
	keyFooting = "footing"
)

const (
	bestQuality, usualQuality, worstQuality = 2, 4, 6
	usualCombat, maxCombat                  = 2, 6

	maxXP = 10_000_000
)

func (s *set) buildFields() []rules.Field {
	quality := book.Number(keyQuality, "Quality", bestQuality, worstQuality, usualQuality)
	combat := book.Number(keyCombat, "Combat", 0, maxCombat, usualCombat)
	quality.Aliases, combat.Aliases = []string{"q"}, []string{"c"}
	return []rules.Field{
		quality, combat, book.Optional(book.Choice(keyRank, "Jedi rank", book.Options("", s.Rank)), "not a Jedi"),
		book.DarkSide(), book.Number(book.KeyXP, "XP", 0, maxXP, 0), book.Credits(), book.Size(),
	}
}

func (s *set) creationForms() []rules.Form {
	return []rules.Form{{
		Title: "Model", Summary: "A lower Quality is better. Weapons and special rules are added on the sheet.",
		Fields: s.Pick(keyQuality, keyCombat, keyRank),
	}}
}

func (*set) Create(r *rules.Resolution, f *rules.Figure, given model.Values) {
	c := r.Edit(f)
	c.Choose(keyQuality, model.Number(usualQuality))
	c.Choose(keyCombat, model.Number(usualCombat))
	book.Store(c, given)
}

func (*set) Assign(r *rules.Resolution, f *rules.Figure, values model.Values) {
	c, darkSide := r.Edit(f), f.Choices.Int(book.KeyDarkSide)
	book.Store(c, values)
	r.Note(f, model.DarkChange, book.LabelDarkSide, darkSide, c.Choices.Int(book.KeyDarkSide))
}

// Stock has no health to roll.
func (s *set) Stock(r *rules.Resolution, f *rules.Figure, name string, _ bool) {
	book.Index(s.Antagonist)[name].Fill(r.Edit(f))
}

func (p profile) problems() []string {
	problems := book.Unknowns(p.c, p.FieldList, func(name string) bool { return p.specials[name] != nil || p.forms[name] != nil })
	known := 0
	for _, learned := range p.c.Learned {
		if p.formOf(learned.Name) != nil {
			known++
		}
	}
	if rank := p.ranks[p.c.Choices.Text(keyRank)]; rank != nil {
		problems.AddIf(known != rank.Forms, "A %s has %s, and %s has %d.", rank.Name, book.Plural(rank.Forms, "form"), p.c.Name, known)
	} else {
		problems.AddIf(known > 0, "Only a Jedi Knight or Master has a form. Others can take its special rule.")
	}
	problems.AddIf(p.has("Big") && p.has("Huge"), "A model is Big or Huge, not both.")
	return problems
}
