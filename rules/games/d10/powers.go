package d10

import (
	"cmp"
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// powerRule names the logic of a power that its data cannot tell.
type powerRule string

const (
	simple     powerRule = ""
	passive    powerRule = "passive"
	reaction   powerRule = "reaction"
	meditating powerRule = "meditation"
	melding    powerRule = "meld"
	striking   powerRule = "strike"
	disarming  powerRule = "disarm"
	gripping   powerRule = "grip"
	awareness  powerRule = "awareness"
	thrusting  powerRule = "thrust"
	imbuing    powerRule = "imbue"
	healing    powerRule = "heal"
	tricking   powerRule = "trick"
	lifting    powerRule = "object"
	purifying  powerRule = "purify"
	raging     powerRule = "rage"
	enhancing  powerRule = "enhance"
	surging    powerRule = "surge"
	searching  powerRule = "search"
	senseLife  powerRule = "life"
	telepathy  powerRule = "telepathy"
	entrancing powerRule = "trance"
)

// aim is whom a power is used on.
type aim string

const (
	atSelf   aim = "self"
	atOne    aim = "one"
	atAlly   aim = "ally"
	atAllies aim = "allies"
	atArc    aim = "arc"
	atArea   aim = "area"
	atFar    aim = "far"
)

func (a aim) hostile() bool { return a == atOne || a == atArc || a == atArea }

// side is the side of the Force that a power earns a point of, if any.
type side string

const (
	lightSide side = "light"
	darkSide  side = "dark"
)

func (s side) key() string { return string(s) + "_side" }

func (s side) label() string { return cmp.Or(book.If(s == darkSide, "Dark side"), "Light side") }

func (s side) steps() []string {
	if s == darkSide {
		return []string{"Passion", "Strength", "Power", "Victory"}
	}
	return []string{"Peace", "Knowledge", "Serenity", "Harmony"}
}

func (s side) cost() rules.Badge {
	switch s {
	case darkSide:
		return rules.Badge{Text: "Dark side +1", Tone: rules.Danger}
	case lightSide:
		return rules.Badge{Text: "Light side +1", Tone: rules.Info}
	default:
		return rules.Badge{}
	}
}

func (s side) earn(r *rules.Resolution, f *rules.Figure) {
	if s == "" {
		return
	}
	kind, points := model.LightChange, f.Choices.Int(s.key())
	if s == darkSide {
		kind = model.DarkChange
		r.Expend(f, s.label(), 1)
	}
	r.Choose(f, s.key(), model.Number(min(points+1, maxScore)))
	r.Note(f, kind, s.label(), points, f.Choices.Int(s.key()))
}

func (pw *power) timing() string {
	switch pw.Rule {
	case passive:
		return "Always on"
	case reaction:
		return "Reaction, " + fraction(pw.Time) + " of the next turn"
	default:
		return duration(pw.Time)
	}
}

func (pw *power) reach() string {
	switch {
	case pw.Aim == atSelf:
		return "Self"
	case pw.Paces == 0:
		return ""
	case pw.Aim == atArc:
		return fmt.Sprintf("%d-pace arc", pw.Paces)
	case pw.Aim == atArea || pw.Aim == atAllies:
		return fmt.Sprintf("%d-pace area", pw.Paces)
	case pw.Paces == 1:
		return "Adjacent"
	default:
		return fmt.Sprintf("%d paces", pw.Paces)
	}
}

// test is what the Force check is up against.
func (pw *power) test() string {
	if v := valueOf(pw.Resist); v != nil {
		return "vs " + v.label
	}
	return book.If(pw.TN > 0, fmt.Sprintf("vs TN %d", pw.TN))
}

func (p profile) forceCheck(pw *power) model.Total {
	in := occasion{subject: pw.Name}
	total := extendable(force.label, p.check(force, in)).Plus(pw.Name, pw.Check)
	if pw.Rule == disarming {
		total = p.withTraits(total, in, keyDisarm)
	}
	return total
}

const (
	inputQuicken  = "quicken"
	inputObstacle = "obstacle"
	inputDrop     = "drop"
	inputWeight   = "kg"
	inputHours    = "hours"
	inputWeapon   = "weapon"
	inputScale    = "scale"
	inputKm       = "km"
)

// action is the use of a power on its user's turn.
func (pw *power) action() *action {
	return &action{
		Name: pw.Name, Describe: pw.describe, Unready: pw.unready, Demand: pw.demand, Preview: pw.preview,
		Reach: pw.onMap, Survey: pw.survey, Resolve: pw.resolve,
	}
}

func (pw *power) describe(a attempt) rules.Action {
	quicken := book.ShownIf(a.canQuicken(pw), book.Switch(inputQuicken, "Half time"))
	quicken.Default = model.Switch(true)
	description := rules.Action{
		Aliases: pw.Aliases, Group: book.GroupPowers, Hint: fraction(pw.Time), Summary: pw.Summary,
		Facts: filter([]string{
			pw.reach() + book.If(pw.Aim == atArc, fmt.Sprintf(", %d°", a.house.Int(houseArcDegrees))), pw.test(), book.If(pw.Held, "Concentration"),
		}, func(fact string) bool { return fact != "" }),
		Inputs:   append(pw.inputs(a), quicken, distanceField()),
		Unknown:  !a.knows(pw),
		Friendly: pw.Aim == atAlly || pw.Aim == atAllies || pw.Rule == telepathy,
	}
	switch pw.Aim {
	case atOne, atAlly:
		description.MinTargets, description.MaxTargets = 1, 1
	case atArc, atArea:
		description.MinTargets, description.MaxTargets = 1, rules.AnyNumber
	case atAllies, atFar:
		description.MaxTargets = rules.AnyNumber
	default:
	}
	if pw.Rule == lifting || pw.Rule == purifying || pw.Rule == meditating {
		description.MinTargets = 0
	}
	return description
}

func (pw *power) inputs(a attempt) []rules.Field {
	switch pw.Rule {
	case enhancing:
		return []rules.Field{book.Choice(keyAttribute, "Attribute", book.Named(labels(might, agility, toughness, dexterity)...))}
	case thrusting:
		return []rules.Field{
			book.Switch(inputObstacle, "Obstacle behind"), book.ShownIf(false, book.Number(inputRoom, "Paces before it", 0, maxFall, 0)),
			book.Optional(book.Number(inputDrop, "Drop in paces", 1, maxFall, 0), "none"),
		}
	case lifting:
		weight := book.Optional(book.Number(inputWeight, "Weight in kg", 1, 1_000_000_000, 0), "the most")
		return append([]rules.Field{weight}, book.ThingInput(a.Situation, a.Actor)...)
	case imbuing:
		return []rules.Field{book.Choice(inputWeapon, "Weapon", book.Named(names(a.carriedWeapons())...)), book.Number(inputHours, "Hours", 1, maxImbuing, 1)}
	case searching:
		return []rules.Field{book.Choice(inputScale, "Across a", book.Named(scales...))}
	case telepathy:
		return []rules.Field{book.Optional(book.Number(inputKm, "Distance in km", 0, 1_000_000_000, 0), "near")}
	default:
		return nil
	}
}

func (p profile) canQuicken(pw *power) bool { return pw.Time > eighth && p.usesLeft(quickenings) > 0 }

// quickened reports whether Force Mastery halves this use.
func (pw *power) quickened(a attempt) bool {
	return a.Inputs.On(inputQuicken) && a.canQuicken(pw)
}

func (pw *power) time(a attempt) int {
	if pw.quickened(a) {
		return pw.Time / 2
	}
	return pw.Time
}

// earns is the point that this use earns. Gripping a droid is no sin.
func (pw *power) earns(a attempt) side {
	if pw.Rule == gripping && !living(a.targetOrSelf().Character) {
		return ""
	}
	return pw.Side
}

func (pw *power) unready(a attempt) string {
	if a.knows(pw) {
		return ""
	}
	return a.c.Name + " has not learned " + pw.Name
}

func (pw *power) preview(a attempt, _ demand, plan *rules.Plan) {
	plan.Defenses = a.describeTargets(func(target profile) string { return pw.upAgainst(a, target) })
	if side := pw.earns(a); side != "" {
		plan.Costs = append(plan.Costs, side.cost())
		if side == darkSide && a.nearFall() {
			plan.Warnings = []string{a.c.Name + " will fall to the dark side."}
		}
	}
	if pw.Rule != imbuing {
		plan.Dice = []rules.DiceSlot{book.Slot(model.Check, "Force d10"+book.If(pw.Rule == lifting && len(a.Targets) > 0, ", attack d10"))}
	}
	if (pw.Resist != "" || pw.Rule == disarming) && len(a.Targets) > 0 {
		plan.Dice = append(plan.Dice, book.Slot(model.Resist, "Resist d10"))
	}
	switch rolled := a.empowered(pw.Damage); {
	case pw.Rule == healing && !a.healingDice(pw).IsZero():
		plan.Dice = append(plan.Dice, book.Slot(model.Damage, "Healing "+a.healingDice(pw).String()))
	case pw.Rule == gripping || pw.Rule == thrusting || (pw.Rule == lifting && len(a.Targets) > 0):
		plan.Dice = append(plan.Dice, book.Slot(model.Damage, "Damage"))
	case !rolled.IsZero():
		plan.Dice = append(plan.Dice, book.Slot(model.Damage, "Damage "+rolled.String()))
	}
}

// nearFall reports whether the next dark side point is the one that the character falls by.
func (p profile) nearFall() bool {
	return p.c.Choices.Int(book.KeyDarkSide)+1 == p.house.Int(houseFallenAt)
}

func (pw *power) upAgainst(a attempt, target profile) string {
	switch v := valueOf(pw.Resist); {
	case pw.Rule == disarming:
		return target.describeResistDisarm()
	case pw.Rule == lifting:
		return fmt.Sprintf("Defense %d", target.defenseAgainst(a.Actor, true).Value())
	case v != nil:
		return target.describeCheck(v)
	default:
		return ""
	}
}

func (pw *power) demand(a attempt) demand {
	d, patient := takes(pw.time(a), ""), a.targetOrSelf()
	if pw.Paces > 0 {
		d.Bar(a.outOfRange(pw.Paces))
	}
	switch pw.Rule {
	case healing:
		if pw.Aim == atAlly && len(a.Targets) > 0 && patient == a.Actor {
			d.Bar(pw.Name + " is for someone else")
		}
		d.Bar(notLiving(patient.Character))
		if patient.Count(pw.Name) >= pw.Daily {
			d.Bar(patient.Name + " can gain no more from " + pw.Name + " today")
		}
	case tricking:
		d.Bar(notLiving(patient.Character))
	case purifying:
		d.Bar(a.nothingToCure())
	case disarming:
		d.Bar(a.emptyHanded())
	case imbuing:
		d.Barred = book.If(a.Inputs.Int(inputHours) > 1 && a.Situation.Fighting(a.Actor), "in a fight, each hour takes a turn of its own")
	default:
	}
	return d
}

func (pw *power) resolve(r *rules.Resolution, a attempt, _ demand) {
	if pw.quickened(a) {
		countUse(r, a.Actor, string(quickenings), model.Turn)
	}
	pw.earns(a).earn(r, a.Actor)
	caught := pw.cast(r, a)
	if len(caught) > 0 && r.Situation.Fighting(a.Actor) {
		a.beginHold(r, pw, caught)
		pw.warnOfFall(r, a)
	}
}
