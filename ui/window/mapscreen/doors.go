package mapscreen

import (
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
)

// clickDoor opens or closes a door. For one that is locked or secret, which a stray click must not give away, it asks.
func (b *Board) clickDoor(at model.Point) {
	door, _ := board.Nearest(b.ground().view.Marks, at, table.MarkReach, model.Door)
	if door.Open || (!door.Locked && !door.Secret) {
		b.desk.Run(table.WorkDoor{At: at})
		return
	}
	on := b.camera.Drawn(at)
	b.desk.Stage.PickAt(surfaceKey, on.X, on.Y, &kit.Picker{Width: 240, Options: b.workDoor(door, at)})
}

func (b *Board) doorCommands(at model.Point) []kit.Option {
	const reach = 0.5
	if door, found := board.Nearest(b.ground().view.Marks, at, reach, model.Door); found {
		return b.workDoor(door, at)
	}
	return nil
}

func (b *Board) workDoor(door model.Mark, at model.Point) []kit.Option {
	option := func(label string, changes ...table.DoorChange) kit.Option {
		var all table.Together
		for _, change := range changes {
			all.Commands = append(all.Commands, table.WorkDoor{At: at, Change: change})
		}
		return kit.Option{Label: label, Do: b.desk.Runs(all)}
	}
	swing, lock, secret := option("Open the door", table.OpenDoor), option("Lock it", table.LockDoor), option("Make it a secret door", table.HideDoor)
	if door.Locked {
		swing, lock = option("Unlock and open the door", table.UnlockDoor, table.OpenDoor), option("Unlock it", table.UnlockDoor)
	}
	if door.Open {
		swing = option("Close the door", table.CloseDoor)
	}
	if door.Secret {
		secret = option("Reveal the secret door", table.RevealDoor)
	}
	return []kit.Option{swing, lock, secret}
}

// markCommands are for whatever is drawn at a place.
func (b *Board) markCommands(at model.Point) (options []kit.Option) {
	mark, found := board.Nearest(b.ground().field.Uncut, at, table.MarkReach)
	if !found {
		return nil
	}
	if mark.Built() {
		options = append(options, kit.Option{Label: "Change " + theMark(mark) + " to…", Do: func() { b.pickRebuild(mark, at) }})
	}
	return append(options, kit.Option{Label: "Erase " + theMark(mark), Do: b.desk.Runs(table.Erase{At: at})})
}

func theMark(mark model.Mark) string {
	_, name, _ := strings.Cut(mark.Kind.Traits().Name, " ")
	return "the " + name
}

func (b *Board) pickRebuild(mark model.Mark, at model.Point) {
	var options []kit.Option
	for _, kind := range slices.Concat(wallKinds, []model.MarkKind{model.Door}) {
		options = append(options, kit.Option{Label: strings.TrimSuffix(kit.Sentence(kind.Traits().Name), "."), Current: kind == mark.Kind, Do: b.desk.Runs(table.Rebuild{At: at, As: model.Mark{Kind: kind}})})
	}
	if mark.Kind == model.Window {
		options = append(options, kit.Option{Label: "An open door, and every other window too", Detail: "Some map makers save the two alike",
			Do: b.desk.Runs(table.Rebuild{At: at, As: model.Mark{Kind: model.Door, Open: true}, All: true})})
	}
	on := b.camera.Drawn(at)
	b.desk.Stage.PickAt(surfaceKey, on.X, on.Y, &kit.Picker{Width: 330, Options: options})
}
