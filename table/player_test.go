package table_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/internal/lists"
	"holoscreen/internal/tabletest"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/table/script"
	"holoscreen/table/view"
)

// phone is one player at a game.
type phone struct {
	table.Player
	t      *testing.T
	g      *tabletest.Game
	viewer view.Viewer
}

func seatPlayers(t *testing.T, g *tabletest.Game, names ...string) []phone {
	viewers := lists.Map(names, func(name string) view.Viewer { return view.Viewer{Player: g.Character(name).ID} })
	g.SetPlayers(viewers)
	return lists.Map(viewers, func(v view.Viewer) phone { return phone{g.As(v), t, g, v} })
}

func (p phone) own() *view.Own {
	p.t.Helper()
	seen, err := p.g.ViewFor(p.viewer)
	require.NoError(p.t, err)
	return seen.Own
}

func (p phone) answer(answer table.Answer) {
	p.t.Helper()
	require.NotNil(p.t, p.own().Prompt)
	answer.Prompt = p.own().Prompt.Number
	require.NoError(p.t, p.Answer(answer))
}

func beginLine(t *testing.T, g *tabletest.Game, line string) *table.PendingRoll {
	t.Helper()
	command, err := script.Parse(g.Table, line)
	require.NoError(t, err)
	use, _ := command.(table.Use)
	roll, err := g.Begin(command, table.RollOptions{Typed: use.Dice.Calls.ByRole})
	require.NoError(t, err)
	return roll
}

// Ana has +2 to hit, against AC 10.
func yard(t *testing.T, more ...string) (g *tabletest.Game, ana, bo phone) {
	g = tabletest.New(t, "m20", "pc Ana species=Human class=Soldier str=10 dex=10 mnd=10 hp_rolls=6", `give Ana "Blaster Pistol"`,
		"pc Bo species=Human class=Soldier str=10 dex=10 mnd=10 hp_rolls=6", "npc Vader hit_dice=4 max_hp=40 ac=10 alias=Stranger", "npc Sniper hit_dice=1",
		"scene Yard", "add Ana", "add Bo", "add Vader", "add Sniper hidden")
	g.Do(more...)
	phones := seatPlayers(t, g, "Ana", "Bo")
	return g, phones[0], phones[1]
}

var shot = table.Intent{Actor: "Ana", Action: "Blaster Pistol", Targets: []string{"Stranger"}, OwnDice: true}

func TestAPlayersAttackWaitsForTheGM(t *testing.T) {
	g, ana, bo := yard(t, "start Ana=20 Bo=10 Vader=2 Sniper=1", "scene Next")
	require.NoError(t, ana.Act(shot))
	assert.Equal(t, "1d20", ana.own().Prompt.Dice)
	assert.Nil(t, bo.own().Prompt)
	require.EqualError(t, ana.Answer(table.Answer{Prompt: ana.own().Prompt.Number, Dice: "21"}), "1d20 gives 1 to 20, not 21")

	first := ana.own().Prompt.Number
	ana.answer(table.Answer{Dice: "9"})
	require.EqualError(t, ana.Answer(table.Answer{Prompt: first, Dice: "9"}), "that is no longer being asked", "the damage is asked for by now")
	ana.answer(table.Answer{Dice: "7"})
	assert.Equal(t, "Ana: Blaster Pistol on Stranger", ana.own().Waiting.Occasion)
	require.EqualError(t, ana.Act(shot), "your roll is with the GM")
	assert.Equal(t, 40, g.Status(g.Character("Vader")).Health)

	roll := g.PendingRolls()[0]
	assert.Empty(t, roll.Objection())
	_, err := roll.Apply()
	require.NoError(t, err)
	assert.Less(t, g.Status(g.Character("Vader")).Health, 40-6)
	assert.Nil(t, ana.own().Waiting)
	require.EqualError(t, ana.Act(shot), "Ana has too little of this turn left")
}

func TestAPlayerIsRefusedWhatIsNotTheirs(t *testing.T) {
	g, ana, bo := yard(t, "start Ana=20 Bo=10 Vader=2 Sniper=1")
	at := func(target string) table.Intent {
		return table.Intent{Actor: "Ana", Action: shot.Action, Targets: []string{target}}
	}
	for want, err := range map[string][]error{
		"that is not your character":     {bo.Act(shot), bo.WriteNotes("Ana", "x"), bo.Stow("Ana", shot.Action, true), bo.HandOver("Ana", shot.Action, 1, "Bo")},
		"it is not your turn":            {bo.Act(table.Intent{Actor: "Bo", Action: "Physical"}), ana.EndTurn()},
		"you cannot see that target":     {ana.Act(at("Sniper")), ana.Act(at("Vader")), ana.Act(at("Nobody"))},
		"that action has no such choice": {ana.Act(table.Intent{Actor: "Ana", Action: "Physical", Inputs: map[string]string{"dc": "1"}})},
		"they are not here to take it":   {ana.HandOver("Ana", shot.Action, 1, "Stranger")},
		"you do not have that":           {ana.HandOver("Ana", shot.Action, 2, "Bo"), ana.HandOver("Ana", shot.Action, -1, "Bo"), ana.Stow("Ana", "Knife", true)},
	} {
		for _, err := range err {
			assert.Equal(t, table.Denial(want), err)
		}
	}
	assert.Empty(t, g.PendingRolls())
}

func TestAHiddenFoesTurnIsNotGivenAwayByARefusal(t *testing.T) {
	g, ana, _ := yard(t, "start Sniper=20 Ana=10 Bo=5 Vader=1")
	require.Equal(t, "Sniper", g.Turn())
	assert.True(t, ana.own().Up)
	require.NoError(t, ana.Act(shot))
	roll := g.PendingRolls()[0]
	assert.Contains(t, roll.Objection(), "Sniper")
	g.Do("next")
	assert.True(t, roll.Pending())
	assert.Empty(t, roll.Objection())
	g.Do("next")
	assert.False(t, roll.Pending())
}

func TestADefenceIsPutToItsPlayer(t *testing.T) {
	g := tabletest.New(t, "gurps", "pc Kyle dx=12 ht=12", "npc Vader dx=14 alias=Stranger", "scene Gate", "add Kyle", "add Vader", "live")
	kyle := seatPlayers(t, g, "Kyle")[0]
	roll := beginLine(t, g, "use Vader Punch on Kyle check=8")
	assert.Equal(t, []model.ID{kyle.viewer.Player}, roll.Asked())
	assert.Equal(t, "Stranger: Punch on Kyle", kyle.own().Prompt.Occasion)
	for kyle.own().Prompt.Offer != "" {
		kyle.answer(table.Answer{Take: kyle.own().Prompt.Offer == "Dodge"})
	}
	assert.Equal(t, "3d6", kyle.own().Prompt.Dice)
	kyle.answer(table.Answer{Dice: "9"}) // Dodge is Speed 6 + 3
	assert.Equal(t, model.Failed, roll.State().Outcome().Results[0].Grade)

	roll.Discard()
	g.Do("scene Later", "add Kyle", "add Vader")
	assert.Empty(t, beginLine(t, g, "use Vader Punch on Kyle check=8").Asked(), "a scene in preparation asks no phone")
	assert.Nil(t, kyle.own().Prompt)
}

func TestEveryoneRollsAtOnce(t *testing.T) {
	g, ana, bo := yard(t, "live")
	ids := []model.ID{ana.viewer.Player, bo.viewer.Player}
	poll, err := g.Poll("Physical", table.GroupCheck{IDs: ids, Action: "Physical"}, ids)
	require.NoError(t, err)
	assert.Empty(t, g.PendingRolls())
	bo.answer(table.Answer{Dice: "17"})
	_, asked := poll.Answer(ids[0])
	assert.True(t, asked)
	ana.answer(table.Answer{})
	rolled := ana.own().Waiting.Rolled

	result, err := g.Table.Do(poll.With(table.GroupCheck{IDs: ids, Action: "Physical", Number: new(12)}))
	require.NoError(t, err)
	poll.Close()
	assert.Equal(t, []string{narrate.Sum(result.Log[0].Rolls[0])}, rolled, "the roll that Ana saw stands, though the DC came later")
	assert.Equal(t, 17, result.Log[0].Rolls[1].Sum)
	assert.Nil(t, ana.own().Waiting)
}

func TestInitiativeComesFromThePhonesUnlessTheGMTypesIt(t *testing.T) {
	g, ana, bo := yard(t, "live")
	poll, err := g.Poll("Initiative", table.Start{}, []model.ID{ana.viewer.Player, bo.viewer.Player, g.Character("Vader").ID})
	require.NoError(t, err)
	ana.answer(table.Answer{Dice: "2"})
	bo.answer(table.Answer{Dice: "1"})
	typed := map[model.ID]rules.Call{bo.viewer.Player: {Values: []int{20}}, g.Character("Vader").ID: {Values: []int{10}}}
	_, err = g.Table.Do(poll.With(table.Start{Met: true, Initiatives: typed}))
	require.NoError(t, err)
	assert.Equal(t, []string{"Bo", "Vader", "Ana"}, g.Order()[:3])
}

func TestAPlayerIsNotInTheSceneInPreparation(t *testing.T) {
	g, ana, bo := yard(t)
	assert.Equal(t, []view.Target{{Name: "Ana", Ally: true}, {Name: "Bo", Ally: true}}, ana.own().Targets)
	require.NoError(t, ana.HandOver("Ana", shot.Action, 1, "Bo"))
	require.NoError(t, bo.WriteNotes("Bo", "Owes Ana"))
	assert.Equal(t, 1, g.Character("Bo").Quantity(shot.Action))
	assert.Equal(t, "Owes Ana", g.Character("Bo").Notes)
	require.NoError(t, ana.Act(table.Intent{Actor: "Ana", Action: "Physical"}))
	g.Do("scene Other")
	assert.Len(t, ana.own().Waiting.Rolled, 1, "the GM's browsing does not end it")
}

func TestAPlayerMovesTheirOwnTokenByTheRules(t *testing.T) {
	g, ana, bo := yard(t, "map Yard size=30x10", "token Ana 2,4", "token Bo 2,8", "token Vader 20,4", "start Sniper=20 Ana=10 Bo=5 Vader=1")
	at := func() model.Point { return g.Fight().Figure(ana.viewer.Player).Seat.Token.At }
	require.NoError(t, ana.Go("Ana", model.Pt(4.5, 4.5)), "a hidden foe is up, which a refusal would tell")
	g.Do("next")
	_, err := g.PendingRolls()[0].Apply()
	require.NoError(t, err)
	require.NoError(t, ana.Go("Ana", model.Pt(8.5, 4.5)))
	assert.Equal(t, model.Pt(8.5, 4.5), at(), "six cells are 30 feet")
	require.ErrorAs(t, ana.Go("Ana", model.Pt(9.5, 4.5)), new(table.Denial))
	require.EqualError(t, bo.Go("Bo", model.Pt(3.5, 8.5)), "it is not your turn")
	require.EqualError(t, bo.Go("Ana", model.Pt(3.5, 8.5)), "that is not your character")
}
