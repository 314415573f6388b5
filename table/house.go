package table

import (
	"fmt"
	"maps"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// SetHouseRules changes house rules for the campaign. Only those that differ from their defaults are stored.
type SetHouseRules struct{ Values model.Values }

func (c SetHouseRules) apply(d *draft) error {
	known := d.table.rules.About().HouseRules
	for _, key := range slices.Sorted(maps.Keys(c.Values)) {
		i := slices.IndexFunc(known, func(rule rules.HouseRule) bool { return rule.Key == key })
		if i < 0 {
			return fmt.Errorf("there is no house rule %q", key)
		}
		d.setHouseRule(known[i], c.Values[key])
	}
	return nil
}

func (d *draft) setHouseRule(rule rules.HouseRule, value model.Value) {
	d.Label = "House rule: " + rule.Label
	if was, changed := d.campaign().House[rule.Key]; (changed && value == was) || (!changed && value == rule.Default) {
		return
	}
	campaign := d.editCampaign()
	if campaign.House == nil {
		campaign.House = model.Values{}
	}
	if campaign.House[rule.Key] = value; value == rule.Default {
		delete(campaign.House, rule.Key)
	}
	d.say(model.PlayEntry, "House rule", fmt.Sprintf("%s: %s", rule.Label, rule.Format(value)))
}
