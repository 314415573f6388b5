package gurps

import (
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// Costs in character points, for each step.
const (
	hpCost         = 2
	fpCost         = 3
	speedCost      = 5
	moveCost       = 5
	forcePointCost = 2
)

// points are the character points spent.
func (p character) points() model.Total {
	var total model.Total
	for _, a := range attributes {
		total = total.Plus(a.label, a.cost*p.steps(a))
	}
	total = total.Plus("HP", hpCost*p.above(keyMaxHP, p.bought(st))).Plus("FP", fpCost*p.above(keyMaxFP, p.bought(ht))).
		Plus("Basic Speed", speedCost*p.speedSteps()).Plus("Move", moveCost*p.moveSteps())
	for _, learned := range p.c.Learned {
		if t := p.traits[learned.Name]; t != nil && p.own(kindTrait, t.Name) == nil {
			total = total.Plus(t.Name, t.Cost*p.rank(t.Name))
		}
	}
	for _, entry := range p.c.Own {
		if entry.Kind == kindTrait {
			total = total.Plus(entry.Name, p.ownTraitCost(entry))
		}
	}
	for _, t := range p.trainings() {
		total = total.Plus(t.Name, p.skillCost(t))
	}
	return p.adjusted(total.Plus("Force Points bought", forcePointCost*p.c.Choices.Int(keyBought)), keyPoints)
}

// listedTrait finds the trait that a free entry stands for, or returns nil.
func (s *set) listedTrait(name string) *trait {
	for listed, t := range s.traits {
		if strings.EqualFold(listed, name) {
			return t
		}
	}
	return nil
}

func (p character) ownTraitCost(entry model.Custom) int {
	if t := p.listedTrait(entry.Name); t != nil {
		return entry.Values.IntOr(formCost, t.Cost*p.rank(t.Name))
	}
	return entry.Values.Int(formCost)
}

// budget is what the character has to spend. It is a limit only for a hero, in a campaign that sets one.
func (p character) budget() (total model.Total, limited bool) {
	start := model.Term{Source: "Starting points", Amount: p.house.Int(houseBudget), House: true}
	limited = start.Amount > 0 && p.c.Kind == model.PC
	if !limited {
		start.Amount, start.House = p.c.Choices.IntOr(keyStarting, p.points().Value()), false
	}
	return model.Total{start}.Plus("Earned", p.c.Choices.Int(keyPoints)), limited
}

func (p character) unspent() model.Total {
	budget, _ := p.budget()
	return budget.Plus("Spent", -p.points().Value())
}

func (p profile) pointsBadge() rules.Badge {
	spent := p.points().Value()
	budget, limited := p.budget()
	if !limited {
		return rules.Badge{Text: fmt.Sprintf("%d points in all", spent)}
	}
	badge := rules.Badge{Text: fmt.Sprintf("%d of %d points", spent, budget.Value()), Tone: rules.Good}
	if spent > budget.Value() {
		badge.Tone = rules.Danger
	}
	return badge
}

// neededSkill is the Force Use that the character's level of a path asks for.
func (p character) neededSkill(path *trait) int {
	return p.bought(will) + path.Step*(p.rank(path.Name)-1)
}

// awaitsSensitivity is true of a new character who was given Force Use, and has yet to take any trait.
func (p character) awaitsSensitivity() bool {
	return len(p.c.Learned) == 0 && p.training(forceUse).level > 0 && !p.has(forceSensitivity)
}

func (p profile) toChoose() (open rules.ToChoose) {
	if p.awaitsSensitivity() {
		open.Learn = []string{forceSensitivity}
	}
	if p.c.Kind != model.PC {
		return open
	}
	if p.fallen() {
		open.Settings = p.Settings(p.c, keyDarkTrait)
	}
	hasOwnWeapon := slices.ContainsFunc(p.c.Own, func(own model.Custom) bool { return own.Kind == kindWeapon })
	if !hasOwnWeapon && (p.training("Lightsaber").level > 0 || p.training(forceUse).level > 0) {
		open.Gear = book.SaberOffer(p.c, p.weapons)
	}
	if _, limited := p.budget(); limited || p.c.Choices.Int(keyPoints) > 0 {
		open.Allowances = []rules.Allowance{{Unit: "character point", Left: p.unspent().Value(), First: st.key}}
	}
	return open
}

func (p character) problems() []string {
	var list book.ProblemList
	skill := p.training(forceUse).level
	list.AddIf(skill > 0 && !p.has(forceSensitivity) && !p.awaitsSensitivity(), "Force Use needs Force Sensitivity.")
	for i := range p.Path {
		if path := &p.Path[i]; p.has(path.Name) {
			list.AddIf(skill < p.neededSkill(path), "%s %d needs Force Use %d.", path.Name, p.rank(path.Name), p.neededSkill(path))
		}
	}
	for _, technique := range p.Technique {
		list.AddIf(skill == 0 && p.has(technique.Name), "%s needs Force Use.", technique.Name)
	}
	if _, limited := p.budget(); limited {
		over := -p.unspent().Value()
		list.AddIf(over > 0, "The build is %s over the budget.", book.Plural(over, "point"))
	}
	for _, entry := range p.c.Own {
		known := slices.ContainsFunc(p.ownKinds, func(t rules.Template) bool { return t.Kind == entry.Kind })
		list.AddIf(!known, "%s is a %s, which these rules do not have.", entry.Name, entry.Kind)
	}
	return append(list, book.Unknowns(p.c, p.FieldList, func(name string) bool { return p.traits[name] != nil })...)
}
