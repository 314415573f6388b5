package book_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

type trait struct {
	book.Entry
	Bonus book.Bonuses
}

type relic struct {
	trait
	book.Hindrance
	Damage dice.Expr `form:"damage,harm" default:"1d6"`
	Ranged bool      `form:"reach" options:"Melee,Ranged"`
	Size   int       `form:"size" options:"Small,Big,Huge"`
	DC     int       `form:"dc" label:"Difficulty" range:"1,30" empty:"no roll"`
	Cursed bool      `form:"cursed"`
	Needs  []int     `form:"needs" range:"0,9" default:"0, 0"`
	Grants []string  `form:"grants" empty:"none"`
	Owner  string    `form:"owner" text:"free" empty:"nobody"`
	Unique bool
}

var relics = book.Kind[relic]{
	Name: "relic", Priced: true, Bonuses: book.BonusForm{book.BonusField("str", "STR"), book.BonusField("dr", "DR")},
	Options: map[string][]rules.Option{"grants": book.Named("Night Sight", "Flight"), "owner": book.Named("Revan")},
	Copy:    func(r *relic) bool { return !r.Unique },
}

func TestAFormFollowsTheTags(t *testing.T) {
	kinds, fields := map[string]rules.FieldKind{}, map[string]rules.Field{}
	for _, field := range relics.Form().Fields {
		kinds[field.Key], fields[field.Key] = field.Kind, field
	}
	assert.Equal(t, map[string]rules.FieldKind{
		"summary": "text", "price": "number", "str": "number", "dr": "number", "state": "choice", "good": "switch", "damage": "dice",
		"reach": "choice", "size": "choice", "dc": "number", "cursed": "switch", "needs": "list", "grants": "choice", "owner": "text",
	}, kinds)
	assert.Equal(t, []string{"damage", "harm"}, fields["damage"].Names())
	dc := fields["dc"]
	assert.Equal(t, []any{"Difficulty", 1, 30, true, "no roll"}, []any{dc.Label, dc.Min, dc.Max, dc.Optional, dc.Hint})

	plain := relics
	plain.Priced, plain.Without = false, []string{"state", "dc"}
	assert.Len(t, plain.Form().Fields, len(fields)-4)
}

func TestACopyOfABuiltInRowReadsBackTheSame(t *testing.T) {
	mask := relic{
		trait:     trait{book.Entry{Name: "Mask", Price: 500}, book.Bonuses{{To: []string{"dr"}, Add: -2}}},
		Hindrance: book.Hindrance{Down: true, Good: true}, Damage: dice.D(2, 8), Ranged: true, Size: 2, DC: 12, Cursed: true,
		Needs: []int{3, 0}, Grants: []string{"Night Sight"}, Owner: "Bane",
	}
	var templates []rules.Template
	relics.Merge([]relic{mask, {Unique: true}}, nil, &templates)
	require.Len(t, templates[0].Examples, 1)
	assert.Equal(t, []relic{mask}, relics.Merge(nil, templates[0].Examples, &templates))
}

func TestStoredValuesThatNoLongerFitTakeTheirDefaults(t *testing.T) {
	stored := []model.Custom{
		{Kind: "relic", Name: "Orb", Values: model.Values{"dc": model.Number(99), "reach": model.Text("Orbit"), "summary": model.Text("Hums")}},
		{Kind: "gear", Name: "Rope", Values: model.Values{"price": model.Number(20)}},
	}
	orb := relic{trait: trait{Entry: book.Entry{Name: "Orb", Summary: "Hums"}}, Damage: dice.D(1, 6), Needs: []int{0, 0}}
	assert.Equal(t, []relic{orb}, relics.Merge(nil, stored, new([]rules.Template)))
	assert.Equal(t, []rules.Option{{Name: "Rope", Group: "Gear", Price: 20}}, book.CustomGear(stored, new([]rules.Template)))
}

func TestBonusesBecomeNamedTerms(t *testing.T) {
	house := book.NewHouse([]book.HouseRow{{Key: "rust", Default: 3, Max: 9}}, nil)
	bonuses := book.Bonuses{
		{To: []string{"str", "dr"}, Add: 2}, {To: []string{"dr"}, Add: 4, When: "in melee"}, {To: []string{"dr"}, Add: -1, House: "rust"},
	}.Under(house)
	assert.Equal(t, model.Total{
		{Source: "Mail", Amount: 2}, {Source: "Mail", Amount: 4, Idle: "only in melee"}, {Source: "Mail", Amount: -3, House: true},
	}, bonuses.AddTo(nil, "Mail", "dr"))
	assert.Equal(t, 3, bonuses.AddTo(nil, "Mail", "dr", "in melee").Value())
	assert.Equal(t, -1, bonuses.Sum("dr"))
	assert.Equal(t, "+2 STR, +2 DR, +4 DR in melee, -3 DR", relics.Bonuses.Describe(bonuses))
}
