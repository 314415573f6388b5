package scenescreen

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/forecast"
	"holoscreen/rules/measure"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

func verdict(result forecast.Result) rules.Badge {
	return rules.Badge{Text: result.Difficulty().String(), Tone: result.Difficulty().Tone()}
}

func percent(chance float64) string { return strconv.Itoa(forecast.Percent(chance)) + "%" }

func (s *Screen) forecastPane(f *fight.Fight) kit.Node {
	q := s.question(s.open())
	known, title := s.forecaster.answers[q.key], "Forecast"
	if f.Scene.Running() {
		title = fmt.Sprintf("Forecast from round %d", f.Scene.Round)
	}
	result := known.result
	head := kit.Row(kit.Gap, kit.Grow(kit.Heading(title)), kit.If(result.Fights > 0, kit.Caption(message.NewPrinter(language.English).Sprintf("%d simulated fights", result.Fights))))
	if err := cmp.Or(q.err, known.err); err != nil {
		return kit.Pane(head, kit.Note(kit.Sentence(err.Error())))
	}
	progress := kit.Tall(3, kit.Bar(float64(result.Fights)/float64(s.fights), kit.Accent))
	if result.Fights == 0 {
		return kit.Pane(kit.Column(2, head, progress), s.staging(f), kit.Note("Playing it out…"))
	}
	if result.Fights >= s.fights {
		progress = kit.Space(0, 3)
	}
	body := kit.Column(10,
		kit.Row(kit.Gap, kit.Text(percent(result.PartyWins)).Size(36).Bold(),
			kit.Grow(kit.Column(0, kit.Text("the party wins").Bold(), kit.Caption(fmt.Sprintf("± %.1f points", max(0.1, 100*result.Margin()))))), kit.Badge(verdict(result))),
		kit.Wrap(kit.Long(strings.TrimSpace(result.Reason()+" "+result.Drivers()))),
		kit.If(forecast.Percent(result.Unfinished) > 0, kit.Wrap(kit.Long(fmt.Sprintf("%s of the fights were cut off after %d rounds, and are not wins.", percent(result.Unfinished), forecast.MaxRounds)).In(kit.Warning))),
		kit.Row(6, kit.If(!f.Scene.Running(), kit.Toggle("scenes/rested", "At full health", !s.asTheyAre, func(on bool) { s.asTheyAre = !on })), kit.Spring(),
			kit.Button{Key: "scenes/typical", Label: "A typical fight…", Do: func() { s.showTypical(q, result.Typical) }}),
		s.balance(q, known), fates(result), rounds(result, max(1, f.Scene.Round)), kit.Wrap(kit.Long(result.Policy).Small().In(kit.Muted)))
	return kit.Pane(kit.Column(2, head, progress), s.staging(f), kit.Grow(kit.Scroll{Key: "scenes/forecast", Node: body}))
}

// showTypical plays one of the forecast's fights again, and shows its log.
func (s *Screen) showTypical(q question, sample forecast.Sample) {
	const title = "A typical fight"
	replay := func(ctx context.Context, _ func(float64)) ([]model.Entry, error) {
		return forecast.Replay(ctx, q.set, q.situation, sample)
	}
	kit.Await(s.desk.Stage, title, replay, func(log []model.Entry, err error) {
		if !s.desk.Check(err) {
			return
		}
		s.desk.Stage.Show(kit.Dialog{Title: title, Manual: "forecast.md", Width: 640, Body: func() kit.Node {
			lines := []kit.Node{kit.Wrap(kit.Long(sample.String()).Bold()), kit.Note("About half of the fights went better, and half worse. Your campaign is unchanged.")}
			for i := range log {
				lines = append(lines, parts.BriefEntry(&log[i]))
			}
			return kit.Column(6, lines...)
		}})
	})
}

func fates(result forecast.Result) kit.Node {
	health := slices.ContainsFunc(result.Party, func(member forecast.CharacterResult) bool { return member.MaxHealth > 0 })
	rows := []kit.Node{kit.Row(kit.Gap, kit.Grow(kit.Caption("Goes down")), kit.If(health, kit.Wide(58, kit.Caption("Health left"))))}
	for _, member := range result.Party {
		color := kit.Warning
		if member.Down >= 0.5 {
			color = kit.Danger
		}
		rows = append(rows, kit.Rule(), kit.Row(kit.Gap, kit.Share(3, kit.Text(member.Name)), kit.Share(2, kit.Bar(member.Down, color)), kit.Wide(38, kit.Text(percent(member.Down)).Bold().Right()),
			kit.If(health, kit.Wide(58, kit.Text(fmt.Sprintf("%.0f/%d", member.HealthLeft, member.MaxHealth)).In(kit.Muted)))))
		if spending := member.Spending(); spending != "" {
			rows = append(rows, kit.Wrap(kit.Long("Costs: "+spending).Small().In(kit.Muted)))
		}
	}
	return kit.Card(kit.Column(3, rows...))
}

// rounds charts the round in which the fights end. The last bar also holds the few that go on longer.
func rounds(result forecast.Result, from int) kit.Node {
	const fewestBars, mostBars, rare = 6, 12, 0.005
	shares, first := slices.Clone(result.Rounds), from-1
	if len(shares) <= first {
		return nil
	}
	for n := len(shares); n > first+1 && shares[n-1] < rare; n-- {
		shares[n-2], shares = shares[n-2]+shares[n-1], shares[:n-1]
	}
	shares = append(shares, make([]float64, max(0, first+fewestBars-len(shares)))...)
	each := (len(shares) - first + mostBars - 1) / mostBars
	var bars []float64
	var labels []kit.Node
	for i, share := range shares[first:] {
		if i%each == 0 {
			bars, labels = append(bars, 0), append(labels, kit.Grow(kit.Caption(strconv.Itoa(first+i+1)).Centered()))
		}
		bars[i/each] += share
	}
	return kit.Column(6, kit.Row(kit.Gap, kit.Grow(kit.Heading("Round in which it ends")), kit.Caption(fmt.Sprintf("mean %.1f", result.MeanRounds))),
		kit.Card(kit.Column(2, kit.Bars(bars, 84), kit.Row(2, labels...))))
}

func (s *Screen) balance(q question, known answer) kit.Node {
	pick := func() {
		picker := &kit.Picker{Width: 160}
		for _, difficulty := range forecast.Difficulties() {
			picker.Options = append(picker.Options, kit.Option{Label: difficulty.String(), Current: difficulty == s.wanted, Do: func() { s.wanted = difficulty }})
		}
		s.desk.Stage.Pick(picker)
	}
	button := kit.Button{Key: "scenes/suggest", Label: "Suggest numbers", Do: func() { s.forecaster.suggest(q, s.wanted, s.fights) }}
	if s.forecaster.suggesting {
		button.Label, button.Do = "Cancel", s.forecaster.stop
	}
	row := kit.Row(6, kit.Text("Balance for").In(kit.Muted), kit.Dropdown("scenes/wanted", s.wanted.String(), pick), button)
	if s.forecaster.suggesting {
		return kit.Column(6, row, kit.Bar(s.forecaster.searched, kit.Accent))
	}
	if known.suggestion == nil || known.suggested != s.wanted {
		return row
	}
	return kit.Column(6, row, kit.Card(s.suggestion(*known.suggestion)))
}

func (s *Screen) suggestion(suggestion measure.Suggestion) kit.Node {
	var lines []kit.Node
	switch {
	case !suggestion.Reached:
		lines = append(lines, kit.Wrap(kit.Long("No counts, levels or arrival rounds make it "+s.wanted.String()+". Add or take out a kind of foe.").In(kit.Warning)))
	case len(suggestion.Changes) == 0:
		lines = append(lines, kit.Note("The numbers are right as they are."))
	}
	if len(suggestion.Changes) > 0 { // the button comes first, to stay in view however many there are
		lines = append(lines, kit.Row(kit.Gap,
			kit.Text(percent(suggestion.Result.PartyWins)).Bold(), kit.Badge(verdict(suggestion.Result)), kit.Spring(),
			kit.Button{Key: "scenes/apply", Label: "Use these", Primary: true, Do: s.desk.Runs(table.Balance{Changes: suggestion.Changes})}))
	}
	for _, change := range suggestion.Changes {
		for _, part := range change.Parts() {
			lines = append(lines, kit.Row(kit.Gap, kit.Grow(kit.Text(change.Name)), kit.Caption(part.Label), kit.Text(fmt.Sprintf("%d → %d", part.Was, part.Now)).Bold()))
		}
	}
	return kit.Column(kit.Tight, append(lines, kit.If(len(suggestion.Changes) > 0 && suggestion.Result.Costly(), kit.Note(suggestion.Result.Reason())))...)
}
