package parts

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// Health writes what is left of the maximum. Where there is no health, the cost in points takes its place.
func Health(status rules.Status) string {
	switch {
	case status.MaxHealth > 0:
		return fmt.Sprintf("%d/%d", status.Health, status.MaxHealth)
	case status.Cost > 0:
		return fmt.Sprintf("%d pts", status.Cost)
	default:
		return ""
	}
}

// HurtOrHeal is an amount with a button for each way to apply it. Enter hurts, or heals if the amount begins with +.
type HurtOrHeal struct {
	Key    string
	amount string
}

// Clear empties the box.
func (h *HurtOrHeal) Clear() { h.amount = "" }

// Submit is what Enter does. It reports whether there was an amount.
func (h *HurtOrHeal) Submit(d *desk.Desk, ids []model.ID) bool {
	if h.amount == "" {
		return false
	}
	d.Stage.Unfocus()
	h.settle(d, ids, strings.HasPrefix(h.amount, "+"))
	return true
}

func (h *HurtOrHeal) settle(d *desk.Desk, ids []model.ID, heal bool) {
	prompt := woundPrompt(d)
	defer prompt.show()
	if d.Check(h.apply(prompt, ids, heal)) {
		h.Clear()
		return
	}
	d.Stage.Focus(h.Key)
}

// Node returns the controls, acting on the given characters.
func (h *HurtOrHeal) Node(d *desk.Desk, ids []model.ID) kit.Node {
	return kit.Row(6,
		kit.Entry{
			Key: h.Key, Text: h.amount, Hint: "amount", Width: 68, Short: true,
			Changed: func(text string) { h.amount = text },
			Keys:    kit.OnKey(fyne.KeyReturn, func() { h.Submit(d, ids) }),
		},
		kit.Button{Key: h.Key + "/hurt", Label: "Hurt", Do: func() { h.settle(d, ids, false) }},
		kit.Button{Key: h.Key + "/heal", Label: "Heal", Do: func() { h.settle(d, ids, true) }})
}

// AskAmount asks by how much to hurt or heal.
func AskAmount(d *desk.Desk, ids []model.ID, heal bool) {
	h, prompt, verb := HurtOrHeal{Key: "amount"}, woundPrompt(d), "Hurt"
	if heal {
		verb = "Heal"
	}
	d.Stage.Show(kit.Dialog{
		Title: verb + " " + Names(d, ids), Width: 360, Focus: h.Key, Confirm: verb,
		Do: func() error { return h.apply(prompt, ids, heal) }, Then: prompt.show,
		Body: func() kit.Node {
			return kit.Entry{Key: h.Key, Text: h.amount, Hint: "7, or 2d6", Changed: func(text string) { h.amount = text }}
		},
	})
}

func woundPrompt(d *desk.Desk) *dicePrompt {
	return &dicePrompt{desk: d, title: "The wound calls for a roll", ask: table.AskPlayers}
}

// apply takes a number or dice. Dice are rolled once for all, into the log.
func (h *HurtOrHeal) apply(prompt *dicePrompt, ids []model.ID, heal bool) error {
	d, text := prompt.desk, strings.TrimLeft(h.amount, "+-− ")
	if text == "" {
		return errors.New("type an amount first, such as 7 or 2d6")
	}
	var commands []table.Command
	amount, err := strconv.Atoi(text)
	if err != nil {
		expr, err := dice.Parse(text)
		if err != nil {
			return err
		}
		roll := table.Roll{Dice: expr, Cup: d.Table.NewCup()}
		throw, err := roll.Cup.Throw(rules.Request{Dice: expr})
		if err != nil {
			return err
		}
		amount, commands = max(0, throw.Sum), append(commands, roll)
	}
	if heal {
		return d.Confirm(table.Together{Commands: append(commands, table.Heal{IDs: ids, Amount: amount})})
	}
	return prompt.begin(table.Together{Commands: append(commands, table.Hurt{IDs: ids, Amount: amount})})
}
