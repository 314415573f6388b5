package parts

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// DicePrompt carries out a command, but first asks for the real dice of any roll that a player has to make for it.
type DicePrompt struct {
	*desk.Desk
	Title string
	// NPCsToo asks for their rolls as well.
	NPCsToo bool
	// Previewed, if set, has the dice that the GM has been shown, for the rolls that are not typed.
	Previewed *rules.Cup

	command table.Command
	dice    *RealDice
	// begun is set once a roll has been asked for, and declined while every answer has been empty.
	begun, declined bool
	// log is as far as the command has got.
	log []model.Entry
}

// RunAsking is Desk.Run for a command that may call for a player's roll.
func RunAsking(d *desk.Desk, title string, command table.Command) bool {
	prompt := &DicePrompt{Desk: d, Title: title}
	defer prompt.Ask()
	return d.Check(prompt.Begin(command))
}

// Begin carries the command out, unless it has to wait for Ask.
func (p *DicePrompt) Begin(command table.Command) error {
	cup := p.NewCup()
	if p.Previewed != nil {
		cup = rules.NewCup(p.Previewed)
	}
	p.command = command
	p.begun, p.declined = false, false
	p.dice = NewRealDice(p.Desk, "prompt/die", cup, p.asks)
	return p.proceed()
}

// asks wants every player's roll and, from the first of them on, the NPCs' too, unless the GM has chosen to type none.
func (p *DicePrompt) asks(roll rules.RollKey) bool {
	if p.NPCsToo || isPlayer(p.Desk, roll.Owner) {
		p.begun = true
		return true
	}
	return p.begun && !p.declined
}

func (p *DicePrompt) withDice() table.Command {
	return table.WithDice{Command: p.command, Dice: table.Dice{Cup: p.dice.Cup, Calls: rules.Calls{ByRoll: p.dice.Typed}}}
}

func (p *DicePrompt) proceed() error {
	result, err := p.Preview(p.withDice())
	if p.log, err = result.Log, p.dice.Follow(err); err != nil || p.dice.Asking() {
		return err
	}
	return p.Confirm(p.withDice())
}

// Ask opens the dialog if the command is waiting for a roll. Closing it calls the command off.
func (p *DicePrompt) Ask() {
	if p.dice == nil || !p.dice.Asking() {
		return
	}
	var dismiss func()
	var failure error
	answer := func() {
		if p.dice.Asking() {
			p.dice.Answer(func() error {
				_, err := p.Preview(p.withDice())
				return err
			})
			p.declined = len(p.dice.Typed) == 0 && !p.dice.Asking()
		}
		if failure = p.proceed(); failure == nil && !p.dice.Asking() {
			dismiss()
			return
		}
		p.Stage.Focus(p.dice.Key)
	}
	dismiss = p.Stage.Show(kit.Dialog{
		Title: p.Title, Width: 520, Focus: p.dice.Key, Confirm: "Go on", Stay: true, Cancels: true,
		Do: func() error {
			answer()
			return nil
		},
		Body: func() kit.Node {
			return kit.Column(kit.Gap, kit.If(len(p.log) > 0, kit.Card(Entries(p.log))), p.dice.Node(answer), kit.Problem(failure),
				kit.Row(kit.Gap, kit.Grow(kit.Caption("An empty box is rolled.")), TotalsSwitch(p.Desk, "prompt/totals")))
		},
	})
}
