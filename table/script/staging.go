package script

import (
	"errors"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

var openingDistance = rules.Field{Key: "distance", Label: "The opening distance", Kind: rules.NumberField, Max: table.MaxOpeningDistance}

// manner is nil if none is given. An empty one is the usual.
func (p *parser) manner(given options) *model.Manner {
	switch typed, ok := given[keyManner]; {
	case !ok:
		return nil
	case typed == "":
		return new(model.UsualManner)
	default:
		return new(pick(p, keyManner, typed, model.Manners(), func(m model.Manner) []string { return []string{string(m)} }))
	}
}

func (p *parser) staging(given options) table.EditStaging {
	edit := table.EditStaging{Manner: p.manner(given), Side: model.Side(given["side"])}
	if edit.Side != "" && edit.Manner == nil {
		p.fail(errors.New("side= says whose manner to set, and needs manner= with it"))
	}
	if text, ok := given[openingDistance.Key]; ok {
		if edit.Distance = new(int); text != "" {
			*edit.Distance = p.values(given, []rules.Field{openingDistance}).Int(openingDistance.Key)
		}
	}
	if side, ok := given[keySurprised]; ok {
		edit.Surprised = new(model.Side(side))
	}
	return edit
}
