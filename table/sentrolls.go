package table

import (
	"errors"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table/view"
)

// sender is the player who began a roll.
type sender struct {
	viewer view.Viewer
	actor  model.ID
	// rolled is set if they left their dice to the table.
	rolled bool
	// early is set while the turn that they think is theirs is still that of someone unknown to them.
	early bool
}

// Sender returns the character whose player began the roll from a phone, if one did.
func (p *PendingRoll) Sender() model.ID {
	if p.from == nil {
		return ""
	}
	return p.from.actor
}

// Early reports whether a player's roll waits for a turn that, unknown to them, has not come yet.
func (p *PendingRoll) Early() bool { return p.from != nil && p.from.early }

func (p Player) send(who *rules.Figure, command Command, rolled bool, title string) error {
	roll := &PendingRoll{scene: p.table.campaign.Live, title: title, from: &sender{viewer: p.viewer, actor: who.ID, rolled: rolled, early: p.table.early(who.ID)}}
	return p.table.begin(roll, command)
}

// early reports whether a fight is running in the live scene, and it is not a character's turn.
func (t *Table) early(id model.ID) bool {
	f, err := t.Scenes().Fight(t.campaign.Live)
	if err != nil || !f.Scene.Running() || f.Figure(id) == nil {
		return false
	}
	return !f.IsUp(f.Figure(id)) && !f.CanActivate(f.Figure(id))
}

// outlastsTurn reports whether a player's roll was made ahead of a turn that is still to come, or has just begun.
func (p *PendingRoll) outlastsTurn() bool {
	if p.from == nil || !p.from.early || p.scene != p.table.campaign.Live {
		return false
	}
	k, err := p.table.knownScene()
	if err != nil || !k.Scene.Running() || k.Figure(p.from.actor) == nil || !k.mayAct(k.Figure(p.from.actor)) {
		return false
	}
	p.from.early = p.table.early(p.from.actor)
	return true
}

// Objection says why the rules forbid a player's action, which applying it overrules. The player has not been told.
func (p *PendingRoll) Objection() string {
	if p.from == nil || p.use == nil {
		return ""
	}
	strict := *p.use
	strict.Anyway = false
	_, err := p.table.Preview(onStage{strict})
	refusal, _ := errors.AsType[rules.Refusal](err)
	return string(refusal)
}
