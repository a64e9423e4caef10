use hanoi_core::{Error, Peg, Position};

use crate::{peg, position};

#[test]
fn a_position_is_the_peg_of_each_disk() {
    let position = position([&[3, 1], &[], &[2], &[]]);
    assert_eq!((position.pegs(), position.disks()), (4, 3));
    assert_eq!(position.peg_of(), [Peg::A, Peg::C, Peg::A]);
    assert_eq!(position.stacks(), [vec![3, 1], vec![], vec![2], vec![]]);
    assert_eq!(format!("{position:>8}|{position:?}"), " 3,1//2/|3,1//2/");
    assert_eq!(position.smallest(2).to_string(), "1//2/");
}

#[test]
fn a_position_that_cannot_be_is_refused() {
    let error = |stacks: [&[usize]; 3]| Position::from_stacks(&stacks.map(Vec::from)).unwrap_err();
    assert_eq!(error([&[1, 0], &[], &[]]), Error::DiskZero);
    assert_eq!(error([&[3, 1], &[], &[]]), Error::MissingDisk(2));
    assert_eq!(error([&[1], &[1], &[]]), Error::RepeatedDisk(1));
    assert_eq!(error([&[1, 2], &[], &[]]), Error::LargerOnSmaller { upper: 2, lower: 1 });
    assert_eq!(error([&[1001], &[], &[]]), Error::TooManyDisks { disks: 1001, limit: 1000 });
    for pegs in [2, 17] {
        assert_eq!(Position::tower(pegs, 1, Peg::A), Err(Error::PegCount(pegs)));
    }
    assert_eq!(Position::new(3, vec![peg(4)]), Err(Error::NoSuchPeg { number: 4, pegs: 3 }));
}

#[test]
fn only_a_whole_tower_has_a_peg() {
    assert_eq!(Position::tower(3, 2, Peg::B).unwrap().tower_peg(), Some(Peg::B));
    assert_eq!(position([&[2], &[1], &[]]).tower_peg(), None);
}

#[test]
fn a_position_fits_only_its_own_puzzle() {
    let position = position([&[2], &[1], &[]]);
    assert_eq!(position.fits(3, 2), Ok(()));
    assert_eq!(position.fits(4, 2), Err(Error::PegMismatch { found: 3, expected: 4 }));
    assert_eq!(position.fits(3, 1), Err(Error::DiskMismatch { found: 2, expected: 1 }));
}

#[test]
fn putting_ignores_a_disk_or_a_peg_that_is_not_there() {
    let mut position = position([&[2, 1], &[], &[]]);
    for (disk, number) in [(2, 3), (0, 2), (3, 2), (1, 4)] {
        position.put(disk, peg(number));
    }
    assert_eq!(position.to_string(), "1//2");
}
