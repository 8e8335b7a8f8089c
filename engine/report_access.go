package engine

import "context"

// Report is Books.Report, for the team that a may see.
func (a Access) Report(ctx context.Context, q ReportQuery, emit func(ReportRow) error) (total ReportRow, err error) {
	if q, err = a.reportQuery(q); err != nil {
		return total, err
	}
	return a.e.Books().Report(ctx, q, emit)
}

// ReportPayments is Books.ReportPayments, for the team that a may see.
func (a Access) ReportPayments(ctx context.Context, q ReportQuery, emit func(PaymentRow) error) (total ReportRow, err error) {
	if q, err = a.reportQuery(q); err != nil {
		return total, err
	}
	return a.e.Books().ReportPayments(ctx, q, emit)
}

func (a Access) reportQuery(q ReportQuery) (_ ReportQuery, err error) {
	if a.who.TaskID != "" || a.onlyOpened() {
		return q, errorf(ErrForbidden, "a report covers more than this token's own tasks")
	}
	// Whether another team has a purse of some name is not this team's to learn.
	q.anyPurse = a.who.Team != ""
	q.Team, err = a.team(q.Team)
	return q, err
}
