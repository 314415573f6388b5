package phones

import (
	"html/template"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table/notes"
	"holoscreen/table/view"
)

var templateFuncs = template.FuncMap{
	"tone":     func(tone rules.Tone) string { return toneClasses[tone] },
	"side":     sideClass,
	"face":     faceURL,
	"victory":  narrate.Victory,
	"markdown": func(text string) []notes.Block { return notes.Read(text, &notes.Index{}) },
	"grouped":  groupActions,
	"join":     strings.Join,
	"newest":   newestFirst,
}

var toneClasses = map[rules.Tone]string{rules.Good: "good", rules.Warning: "warning", rules.Danger: "danger", rules.Info: "info", rules.House: "house"}

func sideClass(side model.Side) string {
	if side.Hostile() {
		return string(model.Foes)
	}
	return string(side)
}

func faceURL(portrait model.Picture, emblem model.Emblem) string {
	if portrait != "" {
		return "/picture/" + string(portrait)
	}
	return "/emblem/" + strings.ReplaceAll(string(emblem), " ", "-") + ".svg"
}

func newestFirst(lines []string) []string {
	lines = slices.Clone(lines)
	slices.Reverse(lines)
	return lines
}

type actionGroup struct {
	Name    string
	Actions []view.Action
}

func groupActions(actions []view.Action) (groups []actionGroup) {
	for _, action := range actions {
		at := slices.IndexFunc(groups, func(g actionGroup) bool { return g.Name == action.Group })
		if at < 0 {
			at, groups = len(groups), append(groups, actionGroup{Name: action.Group})
		}
		groups[at].Actions = append(groups[at].Actions, action)
	}
	return groups
}
