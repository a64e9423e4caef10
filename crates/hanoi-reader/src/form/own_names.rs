//! Pegs with names of their own, such as `rojo`, `verde` and `azul`.

use std::collections::BTreeSet;

use crate::Setting;
use crate::text::Token;

/// A longer line is not one move.
const MOST_TOKENS: usize = 64;

/// The words that take turns in two columns of the commonest length of line, as pegs would.
pub fn find(pieces: &[&[Token]], pegs: usize) -> Option<Vec<String>> {
    let of_length = |length| pieces.iter().filter(move |piece| piece.len() == length);
    let lengths = BTreeSet::from_iter(pieces.iter().map(|piece| piece.len()));
    let length = lengths
        .into_iter()
        .filter(|&length| length <= MOST_TOKENS)
        .max_by_key(|&length| of_length(length).count())?;

    let words =
        |column: usize| BTreeSet::from_iter(of_length(length).map(|piece| piece[column].text));
    let is_name = |token: &Token| token.is_word() && !token.is_no_value();
    let has_words = |&column: &usize| of_length(length).any(|piece| is_name(&piece[column]));
    let columns: Vec<_> =
        (0..length).filter(has_words).map(words).filter(|words| words.len() > 1).collect();
    let [from, to] = &columns[..] else { return None };
    let names: Vec<_> = from.union(to).map(|&name| name.to_owned()).collect();
    (!from.is_disjoint(to) && (3..=pegs + 1).contains(&names.len())).then_some(names)
}

/// Sorted names in the order of the pegs, if their spelling or their meaning gives it.
pub fn in_order(names: &[String], setting: &Setting) -> Option<Vec<String>> {
    if are_lettered(names, setting.pegs) { Some(names.to_vec()) } else { by_roles(names, setting) }
}

/// Pegs that are called `from`, `to` and one thing more, after the recursion's parameters.
fn by_roles(names: &[String], setting: &Setting) -> Option<Vec<String>> {
    let named = |word| names.iter().find(|name| name.eq_ignore_ascii_case(word));
    let (from, to) = (named("from")?, named("to")?);
    let spare = names.iter().find(|&name| name != from && name != to)?;
    let mut order = vec![spare.clone(); setting.pegs];
    order[setting.start?.index()] = from.clone();
    order[setting.goal?.index()] = to.clone();
    (names.len() == 3 && setting.pegs == 3).then_some(order)
}

/// Whether sorted names are in the order of the pegs: `towera towerb towerc`, `α β γ`, `I II III`,
/// or the Cyrillic letters that look like A B C.
fn are_lettered(names: &[String], pegs: usize) -> bool {
    let letters: Vec<Vec<char>> =
        names.iter().map(|name| name.to_lowercase().chars().collect()).collect();
    let differ_at = |place: usize| {
        let without = |name: &Vec<char>| [&name[..place], &name[place + 1..]].concat();
        let initials = String::from_iter(letters.iter().map(|name| name[place]));
        letters.iter().all(|name| without(name) == without(&letters[0]))
            && ["abcdefghijklmnop", "абвгде", "авс", "αβγδε"]
                .iter()
                .any(|all| all.starts_with(&initials))
    };
    let length = letters[0].len();
    let is_roman = names.iter().eq(["I", "II", "III", "IV"].iter().take(pegs));
    let differ_in_one_letter =
        letters.iter().all(|name| name.len() == length) && (differ_at(0) || differ_at(length - 1));
    names.len() == pegs && (is_roman || differ_in_one_letter)
}
