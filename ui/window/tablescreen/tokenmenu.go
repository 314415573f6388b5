package tablescreen

import (
	"slices"

	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/vehicledialog"
)

// Commands implements mapscreen.Play.
func (m *MapScreen) Commands(ids []model.ID) []kit.Option {
	var options []kit.Option
	offer := func(applies bool, option kit.Option) {
		if applies {
			options = append(options, option)
		}
	}
	first, alone := m.desk.Find(ids[0]), len(ids) == 1
	offer(alone, m.actOption(first.ID))
	offer(!m.showsPage() && !m.Rolled() && !slices.Equal(ids, m.attempt.targets), kit.Option{Label: "Target", Do: func() {
		m.Select(slices.Clone(ids))
		m.attempt.declared = true
	}})
	options = append(options,
		kit.Option{Label: "Hurt…", Do: func() { parts.AskAmount(m.desk, ids, false) }},
		kit.Option{Label: "Heal…", Do: func() { parts.AskAmount(m.desk, ids, true) }},
		kit.Option{Label: "Effect…", Do: func() { parts.AskEffect(m.desk, ids) }})
	for _, effect := range parts.EffectsOf(first) {
		options = append(options, kit.Option{Label: "Clear " + effect.Name, Do: m.desk.Runs(table.ClearEffect{IDs: m.suffering(ids, effect.Name), Name: effect.Name})})
	}
	options = append(options, m.hideOption(ids), kit.Option{Label: "Side…", Do: func() { m.desk.Stage.Pick(&kit.Picker{Options: m.sideOptions(ids)}) }})
	options = slices.Concat(options, vehicledialog.Options(m.desk, ids), m.turnOptions(ids))
	offer(alone && first.Portrait != "", kit.Option{Label: "Show their portrait", Do: m.desk.Runs(table.ShowPortrait{ID: first.ID})})
	offer(alone, m.sheetOption(first.ID))
	return append(options, kit.Option{Label: "Take off the map", Do: m.desk.Runs(table.RemoveTokens{IDs: ids})}, m.removeOption(ids),
		kit.Option{Label: "More…", Do: func() { m.pickMore(ids) }})
}

// suffering picks out those who have an effect.
func (m *MapScreen) suffering(ids []model.ID, effect string) []model.ID {
	return slices.DeleteFunc(slices.Clone(ids), func(id model.ID) bool { return !m.desk.Find(id).Has(effect) })
}
