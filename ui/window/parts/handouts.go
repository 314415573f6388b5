package parts

import (
	"context"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapview"
)

const thumbnailWidth, thumbnailHeight = 64, 42

// Thumbnail is a handout's picture in small, or a sign for text.
func Thumbnail(d *desk.Desk, place string, handout *model.Handout) kit.Node {
	if handout.Thumbnail == "" {
		return thumbnailFrame(kit.Box{Fill: kit.Control, X: 8, Y: 8, Node: kit.Text("Aa").Bold()})
	}
	return SmallPicture(d.Stage, place+string(handout.ID)+string(handout.Thumbnail), d.Pictures().Thumbnail(handout.Thumbnail, d.Stage))
}

// SmallPicture is a slide at the size of a thumbnail.
func SmallPicture(stage *kit.Stage, key string, slide *mapview.Slide) kit.Node {
	small := slide.Covering(stage.Pixels(thumbnailWidth))
	if small == nil {
		return thumbnailFrame(kit.Space(0, 0))
	}
	return thumbnailFrame(kit.Sheet(key, small, min(thumbnailWidth, thumbnailHeight*float32(small.Rect.Dx())/float32(small.Rect.Dy()))))
}

func thumbnailFrame(face kit.Node) kit.Node {
	return kit.Wide(thumbnailWidth, kit.Tall(thumbnailHeight, kit.Middle(face)))
}

// ShownOn says on which game nights a handout has been shown.
func ShownOn(handout *model.Handout) string {
	switch len(handout.Nights) {
	case 0:
		return "Not shown yet"
	case 1:
		return fmt.Sprint("Shown on night ", handout.Nights[0])
	default:
		return "Shown on nights " + match.And(lists.Map(handout.Nights, strconv.Itoa))
	}
}

// ToggleHandout shows a handout, or takes it down if it is up.
func ToggleHandout(d *desk.Desk, id model.ID) {
	toggle(d, model.Shown{Handout: id}, table.ShowHandout{ID: id})
}

func toggle(d *desk.Desk, shown model.Shown, show table.Command) {
	if d.Table.Campaign().Shown == shown {
		d.Run(table.TakeDown{})
		return
	}
	d.Run(show)
}

// PickHandout offers the handouts and every portrait, over whatever screen is in view.
func PickHandout(d *desk.Desk) {
	up := d.Table.Campaign().Shown
	var options []kit.Option
	for _, handout := range d.Table.Handouts().All() {
		options = append(options, kit.Option{
			Group: "Handouts", Label: handout.Name, Detail: ShownOn(handout), Current: up.Handout == handout.ID,
			Picture: func() kit.Node { return Thumbnail(d, "picker/", handout) }, Do: func() { ToggleHandout(d, handout.ID) },
		})
	}
	portrayed, err := d.Table.Handouts().Portraits()
	d.Check(err)
	for _, who := range portrayed {
		options = append(options, kit.Option{
			Group: "Portraits", Label: who.Name, Current: up.Portrait == who.Portrait,
			Picture: func() kit.Node {
				return kit.Wide(thumbnailWidth, kit.Middle(Avatar(d, "picker/", who, thumbnailHeight)))
			},
			Do: func() { toggle(d, model.Shown{Portrait: who.Portrait}, table.ShowPortrait{ID: who.ID}) },
		})
	}
	if up != (model.Shown{}) { // first, so that the cursor starts on it
		options = append([]kit.Option{{Label: "Take down what is up", Current: true, Do: d.Runs(table.TakeDown{})}}, options...)
	}
	options = append(options, kit.Option{Group: "New", Label: "Add a picture and show it…", Do: func() {
		AskHandout(d, func(id model.ID) { ToggleHandout(d, id) })
	}})
	d.Stage.Pick(&kit.Picker{Options: options, Prompt: "Show the players…", Width: 380, Height: 560})
}

// AskHandout is AddHandouts for a file that the GM chooses.
func AskHandout(d *desk.Desk, then func(model.ID)) {
	AskFile(d, "A picture for the players", PictureEndings, func(path string) { AddHandouts(d, []string{path}, then) })
}

// AddHandouts makes a handout of each picture file, under the file's name, and passes on the last.
func AddHandouts(d *desk.Desk, paths []string, then func(model.ID)) {
	ReadSlides(d, paths, func(slides []picture.Slide) {
		var add table.Together
		for i, path := range paths {
			name := fmt.Sprintf("%.90s", strings.NewReplacer("=", " ", "_", " ").Replace(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))))
			if match.Fold(name) == "" {
				name = "Picture"
			}
			add.Commands = append(add.Commands, table.WriteHandout{Name: &name, Slide: &slides[i], Numbered: true})
		}
		if len(paths) > 1 {
			add.Label = fmt.Sprintf("Add %d handouts", len(paths))
		}
		if result, err := d.Try(add); d.Check(err) {
			then(result.Created)
		}
	})
}

// ReadSlides reads pictures for scenes or handouts off the window's goroutine, and passes them on if all are good.
func ReadSlides(d *desk.Desk, paths []string, then func([]picture.Slide)) {
	kit.Await(d.Stage, "Reading the picture", func(ctx context.Context, progress func(float64)) (slides []picture.Slide, err error) {
		for i := 0; i < len(paths) && ctx.Err() == nil; i++ {
			slide, err := picture.ReadSlide(paths[i])
			if err != nil {
				return nil, fmt.Errorf("%s: %w", filepath.Base(paths[i]), err)
			}
			slides = append(slides, slide)
			progress(float64(i+1) / float64(len(paths)))
		}
		return slides, nil
	}, func(slides []picture.Slide, err error) {
		if d.Check(err) {
			then(slides)
		}
	})
}
