//! From an input to a listener.

use hanoi_notation::human::counted;

use crate::error::quote;
use crate::form::{Doubt, Fate, Form, Item};
use crate::memory::Memory;
use crate::source::{Input, Line, Lines, List, Source};
use crate::{Claim, Listener, Setting, Unreadable, limits};

/// How many lines in doubt can wait for their fate.
const PATIENCE: usize = 4096;

/// What came of reading an input.
pub struct Outcome<L> {
    /// Has heard every move up to the point where the reading ended.
    pub listener: L,
    /// How the input was read: `disk, from, to; pegs A B C; 2 lines ignored`.
    pub reading: String,
    /// Whether the input was read to its end, or why it could not be.
    pub is_complete: Result<bool, Unreadable>,
}

/// Reads the moves of an input. Each list in an answer in prose gets a new listener, and the last
/// one counts.
pub fn read<L: Listener>(mut input: Input, setting: &Setting, new: impl Fn() -> L) -> Outcome<L> {
    read_any(&mut input, setting, &new).unwrap_or_else(|error| Outcome {
        listener: new(),
        reading: "nothing read".to_owned(),
        is_complete: Err(error),
    })
}

fn read_any<L: Listener>(
    input: &mut Input,
    setting: &Setting,
    new: &impl Fn() -> L,
) -> Result<Outcome<L>, Unreadable> {
    let is_prose = |text: &[u8]| setting.pattern.is_none() && List::is_in(text);
    while !input.gather(limits::PROSE)? {
        let whole_lines =
            memchr::memrchr(b'\n', input.rest()).map_or(&[][..], |end| &input.rest()[..end]);
        let (mut so_far, mut arrived) = (Stream::new(new()), Input::new(whole_lines));
        arrived.gather(limits::PROSE)?;
        let ended = so_far.run(&mut Lines::new(&mut arrived), setting);
        let is_plain =
            so_far.moves >= 2 && so_far.remarks <= so_far.moves.min(4) && !is_prose(whole_lines);
        if ended.is_ok() && is_plain && so_far.listener.has_heard_enough() {
            return Ok(so_far.outcome(Ok(false)));
        }
    }
    if is_binary(input.rest()) {
        return Err(Unreadable::Binary);
    }
    if !is_prose(input.rest()) {
        return Ok(Stream::new(new()).finish(&mut Lines::new(input), setting));
    }
    read_last_list(input, setting, new)
}

/// Text has no NUL, and few control characters but tabs, line ends and escapes.
fn is_binary(bytes: &[u8]) -> bool {
    const BYTES_PER_CONTROL: usize = 50;
    let head = &bytes[..bytes.len().min(limits::SAMPLE)];
    let controls = head.iter().filter(|byte| matches!(byte, 0..7 | 14..26)).count();
    head.contains(&0) || controls * BYTES_PER_CONTROL > head.len()
}

fn read_last_list<L: Listener>(
    input: &mut Input,
    setting: &Setting,
    new: &impl Fn() -> L,
) -> Result<Outcome<L>, Unreadable> {
    let mut last = None;
    for lists in 1.. {
        let Some(mut list) = List::find(input)? else { break };
        if lists > limits::LISTS {
            return Err(Unreadable::ManyLists);
        }
        let mut stream = Stream::new(new());
        let mut is_complete = stream.run(&mut list, setting);
        // This may be the answer, or a line of the code that made the answer.
        if lists > 1 && stream.moves == 0 && is_complete.is_ok() {
            is_complete = Err(Unreadable::EmptyLastList(list.first_line));
        }
        let mut outcome = stream.outcome(is_complete);
        outcome.reading += &if lists == 1 {
            "; one list".to_owned()
        } else {
            format!("; the last of {lists} lists")
        };
        if let Err(Unreadable::DeepNesting(_)) = outcome.is_complete {
            return Ok(outcome);
        }
        // The rest of a list that has gone wrong is no prose, however long it is.
        list.pass_over()?;
        last = Some(outcome);
    }
    last.ok_or(Unreadable::NoMoves(String::new()))
}

/// One list of moves on its way to a listener.
struct Stream<L> {
    listener: L,
    reading: String,
    moves: u64,
    remarks: u64,
    /// The bytes since the last move.
    silence: usize,
    /// Lines whose fate depends on whether another move follows, with their numbers and their text.
    doubts: Vec<(Doubt, u64, String)>,
}

impl<L: Listener> Stream<L> {
    fn new(listener: L) -> Self {
        Self {
            listener,
            reading: "no moves".to_owned(),
            moves: 0,
            remarks: 0,
            silence: 0,
            doubts: Vec::new(),
        }
    }

    fn finish(mut self, source: &mut impl Source, setting: &Setting) -> Outcome<L> {
        let is_complete = self.run(source, setting);
        self.outcome(is_complete)
    }

    fn outcome(mut self, is_complete: Result<bool, Unreadable>) -> Outcome<L> {
        if self.remarks > 0 {
            self.reading += &format!("; {} ignored", counted(self.remarks, "line"));
        }
        Outcome { listener: self.listener, reading: self.reading, is_complete }
    }

    fn run<S: Source>(&mut self, source: &mut S, setting: &Setting) -> Result<bool, Unreadable> {
        let sample = source.sample();
        let Some(form) = Form::learn(&sample, setting)? else {
            self.remarks = sample.len() as u64;
            let mut size = 0;
            while let Some(line) = source.next_line()? {
                size += line.bytes.len() + 1;
                let is_new = sample.last().is_none_or(|(last, _)| line.number > *last);
                if size > limits::SILENCE || is_new && !line.bytes.trim_ascii().is_empty() {
                    return Err(Unreadable::NoMoves(" in the first lines".to_owned()));
                }
            }
            return Ok(true);
        };
        self.reading = form.describe();

        let (mut memory, mut size, mut is_first) = (Memory::default(), 0, true);
        while size <= limits::SAMPLE || !self.listener.has_heard_enough() {
            let (ahead, number) = source.ahead();
            if let Some((run, bytes)) =
                memory.recall(ahead).filter(|_| is_first && self.doubts.is_empty())
            {
                let lines = run.len() as u64;
                self.listen_to(bytes)?;
                for (line, claim) in (number..).zip(run) {
                    claim.into_iter().for_each(|claim| self.hear(Claim { line, ..claim }));
                }
                source.skip(bytes, lines);
                continue;
            }
            let Some(line) = source.next_line()? else {
                return self.settle(&form, |doubt| doubt.after).map(|()| true);
            };
            size += line.bytes.len() + 1;
            let (unused, only) = self.read_line(&form, &line, is_first, S::HOLDS_ONLY_MOVES)?;
            if is_first && (only.is_some() || line.bytes.trim_ascii().is_empty()) {
                memory.keep(line.bytes, line.ending, only);
            }
            is_first = line.is_whole;
            source.give_back(unused);
        }
        Ok(false)
    }

    /// Counts text towards the most that may go by without a move.
    fn listen_to(&mut self, bytes: usize) -> Result<(), Unreadable> {
        self.silence += bytes;
        if self.silence > limits::SILENCE { Err(Unreadable::Silence) } else { Ok(()) }
    }

    /// Returns how many bytes at the end of a piece are left for the next, and the line's move if
    /// it surely is one move.
    fn read_line(
        &mut self,
        form: &Form,
        line: &Line,
        is_first: bool,
        only_moves: bool,
    ) -> Result<(usize, Option<Claim>), Unreadable> {
        let text = String::from_utf8_lossy(line.bytes);
        let mut items = form.read(line.number, &text, is_first)?;
        let mut unused = 0;
        if !line.is_whole {
            // The last item may have been cut short, and so may the one before it.
            items.truncate(items.len().saturating_sub(1));
            let (_, place) = items
                .pop()
                .filter(|_| !items.is_empty())
                .ok_or(Unreadable::LongLine(line.number))?;
            unused = line.bytes.len() - bytes_before(line.bytes, place.start);
        }
        self.listen_to(line.bytes.len() + 1)?;

        let mut last = None;
        if items.is_empty() && !text.trim().is_empty() {
            items.push((Item::Doubt(Doubt::REMARK), 0..text.len()));
        }
        for (item, place) in &items {
            let quoted = || quote(if items.len() == 1 { &text } else { &text[place.clone()] });
            match *item {
                Item::Move(said) => {
                    self.settle(form, |doubt| doubt.among)?;
                    last = form.claim(said, line.number);
                    self.hear(last.ok_or_else(|| Unreadable::Broken(line.number, quoted()))?);
                }
                Item::Doubt(_) if only_moves => {
                    return Err(Unreadable::Broken(line.number, quoted()));
                }
                Item::Doubt(Doubt::REMARK) => self.remarks += 1,
                Item::Doubt(doubt) => {
                    self.doubts.push((doubt, line.number, quoted()));
                    if self.moves == 0 {
                        self.settle(form, |doubt| doubt.before)?;
                    } else if self.doubts.len() > PATIENCE {
                        self.settle(form, |doubt| doubt.among)?;
                    }
                }
            }
        }
        Ok((unused, last.filter(|_| items.len() == 1 && line.is_whole)))
    }

    /// Gives the waiting lines their fate, now that their place is known.
    fn settle(&mut self, form: &Form, fate: fn(Doubt) -> Fate) -> Result<(), Unreadable> {
        for (doubt, line, text) in std::mem::take(&mut self.doubts) {
            match fate(doubt) {
                Fate::Move(said) => {
                    self.hear(form.claim(said, line).ok_or(Unreadable::Broken(line, text))?)
                }
                Fate::Remark => self.remarks += 1,
                Fate::Count(count) if u64::from(count) == self.moves => self.remarks += 1,
                Fate::Count(_) | Fate::Broken => return Err(Unreadable::Broken(line, text)),
                Fate::Unclear => return Err(Unreadable::Unclear(line, text)),
            }
        }
        Ok(())
    }

    #[inline]
    fn hear(&mut self, claim: Claim) {
        (self.moves, self.silence) = (self.moves + 1, 0);
        self.listener.hear(claim);
    }
}

/// How many bytes make up so much of their text, in which a bad byte has become three.
fn bytes_before(bytes: &[u8], mut text: usize) -> usize {
    let mut before = 0;
    for chunk in bytes.utf8_chunks() {
        if text <= chunk.valid().len() {
            break;
        }
        text = text.saturating_sub(chunk.valid().len() + char::REPLACEMENT_CHARACTER.len_utf8());
        before += chunk.valid().len() + chunk.invalid().len();
    }
    before + text
}
