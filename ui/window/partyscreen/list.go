package partyscreen

import (
	"cmp"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/ui/window/generatedialog"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/warbanddialog"
)

const maxTagsShown = 12

// listRow is a character, a stock antagonist, the whole party, or a heading.
type listRow struct {
	choice
	heading, summary string
}

func (s *Screen) roster() []model.Listing {
	return s.listings.Get(s.desk, "", func() []model.Listing {
		return slices.DeleteFunc(s.desk.Table.Roster().List(s.kind), func(l model.Listing) bool { return l.Ours })
	})
}

func (s *Screen) listRows() []listRow {
	return s.rows.Get(s.desk, s.query+"\n"+s.tag, func() (rows []listRow) {
		roster, query := s.roster(), match.NewQuery(s.query)
		if s.kind == model.PC && len(roster) > 1 && s.query == "" {
			rows = append(rows, listRow{})
		}
		var retired []listRow
		var texts [8]string
		for _, l := range roster {
			tagged := s.tag == "" || slices.ContainsFunc(l.Tags, func(tag string) bool { return match.Same(tag, s.tag) })
			switch row := (listRow{choice: choice{id: l.ID}}); {
			case !tagged || !query.In(append(append(texts[:0], l.Name, l.Alias), l.Tags...)...):
			case l.Presence == model.Retired:
				retired = append(retired, row)
			default:
				rows = append(rows, row)
			}
		}
		if s.kind == model.PC && s.tag == "" && (len(roster) > 0 || !s.desk.Table.Stashed().Empty()) && query.In(s.desk.Table.Stash().Name) {
			rows = append(rows, listRow{choice: choice{id: model.StashID}})
		}
		rows = append(rows, s.vehicleRows(query)...)
		if len(retired) > 0 {
			rows = append(append(rows, listRow{heading: "Retired"}), retired...)
		}
		if s.kind == model.PC || s.tag != "" {
			return rows
		}
		return append(rows, s.stockRows()...)
	})
}

func (s *Screen) stockRows() (rows []listRow) {
	group := ""
	for _, stock := range s.desk.Table.Rules().Stocks() {
		if !match.Contains(strings.Join(stock.Names(), " "), s.query) {
			continue
		}
		if stock.Group != group {
			rows, group = append(rows, listRow{heading: stock.Group}), stock.Group
		}
		rows = append(rows, listRow{choice: choice{stock: stock.Name}, summary: stock.Summary})
	}
	return rows
}

// narrow shows the first match, unless the chosen character is still in the list.
func (s *Screen) narrow(query, tag string) {
	s.query, s.tag = query, tag
	rows := s.listRows()
	first := slices.IndexFunc(rows, func(row listRow) bool { return row.heading == "" })
	if first >= 0 && s.cursor() < 0 {
		s.choose(rows[first].choice)
	}
}

func (s *Screen) cursor() int {
	return slices.IndexFunc(s.listRows(), func(row listRow) bool {
		return row.heading == "" && row.choice == s.chosen && (s.overview || s.chosen != choice{})
	})
}

func (s *Screen) listPane() kit.Node {
	search := kit.Entry{Key: s.key + "search", Text: s.query, Hint: "Search names and tags", Changed: func(text string) { s.narrow(text, s.tag) }}
	foot := kit.Row(6,
		kit.Button{Key: "party/rest", Label: "Rest…", Do: func() { parts.AskRest(s.desk) }},
		kit.Button{Key: "party/award", Label: "Award…", Do: func() { parts.AskAward(s.desk, nil) }},
		kit.Button{Key: "party/update", Label: "Update…", Do: func() { parts.AskPartyUpdate(s.desk) }})
	list := kit.Node(s.list())
	if len(s.listRows()) == 0 && s.query != "" {
		list = kit.Note("Nobody matches.")
	}
	return kit.Pane(
		kit.Row(6, kit.Grow(search), kit.Button{Key: s.key + "new", Label: "New", Primary: true, Do: s.AskNew}),
		kit.Row(6, kit.Button{Key: s.key + "generate", Label: "Generate…", Do: func() { generatedialog.AskForRoster(s.desk, s.kind) }}, s.newVehicleButton(), warbanddialog.Button(s.desk, s.key+"warbands")),
		s.tagChips(), kit.Grow(list), s.squadTotal(), kit.If(s.kind == model.PC && len(s.desk.Party()) > 0, foot))
}

// squadTotal adds up the points of the party, or of the squad whose tag is chosen.
func (s *Screen) squadTotal() kit.Node {
	switch {
	case !s.desk.Table.Warbands().Offered(), s.kind != model.PC && s.tag == "":
		return nil
	}
	var ids []model.ID
	for _, row := range s.listRows() {
		if c := s.desk.Find(row.id); c != nil && c.Kind != model.Stash && c.Presence != model.Retired {
			ids = append(ids, row.id)
		}
	}
	cost, err := s.desk.Table.Roster().Cost(ids)
	s.desk.Check(err)
	return kit.Card(kit.Row(kit.Gap, kit.Grow(kit.Text(cmp.Or(s.tag, "Party")+": "+narrate.Count(len(ids), "model"))), kit.Text(narrate.Count(cost, "point")).Bold()))
}

// tagsInUse lists the roster's tags, the commonest first.
func (s *Screen) tagsInUse() (tags []string) {
	counts := map[string]int{}
	for _, listing := range s.roster() {
		for _, tag := range listing.Tags {
			tag = strings.ToLower(tag)
			if counts[tag]++; counts[tag] == 1 {
				tags = append(tags, tag)
			}
		}
	}
	slices.SortStableFunc(tags, func(a, b string) int { return counts[b] - counts[a] })
	return tags
}

// tagChips offers the commonest tags as filters.
func (s *Screen) tagChips() kit.Node {
	tags := s.tags.Get(s.desk, "", s.tagsInUse)
	if !slices.Contains(tags, s.tag) {
		s.tag = ""
	}
	return kit.If(len(tags) > 0, kit.Flow(kit.Tight, kit.Each(tags[:min(len(tags), maxTagsShown)], func(tag string) kit.Node {
		if tag == s.tag {
			return kit.ChipButton(s.key+"tag/"+tag, tag+"  ×", kit.Accent, func() { s.narrow(s.query, "") })
		}
		return kit.ChipButton(s.key+"tag/"+tag, tag, kit.Foreground, func() { s.narrow(s.query, tag) })
	})...))
}

func (s *Screen) list() kit.List {
	rows, cursor := s.listRows(), s.cursor()
	return kit.List{
		Key: s.key + "list", Count: len(rows), Cursor: cursor,
		Skip:   func(i int) bool { return rows[i].heading != "" },
		Choose: func(i int) { s.choose(rows[i].choice) },
		Height: func(i int) float32 {
			if rows[i].choice == (choice{}) {
				return 30
			}
			return 52
		},
		Row: func(i int) kit.Node { return s.listRow(rows[i], i == cursor) },
	}
}

func (s *Screen) listRow(row listRow, chosen bool) kit.Node {
	c := s.desk.Find(row.id)
	switch {
	case row.heading != "":
		return kit.Column(0, kit.Space(0, 11), kit.Heading(row.heading))
	case row.id == model.StashID:
		return s.stashRow(chosen)
	case row.stock != "":
		return kit.ItemCard(kit.Muted.Faded(), chosen, kit.Row(0, kit.Grow(kit.Column(0, kit.Text(row.stock).Bold(), kit.Caption(row.summary)))))
	case c == nil:
		return kit.Item(chosen, kit.Row(kit.Gap, kit.Grow(kit.Text("Whole party")), kit.Caption("side by side")))
	}
	status := s.desk.Table.Status(c)
	edge, detail := kit.Accent, status.Summary
	if s.kind != model.PC {
		edge = kit.Danger
	}
	badge := rules.Badge{Text: status.Reminder, Tone: rules.Warning}
	if c.Presence == model.Absent {
		badge = rules.Badge{Text: string(model.Absent), Tone: rules.Info}
	} else if c.Kind == model.NPC && parts.InScene(s.desk, c.Listing()) {
		badge = rules.Badge{Text: string(model.Here), Tone: rules.Info}
	}
	if len(c.Tags) > 0 {
		detail += " · " + strings.Join(c.Tags, ", ")
	}
	return kit.ItemCard(edge, chosen, kit.Row(kit.Gap, parts.Avatar(s.desk, "list/", c, 34),
		kit.Grow(kit.Column(0,
			kit.Row(6, kit.Grow(kit.Text(c.Name).Bold()), kit.Text(parts.Health(status)).In(kit.Muted)),
			kit.Row(6, kit.Grow(kit.Caption(detail)), kit.Badge(badge))))))
}
