package table

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
)

// MaxOpeningDistance is the furthest apart that two sides can start, in any unit.
const MaxOpeningDistance = 1000

// EditStaging changes how a scene's fight is expected to open and to be fought. What is nil stays as it is.
type EditStaging struct {
	Distance *int
	// Surprised is empty for nobody.
	Surprised *model.Side
	// Manner is for Side, or else for the foes.
	Manner *model.Manner
	Side   model.Side
}

func (c EditStaging) edit(staging *model.Staging) error {
	if c.Distance != nil {
		staging.Distance = *c.Distance
	}
	if c.Surprised != nil {
		staging.Surprised = surprisedSide(*c.Surprised)
	}
	if c.Manner != nil {
		manners := map[model.Side]model.Manner{}
		maps.Copy(manners, staging.Manners)
		manners[cmp.Or(model.Side(match.Fold(string(c.Side))), model.Foes)] = *c.Manner
		maps.DeleteFunc(manners, func(_ model.Side, manner model.Manner) bool {
			return manner == model.UsualManner || manner == model.Trained
		})
		if staging.Manners = manners; len(manners) == 0 {
			staging.Manners = nil
		}
	}
	return checkStaging(*staging)
}

func checkStaging(staging model.Staging) error {
	err := checkRange("the opening distance", staging.Distance, 0, MaxOpeningDistance)
	sides := slices.Collect(maps.Keys(staging.Manners))
	if staging.Surprised != "" {
		sides = append(sides, staging.Surprised)
	}
	for _, side := range sides {
		_, wrong := cleanName("a side", string(side))
		err = cmp.Or(err, wrong, checkManner(staging.Manners[side]))
	}
	return err
}

func checkManner(manner model.Manner) error {
	if manner != model.UsualManner && !slices.Contains(model.Manners(), manner) {
		return fmt.Errorf("a manner can be reckless, trained, cunning or cowardly, not %q", manner)
	}
	return nil
}

// Nobody is given as the surprised side to overrule the one that a scene was prepared with.
const Nobody model.Side = "nobody"

func surprisedSide(typed model.Side) model.Side {
	if side := model.Side(match.Fold(string(typed))); side != Nobody {
		return side
	}
	return ""
}
