package picture

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"io"
	"runtime/debug"
	"sync"

	"github.com/disintegration/imaging"
)

// large is the number of pixels from which a picture is most of the program's memory.
const large = 16_000_000

// progressReader is a reader that reports its progress, and can be stopped.
type progressReader struct {
	*bytes.Reader
	stopped  func() error
	progress func(share float64)
}

func (w progressReader) Read(into []byte) (int, error) {
	if err := w.stopped(); err != nil {
		return 0, err
	}
	w.progress(1 - float64(w.Len())/float64(w.Size()))
	return w.Reader.Read(into)
}

// gcSetting counts the large pictures in use, and keeps the collector's setting from before the first.
var gcSetting struct {
	sync.Mutex
	pictures, usual int
}

// collectSoonerDuring keeps garbage from growing as large as a picture. That is cheap, since pixels hold no pointers.
func collectSoonerDuring(ctx context.Context) {
	gcSetting.Lock()
	defer gcSetting.Unlock()
	if gcSetting.pictures++; gcSetting.pictures == 1 {
		gcSetting.usual = debug.SetGCPercent(8)
	}
	debug.FreeOSMemory()
	context.AfterFunc(ctx, func() {
		gcSetting.Lock()
		defer gcSetting.Unlock()
		debug.FreeOSMemory() // or the picture would lie there until as much garbage again had joined it
		if gcSetting.pictures--; gcSetting.pictures == 0 {
			debug.SetGCPercent(gcSetting.usual)
		}
	})
}

// Load decodes a stored picture that may take a while. It is never turned, since walls and tokens lie on it as it is.
// progress is called often, with a share from 0 to 1. End ctx once the picture is no longer in use.
func Load(ctx context.Context, data []byte, progress func(share float64)) (image.Image, error) {
	return load(ctx, data, progress, imaging.AutoOrientation(false))
}

// LoadUpright is Load for a new picture, which it turns as Decode does. It also returns the bytes to store.
func LoadUpright(ctx context.Context, data []byte, progress func(share float64)) (decoded image.Image, upright []byte, err error) {
	isJPEG := bytes.HasPrefix(data, []byte("\xff\xd8"))
	decoded, err = load(ctx, data, progress, imaging.AutoOrientation(isJPEG))
	turned, ok := decoded.(*image.NRGBA) // which no JPEG is until it is turned
	if !isJPEG || !ok {
		return decoded, data, err
	}
	var encoded bytes.Buffer
	err = imaging.Encode(&encoded, turned, imaging.JPEG, imaging.JPEGQuality(92))
	return turned, encoded.Bytes(), err
}

func load(ctx context.Context, data []byte, progress func(share float64), option imaging.DecodeOption) (image.Image, error) {
	size, err := Measure(data)
	if err != nil {
		return nil, err
	}
	if size.X*size.Y >= large {
		collectSoonerDuring(ctx)
	}
	decoded, err := imaging.Decode(struct{ io.Reader }{progressReader{bytes.NewReader(data), ctx.Err, progress}}, option)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, fmt.Errorf("the picture is damaged: %w", err)
	}
	return decoded, nil
}
