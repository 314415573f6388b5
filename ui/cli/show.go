package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/table/view"
)

const showHelp = `Show the campaign and its open scene, or one character or combatant with the reasons for each number.

With --json, a field marked ? is left out when it is empty.

The campaign:
  name, rules, night, characters, open?, live?
  scenes      their names, in order; encounters has the same, sorted by name
  fight       null if no scene is open or its fight has ended, or else name, round (0 before the start),
              turn (a side, where sides take turns) and order
  clocks      name, segments, filled, shown, and scene? unless it is the campaign's
  maps        name, columns, rows, grid, walls, doors (windows included), windows?
  things      on the open scene's map: name, at, objective?, carrier?, fixed?, hidden?
  track?      a chase: terrain, lead, vehicles
  squads?     in skirmish, for each tag: name, models, points
  warbands?   name, limit, points, models, members (name, count, cost), problems
  victory?    winner? (a side, absent for a draw), outright, text, scores (side, warband, points, standing, models)

A character:
  name, kind, summary, conditions, problems, learned, tags, notes, to_choose?, alias?, presence?
  values      the numbers as they stand, with gear and effects, by keys such as hp, max_hp and ac
  attacks     name, bonus, damage
  gear        name, quantity, stowed, description?, secret?; items that differ in the last two have a row each
  at?         the token's place
  awards?     night, time, amounts, reason

With --players:
  campaign, round, things, clocks, title?, picture?, side?, warband?, victory?, track?
  handout?    picture?, text?
  members     name, side, emblem, tag, health?, conditions?, up?, next?, done?, out?, out_of_sight?, idle?,
              portrait?, profile?, vehicle?, aboard?, station?
  map         columns, rows, grid, shown, marks, picture?, framed?, zones?, seen?, in_sight?, dark?
  tokens      name, at, size
  labels      text, at
  roll        text, dice, results
  log         its last lines`

func showCommand() *cobra.Command {
	var asJSON, forPlayers bool
	cmd := &cobra.Command{
		Use: "show FILE [NAME]", Short: "Show a character or a combatant, or with no NAME the campaign", Args: argCount(1, anyNumber),
		Long: showHelp,
		RunE: func(cmd *cobra.Command, args []string) error {
			return withCampaign(table.OpenToRead, args[0], func(t *table.Table) error {
				if forPlayers && len(args) > 1 {
					return errors.New("--players shows all that the players see, and takes no NAME")
				}
				if forPlayers {
					return showPlayers(cmd.OutOrStdout(), t, asJSON)
				}
				if len(args) == 1 {
					return showCampaign(cmd.OutOrStdout(), t, asJSON)
				}
				id, err := t.Roster().Holder(strings.Join(args[1:], " "))
				if err != nil {
					return err
				}
				c, err := t.Character(id)
				if err != nil {
					return err
				}
				return showCharacter(cmd.OutOrStdout(), t, c, asJSON)
			})
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	cmd.Flags().BoolVar(&forPlayers, "players", false, "show all that the player screen is drawn from")
	return cmd
}

type campaignJSON struct {
	Name       string   `json:"name"`
	Rules      string   `json:"rules"`
	Night      int      `json:"night"`
	Characters []string `json:"characters"`
	// ByName are the Scenes in the order of the alphabet, and not of play.
	ByName   []string      `json:"encounters"`
	Maps     []mapJSON     `json:"maps"`
	Fight    *fightJSON    `json:"fight"`
	Squads   []squadJSON   `json:"squads,omitempty"`
	Warbands []warbandJSON `json:"warbands,omitempty"`
	// Victory is that of the open scene.
	Victory *victoryJSON `json:"victory,omitempty"`
	Track   *view.Track  `json:"track,omitempty"`
	Scenes  []string     `json:"scenes"`
	Things  []thingJSON  `json:"things"`
	Clocks  []clockJSON  `json:"clocks"`
	Open    string       `json:"open,omitempty"`
	Live    string       `json:"live,omitempty"`
}

type squadJSON struct {
	Name   string `json:"name"`
	Models int    `json:"models"`
	Points int    `json:"points"`
}

type fightJSON struct {
	Name  string   `json:"name"`
	Round int      `json:"round"`
	Turn  string   `json:"turn"`
	Order []string `json:"order"`
}

func showCampaign(out io.Writer, t *table.Table, asJSON bool) error {
	view := campaignJSON{Name: t.Campaign().Name, Rules: t.Campaign().Rules, Night: t.Campaign().Night(), Characters: []string{}, Scenes: []string{}}
	for _, listing := range t.Roster().List(model.PC, model.NPC) {
		view.Characters = append(view.Characters, listing.Name)
	}
	for _, scene := range t.Scenes().All() {
		view.Scenes = append(view.Scenes, scene.Name)
	}
	view.ByName = orEmpty(slices.SortedFunc(slices.Values(view.Scenes), func(a, b string) int { return strings.Compare(match.Fold(a), match.Fold(b)) }))
	view.Open, view.Live = cmp.Or(t.Scenes().Get(t.Scenes().Open()), &model.Scene{}).Name, cmp.Or(t.Scenes().Get(t.Scenes().Live()), &model.Scene{}).Name
	lines := []string{
		fmt.Sprintf("%s (%s)", view.Name, t.Rules().About().Name),
		"Characters: " + cmp.Or(strings.Join(view.Characters, ", "), "none"),
		"Scenes: " + cmp.Or(strings.Join(view.Scenes, ", "), "none"),
		"Live: " + cmp.Or(view.Live, "none"),
	}
	var err error
	if view.Maps, err = listMaps(t); err != nil {
		return err
	}
	for _, m := range view.Maps {
		lines = append(lines, m.String())
	}
	view.Clocks = listClocks(t)
	lines = append(lines, lists.Map(view.Clocks, clockJSON.String)...)
	squads, err := t.Roster().Squads()
	if err != nil {
		return err
	}
	for _, squad := range squads {
		view.Squads = append(view.Squads, squadJSON{squad.Name, len(squad.Members), squad.Cost})
		lines = append(lines, fmt.Sprintf("Squad %s: %s, %s", squad.Name, narrate.Count(len(squad.Members), "model"), narrate.Count(squad.Cost, "point")))
	}
	if view.Warbands, err = listWarbands(t); err != nil {
		return err
	}
	lines = append(lines, lists.Map(view.Warbands, warbandJSON.String)...)
	f, err := t.Scenes().OpenFight()
	if err != nil {
		return err
	}
	if f.Scene.ID != "" {
		lines = append(lines, "", f.Scene.Name+": "+narrate.Stage(&f.Scene))
	}
	if view.Victory = newVictoryJSON(f.Scene.Victory); view.Victory != nil {
		lines = append(lines, view.Victory.Text)
	}
	if f.Scene.ID != "" && !f.Scene.Ended {
		view.Fight = &fightJSON{Name: f.Scene.Name, Round: f.Scene.Round, Turn: string(f.Scene.Side)}
		if active := f.Active(); active != nil {
			view.Fight.Turn = cmp.Or(view.Fight.Turn, active.Name)
		}
		view.Fight.Order = orEmpty(lists.Map(f.Fighters(), func(who *rules.Figure) string { return who.Name }))
	}
	for _, who := range append(f.Fighters(), f.Idlers()...) {
		lines = append(lines, combatantLine(f, who, t.Status(who.Character)))
	}
	view.Track = t.Vehicles().Track(f)
	lines = append(lines, trackLines(view.Track)...)
	ground, err := t.Maps().View()
	if err != nil {
		return err
	}
	view.Things = listThings(ground)
	lines = append(lines, lists.Map(view.Things, thingJSON.String)...)
	if asJSON {
		return writeJSON(out, view)
	}
	return writeLines(out, lines...)
}

func combatantLine(f *fight.Fight, who *rules.Figure, status rules.Status) string {
	marker := " "
	if f.IsUp(who) {
		marker = ">"
	}
	place, health := f.Rules.About().InitiativeParts.Format(who.Seat.Initiative), ""
	if !f.Turns().HasInitiative() {
		place = string(who.Seat.Activation)
	}
	if who.Seat.Idle {
		place = "-"
	}
	if status.MaxHealth > 0 {
		health = fmt.Sprintf("%d/%d  ", status.Health, status.MaxHealth)
	}
	conditions := strings.Join(narrate.Conditions(status, who.Character), ", ")
	return strings.TrimRight(fmt.Sprintf("%s %3s  %-24s %-8s %s%s", marker, place, who.Name, who.Side(), health, conditions), " ")
}

type characterJSON struct {
	Name       string             `json:"name"`
	Kind       model.Kind         `json:"kind"`
	Summary    string             `json:"summary"`
	Values     map[string]float64 `json:"values"`
	Attacks    []attackJSON       `json:"attacks"`
	Conditions []string           `json:"conditions"`
	Problems   []string           `json:"problems"`
	ToChoose   []string           `json:"to_choose,omitempty"`
	Learned    []string           `json:"learned"`
	Gear       []gearJSON         `json:"gear"`
	Tags       []string           `json:"tags"`
	Notes      string             `json:"notes"`
	Alias      string             `json:"alias,omitempty"`
	At         string             `json:"at,omitempty"`
	Presence   model.Presence     `json:"presence,omitempty"`
	Awards     []model.Award      `json:"awards,omitempty"`
}

type attackJSON struct {
	Name   string `json:"name"`
	Bonus  int    `json:"bonus"`
	Damage string `json:"damage"`
}

type gearJSON struct {
	Name     string `json:"name"`
	Quantity int    `json:"quantity"`
	Stowed   bool   `json:"stowed"`
	model.Particulars
}

func showCharacter(out io.Writer, t *table.Table, c *model.Character, asJSON bool) error {
	f, err := t.Scenes().OpenFight()
	if err != nil {
		return err
	}
	sheet, status := t.Sheet(c), t.Status(c)
	if c.Kind == model.Stash {
		purse := t.Characters().Purse()
		funds := rules.Stat{Key: purse.Key, Label: purse.Label, Total: model.Total{{Amount: t.Stashed().Credits}}, Count: true}
		sheet, status = rules.Sheet{Extra: []rules.Stat{funds}}, rules.Status{Summary: "held in common"}
	} else if !f.Turns().HasInitiative() {
		left := f.Left(cmp.Or(f.Figure(c.ID), &rules.Figure{}))
		sheet.Extra = append(sheet.Extra, rules.Stat{Key: "actions", Label: "Actions left", Total: model.Total{{Amount: left}}, Count: true})
	}
	if c.Vehicle && t.Rules().Vehicles != nil {
		position := t.Rules().Vehicles.Position(f.Situation, cmp.Or(f.Figure(c.ID), &rules.Figure{Character: c}))
		sheet.Extra = append(sheet.Extra, rules.Stat{Key: rules.KeyPosition, Label: "Position", Total: model.Total{{Amount: position}}, Count: true})
	}
	view := characterJSON{
		Name: c.Name, Kind: c.Kind, Summary: status.Summary, Values: map[string]float64{}, Attacks: []attackJSON{},
		Conditions: orEmpty(narrate.Conditions(status, c)), Problems: orEmpty(sheet.Problems), ToChoose: sheet.ToChoose.Left(), Learned: []string{}, Gear: []gearJSON{},
		Tags: orEmpty(c.Tags), Notes: c.Notes, Alias: c.Alias, Presence: c.Presence, Awards: c.Awards,
	}
	if who := f.Figure(c.ID); who != nil && who.Seat.Token.Placed {
		view.At = cellOf(who.Seat.Token.At)
	}
	lines := []string{fmt.Sprintf("%s (%s)", c.Name, status.Summary)}
	for _, stat := range sheet.Stats() {
		view.Values[stat.Key] = stat.Parts.Number(stat.Total.Value())
		line := fmt.Sprintf("  %-28s %7s", stat.Label, stat.Text())
		if len(stat.Total) > 1 || (len(stat.Total) == 1 && !stat.Count) {
			line += "   " + narrate.Reasons(stat)
		}
		lines = append(lines, line)
	}
	for _, attack := range sheet.Attacks {
		delete(view.Values, attack.Bonus.Key)
		delete(view.Values, attack.Damage.Key)
		view.Attacks = append(view.Attacks, attackJSON{attack.Name, attack.Bonus.Total.Value(), attack.Damage.Text()})
	}
	view.Gear = lists.Map(c.Stacks(), func(s model.Stack) gearJSON { return gearJSON(s) })
	for _, learned := range c.Learned {
		view.Learned = append(view.Learned, learned.Name)
	}
	if asJSON {
		return writeJSON(out, view)
	}
	for _, fact := range []narrate.Fact{
		{Label: "Conditions", Text: strings.Join(view.Conditions, ", ")}, {Label: narrate.LearnedLabel(c, "Learned"), Text: strings.Join(view.Learned, ", ")},
		{Label: "Gear", Text: gearText(c)}, {Label: "Tags", Text: strings.Join(c.Tags, ", ")},
		{Label: "Alias", Text: c.Alias}, {Label: "At", Text: view.At}, {Label: "Notes", Text: c.Notes}, {Label: "Problems", Text: strings.Join(sheet.Problems, " ")},
		{Label: "To choose", Text: strings.Join(view.ToChoose, ", ")},
	} {
		if fact.Text != "" {
			lines = append(lines, fact.Label+": "+fact.Text)
		}
	}
	for _, award := range c.Awards {
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("Night %d: %s, %s", award.Night, t.Characters().AwardText(award.Amounts), award.Reason), ", "))
	}
	return writeLines(out, lines...)
}

// gearText gives each stack that has particulars a line, with the number by which a command picks it.
func gearText(c *model.Character) string {
	text := strings.Join(lists.Map(c.Gear, narrate.Item), ", ")
	for _, item := range c.Gear {
		for i, stack := range item.Stacks() {
			if stack.Name, stack.Stowed = fmt.Sprintf("%s #%d", stack.Name, i+1), false; !stack.Plain() {
				text += "\n  " + append(narrate.Secrets([]model.Stack{stack}), narrate.Stack(stack))[0]
			}
		}
	}
	return text
}

type mapJSON struct {
	Name    string     `json:"name"`
	Columns int        `json:"columns"`
	Rows    int        `json:"rows"`
	Grid    model.Grid `json:"grid"`
	Walls   int        `json:"walls"`
	// Doors counts all that a Universal VTT file calls portals, of which Windows are some.
	Doors   int `json:"doors"`
	Windows int `json:"windows,omitempty"`
}

func (m mapJSON) String() string {
	text := fmt.Sprintf("Map %s: %d × %d, %s, %s", m.Name, m.Columns, m.Rows, narrate.Count(m.Walls, "wall"), narrate.Count(m.Doors-m.Windows, "door"))
	if m.Windows > 0 {
		text += ", " + narrate.Count(m.Windows, "window")
	}
	return text
}

func listMaps(t *table.Table) ([]mapJSON, error) {
	list := []mapJSON{}
	for _, m := range t.Maps().All() {
		marks, err := t.Maps().Marks(m.ID)
		if err != nil {
			return nil, err
		}
		counts := map[model.MarkKind]int{}
		for _, mark := range marks {
			counts[mark.Kind]++
		}
		list = append(list, mapJSON{Name: m.Name, Columns: m.Columns, Rows: m.Rows, Grid: m.Grid, Walls: counts[model.Wall],
			Doors: counts[model.Door] + counts[model.Window], Windows: counts[model.Window]})
	}
	return list, nil
}
