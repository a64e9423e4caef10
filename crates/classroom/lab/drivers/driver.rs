/// Reports what a student's function does. It is added to the end of the student's file.
pub mod lab_driver {
    use std::fmt::{Debug, Display};
    use std::fs::File;
    use std::io::Write;
    use std::sync::atomic::AtomicU64;
    use std::sync::atomic::Ordering::Relaxed;
    use std::sync::OnceLock;

    const MOST_MOVES: u64 = 5000;

    static CHANNEL: OnceLock<File> = OnceLock::new();
    static MOVES: AtomicU64 = AtomicU64::new(0);
    static OPEN_CALLS: AtomicU64 = AtomicU64::new(0);
    static DEPTH: AtomicU64 = AtomicU64::new(0);

    /// The first time, calls the function with the numbers of the case, and ends the program.
    pub fn run<T: Debug>(function: impl FnOnce(&[u64]) -> T) {
        if CHANNEL.get().is_some() {
            return;
        }
        let case = std::env::var("HANOI_CASE").unwrap();
        let mut words = case.split(' ');
        CHANNEL.set(File::create(words.next().unwrap()).unwrap()).unwrap();
        let numbers: Vec<u64> = words.map(|word| word.parse().unwrap()).collect();
        report("call\n".to_owned());

        let result = format!("{:?}", function(&numbers)).replace(['(', ')', '[', ']', ','], "");
        report(format!("depth {}\nreturn {result}\n", DEPTH.load(Relaxed)));
        std::process::exit(0);
    }

    pub fn moved(disk: impl Display, from: impl Display, to: impl Display) {
        report(format!("move {disk} {from} {to}\n"));
        if MOVES.fetch_add(1, Relaxed) + 1 == MOST_MOVES {
            std::process::exit(0);
        }
    }

    fn report(lines: String) {
        if let Some(mut channel) = CHANNEL.get() {
            channel.write_all(lines.as_bytes()).unwrap();
        }
    }

    /// A call is open until this is dropped.
    pub struct Call;

    impl Call {
        pub fn open(parameters: usize) -> Self {
            let open_calls = OPEN_CALLS.fetch_add(1, Relaxed) + 1;
            if parameters >= 3 {
                DEPTH.fetch_max(open_calls, Relaxed);
            }
            Self
        }
    }

    impl Drop for Call {
        fn drop(&mut self) {
            OPEN_CALLS.fetch_sub(1, Relaxed);
        }
    }
}
