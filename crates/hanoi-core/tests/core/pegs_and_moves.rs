use hanoi_core::{Error, Move, Peg};

use crate::peg;

#[test]
fn a_peg_has_an_index_a_number_and_a_letter() {
    for (index, letter) in ('A'..='P').enumerate() {
        let peg = peg(index + 1);
        assert_eq!((peg.index(), peg.number(), peg.letter()), (index, index + 1, letter));
        assert_eq!([Peg::wrapping(index), Peg::wrapping(index + Peg::LIMIT)], [peg; 2]);
    }
    assert!(Peg::all().map(Peg::number).eq(1..=16));
}

#[test]
fn a_peg_past_the_last_is_refused() {
    for number in [0, 17] {
        assert_eq!(Peg::new(number), Err(Error::NoSuchPeg { number, pegs: 16 }));
    }
    assert_eq!(Peg::C.among(3), Ok(Peg::C));
    assert_eq!(peg(4).among(3), Err(Error::NoSuchPeg { number: 4, pegs: 3 }));
}

#[test]
fn every_move_keeps_its_parts() {
    for disk in 1..=64 {
        for (from, to) in Peg::all().flat_map(|from| Peg::all().map(move |to| (from, to))) {
            let made = Move::new(disk, from, to);
            assert_eq!((made.disk(), made.from(), made.to()), (disk, from, to));
            assert_eq!(made.reversed(), Move::new(disk, to, from));
            assert_eq!(Move::from_bits(made.bits()), made);
            assert_eq!(made.to_string().parse(), Ok(made));
        }
    }
}

#[test]
fn pegs_and_moves_are_read() {
    assert_eq!(["b", " 2", "B"].map(str::parse), [Ok(Peg::B), Ok(Peg::B), Ok(Peg::B)]);
    assert_eq!("17".parse::<Peg>(), Err(Error::NotAPeg));
    let first = Move::new(1, Peg::A, Peg::C);
    assert_eq!("1 A c".parse(), Ok(first));
    assert_eq!("Move disk 1 from peg 1 to peg 3".parse(), Ok(first));
    assert_eq!("0 A C".parse::<Move>(), Err(Error::DiskZero));
    assert_eq!("A C".parse::<Move>(), Err(Error::NotAMove));
}

#[test]
fn pegs_and_moves_are_written_and_padded() {
    let first = Move::new(1, Peg::A, Peg::C);
    assert_eq!(format!("{:>3}|{first:<27}|", Peg::B), "  2|disk 1 from peg 1 to peg 3 |");
    assert_eq!(format!("{:?}, {first:?}", Peg::B), "peg 2, disk 1 from peg 1 to peg 3");
}
