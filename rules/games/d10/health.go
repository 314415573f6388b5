package d10

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	healthLevels = 4
	labelHealth  = "Health"
)

// oneLevel reports whether health is a single number, with no wound penalty.
func (p profile) oneLevel() bool { return p.class == nil }

// levels are the sizes of the four health levels.
func (p profile) levels() (sizes [healthLevels]int) {
	each := p.adjusted(nil, occasion{}, keyHealthLevels).Value()
	if p.house.On(houseToughnessHealth) {
		each += p.attribute(toughness).Value()
	}
	upper, last := p.perk(keyUpperHealth), p.perk(keyLastHealth)
	for i, size := range p.house.List(p.castes[p.class.Caste].Health) {
		if i == healthLevels-1 {
			upper = last
		}
		sizes[i] = max(1, size+each+upper)
	}
	return sizes
}

// deriveHealth returns the maximum, and the levels as it stands. What the GM adds goes on the first, and what they take comes off it first.
func (p profile) deriveHealth() (total model.Total, sizes [healthLevels]int) {
	if !p.oneLevel() {
		sizes = p.levels()
	}
	switch {
	case p.c.Choices.Has(keyMaxHP):
		total = book.Term("Stat line", p.c.Choices.Int(keyMaxHP))
	case p.c.Choices.Text(keyThreat) == elite:
		total = p.houseTerm(nil, "Elite", houseEliteHealth)
	case p.oneLevel():
		total = p.houseTerm(nil, "Minion", houseMinionHealth)
	default:
		for i, size := range sizes {
			total = append(total, model.Term{Source: "Level " + p.levelLabel(i), Amount: size, House: true})
		}
	}
	if p.oneLevel() {
		if !p.c.Choices.Has(keyMaxHP) { // a stat line has counted Robust already
			total = p.withTraits(total, occasion{}, keyHealthLevels)
		}
		total = rules.Adjusted(p.c, total, keyHealthLevels)
	}
	total = rules.Adjusted(p.c, total, keyMaxHP)
	change := total.Value() - sizes[0] - sizes[1] - sizes[2] - sizes[3]
	for i := range sizes {
		taken := max(change, -sizes[i])
		sizes[i], change = sizes[i]+taken, change-taken
	}
	return slices.Clip(total), sizes
}

func (p profile) levelLabel(i int) string {
	return strings.TrimPrefix(book.TrueSigned(p.house.List(houseWoundPenalties)[i]), "+")
}

func (p profile) wounds() int { return p.c.Count(tallyWounds) + p.c.Count(tallyStun) }

func (p profile) hp() int { return max(0, p.maxHP.Value()-p.wounds()) }

func (p profile) down() bool {
	wounds := p.wounds()
	return wounds > 0 && wounds >= p.maxHP.Value()
}

// woundPenalty is that of the level which holds the last wound.
func (p profile) woundPenalty() int {
	wounds := p.wounds()
	if wounds == 0 || p.oneLevel() {
		return 0
	}
	level := 0
	for ; level < healthLevels-1 && wounds > p.sizes[level]; level++ {
		wounds -= p.sizes[level]
	}
	return p.house.List(houseWoundPenalties)[level]
}

func (p profile) track() (track rules.Track) {
	if p.oneLevel() {
		return rules.Track{{Label: "HP", Now: p.hp(), Max: p.maxHP.Value()}}
	}
	wounds := p.wounds()
	for i, size := range p.sizes {
		track = append(track, rules.Segment{Label: p.levelLabel(i), Now: max(0, size-wounds), Max: size})
		wounds = max(0, wounds-size)
	}
	return track
}

// helpless says why the character can neither act nor react.
func (p profile) helpless() string {
	if p.down() {
		return p.c.Name + " is down"
	}
	for condition := range book.Borne(p.conditions, p.c) {
		if condition.Helpless {
			return p.c.Name + " is " + strings.ToLower(condition.Name)
		}
	}
	return ""
}

func (p profile) health() rules.Health {
	return rules.Health{Left: p.hp(), Max: p.maxHP.Value(), Down: p.down()}
}

func (p profile) status() rules.Status {
	status := rules.Status{Summary: p.summary(), Reminder: p.reminder()}
	switch penalty := p.woundPenalty(); {
	case p.down():
		status.States = []rules.Badge{{Text: "Down", Tone: rules.Danger}}
	case penalty != 0 && penalty == p.house.List(houseWoundPenalties)[healthLevels-1]:
		status.States = []rules.Badge{{Text: "Wounded", Counter: book.TrueSigned(penalty), Tone: rules.Danger}}
	case penalty != 0:
		status.States = []rules.Badge{{Text: "Wounded", Counter: book.TrueSigned(penalty), Tone: rules.Warning}}
	}
	if p.fallen {
		status.States = append(status.States, rules.Badge{Text: rules.Fallen, Tone: rules.Danger})
	}
	return status
}

func (p profile) summary() string {
	race := p.c.Choices.Text(keySpecies)
	if p.statLine {
		threat := cmp.Or(book.If(p.c.Choices.Text(keyThreat) == elite, "Elite"), "Minion")
		if p.c.Choices.Has(book.KeyJob) {
			threat = book.If(p.c.Choices.Text(keyThreat) == elite, threat)
		}
		return book.JoinGiven(" ", threat, book.Who(p.c, race), book.If(!living(p.c), "droid"))
	}
	return book.JoinGiven(" ", race, p.c.Choices.Text(keyClass), fmt.Sprint(p.level())) + book.If(p.isPadawan(), ", Padawan")
}

// stunDamage counts as wounds until the fight is over.
const stunDamage model.HealthKind = "stun"

func (s *set) ChangeHealth(r *rules.Resolution, f *rules.Figure, kind model.HealthKind, amount int) {
	if kind == model.Heal {
		s.healWounds(r, f, amount)
		return
	}
	s.wound(r, f, amount, kind == stunDamage)
}

func (s *set) wound(r *rules.Resolution, f *rules.Figure, amount int, stun bool) {
	hp, key, until := s.Of(f).hp(), tallyWounds, model.Forever
	if stun && s.house.Decides(r, houseStunFades) {
		key, until = tallyStun, model.Fight
	}
	taken := min(amount, hp)
	if taken > 0 {
		restartRest(r, f)
	}
	r.SetCount(f, key, f.Count(key)+taken, until)
	r.Note(f, model.HealthChange, labelHealth, hp, hp-taken)
}

// healWounds heals real wounds before stun damage, which goes by itself.
func (s *set) healWounds(r *rules.Resolution, f *rules.Figure, amount int) {
	p := s.Of(f)
	before, stun := p.hp(), f.Count(tallyStun)
	// Wounds beyond the maximum are left by a rage that has ended, and take no healing.
	wounds := max(0, min(f.Count(tallyWounds), p.maxHP.Value()-stun))
	r.SetCount(f, tallyWounds, max(0, wounds-amount), model.Forever)
	r.SetCount(f, tallyStun, max(0, stun-max(0, amount-wounds)), model.Fight)
	r.Note(f, model.HealthChange, labelHealth, before, s.Of(f).hp())
}
