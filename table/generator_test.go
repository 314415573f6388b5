package table_test

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/table/script"
)

// opening is the campaign that every random game starts from.
var opening = []string{
	"pc Ana species=Human class=Soldier str=10 dex=10 mnd=10 hp_rolls=6 credits=900",
	"pc Kira species=Human class=Jedi level=3 str=12 dex=12 mnd=12 hp_rolls=12",
	"npc Bex hit_dice=2 weapon=Club tags=docks",
	"give Ana Knife Blaster", "give Kira Lightsaber Blaster", "modify Ana ac=1", "effect Kira Prone",
	"learn Kira Force Push", "learn Kira Battlemind", "learn Kira Negate Energy", "learn Kira Force Lightning",
	"custom weapon Halberd", "give Ana Halberd", `custom power Quake from="Force Push"`, "learn Kira Quake",
	"fight Cantina", "add Ana", "add Bex x2", "start",
	"fight Docks", "add Ana", "add Kira", "add Bex", "add Thug x3", `vehicle Skiff from="Gun Skiff"`, "add Skiff",
	"map Bay size=12x9", "wall 4,2 4,6 door", "token", "fog sight", "start", "hold",
}

// forms are what can follow each verb. A $word is drawn from words, or from the campaign as it stands.
var forms = map[string][]string{
	"use": {
		"$who Unarmed on $who $dice anyway", "$who Blaster on $who stun=$yes $dice anyway", "$who $action $dice",
		"$who $action on $who $dice anyway", "$who $action anyway", "Kira Force Push on $who $who $dice anyway",
	},
	"volley":   {"Thug Unarmed on $who $who $dice anyway", "$who Unarmed on $who result=hit", "$who Unarmed on $who result=miss anyway"},
	"check":    {"Physical", "Physical by $who dc=$n secret", "Subterfuge against=$who with=Knowledge check=$n"},
	"duration": {"$who $label $n", "Kira Prone $n"},
	"strike":   {"last", "$line", "last on $who"}, "amend": {"last amount=$n", "$line amount=$n"}, "publish": {"$line"}, "conceal": {"$line"},
	"secret": {"Bex lies"}, "log": {"", "kira"}, "recap": {"", "$n"},
	"page": {"$fight add=Kira waits", "$fight tonight=yes", "$fight name=$fight"}, "unpage": {"$fight"},
	"folder": {"Tables name=$fight"}, "draw": {"Jobs", "$fight"}, "tables": {"Jobs"},
	"handout": {"$fight text=Wanted", "$fight name=$fight"}, "unhandout": {"$fight"}, "show": {"$fight", "$fight", "off", "portrait=Kira"},
	"here": {"$who"}, "absent": {"$who"}, "retire": {"$who"}, "befriend": {"$who", "$who name=$name"}, "portrait": {"$who"},
	"flee": {"$who"}, "surrender": {"$who $who"}, "turn": {"$who"}, "round": {"$n"}, "actions": {"$who $n"},
	"hand": {"Ana Knife to $who", "$who $item x$n to $who", "Ana Knife x1 to stash", "stash Knife to $who", "$who credits=$n to stash"},
	"sell": {"Ana Knife", "$who $item price=$n", "stash $item"}, "loot": {"", "$who", "$who anyway"},
	"saber":    {"$who name=$name colour=green", "Kira new=yes colour=red", "stash colour=", "$who hilt=double fit=Keen,Dragite", "$who remove=Keen"},
	"describe": {"Ana Knife x1 secret=$name", "Kira Lightsaber description=$name", "stash Knife #2 secret="},
	"reset":    {"$fight"}, "encounter": {"$fight notes=Dark", "$fight copy=$fight", "$fight name=$fight"}, "count": {"$who $n", "Thug $n"}, "due": {"$who $n"},
	"odds": {"$who Unarmed on $who", "$who $action"},
	"hurt": {"$who $n", "$who $who 20"}, "heal": {"$who $n"},
	"effect": {"$who $label", "$who $who $label rounds=$n", "$who $label rounds=1", "$who Burning damage=d4 rounds=$n modifies=attack by=-1", "$who $label of=$who ends=$ends"},
	"clear":  {"$who $label", "Kira Prone"},
	"roll":   {"$n d6+2"}, "note": {"Ünïcode and 'quotes' $n"},
	"pass": {"$n h", "20m", "2d care=$yes"}, "rest": {"", "care=$yes"}, "undo": {""}, "redo": {""},

	"scene": {"$fight", "$fight title=Dusk before=$fight", "$fight text=Rain", "$fight manner=cunning distance=$n surprised=foes", "$fight side=party manner=reckless"}, "live": {"", "$fight", "off"},
	"fight":  {"$fight", "$fight", "against=$stock x$n surprised=$side"},
	"add":    {"$who", "$who x2", "$stock", "$stock x$n hidden", "$stock side=$side hp=rolled", "$stock initiative=$n", "$stock x2 round=$n"},
	"start":  {"", "anyway", "met", "met anyway", "$who=$n anyway"},
	"next":   {"", "$dice"},
	"remove": {"$who", "$who $who"},
	"end":    {"", "award", "loot", "night", "adventure"}, "pause": {""}, "discard": {"$fight"},
	"hold": {"", "$who"}, "stepin": {"$holder"},
	"move":       {"$who last", "$who before $who"},
	"initiative": {"$who", "$who check=$n"}, "split": {"$who", "Thug"},
	"hide": {"$who"}, "reveal": {"$who"}, "side": {"$who $side"},

	"clock": {"", "Alarm", "Alarm segments=$n shown=$yes", "Alarm filled=$n for=campaign", "Alarm for=scene", "Alarm name=$name"},
	"tick":  {"Alarm", "Alarm $n", "Alarm -1"}, "unclock": {"Alarm"},
	"vehicle": {"Kestrel from=Freighter party=$yes", "$name size=1 damage=d6"}, "fit": {"Skiff Laser cannon x$n", "$who Hyperdrive"}, "unfit": {"Skiff Pintle gun"},
	"board": {"$who Skiff", "$who $who station=gunner anyway"}, "unboard": {"$who"}, "repair": {"Skiff price=$n payer=Ana"},

	"warband": {"", "Reds add $stock"}, "field": {"Reds"}, "zone": {"$side $at $at"},

	"generate": {"", "threat=minion x$n fight=$yes", "force=dark level=$n name=$name", "kind=pc seed=$n side=$side", "civilian here=$yes"},
	"rescale":  {"$who $n"},
	"suggest":  {""},
	"name":     {"", "Rodian x$n"},

	"map": {"$map size=12x9", "$map", "$map grid=hex cell=$n", "$map size=6x6 grid=none", "$map name=$map"}, "unmap": {"", "$map"},
	"objective": {"Key $at", "Key carrier=$who", "Key hidden=yes"}, "put": {"Key $at"}, "unput": {"Key"}, "pickup": {"$who Key anyway"},
	"go":    {"$who $at", "$who $at $at anyway", "Thug $at anyway", "$who $at own"},
	"token": {"", "$who $at", "Thug $at"}, "untoken": {"$who"}, "frame": {"", "$at $at"},
	"area": {"$at $at rough", "$at $at $at cover drawn"}, "corner": {"4,2 $at"}, "rebuild": {"4,4 window", "4,4 door secret all"},
	"wall": {"$at $at $at", "$at $at door drawn", "$at $at low"}, "door": {"4,4", "4,4 lock", "4,4 unlock", "4,4 hide"}, "pen": {"$at $at ink=red"}, "label": {"$at Exit", "4,4 Stairs public=yes", "4,4 public=no"}, "erase": {"$at"},
	"fog":  {"on", "sight", "off", "reveal $at $at", "hide $at radius=$n"},
	"dark": {"on", "on", "off"}, "light": {"$at radius=$n", "$who", "$who colour=red", "$who off", "4,4", "4,4 off"}, "ping": {"$at"},

	"pc":   {"$name", "$name class=Jedi level=$n"},
	"npc":  {"$name hit_dice=$n", "$name from=$stock tags=a,b"},
	"set":  {"$who hp=$n", "$who name=$name", "$who dark_side=$n notes=Lives on Hoth", `$who tags="" ac=""`, "$who dex=$n", "$who alias=$name", "$who manner=cowardly", "$who track_health=$yes"},
	"give": {"$who $item", "$who $item x$n", "$who Lucky Charm anyway"}, "buy": {"Ana $item"},
	"drop": {"$who $item", "Ana Knife x1"}, "stow": {"$who $item", "Kira Lightsaber"}, "wield": {"$who $item", "Ana Knife"},
	"learn": {"$who $power"}, "forget": {"Kira $power"}, "levelup": {"$who"}, "write": {"$who skill Stealth"},
	"award":  {"$who xp=$n for=luck", "$who $who dark_side=1", "$who $who credits=$n split=yes"},
	"modify": {"$who max_hp=-$n", "$who initiative=$n"}, "override": {"$who ac=$n"}, "unmodify": {"Ana ac"},
	"react":     {"Kira Negate Energy $habit"},
	"duplicate": {"$who", "$who name=$name"}, "delete": {"$who"},
	"house": {"rest_hours=$n", "out_at_zero=$yes repeated_attacks=$yes", "rest_hours=default"},
	"custom": {
		"weapon Halberd damage=d$n", "power Quake cost=$n modifies=AC amount=$n rounds=$n", "condition Dazzled from=$label",
		"armour $item ac=$n", "species Chiss from=Bothan",
	},
	"uncustom": {"Halberd", "Quake", "Dazzled"},
}

// formsInAnyGame stand beside forms. What they draw comes from the campaign's own rules.
var formsInAnyGame = map[string][]string{
	"use": {"$attempt anyway", "$attempt $dice anyway", "$attempt"}, "odds": {"$attempt"}, "volley": {"Thug $weapon on $who anyway"},
	"check": {"$check", "$check by $who secret"}, "pc": {"$name $field"}, "set": {"$who $field", "Skiff position=$n", "Skiff name=$name"},
	"house": {"$rule"}, "custom": {"$custom"}, "uncustom": {"Zork"}, "write": {"$who $own"}, "react": {"$learned $habit"}, "forget": {"$learned"},
	"drop": {"$held", "$held x1"}, "stow": {"$held"}, "wield": {"$held anyway"}, "sell": {"$held price=$n"}, "hand": {"$held to $who"},
	"describe": {"$held secret=$name"}, "give": {"$who Zork"}, "learn": {"$who Zork"}, "buy": {"$who $item price=0"}, "pickup": {"$who $thing anyway"},
	"put": {"$thing $at"}, "unput": {"$thing"}, "award": {"$who $award=$n"}, "modify": {"$stat=$n"}, "override": {"$stat=$n"}, "unmodify": {"$modified"},
	"clear": {"$suffered"}, "duration": {"$suffered $n"}, "vehicle": {"$name from=$vehicle party=$yes"}, "fit": {"Skiff $part"}, "unfit": {"$learned"},
	"warband": {"Reds add $who", "Blues like=Reds", "Reds name=$name", "Blues delete"}, "field": {"Reds side=$side anyway"}, "zone": {"$side 0,0 4,2", "$side"}, "repair": {"Skiff price=0"},
	"show": {"Wanted"}, "unhandout": {"Wanted"}, "unpage": {"Plan"}, "folder": {"Acts name=$fight"}, "draw": {"Plan"}, "tick": {"War $n"}, "unclock": {"War"},
	"board": {"$who Skiff anyway"}, "unboard": {"Kira"}, "npc": {"$name from=$stock"},
}

var words = map[string][]string{
	"$n":      {"1", "2", "3", "8", "20", "0"},
	"$map":    {"Bay", "Pit"},
	"$at":     {"0,0", "4,2", "4,6", "5.5,3", "11,8"},
	"$yes":    {"yes", "no"},
	"$ends":   {"start", "end"},
	"$habit":  {"always", "never", "ask"},
	"$side":   {"party", "foes", "Hutts"},
	"$fight":  {"Docks", "Cantina", "Bridge"},
	"$name":   {"Zed", "Padmé", "ana", `"Thug 4"`, `"Bex 1"`},
	"$stock":  {"Thug", "Stormtrooper", "Droideka", "Sith"},
	"$label":  {"Prone", "Stunned", "Unconscious", "Dazzled"},
	"$item":   {"Knife", "Blaster", "Medkit", "Generic Combat Armor"},
	"$power":  {"Force Push", "Battlemind", "Surge"},
	"$action": {"Battlemind", "Quake", "Surge", "Physical", "Second Wind", "Deflect", "Force Lightning", "Negate Energy", "Stand Up", "Medical Care", "Flee", "Fire", "Tail"},
	"$dice":   {"", "check=19", "check=20", "check=1 resist=3,9", "check=21", "check_total=18 damage=2", "react=none", "reroll=yes"},
}

var (
	placeholder = regexp.MustCompile(`\$[a-z]+`)
	// The verbs that move a fight along come up more often than the rest.
	weightedVerbs = append(slices.Sorted(maps.Keys(forms)), slices.Repeat([]string{
		"next", "next", "use", "use", "effect", "hurt", "hold", "stepin", "move", "remove", "add", "fight", "start", "strike", "amend", "volley",
	}, 3)...)
)

// drawLine makes up a command. Most can be carried out, and some cannot.
func drawLine(t *rapid.T, campaign *table.Table) string {
	// rapid's own draws favour the first of a list, which would starve the later verbs.
	var seed [32]byte
	copy(seed[:], rapid.SliceOfN(rapid.Byte(), 8, 8).Draw(t, "line"))
	copy(seed[8:], campaign.Campaign().Rules)
	random := rand.New(rand.NewChaCha8(seed))
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	cast, err := campaign.Roster().Cast()
	require.NoError(t, err)
	f, err := campaign.Scenes().OpenFight()
	require.NoError(t, err)
	choices := maps.Clone(words)
	for _, listing := range cast {
		choices["$who"] = append(choices["$who"], strconv.Quote(listing.Name))
	}
	log, err := campaign.Log().Latest(20, model.TurnEntry, model.EditEntry)
	require.NoError(t, err)
	for _, entry := range log {
		choices["$line"] = append(choices["$line"], strconv.FormatInt(entry.Seq, 10))
	}
	for _, who := range f.Combatants() {
		if who.Seat.Holding != 0 {
			choices["$holder"] = append(choices["$holder"], strconv.Quote(who.Name))
		}
	}
	verb := pick(weightedVerbs)
	form := pick(forms[verb])
	if general := formsInAnyGame[verb]; general != nil && random.IntN(3) > 0 {
		form = pick(general)
	}
	return verb + " " + placeholder.ReplaceAllStringFunc(form, func(name string) string {
		if fromRules := wordsOfRules(t, campaign, cast, name, random); len(fromRules) > 0 && (choices[name] == nil || random.IntN(3) > 0) {
			return pick(fromRules)
		}
		if len(choices[name]) == 0 {
			return "Nobody"
		}
		return pick(choices[name])
	})
}

func TestTheGeneratorKnowsEveryVerb(t *testing.T) {
	var verbs []string
	for _, verb := range script.Verbs() {
		verbs = append(verbs, verb.Name)
	}
	assert.ElementsMatch(t, verbs, slices.Collect(maps.Keys(forms)))
}
