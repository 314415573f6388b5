package narrate

import (
	"fmt"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
)

// Stack names some gear with its description, and never its secret.
func Stack(stack model.Stack) string {
	text := Item(model.Item{Name: stack.Name, Quantity: stack.Quantity, Stowed: stack.Stowed})
	if known := Particulars(stack.Particulars); known != "" {
		text += ": " + known
	}
	return text
}

// Particulars are all that the players know of an item: how a lightsaber is made, and the description.
func Particulars(p model.Particulars) string {
	saber := SaberLooks(p.Saber)
	if len(p.Saber.Parts) > 0 {
		saber = strings.TrimPrefix(saber+", with "+match.And(p.Saber.Parts), ", ")
	}
	if saber != "" && p.Description != "" {
		saber += " · "
	}
	return saber + p.Description
}

// SaberLooks tells of a lightsaber without its parts: "“Dawn”, green, short, made by Ana".
func SaberLooks(saber model.Saber) string {
	var facts []string
	if saber.Name != "" {
		facts = append(facts, "“"+saber.Name+"”")
	}
	if saber.Colour != (model.Colour{}) {
		facts = append(facts, saber.Colour.BladeName())
	}
	if saber.Hilt != "" {
		facts = append(facts, strings.ToLower(saber.Hilt))
	}
	if saber.Maker != "" {
		facts = append(facts, "made by "+saber.Maker)
	}
	return strings.Join(facts, ", ")
}

// Secrets tells the GM what is secret about some gear, a stack to a text.
func Secrets(stacks []model.Stack) (secrets []string) {
	for _, stack := range stacks {
		if stack.Stowed = false; stack.Secret != "" {
			secrets = append(secrets, fmt.Sprintf("%s (secret: %s)", Stack(stack), stack.Secret))
		}
	}
	return secrets
}

// Goods lists gear and money: "Blaster Rifle ×2 and 40 credits".
func Goods(goods model.Goods) string {
	texts := lists.Map(goods.Gear, Item)
	if goods.Credits > 0 {
		texts = append(texts, Count(goods.Credits, "credit"))
	}
	return match.And(texts)
}
