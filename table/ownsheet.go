package table

import (
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
	"holoscreen/table/view"
)

// ownCharacter is a sheet as its player reads it.
func (t *Table) ownCharacter(who *rules.Figure) view.Character {
	sheet := t.Sheet(who.Character)
	own := view.Character{
		Name: who.Name, Summary: t.Status(who.Character).Summary, Notes: who.Notes,
		Choices: ownChoices(slices.Concat(sheet.Identity, sheet.Stances)), Gear: t.ownItems(who.Gear),
	}
	for _, attack := range sheet.Attacks {
		own.Attacks = append(own.Attacks, view.Row{Name: attack.Name, Note: attack.Note, Values: ownValues(attack.Bonus, attack.Damage)})
	}
	for _, section := range sheet.Sections {
		own.Sections = append(own.Sections, view.Section{Title: section.Title, Blocks: lists.Map(section.Blocks, ownBlock)})
	}
	return own
}

// ownItems has a line for each name, by which a player hands things over. It tells their descriptions, and no secret.
func (t *Table) ownItems(items []model.Item) []view.Item {
	catalog := t.rules.Catalog(rules.Gear)
	return lists.Map(items, func(item model.Item) view.Item {
		listed, _ := lists.Find(catalog, func(o rules.Option) bool { return o.Name == item.Name })
		texts := []string{listed.Summary}
		for _, stack := range (&model.Character{Gear: []model.Item{item}}).PublicStacks() {
			if stack.Description = narrate.Particulars(stack.Particulars); stack.Quantity < item.Quantity && !stack.Plain() {
				stack.Description = fmt.Sprintf("%d of them: %s", stack.Quantity, stack.Description)
			}
			texts = append(texts, stack.Description)
		}
		texts = slices.DeleteFunc(texts, func(text string) bool { return text == "" })
		return view.Item{Name: item.Name, Description: strings.Join(texts, " · "), Quantity: item.Quantity, Stowed: item.Stowed}
	})
}

func (t *Table) stashedFunds() string {
	if credits := t.Stashed().Credits; credits != 0 {
		return narrate.Count(credits, "credit")
	}
	return ""
}

func ownBlock(block rules.Block) (own view.Block) {
	switch block := block.(type) {
	case rules.Tiles:
		own.Tiles = ownValues(block...)
	case rules.Pips:
		own.Tiles = ownValues(block.Stat)
	case rules.Track:
		own.Track = block
	case rules.Table:
		own.Rows = lists.Map(block, func(row rules.Row) view.Row {
			return view.Row{Name: row.Name, Note: row.Note, Values: ownValues(row.Stats...)}
		})
	case rules.Chips:
		own.Chips = block.Items
	case rules.Settings:
		own.Choices = ownChoices(block)
	}
	return own
}

func ownChoices(settings []rules.Setting) (choices []view.Choice) {
	for _, setting := range settings {
		if setting.Chosen {
			choices = append(choices, view.Choice{Label: setting.Label, Text: setting.Format(setting.Value)})
		}
	}
	return choices
}

func ownValues(stats ...rules.Stat) (values []view.Value) {
	for _, stat := range stats {
		value := view.Value{Label: stat.Label, Text: stat.Text(), Note: stat.Note}
		for _, term := range stat.DiceTerms {
			value.Terms = append(value.Terms, view.Term{Source: term.Source, Amount: term.Dice.String(), Idle: term.Idle})
		}
		for _, term := range stat.Total {
			if strings.HasSuffix(term.Source, narrate.OwnSuffix) {
				term.Source = "GM"
			}
			value.Terms = append(value.Terms, view.Term{Source: term.Source, Amount: narrate.Amount(term, stat.Parts), Idle: term.Idle})
		}
		if value.Text != "" {
			values = append(values, value)
		}
	}
	return values
}

func (k *knownScene) ownActions(who *rules.Figure) []view.Action {
	return lists.Map(k.Menu(who), func(a fight.Assessment) view.Action {
		action := a.Action
		return view.Action{
			Name: action.Name, Group: action.Group, Hint: action.Hint, Summary: action.Summary, Facts: action.Facts, Costs: a.Costs, Barred: action.Barred,
			MinTargets: action.MinTargets, MaxTargets: action.MaxTargets, Friendly: action.Friendly, Inputs: ownInputs(action),
			Owed: action.Owed, Rolls: len(a.Dice) > 0, Aim: k.area(who, action, nil),
		}
	})
}

// ownInputs leaves to the GM the number to beat, and what the window does not offer either.
func ownInputs(action rules.Action) []rules.Field {
	inputs := slices.DeleteFunc(slices.Clone(action.Inputs), func(f rules.Field) bool { return f.Hidden || f.Key == action.Beat })
	for i := range inputs {
		inputs[i].Parser = nil // views are compared, and functions cannot be
	}
	return inputs
}
