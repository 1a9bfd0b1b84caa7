use tic_tac_toe::engine::Day;

#[test]
fn dates_are_days_since_1970() {
    for (text, days) in
        [("1970-01-01", 0), ("1969-12-31", -1), ("2000-02-29", 11_016), ("2027-01-31", 20_849)]
    {
        assert_eq!(Day::read(text), Some(Day(days)));
        assert_eq!(Day(days).to_string(), text);
    }
}

#[test]
fn every_date_that_is_written_is_read_back() {
    let [first, last] = ["0000-01-01", "9999-12-31"].map(|text| Day::read(text).unwrap());
    for day in (first.0..=last.0).step_by(97).map(Day) {
        assert_eq!(Day::read(&day.to_string()), Some(day));
    }
}

#[test]
fn what_is_no_date_is_refused() {
    let impossible = ["2027-02-29", "2100-02-29", "2027-04-31", "2027-13-01", "2027-01-00"];
    let misspelt = ["", "today", "2027-01", "27-01-31", "31-01-2027", "2027/01/31", "2027-01-31-1"];
    for text in impossible.into_iter().chain(misspelt) {
        assert_eq!(Day::read(text), None, "{text}");
    }
}

#[test]
fn a_day_beyond_the_calendar_is_written_as_its_last() {
    assert_eq!(Day(i32::MAX).to_string(), "9999-12-31");
}
