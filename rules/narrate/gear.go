package narrate

import (
	"fmt"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
)

// Stack names some gear with its description, and never its secret.
func Stack(stack model.Stack) string {
	text := Item(model.Item{Name: stack.Name, Quantity: stack.Quantity, Stowed: stack.Stowed})
	if stack.Description != "" {
		text += ": " + stack.Description
	}
	return text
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
