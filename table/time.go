package table

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
)

const (
	day     = 24 * time.Hour
	maxSpan = 3650 * day
)

// passTime lets time pass for the open scene and for everyone in the roster whom it could change.
func (d *draft) passTime(text string, span rules.Span, period model.Period) error {
	var ids []model.ID
	for _, listing := range d.table.roster {
		if (listing.Unsettled && listing.Presence != model.Retired) || (span.Length > 0 && listing.Present()) { // time can also hurt the unhurt
			ids = append(ids, listing.ID)
		}
	}
	return d.play(ids, func(f *fight.Fight, _ []*rules.Figure) error { return f.PassTime(text, span, period) })
}

// Pass lets time pass.
type Pass struct{ Span rules.Span }

func (c Pass) apply(d *draft) error {
	length := c.Span.Length
	if length < time.Minute || length > maxSpan {
		return errors.New("the time must be from a minute to ten years")
	}
	period := model.Fight
	if length >= day {
		period = model.Day
	}
	d.Label = "Pass " + durationText(length)
	return d.passTime("Time passes: "+durationText(length), c.Span, period)
}

func durationText(length time.Duration) string {
	var parts []string
	for _, unit := range []struct {
		name string
		size time.Duration
	}{{"day", day}, {"hour", time.Hour}, {"minute", time.Minute}} {
		if length >= unit.size {
			parts = append(parts, narrate.Count(int(length/unit.size), unit.name))
			length %= unit.size
		}
	}
	return strings.Join(parts, " ")
}

// Rest is a night's rest for everyone.
type Rest struct{ Care bool }

func (c Rest) apply(d *draft) error {
	span := rules.Span{Length: d.table.rules.About().Rest, Care: c.Care, Night: true}
	d.Label = "Rest"
	return d.passTime("Everyone rests for "+durationText(span.Length), span, model.Day)
}

// EndNight ends a game night: it resets what is limited to one, and those who were absent are expected again.
type EndNight struct{}

func (EndNight) apply(d *draft) error {
	d.Label = "End of the game night"
	for _, listing := range d.table.roster {
		if listing.Presence == model.Absent {
			c, err := d.character(listing.ID)
			if err != nil {
				return err
			}
			c = c.Clone()
			c.Presence = model.Usual
			d.keepCharacter(c)
		}
	}
	d.editCampaign().Nights++
	return d.passTime(narrate.NightEnds, rules.Span{}, model.GameNight)
}

// EndAdventure ends an adventure, and resets what is limited to one.
type EndAdventure struct{}

func (EndAdventure) apply(d *draft) error {
	d.Label = "End of the adventure"
	return d.passTime("The adventure ends", rules.Span{}, model.Adventure)
}

// Roll rolls dice into the log, for the GM alone until the line is published.
type Roll struct {
	Dice dice.Expr
	// Cup, if set, has the roll already.
	Cup *rules.Cup
	// Secret keeps it private even in a game whose dice are open.
	Secret bool
}

func (c Roll) apply(d *draft) error {
	if c.Cup != nil {
		d.dice = c.Cup
	}
	throw, err := d.dice.Throw(rules.Request{Dice: c.Dice})
	d.Label = "Roll " + c.Dice.String()
	entry := model.Entry{Kind: model.PlayEntry, Text: fmt.Sprintf("%s = %d", c.Dice, throw.Sum), Private: c.Secret || !d.table.rules.About().Open}
	entry.Rolls = []model.Roll{{Dice: c.Dice.String(), Faces: throw.Faces, Sum: throw.Sum, Total: throw.Sum}}
	d.Log = append(d.Log, entry)
	return err
}
