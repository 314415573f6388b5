package cli

import (
	"fmt"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules/narrate"
	"holoscreen/table"
)

type warbandJSON struct {
	Name     string        `json:"name"`
	Limit    int           `json:"limit"`
	Points   int           `json:"points"`
	Models   int           `json:"models"`
	Members  []recruitJSON `json:"members"`
	Problems []string      `json:"problems"`
	total    string
}

type recruitJSON struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	// Cost is that of one.
	Cost int `json:"cost"`
}

func (w warbandJSON) String() string {
	return strings.TrimSpace(fmt.Sprintf("Warband %s: %s. %s", w.Name, w.total, strings.Join(w.Problems, " ")))
}

func listWarbands(t *table.Table) (list []warbandJSON, err error) {
	for _, band := range t.Warbands().All() {
		m, err := t.Warbands().Muster(band.ID)
		if err != nil {
			return nil, err
		}
		members := lists.Map(m.Lines, func(line table.MusterLine) recruitJSON { return recruitJSON{line.Model.Name, line.Count, line.Cost} })
		list = append(list, warbandJSON{m.Name, m.Limit, m.Points, m.Models, orEmpty(members), orEmpty(m.Problems), m.Total()})
	}
	return list, nil
}

type victoryJSON struct {
	*model.Victory
	Text string `json:"text"`
}

func newVictoryJSON(victory *model.Victory) *victoryJSON {
	if victory == nil {
		return nil
	}
	return &victoryJSON{victory, narrate.Victory(victory)}
}

func namedOrAllWarbands(t *table.Table, names []string) ([]model.ID, error) {
	if len(names) == 0 {
		return t.Bundles().Everything().Warbands, nil
	}
	return findEach(t, names, func(t *table.Table, name string) (model.ID, error) {
		band, err := match.Find("warband", name, t.Warbands().All(), func(w model.Warband) []string { return []string{w.Name} })
		return band.ID, err
	})
}
