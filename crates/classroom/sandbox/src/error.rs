/// Why a program could not be run. None of these shows a fault in the program.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Error {
    #[error(
        "this system cannot confine a program, which takes Linux 5.13 or later with Landlock turned \
         on: add --unconfined if you trust every submission with all your files"
    )]
    CannotConfine,

    #[error(
        "the disk of the temporary folder is full: make room, or name another folder in TMPDIR"
    )]
    DiskFull,

    #[error("stopped")]
    Interrupted,

    #[error("could not wait for a program: {0}")]
    Lost(std::io::Error),
}
