package table

import (
	"fmt"
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

// SetCustom adds something of the GM's own to the rules, or changes the one of that name.
type SetCustom struct {
	Custom model.Custom
	// Was is the entry's old name, if it is being renamed. All that refers to it follows.
	Was string
}

func (c SetCustom) apply(d *draft) (err error) {
	custom := c.Custom
	if custom.Name, err = cleanName("the name", custom.Name); err != nil {
		return err
	}
	templates := d.table.rules.About().Templates
	kind := slices.IndexFunc(templates, func(t rules.Template) bool { return t.Kind == custom.Kind })
	if kind < 0 {
		return fmt.Errorf("these rules have no custom %s", custom.Kind)
	}
	custom.Values = rules.WithDefaults(templates[kind].Fields, custom.Values)
	campaign := d.editCampaign()
	if c.Was != "" && c.Was != custom.Name {
		return d.renameCustom(c.Was, custom)
	}
	at := slices.IndexFunc(campaign.Customs, func(other model.Custom) bool { return match.Same(other.Name, custom.Name) })
	switch {
	case at >= 0 && campaign.Customs[at].Kind == custom.Kind:
		custom.Name = campaign.Customs[at].Name // characters refer to it by this spelling
		campaign.Customs[at] = custom
	case at >= 0 || d.table.inRules(custom.Name):
		return errNameTaken(custom.Name)
	default:
		campaign.Customs = append(campaign.Customs, custom)
	}
	d.Label = fmt.Sprintf("Custom %s %s", custom.Kind, custom.Name)
	d.say(model.EditEntry, custom.Name, "is saved as a custom "+custom.Kind)
	return nil
}

func (d *draft) renameCustom(was string, custom model.Custom) error {
	customs := d.editCampaign().Customs
	at := slices.IndexFunc(customs, func(other model.Custom) bool { return other.Name == was && other.Kind == custom.Kind })
	if at < 0 {
		return fmt.Errorf("you have no custom %s called %s", custom.Kind, was)
	}
	if !match.Same(was, custom.Name) && d.table.inRules(custom.Name) {
		return errNameTaken(custom.Name)
	}
	customs[at] = custom
	d.Label = fmt.Sprintf("Rename %s to %s", was, custom.Name)
	d.say(model.EditEntry, was, "is renamed "+custom.Name)
	return d.followRename(custom.Kind, was, custom.Name)
}

func errNameTaken(name string) error {
	return fmt.Errorf("the rules already have something called %s. Choose another name", name)
}

// inRules reports whether a name is taken by an entry of a catalog, a choice on a sheet or an action.
func (t *Table) inRules(name string) bool {
	var names []string
	options := slices.Concat(t.rules.Catalog(rules.Gear), t.rules.Catalog(rules.Learnable), t.rules.Catalog(rules.Conditions))
	for _, field := range t.rules.Fields() {
		options = append(options, field.Options...)
	}
	for _, option := range options {
		names = append(names, option.Names()...)
	}
	for _, action := range t.rules.Actions(&rules.Scene{}, &rules.Figure{Character: &model.Character{}}) {
		names = append(names, action.Names()...)
	}
	return slices.ContainsFunc(names, func(other string) bool { return match.Same(other, name) })
}

// RemoveCustom takes something of the GM's own out of the rules. Characters who have it keep it, without effect.
type RemoveCustom struct{ Name string }

func (c RemoveCustom) apply(d *draft) error {
	campaign := d.editCampaign()
	at := slices.IndexFunc(campaign.Customs, func(custom model.Custom) bool { return custom.Name == c.Name })
	if at < 0 {
		return fmt.Errorf("%s is not something of your own", c.Name)
	}
	campaign.Customs = slices.Delete(campaign.Customs, at, at+1)
	if d.table.isGear(c.Name) && !slices.Contains(campaign.RemovedGear, c.Name) {
		campaign.RemovedGear = append(campaign.RemovedGear, c.Name)
	}
	d.Label = "Remove " + c.Name
	d.say(model.EditEntry, c.Name, "is taken out of the rules")
	return nil
}

func (t *Table) isGear(name string) bool { return listed(t.rules.Catalog(rules.Gear), name) }

// removedGear lists as problems the custom gear that c has, and that is no longer in the rules.
func (t *Table) removedGear(c *model.Character) (problems []string) {
	for _, name := range t.missingGear(t.campaign.RemovedGear, c) {
		problems = append(problems, name+" has been taken out of the rules.")
	}
	return problems
}

// missingGear returns those of the names that the rules lack, and that any of the characters carries or has in a stat line.
func (t *Table) missingGear(names []string, cast ...*model.Character) []string {
	if len(names) == 0 {
		return nil
	}
	held := map[string]bool{}
	for _, c := range cast {
		for _, item := range c.Gear {
			held[item.Name] = true
		}
		for _, field := range t.rules.Fields() {
			if field.Kind == rules.TextField && len(field.Options) > 0 && c.Choices.Has(field.Key) {
				held[c.Choices.Text(field.Key)] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !held[name] || t.isGear(name) })
}
