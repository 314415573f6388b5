package scenescreen

import (
	"context"
	"fmt"

	"holoscreen/model"
	"holoscreen/rules/forecast"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
)

// mostNights keeps the wait short, and the chance of getting through within 2 points.
const mostNights = 2500

// restRow marks the rest that the party is to have before a scene.
func (s *Screen) restRow(e *model.Scene) kit.Node {
	id, marked := e.ID, e.Rest
	pick := func() {
		kit.PickFrom(s.desk.Stage, model.Respites(), func(rest model.Respite) kit.Option {
			return kit.Option{Label: rest.Title(), Current: rest == marked, Do: s.desk.Runs(table.EditScene{ID: id, Rest: &rest})}
		})
	}
	return kit.Row(kit.Gap, kit.Caption("Before it"), kit.Shrink(kit.Dropdown("scenes/rest", marked.Title(), pick)))
}

// forecastNight plays the fights that are still to come one after another, and shows how far the party gets.
func (s *Screen) forecastNight() {
	const title = "The whole night"
	legs, err := s.desk.Table.Scenes().ToForecastNight(false)
	if !s.desk.Check(err) {
		return
	}
	set, nights := s.desk.Table.Rules(), min(s.fights, mostNights)
	play := func(ctx context.Context, progress func(float64)) (forecast.Night, error) {
		return forecast.RunNight(ctx, set, legs, forecast.NightOptions{Nights: nights, Progress: progress})
	}
	kit.Await(s.desk.Stage, title, play, func(night forecast.Night, err error) {
		if s.desk.Check(err) {
			s.desk.Stage.Show(kit.Dialog{Title: title, Manual: "forecast.md", Width: 640, Body: func() kit.Node { return nightReport(night) }})
		}
	})
}

func nightReport(night forecast.Night) kit.Node {
	line := func(name, reached, then, fresh kit.Node) kit.Node {
		return kit.Row(kit.Gap, kit.Grow(name), kit.Wide(80, reached), kit.Wide(120, then), kit.Wide(120, fresh))
	}
	rows := []kit.Node{line(kit.Caption("Scene"), kit.Caption("Reaches it"), kit.Caption("Then wins"), kit.Caption("Wins when fresh"))}
	for _, scene := range night.Scenes {
		for _, rest := range scene.Rests {
			rows = append(rows, kit.Rule(), kit.Caption(rest.Title()))
		}
		then := kit.Node(kit.Caption("Too seldom reached"))
		if !scene.Seldom() {
			then = outlook(scene.Then)
		}
		rows = append(rows, kit.Rule(), line(kit.Text(scene.Name).Bold(), kit.Text(percent(scene.Reached)), then, outlook(scene.Fresh)))
	}
	return kit.Column(10,
		kit.Row(kit.Gap, kit.Text(percent(night.Through)).Size(36).Bold(), kit.Grow(kit.Column(0, kit.Text("the party gets through the night").Bold(),
			kit.Caption(fmt.Sprintf("± %.1f points, starting as it is now", max(0.1, 100*night.Margin())))))),
		kit.Card(kit.Column(4, rows...)), kit.Wrap(kit.Long(forecast.NightPolicy).Small().In(kit.Muted)))
}

func outlook(result forecast.Result) kit.Node {
	return kit.Row(6, kit.Wide(40, kit.Text(percent(result.PartyWins)).Bold()), kit.Badge(verdict(result)))
}
