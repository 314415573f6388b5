package script

import (
	"errors"
	"strings"

	"holoscreen/model"
	"holoscreen/table"
)

// built takes the words that say what kind of wall is meant.
func (p *parser) built() model.Mark {
	mark := model.Mark{Kind: model.Wall, Drawn: p.flag("drawn"), Open: p.flag("open"), Locked: p.flag("locked"), Secret: p.flag("secret")}
	for _, kind := range []model.MarkKind{model.Door, model.Window, model.LowWall} {
		if !p.flag(string(kind)) {
			continue
		}
		if mark.Kind != model.Wall {
			p.fail(errors.New("give only one of door, window and low"))
		}
		mark.Kind = kind
	}
	if mark.Kind != model.Door && (mark.Open || mark.Locked || mark.Secret) {
		p.fail(errors.New("only a door can be open, locked or secret: " + p.verb.Usage))
	}
	return mark
}

func readWall(p *parser) table.Command {
	mark := p.built()
	mark.Points = p.points()
	return table.Draw{Mark: mark}
}

func readRebuild(p *parser) table.Command {
	at, plain, as := p.point(), p.flag("wall"), p.built()
	if plain != (as.Kind == model.Wall) {
		p.fail(errors.New("say what it becomes: " + p.verb.Usage))
	}
	return table.Rebuild{At: at, As: as, All: p.flag("all")}
}

func readDoor(p *parser) table.Command {
	work := table.WorkDoor{At: p.point()}
	if len(p.words) > 0 {
		work.Change = table.DoorChange(p.oneOf("thing to do to a door", strings.Fields("open close lock unlock reveal hide")))
	}
	return work
}

// readArea takes two places for the opposite corners of a rectangle.
func readArea(p *parser) table.Command {
	mark := model.Mark{Drawn: p.flag("drawn"), Points: p.points()}
	if len(mark.Points) == 2 {
		mark.Points = model.Between(mark.Points[0], mark.Points[1]).Corners()
	}
	mark.Kind = model.MarkKind(p.oneOf("kind of area", []string{string(model.Rough), string(model.Cover)}))
	return table.Draw{Mark: mark}
}

func readCorner(p *parser) table.Command { return table.MoveCorner{From: p.point(), To: p.point()} }
