package forecast

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

// Expense is how much of a resource a character spends in the mean fight.
type Expense struct {
	Name string  `json:"name"`
	Mean float64 `json:"mean"`
}

// Threat is a foe, or all the copies of one, with their share of the harm that the foes do to the party's side.
type Threat struct {
	Name  string  `json:"name"`
	Count int     `json:"count"`
	Share float64 `json:"share"`
}

// resource is one of the resources of the fighter at an index.
type resource struct {
	at   int
	name string
}

type payment struct {
	resource
	amount int
}

// ledger is what one fight has cost the party's side so far.
type ledger struct {
	// harm follows the fighters. It is in health, or in those put out of the fight where there is none.
	harm     []int
	payments []payment
	// before is a buffer for how an attempt's targets stood.
	before []int
}

func (s *simulator) noteExpense(who *rules.Figure, name string, amount int) {
	if who.Seat.Side == model.Party {
		s.payments = append(s.payments, payment{resource{s.indexOf(who), name}, amount})
	}
}

// Try implements tactics.Hands, and notes the harm that is done. What comes back on its actor, such as a deflected bolt, is the first target's doing.
func (s *simulator) Try(attempt *rules.Attempt) (done bool, err error) {
	if len(attempt.Targets) == 0 || attempt.Targets[0].Seat.Side == attempt.Actor.Seat.Side {
		return s.Fight.Try(attempt)
	}
	source, victims := attempt.Actor, attempt.Targets
	if source.Seat.Side == model.Party {
		source, victims = victims[0], []*rules.Figure{source}
	}
	s.before = s.before[:0]
	earlier := len(s.payments)
	for _, who := range victims {
		s.before = append(s.before, s.vigour(who))
	}
	done, err = s.Fight.Try(attempt)
	for i, who := range victims {
		if lost := s.before[i] - s.vigour(who); lost > 0 && who.Seat.Side == model.Party {
			s.harm[s.indexOf(source)] += max(0, lost-s.healthPaid(who, s.payments[earlier:]))
		}
	}
	return done, err
}

// healthPaid is how much of the payments was who's own health, which no foe took.
func (s *simulator) healthPaid(who *rules.Figure, payments []payment) (health int) {
	for _, paid := range payments {
		if paid.name == rules.HealthForPowers && s.fighters[paid.at] == who {
			health += paid.amount
		}
	}
	return health
}

// vigour is who's health. In a game without any, it is 1 until they are out.
func (s *simulator) vigour(who *rules.Figure) int {
	if health := s.Health(who); health.Max > 0 {
		return health.Left
	}
	if s.Out(who) {
		return 0
	}
	return 1
}

// expenses are those of the fighter at an index, the greatest first.
func (t *tally) expenses(at int) []Expense {
	expenses := []Expense{}
	for spent, amount := range t.spent {
		if spent.at == at {
			expenses = append(expenses, Expense{spent.name, float64(amount) / float64(t.fights)})
		}
	}
	slices.SortFunc(expenses, func(a, b Expense) int { return cmp.Or(cmp.Compare(b.Mean, a.Mean), cmp.Compare(a.Name, b.Name)) })
	return expenses
}

// threats are the foes who did any harm, the worst first.
func (t *tally) threats(c *setup) []Threat {
	threats, total := []Threat{}, 0
	for at, who := range c.situation.Order {
		if !opposes(who) {
			continue
		}
		name := who.Name
		if who.Kind == model.Copy {
			name = cmp.Or(who.Seat.Group, name)
		}
		i := slices.IndexFunc(threats, func(threat Threat) bool { return threat.Name == name })
		if i < 0 {
			i, threats = len(threats), append(threats, Threat{Name: name})
		}
		threats[i].Count++
		threats[i].Share += float64(t.harm[at])
		total += t.harm[at]
	}
	threats = slices.DeleteFunc(threats, func(threat Threat) bool { return threat.Share == 0 })
	for i := range threats {
		threats[i].Share /= float64(total)
	}
	slices.SortStableFunc(threats, func(a, b Threat) int { return cmp.Compare(b.Share, a.Share) })
	return threats
}

// Drivers says which foes do the most harm. It is empty if none does any.
func (r Result) Drivers() string {
	const mostNamed = 3
	if len(r.Threats) == 0 {
		return ""
	}
	verb, harm := "deal", "damage"
	if !slices.ContainsFunc(r.Party, func(member CharacterResult) bool { return member.MaxHealth > 0 }) {
		verb, harm = "cause", "losses"
	}
	if r.Threats[0].Count == 1 {
		verb += "s"
	}
	told := []string{fmt.Sprintf("%s %s %d%% of the %s", r.Threats[0].title(), verb, Percent(r.Threats[0].Share), harm)}
	for _, threat := range r.Threats[1:min(len(r.Threats), mostNamed)] {
		told = append(told, fmt.Sprintf("%s %d%%", threat.title(), Percent(threat.Share)))
	}
	return match.And(told) + "."
}

func (t Threat) title() string {
	if t.Count == 1 {
		return t.Name
	}
	return fmt.Sprintf("%s (×%d)", t.Name, t.Count)
}

// Spending lists what the character spends, less what would be shown as 0.0. It may be empty.
func (c CharacterResult) Spending() string {
	const least = 0.05
	shown := slices.DeleteFunc(slices.Clone(c.Spent), func(e Expense) bool { return e.Mean < least })
	return strings.Join(lists.Map(shown, func(e Expense) string { return fmt.Sprintf("%s %.1f", e.Name, e.Mean) }), ", ")
}
