package script

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/table"
)

var playVerbs = []Verb{
	{Name: "use", Usage: "use ACTOR ACTION [on TARGET…] [key=value…] [anyway]", Help: "Resolve and apply an attack, a power or a check", takesTargets: true,
		Details: "An attack goes by its weapon's name, and a hazard is used like any action. The keys are the action's own, such as dc=15 or stun=yes, and the typed dice. An attack reveals a hidden actor, unless stay_hidden=yes.",
		read:    func(p *parser) table.Command { return readUse(p) }},
	{Name: "volley", Usage: "volley COPY ACTION [on TARGET…] [key=value…] [anyway]", Help: "Have copies act together, sharing out the targets", takesTargets: true,
		Details: "COPY may be their common name. They share the turn from then on, and next passes it for all. The targets are dealt out in turn, passing over any who drop, and lists of dice are used in order.",
		read:    func(p *parser) table.Command { return table.Volley{Use: readAttempt(p, p.squadLeader)} }},
	{Name: "odds", Usage: "odds ACTOR ACTION [on TARGET…] [key=value…]", Help: "Give the exact chances, changing nothing", takesTargets: true,
		Details: "It gives the chance and the mean damage for each target. It counts a GURPS defence unless react=none, and any other reaction only if react= names it.",
		read:    func(p *parser) table.Command { return table.Odds{Use: readUse(p)} }},
	{Name: "hurt", Usage: "hurt NAME… N", Help: "Take health directly",
		Details: "Armour does not count.",
		read:    readHurt},
	{Name: "heal", Usage: "heal NAME… N", Help: "Give health back", read: readHeal},
	{Name: "effect", Usage: "effect NAME… LABEL [rounds=N] [ends=start|end] [of=NAME] [modifies=KEY by=N] [damage=DICE]", Help: "Put on a condition, or an effect of your own",
		Details: "Names after the first must be in full.",
		read:    readEffect},
	{Name: "clear", Usage: "clear NAME… LABEL", Help: "Take off a condition or a label", read: readClear},
	{Name: "duration", Usage: "duration NAME LABEL ROUNDS", Help: "Set an effect's time left",
		Details: "With 0 it lasts until it is cleared.",
		read:    readDuration},
	{Name: "roll", Usage: "roll DICE", Help: "Roll dice into the log", raw: true,
		Details: "The line is yours alone until you publish it.",
		read:    readRoll},
	{Name: "pass", Usage: "pass TIME [care=yes] [health=DICE]", Help: "Let time pass, such as 20m, 3h or 2d",
		Details: "The roster and the open scene heal, except for beaten copies, and timed effects end. A day or more, in one stretch or several, resets daily limits.",
		read:    readPass},
	{Name: "rest", Usage: "rest [care=yes] [health=DICE]", Help: "Give everyone a night's rest",
		Details: "It also resets daily limits.",
		read: func(p *parser) table.Command {
			care, dice := p.careAndDice()
			return table.WithDice{Command: table.Rest{Care: care}, Dice: dice}
		}},
	{Name: "undo", Usage: "undo", Help: "Take back the last command", read: func(*parser) table.Command { return table.Undo{} }},
	{Name: "redo", Usage: "redo", Help: "Repeat what was undone", read: func(*parser) table.Command { return table.Redo{} }},
}

var careField = rules.Field{Key: "care", Kind: rules.SwitchField}

var roles = []model.Role{model.Check, model.Resist, model.Damage, model.Reaction, model.Health}

const (
	keyReroll   = "reroll"
	keyReact    = "react"
	keyMod      = "mod"
	keyToward   = "toward"
	totalSuffix = "_total"
)

func diceKeys() []string {
	keys := []string{keyReact, keyReroll, keyReroll + totalSuffix}
	for _, role := range roles {
		keys = append(keys, string(role), string(role)+totalSuffix)
	}
	return keys
}

// call reads the dice typed under key, or under key_total.
func (p *parser) call(given options, key string) rules.Call {
	text, typed := given[key]
	if total, ok := given[key+totalSuffix]; ok && typed {
		p.fail(fmt.Errorf("give %s or %s%s, not both", key, key, totalSuffix))
	} else if ok {
		text, typed = "="+total, true
	}
	call, err := rules.ParseCall(text)
	if err == nil && typed && len(call.Values) == 0 {
		err = errors.New("the roll is missing")
	}
	if err != nil {
		p.fail(fmt.Errorf("%s: %w", key, err))
	}
	return call
}

// dice reads the typed rolls, and the reactions named for any of those involved.
func (p *parser) dice(given options, involved []model.ID) table.Dice {
	d := table.Dice{Calls: rules.Calls{ByRole: map[model.Role]rules.Call{}}}
	for _, role := range roles {
		d.Calls.ByRole[role] = p.call(given, string(role))
	}
	if match.Same(given[keyReroll], "yes") {
		d.Choices.Rerolls = math.MaxInt
	} else {
		d.Calls.Rerolls = p.call(given, keyReroll)
		d.Choices.Rerolls = d.Calls.Rerolls.Rolls()
	}
	switch text, named := given[keyReact]; {
	case match.Same(text, "none"):
		d.Choices.NoHabits, d.Choices.None = true, true
	case named && p.err == nil:
		for name := range strings.SplitSeq(text, ",") {
			d.Choices.Named = append(d.Choices.Named, p.reaction(name, p.reactions(involved)))
		}
	}
	return d
}

func (p *parser) reactions(ids []model.ID) (names []string) {
	for _, id := range ids {
		c, err := p.table.Character(id)
		if p.fail(err); err == nil {
			names = append(names, p.table.Rules().Reactions(c)...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// declarations are the words for a result that the GM declares.
var declarations = rules.Field{Key: "result", Kind: rules.ChoiceField, Options: []rules.Option{
	{Name: "hit", Aliases: []string{"success"}}, {Name: "miss", Aliases: []string{"failure"}},
}}

var stayHidden = rules.Field{Key: "stay_hidden", Label: "Stay hidden", Kind: rules.SwitchField}

func readUse(p *parser) table.Use {
	return readAttempt(p, func() *model.Character { return p.character(1) })
}

func readAttempt(p *parser, readActor func() *model.Character) table.Use {
	use := table.Use{Anyway: p.flag("anyway"), NoMap: p.flag("nomap")}
	pairs := p.pairs()
	targets, aimed := p.after("on")
	actor := readActor()
	action := p.action(actor)
	if aimed {
		use.Targets = p.characters(targets)
	}
	given := p.options(pairs, action.Inputs, append(diceKeys(), keyMod, keyToward, declarations.Key, stayHidden.Key)...)
	use.StayHidden = p.values(given, []rules.Field{stayHidden}).On(stayHidden.Key)
	use.Declared = map[string]model.Grade{"hit": model.Full, "miss": model.Failed}[p.values(given, []rules.Field{declarations}).Text(declarations.Key)]
	use.Actor, use.Action, use.Inputs = actor.ID, action.Name, p.values(given, action.Inputs)
	if text, ok := given[keyToward]; ok {
		p.aimArea(&use, text)
	}
	use.Dice = p.dice(given, append([]model.ID{actor.ID}, use.Targets...))
	if text, ok := given[keyMod]; ok {
		use.Modifier = p.number(keyMod, text)
	}
	return use
}

// action prefers what the actor knows, and looks at the rest only so that the rules can say why not.
func (p *parser) action(actor *model.Character) rules.Action {
	name := p.remainder("the action")
	if p.err != nil {
		return rules.Action{}
	}
	actions, err := p.table.Actions().Of(actor.ID)
	p.fail(err)
	known := slices.DeleteFunc(slices.Clone(actions), func(a rules.Action) bool { return a.Unknown })
	what := "action for " + actor.Name + " called"
	action, err := match.Find(what, name, known, rules.Action.Names)
	if failure := new(match.Error); errors.As(err, &failure) && !failure.Ambiguous() {
		action, err = match.Find(what, name, actions, rules.Action.Names)
	}
	p.fail(err)
	return action
}

func readHurt(p *parser) table.Command {
	given := p.options(p.pairs(), nil, diceKeys()...)
	ids, amount := p.charactersAndAmount("the damage")
	return table.WithDice{Command: table.Hurt{IDs: ids, Amount: amount}, Dice: p.dice(given, ids), Targets: ids}
}

func readHeal(p *parser) table.Command {
	ids, amount := p.charactersAndAmount("the healing")
	return table.Heal{IDs: ids, Amount: amount}
}

// charactersAndAmount takes the rest of the line. If it fails, the last number may have been a copy's.
func (p *parser) charactersAndAmount(what string) (ids []model.ID, amount int) {
	whole, earlier := p.words, p.err
	amount, ids = p.number(what, p.last("a name or "+what)), p.allCharacters()
	if p.err != nil && p.isExactName(whole) {
		p.err = earlier
		p.missing(what)
	}
	return ids, amount
}

// unquoted takes off quotes that go round the whole text.
func unquoted(text string) string {
	if inner := strings.TrimFunc(text, isQuote); len(inner) < len(text) && !strings.ContainsFunc(inner, isQuote) {
		if words, err := splitWords(text); err == nil && len(words) == 1 {
			return inner
		}
	}
	return text
}

func readRoll(p *parser) table.Command {
	if p.rest == "" {
		p.missing("the dice")
	}
	expr, err := dice.Parse(unquoted(p.rest))
	p.fail(err)
	return table.Roll{Dice: expr}
}

// careAndDice reads the keys of passing time. Of the dice, only those for health can come into it.
func (p *parser) careAndDice() (care bool, typed table.Dice) {
	fields := []rules.Field{careField}
	given := p.options(p.pairs(), fields, healthKeys...)
	return p.values(given, fields).On(careField.Key), p.dice(given, nil)
}

var healthKeys = []string{string(model.Health), string(model.Health) + totalSuffix}

var spanPattern = regexp.MustCompile(`^(\d{1,7}) ?([a-z]+) ?`)

func readPass(p *parser) table.Command {
	care, dice := p.careAndDice()
	span := rules.Span{Care: care}
	units := map[string]time.Duration{"minutes": time.Minute, "mins": time.Minute, "hours": time.Hour, "hrs": time.Hour, "days": 24 * time.Hour}
	typed := match.Fold(p.remainder("the time"))
	minutes := 0.0
	for text := typed; text != ""; {
		found, unit := spanPattern.FindStringSubmatch(text), time.Duration(0)
		for name, size := range units {
			if found != nil && strings.HasPrefix(name, found[2]) {
				unit = size
			}
		}
		if unit == 0 {
			p.fail(fmt.Errorf("cannot read the time %q. Write it in minutes, hours or days, like 20m, 3h, 2d or 1h30m", typed))
			break
		}
		minutes += float64(p.number("the time", found[1])) * unit.Minutes()
		text = text[len(found[0]):]
	}
	const beyondAnyLimit = 1e8
	span.Length = time.Duration(min(minutes, beyondAnyLimit)) * time.Minute
	return table.WithDice{Command: table.Pass{Span: span}, Dice: dice}
}
