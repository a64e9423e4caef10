//! Seccomp: the system calls that Landlock does not cover.

use std::collections::BTreeMap;

use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, TargetArch,
};

use super::Failure;

/// Ways to reach the network, the user's keys and other programs, or to leave something behind.
const OUTSIDE: &[libc::c_long] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_shmget,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_memfd_create,
];

/// Ways to change a file's size, permissions, owner, times or attributes without opening it to write.
const FILE_SETTINGS: &[libc::c_long] = &[
    libc::SYS_truncate,
    libc::SYS_openat2, // A filter cannot see its flags.
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    452, // fchmodat2, whose number is the same everywhere, as are the next three
    463, // setxattrat
    466, // removexattrat
    469, // file_setattr
];

#[cfg(target_arch = "x86_64")]
const OLD_FILE_SETTINGS: &[libc::c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_FILE_SETTINGS: &[libc::c_long] = &[];

/// The calls that open a file, each with the place of its flags among its arguments.
const OPENING: &[(libc::c_long, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];

/// The bits of an argument that give the kind of a socket. The others are flags.
const SOCKET_KIND: u64 = 0xf;

/// On x86-64, each call has a second number, with this bit set.
const X32: i64 = 1 << 30;

pub fn can_restrict() -> bool {
    TargetArch::try_from(std::env::consts::ARCH).is_ok()
}

/// Lets no process leave its group, so that one signal ends them all. A process that tries is told
/// that it has worked.
pub fn keep_in_group() -> Result<(), Failure> {
    answer_with(0, always(&[libc::SYS_setsid, libc::SYS_setpgid]).collect())
}

/// Refuses the calls that reach outside a program's folder.
pub fn restrict() -> Result<(), Failure> {
    let refused = [OUTSIDE, FILE_SETTINGS, OLD_FILE_SETTINGS];
    let mut calls = BTreeMap::from_iter(refused.into_iter().flat_map(always));
    let when = |argument, test, value| {
        SeccompRule::new(vec![SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            test,
            value,
        )?])
    };
    // The limits of another process.
    calls.insert(number(libc::SYS_prlimit64), vec![when(0, SeccompCmpOp::Ne, 0)?]);
    // A pair of sockets is only a pipe, unless it is for datagrams, which can go to any address.
    let of_kind = |kind| when(1, SeccompCmpOp::MaskedEq(SOCKET_KIND), kind as u64);
    calls.insert(
        number(libc::SYS_socketpair),
        vec![of_kind(libc::SOCK_DGRAM)?, of_kind(libc::SOCK_RAW)?],
    );
    // `O_TRUNC` empties a file even if it is opened only to read, or neither to read nor to write.
    for &(call, flags) in OPENING {
        let mask = SeccompCmpOp::MaskedEq((libc::O_TRUNC | libc::O_ACCMODE) as u64);
        let emptying = |mode| when(flags, mask.clone(), (libc::O_TRUNC | mode) as u64);
        calls.insert(number(call), vec![emptying(libc::O_RDONLY)?, emptying(libc::O_ACCMODE)?]);
    }
    // `fallocate` could fill the disk between two measurements. With this error, linkers do without it.
    answer_with(libc::EOPNOTSUPP as u32, always(&[libc::SYS_fallocate]).collect())?;
    answer_with(libc::EACCES as u32, calls)
}

fn always(calls: &[libc::c_long]) -> impl Iterator<Item = (i64, Vec<SeccompRule>)> {
    calls.iter().map(|&call| (number(call), Vec::new()))
}

#[allow(clippy::useless_conversion, reason = "a long has 32 bits on some processors")]
fn number(call: libc::c_long) -> i64 {
    call.into()
}

/// From now on, these calls do nothing but return an error number.
fn answer_with(error: u32, mut calls: BTreeMap<i64, Vec<SeccompRule>>) -> Result<(), Failure> {
    calls.extend(calls.clone().into_iter().map(|(call, rules)| (call | X32, rules)));
    let processor = std::env::consts::ARCH.try_into()?;
    let filter =
        SeccompFilter::new(calls, SeccompAction::Allow, SeccompAction::Errno(error), processor)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
