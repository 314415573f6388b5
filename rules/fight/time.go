package fight

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

// PassTime heals everyone in the scene, ends the effects that do not last, and resets limits up to period.
// Whoever has fled or surrendered stays so until the fight ends.
func (f *Fight) PassTime(text string, span rules.Span, period model.Period) error {
	step := model.HealthStep{Kind: model.TimePasses, Amount: int(span.Length.Minutes()), Care: span.Care, Night: span.Night, Period: period}
	return f.Resolve(model.Entry{Kind: model.StoryEntry, Text: text, Passed: &step}, func(r *rules.Resolution) {
		for _, who := range f.living() {
			f.applyHealthStep(r, who, step)
		}
	})
}

// living lists those for whom time passes, in the order in which they roll. The copies who fell in an earlier fight stay down.
func (f *Fight) living() []*rules.Figure {
	all := slices.DeleteFunc(append(f.Combatants(), f.Bystanders...), func(who *rules.Figure) bool {
		return who.Kind == model.Copy && (who.Seat.Beaten || f.Scene.Ended) && f.Out(who)
	})
	if f.Scene.Ended || (len(f.Scene.Lineup) > 0 && !f.Scene.Running()) { // the turn order is over, and typed dice go by the roster's
		slices.SortStableFunc(all, func(a, b *rules.Figure) int {
			return cmp.Or(model.Switch(a.Kind == model.Copy).Number-model.Switch(b.Kind == model.Copy).Number, strings.Compare(match.Fold(a.Name), match.Fold(b.Name)))
		})
	}
	return all
}

// applyHealthStep makes any change of health, for the first time or again.
func (f *Fight) applyHealthStep(r *rules.Resolution, who *rules.Figure, step model.HealthStep) {
	r.Step(who, step, func() {
		switch step.Kind {
		case model.TimePasses:
			if step.Amount > 0 {
				f.Rules.PassTime(r, who, rules.Span{Length: time.Duration(step.Amount) * time.Minute, Care: step.Care, Night: step.Night})
			}
			r.Lift(who, func(e model.Effect) bool { return e.Ends != model.WhenCleared && e.Bars != model.FromFight })
			f.endPeriod(r, who, periodEnded(r, who, step))
		case model.FightEnds:
			if who.Barred(model.FromFight) { // they did give up, so the log does not say that it ends
				r.Rework(who, func(effects []model.Effect) []model.Effect {
					return slices.DeleteFunc(effects, func(e model.Effect) bool { return e.Bars == model.FromFight })
				})
			}
			r.Lift(who, func(e model.Effect) bool {
				return e.Ends == model.WithFight || (e.Timed() && (e.Anchor == "" || f.isTimedHere(e)))
			})
			f.endPeriod(r, who, model.Fight)
		default:
			f.Rules.ChangeHealth(r, who, step.Kind, step.Amount)
		}
	})
}

// tallyToday counts the minutes since a daily limit was first drawn on.
const tallyToday = "minutes_today"

// periodEnded is the step's, or the day if short stretches of time have added up to one.
func periodEnded(r *rules.Resolution, who *rules.Figure, step model.HealthStep) model.Period {
	if step.Period >= model.Day || !slices.ContainsFunc(who.Tallies, func(t model.KeyedTally) bool { return t.Until == model.Day }) {
		return step.Period
	}
	minutes := who.Count(tallyToday) + step.Amount
	if minutes >= 24*60 {
		return model.Day
	}
	r.SetCount(who, tallyToday, minutes, model.Day)
	return step.Period
}

func (f *Fight) endPeriod(r *rules.Resolution, who *rules.Figure, period model.Period) {
	f.Rules.EndPeriod(r, who, period)
	r.Reset(who, period)
}
