use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use hanoi_solvers::{Error, Peg, Position, Route, Tower};

/// Random choices that depend on nothing but the seed and the ChaCha cipher: not on the width of
/// `usize`, and not on how a library samples a range.
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self::from_key(key)
    }

    pub fn from_key(key: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from `least` to `most`.
    pub fn roll(&mut self, least: u32, most: u32) -> u32 {
        least + self.0.next_u32() % (most - least + 1)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0, choices.len() as u32 - 1) as usize]
    }

    pub fn peg(&mut self) -> Peg {
        self.pick(&[Peg::A, Peg::B, Peg::C])
    }

    pub fn route(&mut self) -> Route {
        self.pick(&Vec::from_iter(Route::all()))
    }

    /// A tower of `least` to `most` disks, between any two pegs.
    pub fn tower(&mut self, least: u32, most: u32) -> Result<Tower, Error> {
        Tower::along(self.roll(least, most) as usize, self.route())
    }

    /// A step well inside the solution of a tower of four disks or more.
    pub fn step(&mut self, tower: Tower) -> u64 {
        self.roll(9, tower.steps() as u32 - 4).into()
    }

    pub fn position(&mut self, disks: usize) -> Result<Position, Error> {
        Position::new(3, (0..disks).map(|_| self.peg()).collect())
    }
}
