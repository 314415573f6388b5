package gurps

import (
	"cmp"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules/book"
)

// The skills that the rules ask about.
const (
	forceUse    = "Force Use"
	shieldSkill = "Shield"
)

// difficulties are in order: one point buys the first at its attribute, and each of the others one lower.
var difficulties = []string{"Easy", "Average", "Hard", "Very Hard"}

// untrainedPenalty is for a skill that neither the rules nor the sheet know.
const untrainedPenalty = -5

type skill struct {
	book.Entry
	Key, Attribute, Difficulty string
	// Untrained is added to the attribute by one who has not learned the skill, unless it is TrainedOnly.
	Untrained   int
	TrainedOnly bool
	// Technique lets Force Use stand in.
	Technique string
}

// training is what one character has of a skill.
type training struct {
	skill
	// level is final, and 0 for the untrained.
	level int
	// entry is the free entry behind it, if there is one.
	entry *model.Custom
}

func slug(name string) string { return strings.Join(strings.Fields(strings.ToLower(name)), "_") }

// listedSkill finds one of the rules' own skills, or returns nil.
func (s *set) listedSkill(name string) *skill {
	if found := s.skills[name]; found != nil {
		return found
	}
	if i := slices.IndexFunc(s.Skill, func(sk skill) bool { return strings.EqualFold(sk.Name, name) }); i >= 0 {
		return &s.Skill[i]
	}
	return nil
}

// training prefers a free entry to the plain key of the same name.
func (p character) training(name string) training {
	t := training{entry: p.own(kindSkill, name)}
	if listed := p.listedSkill(name); listed != nil {
		t.skill, t.level = *listed, p.c.Choices.Int(listed.Key)
	} else {
		t.skill = p.unlistedSkill(name)
	}
	if t.entry != nil {
		values := t.entry.Values
		t.level = values.IntOr(formLevel, average)
		t.Attribute, t.Difficulty = cmp.Or(values.Text(formAttribute), t.Attribute), cmp.Or(values.Text(formDifficulty), t.Difficulty)
	}
	return t
}

func (s *set) unlistedSkill(name string) skill {
	sk := skill{Entry: book.Entry{Name: name}, Key: slug(name), Attribute: dx.key, Difficulty: "Average", Untrained: untrainedPenalty}
	if s.keyTaken(sk.Key) {
		sk.Key += "_skill"
	}
	if name == throwing {
		sk.Untrained = untrainedThrowing
	}
	// A speciality, such as "Piloting (Starfighter)", keeps its skill's attribute, difficulty and technique.
	general, _, _ := strings.Cut(name, " (")
	general, _, _ = strings.Cut(general, "/")
	if listed := s.listedSkill(general); listed != nil {
		sk.Attribute, sk.Difficulty, sk.Technique = listed.Attribute, listed.Difficulty, listed.Technique
	}
	return sk
}

func (s *set) keyTaken(key string) bool {
	for i := range s.FieldList {
		if s.FieldList[i].Key == key {
			return true
		}
	}
	return slices.Contains([]string{keyParry, keyBlock, keyInitiative, keyResistance, keyDefense, keyChecks}, key)
}

// trainings lists the rules' skills, and then the sheet's own.
func (p character) trainings() []training {
	all := book.Map(p.Skill, func(sk skill) training { return p.training(sk.Name) })
	return append(all, p.ownTrainings()...)
}

// ownTrainings lists the sheet's skills that the rules do not have.
func (p character) ownTrainings() (all []training) {
	for _, entry := range p.c.Own {
		if entry.Kind == kindSkill && p.listedSkill(entry.Name) == nil {
			all = append(all, p.training(entry.Name))
		}
	}
	return all
}

func (t training) base() attribute { return attributeCalled(t.Attribute) }

// skillLevel follows the attribute when an effect changes that.
func (p profile) skillLevel(t training) model.Total {
	var total model.Total
	switch base := t.base(); {
	case t.level > 0:
		total = p.from(base).Plus("Training", t.level-p.bought(base))
	case t.TrainedOnly:
		total = terms("Untrained", 0)
	default:
		total = p.from(base).Plus("Untrained", t.Untrained)
	}
	return p.orForceUse(p.adjustedBase(total, t.Key), t.Technique)
}

// orForceUse lets Force Use stand in for a total, if the character has the technique and it helps.
func (p profile) orForceUse(total model.Total, technique string) model.Total {
	if technique != "" && p.has(technique) && p.forceUse > total.Value() {
		return terms(technique, p.forceUse)
	}
	return total
}

func (p profile) usesForce() bool { return p.forceTraining > 0 }

// forceRoll is Force Use as it is rolled for a power.
func (p profile) forceRoll() model.Total { return p.adjusted(terms(forceUse, p.forceUse), keyChecks) }

// resistance is what the character rolls against a power.
func (p profile) resistance() model.Total {
	total := p.from(will)
	if skill := p.forceUse; skill > total.Value() {
		total = terms(forceUse, skill)
	}
	return p.adjusted(total, keyResistance)
}

// shocked adds the penalty for fresh wounds to a roll that rests on DX or IQ.
func (p profile) shocked(total model.Total, base attribute) model.Total {
	if effect := p.effect(shock); effect != nil && (base == dx || base == iq) {
		return total.Plus(shock, min(-1, book.ModifierOf(effect, keyShock)))
	}
	return total
}

// skillCost is in character points. A level below what one point buys is free.
func (p character) skillCost(t training) int {
	if t.entry != nil && t.entry.Values.Has(keyPoints) {
		return t.entry.Values.Int(keyPoints)
	}
	switch steps := t.level - p.bought(t.base()) + slices.Index(difficulties, t.Difficulty); {
	case t.level == 0 || steps < 0:
		return 0
	case steps < 3:
		return 1 << steps
	default:
		return 4 * (steps - 1)
	}
}
