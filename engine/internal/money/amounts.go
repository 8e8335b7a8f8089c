package money

import "math/big"

// Sum adds amounts. Nil counts as zero.
func Sum(amounts ...*big.Int) *big.Int {
	sum := new(big.Int)
	for _, amount := range amounts {
		if amount != nil {
			sum.Add(sum, amount)
		}
	}
	return sum
}

// Less is from without the amounts, and never below zero.
func Less(from *big.Int, amounts ...*big.Int) *big.Int {
	left := Sum(amounts...)
	if left.Sub(from, left).Sign() < 0 {
		left.SetInt64(0)
	}
	return left
}

// Lesser returns the smaller number.
func Lesser(a, b *big.Int) *big.Int {
	if a.Cmp(b) < 0 {
		return a
	}
	return b
}

// Greater returns the larger number.
func Greater(a, b *big.Int) *big.Int {
	if a.Cmp(b) > 0 {
		return a
	}
	return b
}
