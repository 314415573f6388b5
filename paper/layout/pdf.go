package layout

import (
	"fmt"
	"math"

	"github.com/signintech/gopdf"

	"holoscreen/internal/lists"
)

// pdfWriter draws marks with gopdf.
type pdfWriter struct {
	pdf gopdf.GoPdf
	// pen is the one last set on this page.
	pen      pen
	embedded map[*face]bool
}

// PDF draws the pages, with the fonts that they use embedded.
func (d *Document) PDF() ([]byte, error) {
	w := pdfWriter{embedded: map[*face]bool{}}
	w.pdf.Start(gopdf.Config{PageSize: gopdf.Rect{W: d.size.width, H: d.size.height}})
	w.pdf.SetInfo(gopdf.PdfInfo{Title: d.job.Campaign, Creator: "Holoscreen", CreationDate: d.job.Date})
	for i, p := range d.pages {
		w.pdf.AddPage()
		w.pen = pen{}
		for _, m := range p {
			if err := w.draw(m); err != nil {
				return nil, fmt.Errorf("cannot draw page %d: %w", i+1, err)
			}
		}
	}
	return w.pdf.GetBytesPdfReturnErr()
}

func (w *pdfWriter) draw(m mark) error {
	const pointsPerCorner = 5
	switch m := m.(type) {
	case text:
		return w.write(m)
	case line:
		w.use(m.pen)
		w.pdf.Line(m.x1, m.y1, m.x2, m.y2)
	case cutLine:
		w.use(cutPen)
		w.pdf.SetCustomLineType([]float64{dash, dash}, math.Mod(m.start(), 2*dash))
		w.pdf.Line(m.x1, m.y1, m.x2, m.y2)
		w.pdf.SetLineType("solid")
	case box:
		w.use(m.pen)
		if m.radius > 0 {
			return w.pdf.Rectangle(m.x, m.y, m.x+m.width, m.y+m.height, "D", m.radius, pointsPerCorner)
		}
		w.pdf.RectFromUpperLeft(m.x, m.y, m.width, m.height)
	case solid:
		w.use(m.pen)
		w.pdf.SetFillColor(uint8(m.fill), uint8(m.fill), uint8(m.fill))
		w.pdf.Polygon(lists.Map(m.outline(0), func(at point) gopdf.Point { return gopdf.Point{X: at.x, Y: at.y} }), "DF")
	case photo:
		m, jpeg, err := m.fitted()
		if err != nil {
			return err
		}
		holder, err := gopdf.ImageHolderByBytes(jpeg)
		if err != nil {
			return err
		}
		return w.pdf.ImageByHolder(holder, m.x, m.y, &gopdf.Rect{W: m.width, H: m.height})
	}
	return nil
}

func (w *pdfWriter) use(p pen) {
	if p != w.pen {
		w.pen = p
		w.pdf.SetLineWidth(p.width)
		w.pdf.SetGrayStroke(float64(p.shade) / 255)
	}
}

func (w *pdfWriter) write(t text) error {
	level := uint8(t.style.shade)
	w.pdf.SetTextColor(level, level, level)
	for _, run := range t.runs() {
		f := run.style.face
		if !w.embedded[f] {
			if err := w.pdf.AddTTFFontData(f.name, f.data); err != nil {
				return fmt.Errorf("cannot embed the font %s: %w", f.name, err)
			}
			w.embedded[f] = true
		}
		if err := w.pdf.SetFont(f.name, "", run.style.size); err != nil {
			return err
		}
		w.pdf.SetXY(run.x, run.y)
		if err := w.pdf.Text(run.words); err != nil {
			return err
		}
	}
	return nil
}
