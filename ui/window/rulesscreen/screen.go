// Package rulesscreen is the Rules screen: a reference made from the rule data, and the campaign's house rules.
package rulesscreen

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/rules"
	"holoscreen/rules/reference"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

const searchKey = "rules/search"

// Screen is the Rules screen.
type Screen struct {
	desk         *desk.Desk
	query, group string
	// houseGroup narrows the house rules, unless it is empty.
	houseGroup string
	entries    desk.RulesMemo[[]rules.Option]
}

// New returns the Rules screen of a campaign.
func New(d *desk.Desk) *Screen { return &Screen{desk: d} }

// Entries is the whole reference.
func (s *Screen) Entries() []rules.Option {
	return s.entries.Get(s.desk, func() []rules.Option {
		return reference.Entries(s.desk.Table.Rules(), s.desk.Table.Campaign().Customs)
	})
}

func (s *Screen) ruleSet() rules.About { return s.desk.Table.Rules().About() }

// Entry returns the reference's first entry of this name.
func (s *Screen) Entry(name string) (rules.Option, bool) {
	return lists.Find(s.Entries(), func(o rules.Option) bool { return o.Name == name })
}

// Show looks a name up.
func (s *Screen) Show(name string) { s.query, s.group = name, "" }

// Search puts the keyboard in the search box.
func (s *Screen) Search() { s.desk.Stage.Focus(searchKey) }

// Key implements kit.Content.
func (s *Screen) Key(key fyne.KeyName) {
	if key == fyne.KeyEscape {
		s.Show("")
	}
	s.groups().Step(key)
}

// Rune implements kit.Content.
func (s *Screen) Rune(r rune) { s.desk.Stage.Search(searchKey, &s.query, r) }

// Build implements kit.Content.
func (s *Screen) Build() kit.Node {
	search := kit.Entry{Key: searchKey, Text: s.query, Hint: "Search the rules", Short: true, Changed: s.Show}
	index := kit.Pane(search, kit.Grow(s.groups()), s.customButtons())
	return kit.Abreast(kit.Gap, kit.Wide(230, index), kit.Share(4, s.reference()), kit.Share(3, s.houseRules()))
}

func (s *Screen) groups() kit.List {
	var groups []string
	for _, entry := range s.Entries() {
		if !slices.Contains(groups, entry.Group) {
			groups = append(groups, entry.Group)
		}
	}
	if len(s.desk.Table.Campaign().Customs) > 0 {
		groups = append(groups, ownGroup)
	}
	if s.query == "" && !slices.Contains(groups, s.group) {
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
		if _, own := s.own(o.Name); s.group == ownGroup {
			return !own
		}
		return (s.group != "" && o.Group != s.group) || !match.Contains(strings.Join(o.Names(), " ")+" "+o.Summary, s.query)
	})
	if s.query != "" {
		title = fmt.Sprintf("%d found for “%s”", len(found), s.query)
		query := match.NewQuery(s.query)
		slices.SortStableFunc(found, func(a, b rules.Option) int { return query.Compare(b.Name, a.Name) })
		found = found[:min(len(found), mostShown)]
	}
	cards := kit.Each(found, func(entry rules.Option) kit.Node {
		return kit.Card(kit.Column(2,
			kit.Row(kit.Gap, kit.Shrink(kit.Text(entry.Name).Bold()), kit.If(s.query != "" || s.group == ownGroup, kit.Chip(entry.Group, kit.Foreground)), kit.Spring(),
				kit.If(entry.Price > 0, kit.Caption(fmt.Sprintf("%d cr", entry.Price))), s.entryButtons(entry.Name)),
			kit.If(entry.Summary != "", kit.Note(entry.Summary))))
	})
	return kit.Pane(kit.Title(title), kit.Grow(kit.Scroll{Key: "rules/entries/" + title, Paged: true, Node: kit.Column(kit.Tight, cards...)}))
}
