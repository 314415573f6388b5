package scenescreen

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"holoscreen/internal/crash"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/fight"
	"holoscreen/rules/forecast"
	"holoscreen/rules/measure"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

const (
	// roughFights is enough for the label of a scene that is not in view, and listedMost is how many get one.
	roughFights, listedMost = 1000, 30
	// keptAnswers is how many forecasts are remembered, so that undoing an edit needs no new one.
	keptAnswers = 500
)

// question is a forecast to make. Two with one key have the same answer.
type question struct {
	key       string
	set       *rules.Set
	situation *rules.Situation
	fights    int
	err       error
}

// answer is a forecast, whole or so far.
type answer struct {
	result forecast.Result
	err    error
	// suggestion is for the difficulty suggested, if it is not nil.
	suggestion *measure.Suggestion
	suggested  forecast.Difficulty
}

// forecaster works on one question at a time, off the window's goroutine. Its fields belong to that goroutine.
type forecaster struct {
	stage   *kit.Stage
	answers map[string]answer
	// working is the key of the question in hand, and suggesting is set if numbers are being sought for it.
	working    string
	suggesting bool
	// searched is how far the search has got, from 0 to 1.
	searched float64
	cancel   context.CancelFunc
}

func (s *Screen) question(id model.ID) question {
	questions := s.questions.Get(s.desk, fmt.Sprint(s.asTheyAre), func() map[model.ID]question { return map[model.ID]question{} })
	q, known := questions[id]
	if !known {
		q = question{set: s.desk.Table.Rules(), fights: min(roughFights, s.fights)}
		if q.situation, q.err = s.desk.Table.Scenes().ToForecast(id, !s.asTheyAre && !s.desk.FightIn(id).Scene.Running()); q.err == nil {
			q.key, q.err = fingerprint(s.desk.Table.Campaign(), q.situation)
		}
		questions[id] = q
	}
	return q
}

// fingerprint leaves out the words that change no fight, and the IDs that are made up for it.
func fingerprint(campaign *model.Campaign, situation *rules.Situation) (string, error) {
	situation = situation.Copy()
	var ground *board.Walls
	if on, mapped := situation.Ground.(board.Ground); mapped {
		ground, situation.Ground = on.Walls, nil
	}
	e := &situation.Scene
	e.Name, e.Notes, e.Title, e.Text, e.Picture, e.Order, e.Rest = "", "", "", "", "", 0, model.NoRest
	for _, who := range situation.Order {
		if !situation.Scene.Running() {
			who.Seat.ID = ""
		}
	}
	hash := sha256.New()
	err := json.NewEncoder(hash).Encode(struct {
		House     model.Values
		Customs   []model.Custom
		Situation *rules.Situation
		Ground    *board.Walls
	}{campaign.House, campaign.Customs, situation, ground})
	return string(hash.Sum(nil)), err
}

// queue has the scene in view first, then those that are waiting to be run.
func (s *Screen) queue(listed []*model.Scene) (agenda []question) {
	if mayFight(s.desk.Fight()) {
		agenda = []question{s.question(s.open())}
		agenda[0].fights = s.fights
	}
	waiting := slices.DeleteFunc(slices.Clone(listed), func(e *model.Scene) bool { return !desk.Prepared(e) })
	for _, e := range waiting[:min(len(waiting), listedMost)] {
		if s.desk.FightIn(e.ID).Hostile() {
			agenda = append(agenda, s.question(e.ID))
		}
	}
	return agenda
}

// mayFight reports whether a scene has a fight to forecast: anyone hostile who has not been beaten already.
func mayFight(f *fight.Fight) bool {
	return slices.ContainsFunc(f.Combatants(), func(who *rules.Figure) bool { return who.Seat.Side.Hostile() && !who.Seat.Beaten })
}

// workOn turns to the first question that has no whole answer yet.
func (o *forecaster) workOn(agenda []question) {
	if o.suggesting && len(agenda) > 0 && o.working == agenda[0].key {
		return
	}
	for _, q := range agenda {
		if known := o.answers[q.key]; q.err != nil || known.err != nil || known.result.Fights >= q.fights {
			continue
		}
		if o.working != q.key {
			o.start(q, func(ctx context.Context, report reporter) {
				options := forecast.Options{Fights: q.fights, Progress: func(result forecast.Result) { report(false, func(a *answer) { a.result = result }) }}
				result, err := forecast.Run(ctx, q.set, q.situation, options)
				report(true, func(a *answer) { a.result, a.err = result, err })
			})
		}
		return
	}
	o.stop()
}

func (o *forecaster) suggest(q question, want forecast.Difficulty, fights int) {
	o.start(q, func(ctx context.Context, report reporter) {
		progress := func(share float64) { report(false, func(*answer) { o.searched = share }) }
		suggestion, err := measure.Suggest(ctx, q.set, q.situation, measure.Goal{Want: want, Fights: fights, Progress: progress})
		report(true, func(a *answer) { a.suggestion, a.suggested, a.err = &suggestion, want, err })
	})
	o.suggesting, o.searched = true, 0
}

// reporter changes a question's answer on the window's goroutine, unless the work has been called off.
type reporter func(last bool, change func(*answer))

func (o *forecaster) start(q question, work func(context.Context, reporter)) {
	o.stop()
	if o.answers == nil || len(o.answers) > keptAnswers {
		o.answers = map[string]answer{}
	}
	ctx, cancel := context.WithCancel(context.Background())
	o.working, o.cancel = q.key, cancel
	report := func(last bool, change func(*answer)) {
		if ctx.Err() != nil {
			return
		}
		o.stage.Post(func() {
			if ctx.Err() != nil {
				return
			}
			known := o.answers[q.key]
			change(&known)
			if o.answers[q.key] = known; last {
				o.stop()
			}
		})
	}
	crash.Go(func() { work(ctx, report) })
}

func (o *forecaster) stop() {
	if o.cancel != nil {
		o.cancel()
	}
	o.working, o.suggesting, o.cancel = "", false, nil
}
