package gurps

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	inputBeat    = "beat"
	inputAgainst = "against"
	inputRemote  = "remote"

	remotePenalty = -3
)

// check is a plain roll against a skill, or else an attribute. It takes no time, unless it is made by telekinesis.
type check struct {
	title, skill string
	attribute    attribute
}

func (c check) action() *action {
	return &action{Name: c.title, Describe: c.describe, Unready: c.unready, Demand: c.demand, Preview: c.preview, Reach: book.Anywhere[attempt], Resolve: c.resolve}
}

func (a attribute) checkName() string { return cmp.Or(book.If(a == per, a.name), a.label) }

func (c check) level(p profile) model.Total {
	base := c.attribute
	var total model.Total
	if c.skill == "" {
		total = p.orForceUse(p.from(base), book.If(base == per, forcePerception))
	} else {
		t := p.training(c.skill)
		total, base = terms(t.Name, p.skillLevel(t).Value()), t.base()
	}
	return p.shocked(p.adjusted(total, keyChecks), base)
}

func (p profile) remoteInput() rules.Field {
	return book.ShownIf(p.has(pathOfLevitation), book.Switch(inputRemote, "By telekinesis"))
}

// remotely adds the strain of using a skill or a weapon by telekinesis.
func (a attempt) remotely(d *demand) {
	if a.Inputs.On(inputRemote) {
		d.Bar(a.lacks(pathOfLevitation, 1))
		d.Cost.modify("Telekinesis", remotePenalty)
	}
}

func (c check) describe(a attempt) rules.Action {
	description := rules.Action{
		Group: book.GroupChecks, Verb: "rolls", Hint: strconv.Itoa(c.level(a.profile).Value()), MaxTargets: 1, Beat: inputBeat,
		Summary: "3d6, at or under the level. With a target it is a quick contest.",
		Inputs: append(a.boostInputs(),
			book.Optional(book.Number(inputBeat, "Margin to beat", -maxLevel, maxLevel, 0), "none"),
			book.Optional(book.OptionalText(inputAgainst, "Target rolls", attributeOptions), "the same")),
	}
	switch c.skill {
	case "":
		description.Aliases = []string{c.attribute.label, c.attribute.name}
	case forceUse:
		description.Unknown = c.unready(a) != ""
	default:
		description.Group, description.Inputs = groupSkills, append(description.Inputs, a.remoteInput())
	}
	return description
}

func (c check) unready(a attempt) string { return a.lacks(book.If(c.skill == forceUse, forceUse), 1) }

var attributeOptions = book.Map(attributes[:], func(a attribute) rules.Option { return rules.Option{Name: a.label, Aliases: []string{a.name}} })

// answer is what the target of a quick contest rolls, if they have such a thing.
func (c check) answer(a attempt, them profile) (answer check, known bool) {
	name := a.Inputs.Text(inputAgainst)
	if name == "" {
		return c, true
	}
	for _, attribute := range attributes {
		if strings.EqualFold(name, attribute.label) {
			return check{title: attribute.label, attribute: attribute}, true
		}
	}
	if them.listedSkill(name) != nil || them.own(kindSkill, name) != nil {
		return them.skillCheck(them.training(name)), true
	}
	return c, false
}

func (c check) demand(a attempt) demand {
	d := demand{Cost: cost{timing: free, roll: ownRoll}}
	a.remotely(&d)
	if a.Inputs.On(inputRemote) {
		d.Cost.timing = concentrate
	}
	d.Cost.modifiers = a.withEmptiness(d.Cost.modifiers, c.skill)
	for _, target := range a.Targets {
		if _, known := c.answer(a, a.Of(target)); !known {
			d.Bar(target.Name + " has no skill or attribute called " + a.Inputs.Text(inputAgainst))
		}
	}
	return d
}

func (c check) preview(a attempt, _ demand, plan *rules.Plan) {
	plan.Dice = []rules.DiceSlot{book.Slot(model.Check, c.title+" 3d6")}
	for _, target := range a.Targets {
		them := a.Of(target)
		answer, _ := c.answer(a, them)
		plan.Dice = append(plan.Dice, book.Slot(model.Resist, "Target's 3d6"))
		plan.Defenses = append(plan.Defenses, fmt.Sprintf("%s %d", answer.title, answer.level(them).Value()))
	}
}

func (c check) resolve(r *rules.Resolution, a attempt, d demand) {
	ask := successRoll(a.Actor, model.Check, c.title, append(c.level(a.profile), d.Cost.modifiers...))
	if len(a.Targets) > 0 {
		target := a.Targets[0]
		answer, _ := c.answer(a, a.Of(target))
		r.Strike(0, target, func() {
			a.quickContest(r, ask, successRoll(target, model.Resist, target.Name+"'s "+answer.title, answer.level(a.Of(target))))
		})
		return
	}
	r.Strike(0, a.Actor, func() {
		enough := outcome.succeeded
		if a.Inputs.Has(inputBeat) {
			enough = func(o outcome) bool { return o.beats(a.Inputs.Int(inputBeat)) }
		}
		made := a.try(r, ask, enough)
		r.Verdict(made.verdict())
		if a.Inputs.Has(inputBeat) {
			r.Compare(made.margin(), "margin", a.Inputs.Int(inputBeat))
		} else {
			r.Remark(a.Actor, "margin "+book.Signed(made.margin()))
		}
		if made.succeeded() && !enough(made) {
			r.Verdict(model.Failed, "Not by enough")
		}
	})
}

func (o outcome) verdict() (model.Grade, string) {
	switch o.degree() {
	case criticalSuccess:
		return model.Full, "Critical success"
	case success:
		return model.Full, "Succeeds"
	case failure:
		return model.Failed, "Fails"
	default:
		return model.Failed, "Critical failure"
	}
}

// quickContest gives the current strike to the larger margin, and returns the actor's lead.
func (s *set) quickContest(r *rules.Resolution, ours, theirs rules.Ask) (lead int) {
	made := s.try(r, ours, func(o outcome) bool { return o.margin() > makeRoll(r, theirs).margin() })
	answer := makeRoll(r, theirs)
	if answer.margin() <= made.margin() {
		answer = s.betterOf(r, theirs, answer, rerollGuard)
	}
	r.Compare(made.margin(), "margin", answer.margin())
	switch cmp.Compare(made.margin(), answer.margin()) {
	case 1:
		r.Verdict(model.Full, "Beaten")
	case 0:
		r.Verdict(model.Partial, "Tie")
	default:
		r.Verdict(model.Failed, "Wins the contest")
	}
	return made.margin() - answer.margin()
}
