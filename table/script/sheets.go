package script

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

var sheetVerbs = []Verb{
	{Name: "pc", Usage: "pc NAME [key=value…]", Help: "Make a player character",
		Details: "The keys are the rule set's, and notes, gm_notes, tags, alias, emblem, paper=yes and track_health=no. An emblem is person, trooper, officer, sniper, medic, pilot, thug, jedi, sith, hunter, assassin, scoundrel, boss, technician, droid, heavy droid, service droid or beast.",
		read:    func(p *parser) table.Command { return readNew(p, model.PC) }},
	{Name: "npc", Usage: "npc NAME [from=STOCK] [key=value…]", Help: "Make an NPC",
		Details: "It takes the keys that pc takes.",
		read:    func(p *parser) table.Command { return readNew(p, model.NPC) }},
	{Name: "generate", Usage: "generate [ROLE] [key=value…] [xN] [hidden]", Help: "Roll up an NPC, a squad or a party",
		Details: "With difficulty=Hard fight=yes, they are fitted to the open scene's party and join it.",
		read:    readGenerate},
	{Name: "name", Usage: "name [SPECIES] [xN]", Help: "Suggest names, in private", read: readName},
	{Name: "set", Usage: "set NAME… key=value…", Help: "Change choices, notes or current state",
		Details: "It takes the keys that pc takes, name, and state such as hp. An empty value takes back an optional choice.",
		read:    readSet},
	{Name: "learn", Usage: "learn NAME THING [RANK]", Help: "Add a power, a talent or a form, or its next rank", read: readLearn},
	{Name: "write", Usage: "write NAME KIND TITLE [key=value…]", Help: "Put a free trait, skill or weapon on one sheet",
		Details: "This is for GURPS: write Kyle skill Stealth level=13. Writing the same title again changes the entry.",
		read:    readWrite},
	{Name: "forget", Usage: "forget NAME THING", Help: "Take away something learned or written", read: readForget},
	{Name: "levelup", Usage: "levelup NAME [key=value…]", Help: "Gain a level", read: readLevelUp},
	{Name: "rescale", Usage: "rescale NAME… LEVEL", Help: "Take NPCs to another level, with the numbers that follow",
		Details: "Their gear stays. One who was generated is built again, and keeps your edits. Others can be rescaled in Microlite20 and d20.",
		read:    readRescale},
	{Name: "award", Usage: "award NAME… key=N… [for=REASON] [split=yes] [from=stash]", Help: "Give experience, credits or points", stash: true,
		Details: "The keys are xp, points, credits, light_side and dark_side, where the rule set has them, and N can be negative. split=yes shares it out, and credits that are left over go to the stash.",
		read:    readAward},
	{Name: "modify", Usage: "modify NAME VALUE=N [for=REASON]", Help: "Add to a number on a sheet",
		Details: "VALUE is the number's key, as in ac=2.",
		read:    func(p *parser) table.Command { return readModify(p, model.Add) }},
	{Name: "override", Usage: "override NAME VALUE=N [for=REASON]", Help: "Fix a number on a sheet",
		read: func(p *parser) table.Command { return readModify(p, model.Override) }},
	{Name: "unmodify", Usage: "unmodify NAME VALUE", Help: "Take your modifiers off a number", read: readUnmodify},
	{Name: "react", Usage: "react NAME REACTION ask|always|never", Help: "Say when a reaction is taken", read: readReact},
	{Name: "duplicate", Usage: "duplicate NAME [name=NEW]", Help: "Add a twin to the roster",
		Details: "The twin is unhurt.",
		read:    readDuplicate},
	{Name: "delete", Usage: "delete NAME", Help: "Remove a character from the campaign",
		Details: "They leave every scene too.",
		read:    func(p *parser) table.Command { return table.Delete{ID: p.character(0).ID} }},
	{Name: "custom", Usage: "custom KIND NAME [from=EXISTING] [name=NEW] [key=value…]", Help: "Make, change or rename a species, weapon or the like of your own",
		Details: "KIND is species, weapon, armour, gear, condition, power, or a vehicle's frame or part, where the rule set has it. name= renames it everywhere.",
		read:    readCustom},
	{Name: "uncustom", Usage: "uncustom NAME", Help: "Remove something of your own from the rules",
		Details: "Characters who have it keep it, without effect, and their sheets list it as a problem.",
		read:    readUncustom},
	{Name: "house", Usage: "house key=value…", Help: "Change house rules",
		Details: "The value default resets one.",
		read:    readHouse},
}

const (
	keyName    = "name"
	keyNotes   = "notes"
	keyGMNotes = "gm_notes"
	keyTags    = "tags"
	keyAlias   = "alias"
	keyEmblem  = "emblem"
	keyManner  = "manner"
	keyFrom    = "from"
	keyFor     = "for"
)

var (
	paperField   = rules.Field{Key: "paper", Kind: rules.SwitchField}
	trackedField = rules.Field{Key: "track_health", Kind: rules.SwitchField}
	detailKeys   = []string{keyNotes, keyGMNotes, keyTags, keyAlias, keyEmblem, keyManner, paperField.Key, trackedField.Key}
)

func (p *parser) details(given options) (d table.Details) {
	text := func(key string) *string {
		if value, ok := given[key]; ok {
			return &value
		}
		return nil
	}
	d.Name, d.Notes, d.Secrets = text(keyName), text(keyNotes), text(keyGMNotes)
	d.Alias = text(keyAlias)
	d.Manner = p.manner(given)
	if typed, ok := given[keyEmblem]; ok {
		if d.Emblem = new(model.Emblem); typed != "" {
			*d.Emblem = pick(p, "emblem", typed, model.Emblems, func(e model.Emblem) []string { return []string{string(e)} })
		}
	}
	switches := p.values(given, []rules.Field{paperField, trackedField})
	if switches.Has(paperField.Key) {
		d.Paper = new(switches.On(paperField.Key))
	}
	if switches.Has(trackedField.Key) {
		d.Untracked = new(!switches.On(trackedField.Key))
	}
	if tags, ok := given[keyTags]; ok {
		d.Tags = new(table.SplitTags(tags))
	}
	return d
}

func readNew(p *parser, kind model.Kind) table.Command {
	fields := p.table.Rules().Fields()
	given := p.options(p.pairs(), fields, append(detailKeys, keyFrom)...)
	command := table.NewCharacter{Name: p.remainder("the name"), Kind: kind, Choices: p.values(given, fields), Details: p.details(given)}
	if stock, ok := given[keyFrom]; ok {
		command.Stock = pick(p, "stock antagonist", stock, p.table.Rules().Catalog(rules.Antagonists), rules.Option.Names).Name
	}
	return command
}

func readSet(p *parser) table.Command {
	pairs := p.pairs()
	if len(pairs) == 0 {
		p.missing("what to set")
	}
	var together table.Together
	for _, id := range p.allCharacters() {
		c, err := p.table.Character(id)
		if p.fail(err); err != nil {
			return nil
		}
		fields := p.fieldsOf(c)
		given := p.options(pairs, fields, append(detailKeys, keyName)...)
		edit := table.Edit{ID: id, Details: p.details(given), Unset: takeEmptied(given, fields)}
		edit.Details.Ours = p.takeOurs(given)
		edit.Values = p.values(given, fields)
		together.Commands = append(together.Commands, edit)
	}
	if together.Label = fmt.Sprintf("Edit %d characters", len(together.Commands)); len(together.Commands) == 1 {
		return together.Commands[0]
	}
	return together
}

// takeEmptied takes out the optional keys that are given with no value, and returns them.
func takeEmptied(given options, fields []rules.Field) (keys []string) {
	for _, field := range fields {
		if text, ok := given[field.Key]; ok && text == "" && field.Optional {
			keys = append(keys, field.Key)
			delete(given, field.Key)
		}
	}
	return keys
}

// rankedName is a name that ends in a number.
var rankedName = regexp.MustCompile(`^(.*\S)\s+(\d+)$`)

// readLearn takes a last number for the rank, even inside the quotes, unless it is part of the name.
func readLearn(p *parser) table.Command {
	learn, find := table.Learn{ID: p.character(1).ID}, p.finder("power or ability", rules.Learnable)
	quoted := len(p.words) > 0 && p.words[len(p.words)-1].quoted
	text := p.remainder("what to learn")
	thing, err := find(text)
	if parts := rankedName.FindStringSubmatch(text); parts != nil && (!quoted || err != nil) {
		if learn.Rank = p.number("the rank", parts[2]); learn.Rank == 0 {
			p.fail(errors.New("ranks begin at 1. To take it away, use forget"))
		}
		thing, err = find(parts[1])
	}
	learn.Thing = thing
	p.fail(err)
	return learn
}

func readForget(p *parser) table.Command {
	c := p.character(1)
	return table.Forget{ID: c.ID, Thing: p.oneOf("thing learned called", forgettable(c))}
}

func forgettable(c *model.Character) []string {
	return append(lists.Map(c.Learned, func(known model.Learned) string { return known.Name }), lists.Map(c.Own, func(own model.Custom) string { return own.Name })...)
}

// readWrite starts from the entry of the same name, if there is one.
func readWrite(p *parser) table.Command {
	pairs := p.pairs()
	c := p.character(2)
	kinds := p.table.Rules().About().OwnKinds
	if len(kinds) == 0 {
		p.fail(errors.New("a sheet in these rules has no free entries. Add to the rules with custom"))
	}
	if p.err != nil {
		return nil
	}
	kind := pick(p, "kind", p.words[0].text, kinds, templateKind)
	p.words = p.words[1:]
	entry := model.Custom{Kind: kind.Kind, Name: p.remainder("the title"), Values: model.Values{}}
	if i := slices.IndexFunc(c.Own, func(own model.Custom) bool { return own.Kind == entry.Kind && match.Same(own.Name, entry.Name) }); i >= 0 {
		maps.Copy(entry.Values, c.Own[i].Values)
	}
	p.overlay(entry.Values, p.options(pairs, kind.Fields), kind.Fields)
	return table.WriteOwnEntry{ID: c.ID, Entry: entry}
}

func readLevelUp(p *parser) table.Command {
	pairs := p.pairs()
	c := p.character(0)
	fields := p.table.Characters().NextLevel(c).Fields
	return table.LevelUp{ID: c.ID, Choices: p.values(p.options(pairs, fields), fields)}
}

func readAward(p *parser) table.Command {
	split := []rules.Field{{Key: "split", Kind: rules.SwitchField}}
	given := p.options(p.pairs(), split, append(slices.Clone(p.table.Rules().About().Awards), keyFor, keyFrom)...)
	award := table.Award{IDs: p.allCharacters(), Reason: given[keyFor], Amounts: map[string]int{}}
	if from, ok := given[keyFrom]; ok {
		award.FromStash = p.name("source", from, []string{"stash"}) != ""
	}
	award.Split = p.values(given, split).On("split")
	delete(given, keyFor)
	delete(given, keyFrom)
	delete(given, "split")
	for key, text := range given {
		award.Amounts[key] = p.number(key, text)
	}
	if len(given) == 0 {
		p.missing("what to award")
	}
	return award
}

func readModify(p *parser, op model.Op) table.Command {
	pairs := p.pairs()
	c := p.character(0)
	keys := lists.Map(p.table.Rules().Sheet(c).Stats(), func(s rules.Stat) string { return s.Key })
	given := p.options(pairs, nil, append(keys, keyFor)...)
	modify := table.Modify{ID: c.ID, Modifier: model.Modifier{Op: op, Reason: given[keyFor]}}
	if delete(given, keyFor); len(given) != 1 {
		p.fail(fmt.Errorf("give one value: %s", p.verb.Usage))
	}
	for key, text := range given {
		modify.Modifier.Key, modify.Modifier.Amount = key, p.number(key, text)
	}
	return modify
}

func readUnmodify(p *parser) table.Command {
	c := p.character(1)
	keys := lists.Map(c.Modifiers, func(m model.Modifier) string { return m.Key })
	slices.Sort(keys)
	return table.Unmodify{ID: c.ID, Key: p.oneOf("modified value", slices.Compact(keys))}
}

func readReact(p *parser) table.Command {
	habit := p.name("habit", p.last("the habit"), []string{string(model.Ask), string(model.Always), string(model.Never)})
	c := p.character(1)
	return table.SetHabit{ID: c.ID, Habit: model.Habit(habit), Reaction: p.reaction(p.remainder("the reaction"), p.table.Rules().Reactions(c))}
}

func readDuplicate(p *parser) table.Command {
	given := p.options(p.pairs(), nil, keyName)
	return table.Duplicate{ID: p.character(0).ID, Name: given[keyName]}
}
