package cli

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/table"
	"holoscreen/table/view"
)

// playersJSON is a view.View, field for field, but for the pointing, which a file does not hold.
type playersJSON struct {
	Campaign string        `json:"campaign"`
	Title    string        `json:"title,omitempty"`
	Picture  model.Picture `json:"picture,omitempty"`
	Handout  handoutJSON   `json:"handout,omitzero"`
	Round    int           `json:"round"`
	Side     model.Side    `json:"side,omitempty"`
	Warband  string        `json:"warband,omitempty"`
	Victory  *victoryJSON  `json:"victory,omitempty"`
	Members  []memberJSON  `json:"members"`
	Map      *groundJSON   `json:"map"`
	Tokens   []tokenJSON   `json:"tokens"`
	Labels   []labelJSON   `json:"labels"`
	Things   []thingJSON   `json:"things"`
	Clocks   []clockJSON   `json:"clocks"`
	Track    *view.Track   `json:"track,omitempty"`
	Roll     *rollJSON     `json:"roll"`
	Log      []string      `json:"log"`
}

type handoutJSON struct {
	Picture model.Picture `json:"picture,omitempty"`
	Text    string        `json:"text,omitempty"`
}

type memberJSON struct {
	Name       string        `json:"name"`
	Side       model.Side    `json:"side"`
	Portrait   model.Picture `json:"portrait,omitempty"`
	Emblem     model.Emblem  `json:"emblem"`
	Tag        string        `json:"tag"`
	Health     string        `json:"health,omitempty"`
	Conditions []string      `json:"conditions,omitempty"`
	Up         bool          `json:"up,omitempty"`
	Next       bool          `json:"next,omitempty"`
	Done       bool          `json:"done,omitempty"`
	Out        bool          `json:"out,omitempty"`
	OutOfSight bool          `json:"out_of_sight,omitempty"`
	Idle       bool          `json:"idle,omitempty"`
	Profile    string        `json:"profile,omitempty"`
	Vehicle    bool          `json:"vehicle,omitempty"`
	Aboard     string        `json:"aboard,omitempty"`
	Station    model.Station `json:"station,omitempty"`
}

type groundJSON struct {
	Columns int           `json:"columns"`
	Rows    int           `json:"rows"`
	Grid    model.Grid    `json:"grid"`
	Picture model.Picture `json:"picture,omitempty"`
	Shown   model.Rect    `json:"shown"`
	Framed  bool          `json:"framed,omitempty"`
	Marks   []model.Mark  `json:"marks"`
	Zones   []model.Force `json:"zones,omitempty"`
	// Seen is as in model.Fog, and absent if nothing is hidden.
	Seen []int `json:"seen,omitempty"`
	// InSight is the part of it that is seen now, under fog by sight.
	InSight []int `json:"in_sight,omitempty"`
	Dark    bool  `json:"dark,omitempty"`
}

type tokenJSON struct {
	Name string  `json:"name"`
	At   string  `json:"at"`
	Size float64 `json:"size"`
}

type labelJSON struct {
	Text string `json:"text"`
	At   string `json:"at"`
}

type rollJSON struct {
	Text    string   `json:"text"`
	Dice    []string `json:"dice"`
	Results []string `json:"results"`
}

// place writes a point as commands take it.
func place(at model.Point) string {
	return strconv.FormatFloat(math.Round(at.X*100)/100, 'f', -1, 64) + "," + strconv.FormatFloat(math.Round(at.Y*100)/100, 'f', -1, 64)
}

// cellOf writes where a token's centre is as the token command takes it.
func cellOf(centre model.Point) string { return place(centre.Minus(model.Pt(0.5, 0.5))) }

func badgeText(b rules.Badge) string { return b.Text }

func newPlayersJSON(seen view.View) playersJSON {
	all := playersJSON{
		Campaign: seen.Campaign, Title: seen.Title, Picture: seen.Picture, Handout: handoutJSON(seen.Handout), Round: seen.Round, Side: seen.Side, Warband: seen.Warband, Victory: newVictoryJSON(seen.Victory),
		Members: []memberJSON{}, Tokens: []tokenJSON{}, Labels: []labelJSON{}, Things: []thingJSON{}, Clocks: listShownClocks(seen), Log: orEmpty(seen.Log), Track: seen.Track,
	}
	for _, m := range seen.Members {
		all.Members = append(all.Members, memberJSON{m.Name, m.Side, m.Portrait, m.Emblem, m.Tag, m.Health, lists.Map(m.Conditions, badgeText), m.Up, m.Next, m.Done, m.Out, m.OutOfSight, m.Idle, m.Profile, m.Vehicle, m.Aboard, m.Station})
	}
	if roll := seen.Roll; roll != nil {
		all.Roll = &rollJSON{Text: roll.Text, Results: orEmpty(lists.Map(roll.Results, badgeText))}
		all.Roll.Dice = orEmpty(lists.Map(roll.Dice, func(t view.Throw) string {
			return strings.TrimSpace(fmt.Sprintf("%s %d: %s", t.Who, t.Total, t.Working))
		}))
	}
	if seen.Map != nil {
		all.addMap(seen.Map)
	}
	return all
}

func (all *playersJSON) addMap(m *board.View) {
	all.Map = &groundJSON{Columns: m.Columns, Rows: m.Rows, Grid: m.Grid, Picture: m.Picture, Shown: m.Shown, Framed: m.Framed, Dark: m.Light != nil, Marks: []model.Mark{}, Zones: m.Zones}
	if m.Fog != nil {
		all.Map.Seen = m.Fog.Runs()
	}
	if m.InSight != nil {
		all.Map.InSight = m.InSight.Runs()
	}
	all.Things = listThings(m)
	for _, token := range m.Tokens {
		all.Tokens = append(all.Tokens, tokenJSON{token.Name, cellOf(token.At), token.Size})
	}
	for _, mark := range m.Marks {
		if mark.Kind == model.Label {
			all.Labels = append(all.Labels, labelJSON{mark.Text, place(mark.Points[0])})
		} else {
			all.Map.Marks = append(all.Map.Marks, mark)
		}
	}
}

func showPlayers(out io.Writer, t *table.Table, asJSON bool) error {
	seen, err := t.ViewFor(view.Viewer{})
	if err != nil {
		return err
	}
	all := newPlayersJSON(seen)
	if asJSON {
		return writeJSON(out, all)
	}
	lines := []string{cmp.Or(all.Title, all.Campaign)}
	if all.Handout.Picture != "" {
		lines = append(lines, "Handout: a picture")
	}
	if all.Handout.Text != "" {
		lines = append(lines, "Handout: "+all.Handout.Text)
	}
	if all.Round > 0 {
		lines = append(lines, fmt.Sprint("Round ", all.Round))
	}
	if all.Victory != nil {
		lines = append(lines, all.Victory.Text)
	}
	lines = append(lines, lists.Map(all.Clocks, clockJSON.String)...)
	for _, m := range all.Members {
		marker := " "
		if m.Up {
			marker = ">"
		}
		lines = append(lines, strings.TrimRight(fmt.Sprintf("%s %-24s %-8s %-12s %s", marker, m.Name, m.Side, m.Health, strings.Join(m.Conditions, ", ")), " "))
	}
	lines = append(lines, trackLines(all.Track)...)
	if all.Map != nil {
		lines = append(lines, "", fmt.Sprintf("Map: %d × %d", all.Map.Columns, all.Map.Rows))
	}
	for _, token := range all.Tokens {
		lines = append(lines, fmt.Sprintf("  %s at %s", token.Name, token.At))
	}
	lines = append(lines, lists.Map(all.Things, thingJSON.String)...)
	for _, label := range all.Labels {
		lines = append(lines, fmt.Sprintf("  “%s” at %s", label.Text, label.At))
	}
	if len(all.Log) > 0 {
		lines = append(append(lines, ""), all.Log...)
	}
	return writeLines(out, lines...)
}
