package money

import "math/big"

// wastedMinor is what p's slot took from the ceiling without paying it to anyone, as far as is known yet.
func (p *Payment) wastedMinor() *big.Int {
	return Sum(Less(p.Slot.UnitMinor, p.AmountMinor), p.uncollectedMinor())
}

// uncollectedMinor is wastedMinor, less the difference between the price and the slot's unit.
func (p *Payment) uncollectedMinor() *big.Int {
	switch {
	case p.Reserved():
		return Sum(p.Slot.DisplacedMinor)
	case p.Booked():
		return Sum(p.Slot.DisplacedMinor, Less(p.AmountMinor, p.PaidMinor))
	}
	return Sum(p.Slot.DisplacedMinor, p.AmountMinor)
}

func wasteCharges(p *Payment) (charges []Charge) {
	if wasted := p.wastedMinor(); wasted.Sign() > 0 {
		charges = append(charges, Charge{Scope: WasteScope(p.Key), Booked: inMinor(wasted)})
	}
	if p.Open {
		open := Charge{Scope: OpenWasteScope(p.Key), Booked: inMinor(p.uncollectedMinor())}
		if p.Reserved() {
			open.Reserved = inMinor(p.AmountMinor)
		}
		charges = append(charges, open)
	}
	return charges
}
