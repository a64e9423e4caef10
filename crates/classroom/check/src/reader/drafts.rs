//! An answer in prose may hold several lists of moves. The last counts, and the others are drafts.

use std::io::{self, Read};

use lazy_regex::bytes_regex_is_match;

use super::error::{LEFT_OVER_LIMIT, LIST_LIMIT, PROSE_LIMIT};
use super::list::{self, Items};
use super::{Input, Outcome, Setting, Unreadable, read_lines};
use crate::replay::Replay;

/// Reads every list. Returns nothing, and leaves the input as it is, if there is none.
pub fn read_last_list<'a>(
    input: &mut Input,
    setting: &Setting,
    fresh: &Replay<'a>,
) -> Result<Option<Outcome<'a>>, Unreadable> {
    // The verdict on the last whole list and its length, and what the latest list amounts to.
    let (mut earlier, mut latest) = (None, Ok(None));
    for _ in 0..=LIST_LIMIT {
        let text = input.peek(PROSE_LIMIT)?;
        let Some(opening) = list::find(text, setting) else {
            let is_too_long = text.len() >= PROSE_LIMIT
                && matches!(latest, Ok(Some(Outcome { is_complete: Ok(_), .. })));
            return if is_too_long { Err(Unreadable::LongProse) } else { latest };
        };
        input.skip(opening.at);
        let (line, mut items) = (input.line, Items::new(input));
        let mut outcome = read_lines(&mut Input::new(&mut items).on_line(line), setting, fresh);
        io::copy(&mut (&mut items).take(LEFT_OVER_LIMIT), &mut io::sink())?;
        let (length, is_closed) = (items.splitter.items, items.splitter.is_closed);
        if !items.has_ended {
            return Ok(Some(outcome));
        }

        let (after, verdict) = (input.peek(8)?, outcome.replay.verdict());
        let is_in_a_sentence = bytes_regex_is_match!(r"^[ `*]*\pL", after);
        let may_be_an_example = earlier.is_some_and(|(earlier, earlier_length)| {
            let is_slight = length < earlier_length && (is_in_a_sentence || length <= 1);
            verdict != earlier && (is_slight || !opening.is_called_the_answer)
        });
        if is_closed {
            earlier = Some((verdict, length));
        } else {
            outcome.is_complete = Err(Unreadable::Unclosed(line));
        }
        latest = match opening.is_joined || bytes_regex_is_match!(r"^ *\+", after) {
            true => Err(Unreadable::JoinedLists(line)),
            false if may_be_an_example => Err(Unreadable::TwoLists(line)),
            false => Ok(Some(outcome)),
        };
    }
    Err(Unreadable::ManyLists)
}
