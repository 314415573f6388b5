package phones

import (
	"fmt"
	"image"
	"image/draw"
	"net"
	"regexp"
	"slices"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"
)

// Address is one at which phones might reach this computer.
type Address struct {
	IP string
	// Network is the name of its interface.
	Network string
	// Tunnel is set for a VPN or a virtual machine's network, where no phone is likely to be.
	Tunnel bool
}

// Loopback reaches only this computer itself.
const Loopback = "127.0.0.1"

var virtualNetwork = regexp.MustCompile(`(?i)^(tun|tap|utun|wg|ppp|ipsec|zt|docker|br-|bridge|virbr|veth|vmnet|vbox|awdl|llw|lxc|lxd|cni)|tailscale|vpn|virtual|vmware|wireguard|hyper-v|wsl|zerotier|nordlynx`)

// Addresses lists this computer's, the likeliest first. The last is always the loopback.
func Addresses() (all []Address) {
	networks, _ := net.Interfaces() // without any, the loopback is left
	for _, network := range networks {
		addresses, _ := network.Addrs()
		for _, address := range addresses {
			if ip, ok := address.(*net.IPNet); ok && ip.IP.To4() != nil && ip.IP.IsGlobalUnicast() && network.Flags&net.FlagRunning != 0 {
				all = append(all, Address{ip.IP.String(), network.Name, network.Flags&net.FlagPointToPoint != 0})
			}
		}
	}
	return append(ranked(all), Address{IP: Loopback, Network: "this computer only"})
}

func ranked(addresses []Address) []Address {
	rank := func(a Address) (rank int) {
		if a.Tunnel {
			rank += 2
		}
		if !net.ParseIP(a.IP).IsPrivate() {
			rank++
		}
		return rank
	}
	for i, a := range addresses {
		addresses[i].Tunnel = a.Tunnel || virtualNetwork.MatchString(a.Network)
	}
	slices.SortStableFunc(addresses, func(a, b Address) int { return rank(a) - rank(b) })
	return addresses
}

// Code draws a link as a QR code, with the white margin that scanners need, at so many pixels to a module.
func Code(link string, scale int) (*image.RGBA, error) {
	const margin = 4
	code, err := qr.Encode(link, qr.M, qr.Auto)
	if err == nil {
		code, err = barcode.Scale(code, code.Bounds().Dx()*scale, code.Bounds().Dy()*scale)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot draw the code: %w", err)
	}
	size := code.Bounds().Dx() + 2*margin*scale
	framed := image.NewRGBA(image.Rect(0, 0, size, size))
	draw.Draw(framed, framed.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(framed, framed.Rect.Inset(margin*scale), code, image.Point{}, draw.Src)
	return framed, nil
}
