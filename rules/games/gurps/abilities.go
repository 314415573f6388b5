package gurps

import (
	"cmp"
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// rollKind is what an action rolls.
type rollKind string

const (
	noRoll rollKind = ""
	// checkRoll is Force Use, and contestRoll is Force Use against a resistance.
	checkRoll   rollKind = "Check"
	contestRoll rollKind = "Contest"
	ownRoll     rollKind = "Own"
)

// targeting is how many targets an ability takes.
type targeting string

const oneTarget targeting = "One"

var targetCounts = map[targeting][2]int{"Optional": {0, 1}, oneTarget: {1, 1}, "Several": {1, rules.AnyNumber}, "Any": {0, rules.AnyNumber}}

// ability is a manoeuvre or a power, built in or the GM's own.
type ability struct {
	book.Entry
	// Needs is a trait or Force Use, at Level if it has levels. An ability without it is a manoeuvre.
	Needs string `form:"needs"`
	Level int    `form:"level" label:"Level of that path" range:"1,6" default:"1"`
	// Cost is for one of the GM's own, which is learned as a technique.
	Cost     int       `form:"cost" label:"Points to learn" range:"0,100" default:"5"`
	Timing   timing    `form:"time" label:"Takes" options:"Concentrate,Attack,Free" empty:"a turn"`
	Roll     rollKind  `form:"roll" label:"Force Use roll" options:"Contest,Check" empty:"no roll"`
	Targets  targeting `form:"targets" options:"One,Several" empty:"the user"`
	Friendly bool      `form:"friendly" label:"For friends"`
	// Touch needs an adjacent target.
	Touch   bool `form:"touch" label:"By touch"`
	Points  int  `form:"force_points" label:"Cost in Force Points" range:"0,1"`
	Fatigue int  `form:"fatigue" label:"Cost in FP" range:"0,100"`
	Dark    bool `form:"dark" label:"Gives a Dark Side Point"`

	Dice      dice.Expr  `form:"damage,healing" label:"Damage, or healing of friends" empty:"none"`
	Type      damageType `form:"type" label:"Type of damage"`
	IgnoresDR bool       `form:"ignores_dr" label:"Ignores DR"`
	book.Lasting

	// Verdict is what success is called.
	Verdict, Group string

	custom bool
	script script
}

// script is the part of an ability that data cannot say. Any of it may be missing.
type script struct {
	inputs func(p profile) []rules.Field
	// facts answers how far, how long or how much for this character.
	facts func(p profile) string
	// hidden keeps an ability out of the list while it has no use.
	hidden func(p profile) bool
	demand func(a attempt, d *demand)
	reach  func(a attempt) book.Reach
	survey func(a attempt, site *book.Site)
	// resistance replaces Will or Force Use in a contest.
	resistance func(them profile) model.Total
	// physical is for a contest that harms the body. The senseless do not resist it.
	physical bool
	// effect follows success, once for each target.
	effect func(u use)
	// once is for a power that changes its user: the targets are only what it is fixed on, and the effect follows once.
	once bool
	// graded is for a power that does more with a larger margin, so that even a success is worth a re-roll.
	graded bool
	// preview and resolve replace the usual ones.
	preview func(a attempt, plan *rules.Plan)
	resolve func(r *rules.Resolution, a attempt, d demand)
}

// use is an ability that has worked on a target.
type use struct {
	attempt
	r *rules.Resolution
	// source is the actor, unless the power was turned back.
	source, target *rules.Figure
	// margin is that of success, or of victory in a contest. ownMargin is then the user's margin of success.
	margin, ownMargin int
}

func (u use) remark(format string, args ...any) { u.r.Remarkf(u.target, format, args...) }

func allScripts() map[string]script {
	return map[string]script{
		allOutDefense: defendAllOut, "Aim": takeAim, "Feint": feint, "Disarm": disarm, "Move": moving, "Ready": ready,
		"Stand Up": standUp, "Wait": wait, "Let Go": lettingGo, "Keep Focus": keepingFocus, "Reaction Roll": reactionRoll,
		"Atone": atone, "Redemption": redemption, "Buy Force Points": buyForcePoints,

		"Search Feelings": searchFeelings, "Gauge Potential": gaugePotential, "Mindsending": mindsending,
		"Sense Disturbance": senseDisturbance, "Force Trance": forceTrance,
		"Levitate": levitate, "Force Grip": forceGrip, running: forceRun, "Take Back": takeBack,
		"Suggestion": suggestion, "Confuse": confuse, "Telepathy": telepathy, "Sleep": sleep,
		"Lasting Suggestion": lastingSuggestion, "Erase Suggestion": eraseSuggestion,
		"Recovery Rate": {facts: profile.recoveryRate}, "Suppress Pain": suppressPain, "Endure Hunger": endureHunger,
		"Heal Other": healOther, "Hibernate": hibernate, "Purge Toxin": purgeToxin, "Endure Environment": endureEnvironment,
		"Sense Force": senseForce, "Sense Life": senseLife, "Clairvoyance": vision, "Precognition": vision,
		"Sensing 5": writtenByGM(keySensing5), "Sensing 6": writtenByGM(keySensing6),
		combatFocus: focusing, rage: raging, "Force Lightning": lightning,
		"Foresee Reaction": foreseeReaction, guided: battleMeditation, forceShielding: shielding, emptiness: emptying, fury: enraging,
	}
}

// lacks says why the character cannot use what needs a trait, or Force Use.
func (p profile) lacks(needs string, level int) string {
	switch {
	case needs == "" || p.rank(needs) >= max(1, level) || (needs == forceUse && p.usesForce()):
		return ""
	case level > 1:
		return p.c.Name + " has not learned " + needs + " " + strconv.Itoa(level)
	default:
		return p.c.Name + " has not learned " + needs
	}
}

// abilities lists the powers, and then the manoeuvres.
func (s *set) abilities() (all []*ability) {
	for _, list := range [][]ability{s.Power, s.Manoeuvre} {
		for i := range list {
			all = append(all, &list[i])
		}
	}
	return all
}

func (p profile) knownPowers() []*ability {
	return slices.DeleteFunc(p.abilities(), func(f *ability) bool { return f.Needs == "" || f.unlearned(p) != "" })
}

func (f *ability) action() *action {
	return &action{
		Name: f.Name, Describe: f.describe, Unready: f.unready, Demand: f.demand, Preview: f.preview, Reach: f.reach, Survey: f.script.survey, Resolve: f.resolve,
	}
}

func (f *ability) unlearned(p profile) string {
	if f.custom && !p.has(f.Name) {
		return p.lacks(f.Name, 1)
	}
	return p.lacks(f.Needs, f.Level)
}

// priced reports whether the ability is a power that costs a Force Point, for which the dark side can stand in.
func (f *ability) priced() bool { return f.Points > 0 && f.Needs != "" }

func (f *ability) group(s *set) string {
	switch t := s.traits[f.Needs]; {
	case f.Needs == "":
		return cmp.Or(f.Group, groupManoeuvres)
	case f.Needs == forceUse || f.Needs == forceSensitivity:
		return forceUse
	case t.Step > 0:
		return f.Needs
	default:
		return groupTechniques
	}
}

func (f *ability) describe(a attempt) rules.Action {
	description := rules.Action{
		Aliases: f.Aliases, Group: f.group(a.set), Summary: f.Summary, Friendly: f.Friendly,
		MinTargets: targetCounts[f.Targets][0], MaxTargets: targetCounts[f.Targets][1],
	}
	description.Unknown = f.unlearned(a.profile) != "" || (f.script.hidden != nil && f.script.hidden(a.profile))
	if f.script.inputs != nil {
		description.Inputs = f.script.inputs(a.profile)
	}
	if f.priced() {
		description.Inputs = append(description.Inputs, a.darkPriceInput(true, "Two uses"))
	}
	if f.Roll != noRoll {
		description.Inputs = append(description.Inputs, a.boostInputs()...)
	}
	if description.Unknown {
		return description
	}
	if f.Roll == checkRoll || f.Roll == contestRoll {
		description.Hint = strconv.Itoa(a.forceRoll().Value())
	}
	if figure := f.facts(a.profile); figure != "" {
		description.Facts = []string{figure}
	}
	return description
}

func (f *ability) unready(a attempt) string {
	return cmp.Or(f.unlearned(a.profile), book.If(f.Timing != free, a.helpless()))
}

func (f *ability) facts(p profile) string {
	if f.script.facts == nil {
		return ""
	}
	return f.script.facts(p)
}

func (f *ability) demand(a attempt) demand {
	d := demand{Cost: cost{timing: f.Timing, roll: f.Roll, fatigue: f.Fatigue}}
	if f.Dark {
		d.Cost.dark++
	}
	if f.priced() {
		a.chargeForcePoint(&d, f.Name)
	} else {
		d.Cost.points = f.Points
	}
	for _, target := range a.Targets {
		them := a.Of(target)
		if f.Needs == pathOfMind && (them.has(droid) || them.has(animal)) {
			d.Bar(target.Name + " has no mind that the Force can touch")
		}
	}
	if f.Needs != "" && !f.script.once {
		a.opposedBy(&d, forceShielding, func(them profile) int { return -them.shielding() })
	}
	d.Cost.modifiers = a.withEmptiness(d.Cost.modifiers, book.If(f.Needs != "", forceUse))
	if f.script.demand != nil {
		f.script.demand(a, &d)
	}
	a.barIfFled(&d, f.reach)
	return d
}
