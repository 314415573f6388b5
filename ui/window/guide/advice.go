package guide

import (
	"fmt"

	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/tablescreen"
)

// The keys that the frame gives to the controls that the guide points to.
const (
	TableKey        = "tab/Table"
	UndoKey         = "top/undo"
	PlayerScreenKey = "top/players"
)

// advice is what to do next, and the key of the control that does it.
type advice struct{ title, text, control string }

// press names an action's key before its button, unless the GM has left it without one.
func (g *Guide) press(action keys.Action, button string) string {
	if name := g.Keys.Name(action); name != "" {
		return "Press " + name + ", or click " + button + "."
	}
	return "Click " + button + "."
}

func (g *Guide) advice() advice {
	now := g.last
	switch {
	case g.step == finished:
		return advice{"That is a turn.", "Drag the player screen to your TV, and play on: every step is saved. " + g.manual(), ""}
	case g.step == showing:
		return advice{"Open the player screen.", g.press(keys.PlayerScreen, "Player screen") + " It is a second window for a TV, and shows only what the party knows.", PlayerScreenKey}
	case g.step == undoing && now.Undo != "":
		return advice{"Take it back.", g.press(keys.Undo, "Undo") + " Any step can be undone, even after a restart.", UndoKey}
	case !now.Playing:
		return advice{"Go to the fight.", g.press(keys.Screen("Table"), "Table") + " Turns are taken there, or beside the map.", TableKey}
	case !now.Fighting:
		return advice{"Start a fight.", g.press(keys.NextTurn, "the button above the tracker"), tablescreen.NextKey}
	case g.step == passing && now.Panel.Wait < tablescreen.ForDie:
		return g.passing()
	case now.Panel.Activates:
		return activation(now.Panel)
	case g.step == activating && now.Panel.Wait < tablescreen.ForDie && now.Turn.Active != "":
		return g.passing()
	default:
		return g.attempt(now.Panel)
	}
}

func (g *Guide) manual() string {
	if name := g.Keys.Name(keys.Manual); name != "" {
		return name + " opens the manual at the page for whatever is in view."
	}
	return "The manual is in the menu."
}

func (g *Guide) passing() advice {
	how := g.press(keys.NextTurn, "the button above the tracker")
	next := advice{"Pass the turn.", how + " Effects count down by themselves.", tablescreen.NextKey}
	if g.last.BySide {
		next.title, next.text = "End this model’s activation.", how+" A side activates its models one at a time."
	}
	if g.last.Redo != "" {
		next.title = "That is undone. " + next.title
	}
	return next
}

func activation(panel tablescreen.Standing) advice {
	if panel.Wait == tablescreen.ForApply {
		return advice{"See what the dice won.", "Each success is an action for " + panel.Actor + ". Press Enter to apply the roll.", tablescreen.GoKey}
	}
	return advice{"Activate " + panel.Actor + ".", "Left and Right choose how many dice: more can win more actions, but risk a turnover. Press Enter to roll them.", tablescreen.GoKey}
}

func (g *Guide) attempt(panel tablescreen.Standing) advice {
	switch panel.Wait {
	case tablescreen.ForNextTurn:
		return advice{panel.Actor + " cannot attack now.", "Press Enter to go on to someone who can.", tablescreen.GoKey}
	case tablescreen.ForTarget:
		text := fmt.Sprintf("%s is up, with %s chosen; Up and Down choose another action. Click a foe in the tracker, or press Enter for the likeliest.", panel.Actor, panel.Action)
		return advice{"Pick a target.", text, tablescreen.TrackerKey}
	case tablescreen.ForRuling:
		return advice{"The rules forbid that.", "The panel says why. Click another target, or type the name of another action. You may also overrule them.", tablescreen.FilterKey}
	case tablescreen.ForRoll:
		if panel.Dice == "" {
			return advice{"Choose an attack.", panel.Action + " takes no roll. Up and Down choose another action, or type its name.", tablescreen.FilterKey}
		}
		title := "The panel shows the odds."
		if panel.Targets != "" {
			title = "The panel shows the odds against " + panel.Targets + "."
		}
		return advice{title, fmt.Sprintf("Type your real dice for “%s” and press Enter, or just press Enter to have them rolled.", panel.Dice), tablescreen.GoKey}
	case tablescreen.ForDie:
		return advice{"There is more to roll.", "Type the dice that the panel asks for and press Enter, or just press Enter to have them rolled.", tablescreen.GoKey}
	case tablescreen.ForApply:
		text := "Every number is explained, and nothing has changed yet. Enter applies it, and Esc discards it."
		if panel.Offers {
			text = "Nothing has changed yet, and you can tick a reaction or a re-roll that the rules offer. Enter applies it, and Esc discards it."
		}
		return advice{"Apply the result.", text, tablescreen.GoKey}
	default:
		return advice{"Choose an action for " + panel.Actor + ".", "Type the first letters of an attack, or use Up and Down.", tablescreen.FilterKey}
	}
}
