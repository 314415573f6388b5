package phones

import (
	"html/template"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table/notes"
	"holoscreen/table/view"
)

var templateFuncs = template.FuncMap{
	"tone":     func(tone rules.Tone) string { return toneClasses[tone] },
	"vigour":   vigourClass,
	"side":     sideClass,
	"face":     faceURL,
	"winner":   narrate.Winner,
	"won":      narrate.Won,
	"count":    narrate.Count,
	"markdown": func(text string) []notes.Block { return notes.Read(text, &notes.Index{}) },
	"grouped":  groupActions,
	"folded":   foldInputs,
	"choices":  choicesOf,
	"join":     strings.Join,
	"newest":   newestFirst,
}

var toneClasses = map[rules.Tone]string{rules.Good: "good", rules.Warning: "warning", rules.Danger: "danger", rules.Info: "info", rules.House: "house"}

// vigourClass colours a health bar.
func vigourClass(share float64) string {
	switch {
	case share > 0.5:
		return toneClasses[rules.Good]
	case share > 0.25:
		return toneClasses[rules.Warning]
	default:
		return toneClasses[rules.Danger]
	}
}

func sideClass(side model.Side) string {
	if side == model.Party || side == model.Foes || side == model.Neutral {
		return string(side)
	}
	return "others"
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
	Open    bool
}

// groupActions opens the first group while something in it can be done, and any that has a roll which the rules call for.
// No other takes its place, since all that is left once the turn is spent is such as a fall.
func groupActions(actions []view.Action) (groups []actionGroup) {
	for _, action := range actions {
		at := slices.IndexFunc(groups, func(g actionGroup) bool { return g.Name == action.Group })
		if at < 0 {
			at, groups = len(groups), append(groups, actionGroup{Name: action.Group})
		}
		if groups[at].Actions = append(groups[at].Actions, action); action.Owed || (at == 0 && action.Barred == "") {
			groups[at].Open = true
		}
	}
	return groups
}

type foldedInputs struct{ Shown, More []rules.Field }

// foldInputs keeps a long form short: what is up to the player stays in view, and the facts of the scene are folded away.
func foldInputs(inputs []rules.Field) (folded foldedInputs) {
	const few = 2
	for _, input := range inputs {
		if len(inputs) <= few || input.Tactic || input.Compared || input.Cost > 0 {
			folded.Shown = append(folded.Shown, input)
		} else {
			folded.More = append(folded.More, input)
		}
	}
	return folded
}

// choicesOf lists a field's values if they are few enough to pick from, which spares the player a keyboard.
func choicesOf(field rules.Field) (choices []string) {
	const most = 12
	if field.Kind == rules.NumberField && field.Parts <= 1 && field.Min < field.Max && field.Max-field.Min < most {
		for n := field.Min; n <= field.Max; n++ {
			choices = append(choices, strconv.Itoa(n))
		}
		return choices
	}
	if field.Kind != rules.ChoiceField {
		return nil
	}
	return lists.Map(field.Options, func(o rules.Option) string { return o.Name })
}
