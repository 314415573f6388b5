// Package rulebook is the Rules screen: a reference made from the rule data, and the campaign's house rules.
package rulebook

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"holoscreen/internal/match"
	"holoscreen/internal/table"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/ui/internal/desk"
	"holoscreen/ui/internal/kit"
	"holoscreen/ui/internal/parts"
)

const searchKey = "rules/search"

// Screen is the Rules screen.
type Screen struct {
	*desk.Desk
	query, group string
	entries      desk.Memo[[]rules.Option]
}

// New returns the Rules screen of a campaign.
func New(d *desk.Desk) *Screen { return &Screen{Desk: d} }

// Entries is the whole reference: the choices that have a description, then each catalog.
func (s *Screen) Entries() []rules.Option {
	return s.entries.Get(s.Desk, "", func() (entries []rules.Option) {
		set := s.Rules()
		for _, field := range set.Fields() {
			for _, option := range field.Options {
				if option.Summary != "" && field.Kind == rules.ChoiceField {
					option.Group = field.Label
					entries = append(entries, option)
				}
			}
		}
		return slices.Concat(entries, set.Catalog(rules.Learnable), set.Catalog(rules.Conditions), set.Catalog(rules.Gear), set.Catalog(rules.Antagonists))
	})
}

// Has reports whether the reference has an entry of this name.
func (s *Screen) Has(name string) bool {
	return slices.ContainsFunc(s.Entries(), func(o rules.Option) bool { return o.Name == name })
}

// Show looks a name up.
func (s *Screen) Show(name string) { s.query, s.group = name, "" }

// Search puts the keyboard in the search box.
func (s *Screen) Search() { s.Stage.Focus(searchKey) }

// Key implements kit.Scene.
func (s *Screen) Key(key fyne.KeyName) {
	if key == fyne.KeyEscape {
		s.Show("")
	}
	s.groups().Step(key)
}

// Rune implements kit.Scene.
func (s *Screen) Rune(r rune) {
	if unicode.IsLetter(r) {
		s.query = ""
		s.Stage.Type(searchKey, r)
	}
}

// Build implements kit.Scene.
func (s *Screen) Build() kit.Node {
	search := kit.Entry{Key: searchKey, Text: s.query, Hint: "Search the rules", Short: true, Changed: s.Show}
	return kit.Abreast(kit.Gap, kit.Wide(210, kit.Pane(search, kit.Grow(s.groups()))), kit.Share(4, s.reference()), kit.Share(3, s.houseRules()))
}

func (s *Screen) groups() kit.List {
	var groups []string
	for _, entry := range s.Entries() {
		if !slices.Contains(groups, entry.Group) {
			groups = append(groups, entry.Group)
		}
	}
	if s.query == "" && s.group == "" {
		s.group = groups[0]
	}
	return kit.List{
		Key: "rules/groups", Count: len(groups), Height: kit.Even(28), Cursor: slices.Index(groups, s.group),
		Choose: func(i int) { s.query, s.group = "", groups[i] },
		Row:    func(i int) kit.Node { return kit.Item(groups[i] == s.group, kit.Text(groups[i])) },
	}
}

func (s *Screen) reference() kit.Node {
	const mostShown = 60
	title := s.group
	found := slices.DeleteFunc(slices.Clone(s.Entries()), func(o rules.Option) bool {
		return (s.group != "" && o.Group != s.group) || !match.Contains(strings.Join(o.Names(), " ")+" "+o.Summary, s.query)
	})
	if s.query != "" {
		title = fmt.Sprintf("%d found for “%s”", len(found), s.query)
		slices.SortStableFunc(found, func(a, b rules.Option) int { return kit.Closeness(b.Name, s.query) - kit.Closeness(a.Name, s.query) })
		found = found[:min(len(found), mostShown)]
	}
	cards := kit.Each(found, func(entry rules.Option) kit.Node {
		return kit.Card(kit.Column(2,
			kit.Row(kit.Gap, kit.Shrink(kit.Text(entry.Name).Bold()), kit.If(s.query != "", kit.Chip(entry.Group, kit.Ink)), kit.Spring(),
				kit.If(entry.Price > 0, kit.Caption(fmt.Sprintf("%d cr", entry.Price)))),
			kit.If(entry.Summary != "", kit.Note(entry.Summary))))
	})
	return kit.Pane(kit.Title(title), kit.Grow(kit.Scroll{Key: "rules/entries/" + title, Node: kit.Column(kit.Tight, cards...)}))
}

func (s *Screen) houseRules() kit.Node {
	var cards []kit.Node
	for _, rule := range s.Rules().About().HouseRules {
		if match.Contains(rule.Label+" "+rule.Reason, s.query) {
			cards = append(cards, s.houseRule(rule))
		}
	}
	return kit.Pane(kit.Title("House rules").In(kit.Secret),
		kit.Note("Our defaults where the rulebook is silent. A change holds for this campaign, and sheets follow at once."),
		kit.Grow(kit.Scroll{Key: "rules/house", Node: kit.Column(kit.Tight, cards...)}))
}

func (s *Screen) houseRule(rule rules.HouseRule) kit.Node {
	value, changed := s.Campaign().House[rule.Key]
	if !changed {
		value = rule.Default
	}
	set := func(value model.Value) { s.Run(table.SetHouseRules{Values: model.Values{rule.Key: value}}) }
	input := parts.Input{Stage: s.Stage, Key: "house/" + rule.Key, Field: rule.Field, Text: rule.Format(value), Saves: true, Width: 110, Set: func(text string) {
		if typed, err := rule.Parse(text); s.Check(err) {
			set(typed)
		}
	}}
	input.Field.Label = input.Text
	reset := kit.ChipButton("house/reset/"+rule.Key, "Reset to "+rule.Format(rule.Default), kit.Secret, func() { set(rule.Default) })
	return kit.Card(kit.Column(0,
		kit.Row(kit.Gap, kit.Grow(kit.Wrap(kit.Text(rule.Label).Bold())), kit.If(changed, reset), input.Node()),
		kit.Wrap(kit.Long(rule.Reason).Small().In(kit.Muted))))
}
