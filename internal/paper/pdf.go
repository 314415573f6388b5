package paper

import (
	"fmt"
	"strings"

	"github.com/signintech/gopdf"
)

// pdfWriter draws marks with gopdf.
type pdfWriter struct {
	pdf gopdf.GoPdf
	// pen is the one last set on this page.
	pen         pen
	unprintable []rune
	reported    map[rune]bool
}

func drawPDF(job Job, size extent, pages []page) (Document, error) {
	w := pdfWriter{reported: map[rune]bool{}}
	w.pdf.Start(gopdf.Config{PageSize: gopdf.Rect{W: size.width, H: size.height}})
	w.pdf.SetInfo(gopdf.PdfInfo{Title: job.Campaign, Creator: "Holoscreen", CreationDate: job.Date})
	for _, f := range []*face{regular, bold} {
		if err := w.pdf.AddTTFFontData(f.name, f.data); err != nil {
			return Document{}, fmt.Errorf("cannot embed the font %s: %w", f.name, err)
		}
	}
	for i, p := range pages {
		w.pdf.AddPage()
		w.pen = pen{}
		for _, m := range p {
			if err := w.draw(m); err != nil {
				return Document{}, fmt.Errorf("cannot draw page %d: %w", i+1, err)
			}
		}
	}
	data, err := w.pdf.GetBytesPdfReturnErr()
	return Document{PDF: data, Unprintable: w.unprintable}, err
}

func (w *pdfWriter) draw(m mark) error {
	const pointsPerCorner = 5
	switch m := m.(type) {
	case text:
		return w.write(m)
	case line:
		w.use(m.pen)
		w.pdf.Line(m.x1, m.y1, m.x2, m.y2)
	case box:
		w.use(m.pen)
		if m.radius > 0 {
			return w.pdf.Rectangle(m.x, m.y, m.x+m.width, m.y+m.height, "D", m.radius, pointsPerCorner)
		}
		w.pdf.RectFromUpperLeft(m.x, m.y, m.width, m.height)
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
	if err := w.pdf.SetFont(t.style.face.name, "", t.style.size); err != nil {
		return err
	}
	level := uint8(t.style.shade)
	w.pdf.SetTextColor(level, level, level)
	w.pdf.SetXY(t.x, t.y)
	return w.pdf.Text(w.printable(t))
}

// printable replaces and notes the characters that the font lacks, which gopdf would turn into spaces.
func (w *pdfWriter) printable(t text) string {
	return strings.Map(func(r rune) rune {
		if t.style.face.has(r) {
			return r
		}
		if !w.reported[r] {
			w.reported[r], w.unprintable = true, append(w.unprintable, r)
		}
		return replacement
	}, t.words)
}
