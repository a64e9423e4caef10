//! Mistakes that come from filling in a starter file.

use lazy_regex::regex_is_match;

use super::exercise::TODO;
use hanoi_grade::{Excerpt, Grade, Verdict};

/// Advice on a failure, given the text of the student's file.
pub fn for_failure(grade: &Grade, text: &str) -> Option<&'static str> {
    let errors = grade.excerpts.last().map(Excerpt::text).unwrap_or_default();
    // Python's last frame is in our lines, and the error is about a value.
    let is_a_bad_result =
        regex_is_match!(r"in <(module|genexpr)>\n(    .*\n)*(Type|Value|Key)Error", &errors);

    if text.contains(TODO) && matches!(grade.verdict, Verdict::Crashed | Verdict::NotBuilt) {
        Some("The starter's line with TODO is still there: take it out.")
    } else if grade.message.contains("got \"None\"") || errors.contains("NoneType") {
        Some("Something is None. Does your function end with `return`? Printing is not enough.")
    } else if is_a_bad_result {
        Some("Check what your function returns against its description: it cannot be printed.")
    } else {
        None
    }
}
