package d10

import (
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	maxLevel  = 5
	maxScore  = 99
	maxHealth = 100_000
)

// The options of choices that rules refer to.
const (
	padawan    = "Padawan"
	minion     = "minion"
	elite      = "elite"
	oneHand    = "One hand"
	twoHands   = "Two hands"
	twoWeapons = "Two weapons"
)

// storyQuestions are the seven questions that give a character a past.
var storyQuestions = [...]struct{ key, label string }{
	{"master", "Trained by"},
	{"siblings", "Siblings in the Force"},
	{"friends", "Temple friends"},
	{"losses", "Lost to the war"},
	{"reputation", "Name among Jedi"},
	{"outlook", "View of light and dark"},
	{"drive", "Driven by"},
}

func optionalChoice(key, label, hint string, names ...string) rules.Field {
	return book.Optional(book.Choice(key, label, book.Named(names...)), hint)
}

func names[T book.Row](rows []T) []string {
	return book.Map(rows, func(row T) string { return row.Option("").Name })
}

func (s *set) buildFields() []rules.Field {
	weapons := book.Map(s.Weapon, func(w weapon) rules.Option { return rules.Option{Name: w.Name, House: w.Ours} })
	rolled := names(filter(s.Power, func(pw power) bool { return pw.Rule != passive && pw.Name != deflect && pw.Name != redirect }))
	class := book.Choice(keyClass, "Class", s.classOptions())
	class.Default = model.Text("Factotum")
	fields := []rules.Field{
		book.Choice(keySpecies, "Species", book.WithOtherSpecies(book.Options("", s.Species))), class, book.Job(),
		book.Number(keyLevel, "Level", 1, maxLevel, 1),
		book.Choice(keyRank, "Rank", book.Named("Knight", padawan, "Master")),
		book.Choice(keyThreat, "Threat", book.Named(minion, elite)),
		book.Choice(keyForm, "Form", book.Options("", s.Form)),
		book.Choice(keyGrip, "Grip", book.Named(oneHand, twoHands, twoWeapons)),
		book.Optional(book.Choice(keyOffHand, "Off hand", weapons), "the second weapon"),
		book.Switch(keyHighGround, "Higher ground"),
		book.Switch(keyNoMask, "Mask off"),
		book.Switch(keyDroid, "Droid"),
		book.Switch(keyForceDead, "Dead to the Force"),
		book.Switch(keyBorrowed, "Borrowed lightsaber"),
		book.Switch(keyNoShiiCho, "Starts without "+firstForm),
		optionalChoice(keyBonus1, "Species +1 to", "choose", labels(attributes...)...),
		optionalChoice(keyBonus2, "Second +1 to", "choose", labels(attributes...)...),
		optionalChoice(keyClassSkill, "Chosen skill", "choose", labels(skills...)...),
		optionalChoice(keyClassPower, "Chosen power", "choose", rolled...),
		book.Choice(keyClassWeapon, "Chosen weapon", weapons),
		book.Choice(keyClassAttack, "Chosen attacks", book.Named(melee.label, ranged.label)),
		book.Choice(keyAptitude, "Weapon Aptitude", weapons),
		book.Number(keyHP, "Health", 0, maxHealth, 0),
		book.Optional(book.Number(keyMaxHP, "Max health", 1, maxHealth, 0), "auto"),
		book.Size(), book.Credits(), book.Number(book.KeyXP, "XP", 0, maxHealth, 0),
		book.Number(keyLightSide, "Light side", 0, maxScore, 0),
		book.Number(book.KeyDarkSide, "Dark side", 0, maxScore, 0),
	}
	for _, v := range slices.Concat(attributes, skills) {
		fields = append(fields, book.Number(v.key, v.label, -maxScore, maxScore, 0))
	}
	for _, v := range derived {
		fields = append(fields, book.Optional(book.Number(v.key, v.label, -maxScore, maxScore, 0), "auto"),
			book.Number(v.key+gainSuffix, v.label+" gained", 0, maxScore, 0))
	}
	for i, key := range proficiencyKeys {
		fields = append(fields, book.Optional(book.Choice(key, proficiency+book.If(i > 0, " "+strconv.Itoa(i+1)), weapons), "choose"))
	}
	for _, question := range storyQuestions {
		fields = append(fields, rules.Field{Key: question.key, Label: question.label, Kind: rules.TextField, Optional: true})
	}
	return fields
}

// jediSpecies offers only the species that have rules, which a full character needs.
func (s *set) jediSpecies() rules.Field {
	field := s.Field(keySpecies)
	field.Options = field.Options[:len(s.Species)]
	return field
}

// npcIdentity says who a minion or an elite is, if anyone cares.
func (s *set) npcIdentity() []rules.Field {
	return []rules.Field{book.Optional(s.Field(keySpecies), "any species"), s.Field(book.KeyJob)}
}

func (s *set) creationForms() []rules.Form {
	return []rules.Form{
		{
			Title: "Jedi", Summary: "Attributes, skills, talents and powers are then picked on the sheet, which shows what is left.",
			Fields: append([]rules.Field{s.jediSpecies()}, s.Pick(keyClass, keyLevel)...),
		},
		{
			Title: "Minion or elite", Summary: "Give the final numbers. Skills and attributes are 0 until you set them on the sheet.", NPCOnly: true,
			Identity: s.npcIdentity(),
			Fields:   s.Pick(keyThreat, defense.key, melee.key, ranged.key, force.key, keyMaxHP),
		},
	}
}
