package table

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// Stash returns what the party holds in common. Commands on gear and money take it as a character, by model.StashID.
func (t *Table) Stash() *model.Character { return stashOf(t.campaign) }

func stashOf(campaign *model.Campaign) *model.Character {
	return cmp.Or(campaign.Stash, model.EmptyStash())
}

func (d *draft) keepStash(stash *model.Character) {
	if !reflect.DeepEqual(stashOf(d.campaign()), stash) {
		d.editCampaign().Stash = stash
	}
}

// Holder finds by name a character, or the stash. A character who is called "stash" keeps the name, and the stash is then "party stash".
func (q Roster) Holder(name string) (model.ID, error) {
	cast, err := q.CastNames()
	if err != nil {
		return "", err
	}
	if _, taken := cast.Exact(name); !taken && slices.Contains([]string{"stash", "party stash", "the stash"}, match.Fold(name)) {
		return model.StashID, nil
	}
	found, err := cast.Find(name)
	return found.ID, err
}

// Purse is the field of a character's money.
func (q Characters) Purse() rules.Field { return q.Field(q.table.rules.About().Purse) }

// Goods are the money and the gear that a character or the stash holds.
func (q Characters) Goods(c *model.Character) model.Goods {
	goods := model.Goods{Credits: c.Choices.Int(q.table.rules.About().Purse)}
	if len(c.Gear) > 0 { // an emptied list is none, as it is once it has been stored
		goods.Gear = c.Gear
	}
	return goods
}

// Stashed is what the stash holds.
func (t *Table) Stashed() model.Goods { return t.Characters().Goods(t.Stash()) }

// addFunds changes someone's money, and fails the resolution if they have too little, or cannot hold so much.
func (d *draft) addFunds(r *rules.Resolution, who *rules.Figure, amount int) {
	purse := d.table.Characters().Purse()
	funds := who.Choices.Int(purse.Key)
	switch {
	case amount == 0:
	case funds+amount < 0:
		r.Fail(fmt.Errorf("that costs %d %s, and %s has %d", -amount, purse.Key, who.Name, funds))
	default:
		r.Fail(checkRange(who.Name+"'s "+purse.Key, funds+amount, 0, purse.Max))
		r.Edit(who).Choose(purse.Key, model.Number(funds+amount))
		if who.Kind.OfParty() {
			r.Note(who, model.NumberChange, purse.Label, funds, funds+amount)
		}
	}
}

// Pay passes money from one character to another.
type Pay struct {
	From, To model.ID
	Amount   int
}

func (c Pay) apply(d *draft) error {
	purse := d.table.Characters().Purse()
	if err := checkRange("the amount", c.Amount, 1, purse.Max); err != nil {
		return err
	}
	sum := fmt.Sprint(c.Amount, " ", purse.Key)
	d.Label = "Hand over " + sum
	return d.handOver(c.From, c.To, func(r *rules.Resolution, from, to *rules.Figure) string {
		r.TraceEdit() // striking it once the money is spent would make more
		d.addFunds(r, from, -c.Amount)
		d.addFunds(r, to, c.Amount)
		return sum
	})
}

// handOver logs the passing of something from one to another. pass returns what it was.
func (d *draft) handOver(giver, taker model.ID, pass func(r *rules.Resolution, from, to *rules.Figure) string) error {
	return d.play([]model.ID{giver, taker}, func(f *fight.Fight, figures []*rules.Figure) error {
		from, to, what := figures[0], figures[1], ""
		if from == to {
			return fmt.Errorf("%s already has it", from.Name)
		}
		entry := fight.About(from, model.PlayEntry, "hands over")
		entry.Private = entry.Private || to.Unseen()
		if err := f.Resolve(entry, func(r *rules.Resolution) { what = pass(r, from, to) }); err != nil {
			return err
		}
		switch logged := &f.Log[0]; {
		case to.Kind == model.Stash:
			logged.Text = "puts " + what + " in the stash"
		case from.Kind == model.Stash:
			logged.Subject, logged.Text = to.Name, "takes "+what+" from the stash"
		default:
			logged.Text = "hands " + what + " to " + to.Name
		}
		return nil
	})
}

// stashItem offers a bundle's stash for import, unless the campaign's holds just the same.
func (t *Table) stashItem(goods model.Goods) []ImportItem {
	if goods.Empty() || reflect.DeepEqual(goods, t.Stashed()) {
		return nil
	}
	return []ImportItem{{Name: t.Stash().Name, Stash: &goods, Clash: !t.Stashed().Empty()}}
}

// importStash replaces the stash, or keeps both by adding to it.
func (a *importer) importStash(item ImportItem) error {
	if item.Clash && item.OnClash == Refuse {
		return errOwnKept
	}
	arriving, stash, purse := &model.Character{Gear: slices.Clone(item.Stash.Gear)}, stashOf(a.campaign()).Clone(), a.table.Characters().Purse()
	if item.OnClash == Replace {
		stash = model.EmptyStash()
	}
	funds := stash.Choices.Int(purse.Key) + item.Stash.Credits
	if err := cmp.Or(checkGear(arriving), checkRange("its "+purse.Key, item.Stash.Credits, 0, purse.Max), checkRange("its "+purse.Key, funds, 0, purse.Max)); err != nil {
		return err
	}
	stash.Choose(purse.Key, model.Number(funds))
	for _, stack := range arriving.Stacks() {
		stack.Stowed = false
		stash.Put(stack)
	}
	a.keepStash(stash)
	return nil
}
