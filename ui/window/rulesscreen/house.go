package rulesscreen

import (
	"cmp"
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

const changedGroup = "Changed"

func (s *Screen) houseRules() kit.Node {
	var cards []kit.Node
	group := ""
	for _, rule := range s.ruleSet().HouseRules {
		inGroup := s.houseGroup == "" || s.houseGroup == rule.Group || (s.houseGroup == changedGroup && s.desk.Table.Campaign().House.Has(rule.Key))
		if (s.query == "" && !inGroup) || !match.Contains(rule.Key+" "+rule.Label+" "+rule.Group+" "+rule.Reason, s.query) {
			continue
		}
		if rule.Group != group {
			cards, group = append(cards, kit.Pad(0, 3, kit.Heading(rule.Group))), rule.Group
		}
		cards = append(cards, s.houseRule(rule))
	}
	if len(cards) == 0 {
		cards = append(cards, kit.Note("None."))
	}
	return kit.Pane(
		kit.Row(kit.Gap, kit.Grow(kit.Title("House rules").In(kit.Secret)), kit.If(s.query == "", kit.Dropdown("house/group", cmp.Or(s.houseGroup, "All"), s.pickHouseGroup))),
		kit.Note("Our defaults where the rulebook is silent. A change holds for this campaign, and sheets follow at once."),
		kit.Grow(kit.Scroll{Key: "rules/house/" + s.houseGroup + s.query, Node: kit.Column(kit.Tight, cards...)}))
}

func (s *Screen) pickHouseGroup() {
	groups := []string{"", changedGroup}
	for _, rule := range s.ruleSet().HouseRules {
		if !slices.Contains(groups, rule.Group) {
			groups = append(groups, rule.Group)
		}
	}
	kit.PickFrom(s.desk.Stage, groups, func(group string) kit.Option {
		return kit.Option{Label: cmp.Or(group, "All"), Current: group == s.houseGroup, Do: func() { s.houseGroup = group }}
	})
}

func (s *Screen) houseRule(rule rules.HouseRule) kit.Node {
	value, changed := s.desk.Table.Campaign().House[rule.Key]
	if !changed {
		value = rule.Default
	}
	set := func(value model.Value) { s.desk.Run(table.SetHouseRules{Values: model.Values{rule.Key: value}}) }
	input := parts.Input{Stage: s.desk.Stage, Key: "house/rule/" + rule.Key, Field: rule.Field, Text: rule.Format(value), Saves: true, Set: func(text string) {
		if typed, err := rule.Parse(text); s.desk.Check(err) {
			set(typed)
		}
	}}
	input.Field.Label, input.Width = input.Text, max(64, float32(len(input.Text))*7+20)
	reset := kit.ChipButton("house/reset/"+rule.Key, "Reset to "+rule.Format(rule.Default), kit.Secret, func() { set(rule.Default) })
	return kit.Card(kit.Column(2,
		kit.Row(kit.Gap, kit.Grow(kit.Wrap(kit.Text(rule.Label).Bold())), input.Node()),
		kit.Wrap(kit.Long(rule.Reason).Small().In(kit.Muted)), kit.If(changed, kit.Row(0, reset))))
}
