/// Reports what a student's function does. It is added to the end of the student's file.
pub mod lab_driver {
    use std::fmt::{Debug, Display};
    use std::fs::File;
    use std::io::Write;
    use std::sync::OnceLock;
    use std::sync::atomic::AtomicU64;
    use std::sync::atomic::Ordering::Relaxed;

    const MOST_MOVES: u64 = 5000;
    const DEEP: u64 = 5;

    static CHANNEL: OnceLock<File> = OnceLock::new();
    static MOVES: AtomicU64 = AtomicU64::new(0);
    static OPEN_CALLS: AtomicU64 = AtomicU64::new(0);
    static DEEP_CALLS: AtomicU64 = AtomicU64::new(0);

    /// Calls the function with the numbers of the case, and ends the program.
    pub fn run<T: Debug>(function: impl FnOnce(&[u64]) -> T) {
        let line = std::io::stdin().lines().next().unwrap().unwrap();
        let mut words = line.split(' ');
        CHANNEL.set(File::create(words.next().unwrap()).unwrap()).unwrap();
        let numbers: Vec<u64> = words.map(|word| word.parse().unwrap()).collect();

        let result = format!("{:?}", function(&numbers)).replace(['(', ')', '[', ']', ','], "");
        report(format!("deep {}\nreturn {result}\n", DEEP_CALLS.load(Relaxed)));
        std::process::exit(0);
    }

    pub fn moved(disk: impl Display, from: impl Display, to: impl Display) {
        DEEP_CALLS.fetch_add((OPEN_CALLS.load(Relaxed) > DEEP).into(), Relaxed);
        report(format!("move {disk} {from} {to}\n"));
        if MOVES.fetch_add(1, Relaxed) + 1 == MOST_MOVES {
            std::process::exit(0);
        }
    }

    fn report(lines: String) {
        CHANNEL.get().unwrap().write_all(lines.as_bytes()).unwrap();
    }

    /// A call is open until this is dropped.
    pub struct Call;

    impl Call {
        pub fn open() -> Self {
            let is_deep = OPEN_CALLS.fetch_add(1, Relaxed) >= DEEP && MOVES.load(Relaxed) == 0;
            DEEP_CALLS.fetch_add(is_deep.into(), Relaxed);
            Self
        }
    }

    impl Drop for Call {
        fn drop(&mut self) {
            OPEN_CALLS.fetch_sub(1, Relaxed);
        }
    }
}
