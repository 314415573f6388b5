package phones

import (
	"context"
	"io/fs"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"holoscreen/assets"
	"holoscreen/internal/lists"
	"holoscreen/model"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// guest is who a request is from. A stranger has neither a seat nor a join.
type guest struct {
	seat *seat
	join *join
	// key is the secret that they sent, if any.
	key string
}

type guestHandler func(http.ResponseWriter, *http.Request, guest)

func (s *Server) handler() http.Handler {
	mux := http.NewServeMux()
	route := func(pattern string, handle guestHandler) { mux.Handle(pattern, s.admitting(handle)) }
	route("GET /{$}", s.serveHome)
	route("GET /seat/{secret}", s.serveLink)
	route("GET /events", s.serveEvents)
	route("GET /static/{name}", func(w http.ResponseWriter, r *http.Request, _ guest) {
		serveFile(w, r, web, "web/static/"+r.PathValue("name"))
	})
	route("GET /icon.png", func(w http.ResponseWriter, _ *http.Request, _ guest) { servePicture(w, assets.Icon, nil) })
	route("GET /emblem/{name}", seated(func(w http.ResponseWriter, r *http.Request, _ guest) {
		serveFile(w, r, assets.Emblems, "emblems/"+r.PathValue("name"))
	}))
	route("GET /picture/{name}", seated(s.servePicture))
	route("POST /join", s.serveJoin)
	route("POST /do/{intent}", seated(s.serveIntent))
	route("/", func(w http.ResponseWriter, _ *http.Request, _ guest) {
		refuse(w, http.StatusNotFound, "There is no such page.")
	})
	return s.guarded(http.NewCrossOriginProtection().Handler(mux))
}

func refuse(w http.ResponseWriter, status int, why string) { http.Error(w, why, status) }

// guarded answers only to our own address, so that another site cannot point its name at this computer.
func (s *Server) guarded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		if !s.isOwnHost(r) {
			refuse(w, http.StatusMisdirectedRequest, "Use the address that the GM shows.")
			return
		}
		next.ServeHTTP(w, r)
	})
}

func (s *Server) isOwnHost(r *http.Request) bool {
	host := r.Host
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	own := append([]string{s.options.Host}, s.options.Names...)
	if local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr); ok {
		if own = append(own, local.IP.String()); local.IP.IsLoopback() {
			own = append(own, "localhost")
		}
	}
	return host != "" && slices.ContainsFunc(own, func(name string) bool { return strings.EqualFold(name, host) })
}

// admitting finds out who asks, and holds them to their rate.
func (s *Server) admitting(handle guestHandler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var g guest
		if cookie, err := r.Cookie(s.cookieName()); err == nil {
			g = s.guestWith(cookie.Value)
		}
		var allowed bool
		switch {
		case g.seat == nil:
			allowed = s.strangers.allow(addressOf(r.RemoteAddr))
		case r.Method == http.MethodPost || r.URL.Path == "/events": // the GM's window follows both
			allowed = g.seat.intents.Allow()
		default:
			allowed = g.seat.reads.Allow()
		}
		if !allowed {
			w.Header().Set("Retry-After", "1")
			refuse(w, http.StatusTooManyRequests, "Too many requests. Wait a moment.")
			return
		}
		handle(w, r, g)
	})
}

func seated(handle guestHandler) guestHandler {
	return func(w http.ResponseWriter, r *http.Request, g guest) {
		if g.seat == nil {
			refuse(w, http.StatusForbidden, "You have no seat at this table.")
			return
		}
		handle(w, r, g)
	}
}

func (s *Server) guestWith(key string) (g guest) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.findGuest(key)
}

// findGuest needs mu.
func (s *Server) findGuest(key string) (g guest) {
	g.key = key
	g.seat, _ = lists.Find(s.seats, func(seat *seat) bool { return seat.opensWith(key) })
	g.join, _ = lists.Find(s.joins, func(j *join) bool { return sameSecret(j.key, key) })
	return g
}

// cookieName has the port in it, since a browser sends a host's cookies to all its ports.
func (s *Server) cookieName() string { return "holoscreen-" + strconv.Itoa(s.port) }

// letIn gives a browser its key, and takes the secret out of its address bar.
func (s *Server) letIn(w http.ResponseWriter, r *http.Request, key string) {
	const year = 365 * 24 * time.Hour
	http.SetCookie(w, &http.Cookie{Name: s.cookieName(), Value: key, Path: "/", MaxAge: int(year.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode})
	http.Redirect(w, r, "/", http.StatusSeeOther)
}

func (s *Server) serveLink(w http.ResponseWriter, r *http.Request, _ guest) {
	g := s.guestWith(r.PathValue("secret"))
	if g.seat == nil {
		s.serveEntrance(w, http.StatusForbidden, entrance{Notice: "That link no longer works."})
		return
	}
	s.take(g.seat)
	s.letIn(w, r, g.key)
}

func (s *Server) take(seat *seat) {
	s.mu.Lock()
	was := seat.Taken
	if seat.Taken = true; !was {
		s.outdate() // before another request can find it taken and without a page
	}
	s.mu.Unlock()
	if !was {
		_ = s.save() // the seat's secret is kept already, and it is taken again at the next visit
		s.changed()
	}
}

func (s *Server) serveHome(w http.ResponseWriter, r *http.Request, g guest) {
	switch {
	case g.seat != nil:
		if page := s.currentPage(r.Context(), g.seat); page != nil {
			writeHTML(w, http.StatusOK, "page", page)
		} else {
			refuse(w, http.StatusServiceUnavailable, "The table is busy. Reload in a moment.")
		}
	case g.join != nil:
		s.serveEntrance(w, http.StatusOK, entrance{Player: g.join.Player, Waiting: true})
	case g.key != "":
		s.serveEntrance(w, http.StatusOK, entrance{Notice: "You have no seat just now."})
	default:
		s.serveEntrance(w, http.StatusOK, entrance{})
	}
}

// currentPage waits for any change that is still to be published. It is nil if the table does not answer.
func (s *Server) currentPage(ctx context.Context, seat *seat) *page {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout/2)
	defer cancel()
	s.take(seat)
	s.publish(ctx)
	s.mu.Lock()
	defer s.mu.Unlock()
	return seat.page
}

func serveFile(w http.ResponseWriter, r *http.Request, files fs.FS, name string) {
	if info, err := fs.Stat(files, name); err != nil || info.IsDir() {
		refuse(w, http.StatusNotFound, "There is no such page.")
		return
	}
	w.Header().Set("Cache-Control", "private, max-age=600")
	http.ServeFileFS(w, r, files, name)
}

// servePicture gives only what the seat's page shows. Any other name gets the same answer, whether or not the campaign has it.
func (s *Server) servePicture(w http.ResponseWriter, r *http.Request, g guest) {
	s.mu.Lock()
	page := g.seat.page
	s.mu.Unlock()
	name := r.PathValue("name")
	switch {
	case page != nil && page.layers[name] != nil:
		data, err := page.layers[name]()
		servePicture(w, data, err)
	case page != nil && slices.Contains(page.pictures, model.Picture(name)):
		data, err := s.table.Picture(model.Picture(name))
		servePicture(w, data, err)
	default:
		servePicture(w, nil, fs.ErrNotExist)
	}
}

func servePicture(w http.ResponseWriter, data []byte, err error) {
	kind := http.DetectContentType(data)
	if err != nil || !strings.HasPrefix(kind, "image/") {
		refuse(w, http.StatusNotFound, "There is no such picture.")
		return
	}
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	_, _ = w.Write(data) // the phone has gone
}
