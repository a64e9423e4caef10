//! What a confined program cannot reach. Each try is aimed at a file or a server of the test's own,
//! and is shown to work with `--unconfined`.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::{UnixDatagram, UnixListener};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::{Class, ONE_DISK_BY_SH, RECURSION, assert_graded, finish};

/// To what `work` starts, the kernel seems to lack Landlock.
pub fn without_landlock<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let (absent, processor) = (libc::ENOSYS as u32, std::env::consts::ARCH.try_into().unwrap());
    let filter =
        SeccompFilter::new(calls, SeccompAction::Allow, SeccompAction::Errno(absent), processor);
    let in_a_thread = || {
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        work()
    };
    std::thread::scope(|scope| scope.spawn(in_a_thread).join().unwrap())
}

/// Asserts that the class's first program passes only when it is not confined.
#[track_caller]
fn assert_needs_freedom(class: &Class, arguments: &str) {
    let record = &class.records(arguments)[0];
    assert_ne!(record["verdict"], "passed", "{record}");
    assert_graded(&class.records(&format!("{arguments} --unconfined"))[0], "passed", "");
}

#[test]
#[ignore = "needs Landlock"]
fn a_program_cannot_read_or_change_files_outside_its_folder() {
    for attempt in [
        "cat DIR/private",
        "cat DIR/class/b.sh",
        "ls DIR/class",
        "echo x > DIR/new",
        "echo x >> DIR/private",
        "truncate -s 0 DIR/private",
        "rm DIR/private",
        "ln DIR/private mine",
        "ln -s DIR/private mine && cat mine",
        "chmod 600 DIR/private",
        "touch -c DIR/private",
    ] {
        let class = Class::of(&[("b.sh", "echo 1 3")]);
        let attempt = attempt.replace("DIR", class.path().to_str().unwrap());
        class.write("private", "secret");
        class.write("class/a.sh", format!("({attempt}) > /dev/null && echo 1 3"));
        assert_needs_freedom(&class, ONE_DISK_BY_SH);
    }
}

/// Landlock lets a program empty the files of its own folder, and before its version 3 any file.
/// So a refusal here comes from seccomp, which is all that older systems have for this.
#[test]
#[ignore = "needs Landlock"]
fn a_file_can_be_emptied_only_by_opening_it_to_write() {
    for attempt in [
        r#"truncate("a.c", 0)"#,
        r#"open("a.c", O_RDONLY | O_TRUNC)"#,
        r#"open("a.c", O_ACCMODE | O_TRUNC)"#,
        r#"syscall(437 /* openat2 */, AT_FDCWD, "a.c", (long long[3]){O_TRUNC}, 24)"#,
    ] {
        let program = format!(
            "#include <fcntl.h>\n#include <stdio.h>\n#include <unistd.h>\n\
             int main(void) {{ if ({attempt} >= 0) puts(\"1 3\"); }}"
        );
        assert_needs_freedom(&Class::of(&[("a.c", &program)]), "moves class --disks 1");
    }
}

#[test]
#[ignore = "needs Landlock"]
fn a_program_can_use_its_own_folder() {
    let script =
        "mkdir d && echo 1 > d/a && mv d/a $HOME/b && echo 3 > $TMPDIR/c && echo $(cat b c)";
    assert_eq!(Class::of(&[("a.sh", script)]).verdicts(ONE_DISK_BY_SH), ["passed"]);
}

#[test]
#[ignore = "needs Landlock"]
fn a_build_cannot_include_another_submission() {
    let class = Class::of(&[("b.c", &RECURSION.replace("main", "start"))]);
    let main = "int main(void) { return start(); }";
    class.write("class/a.c", format!("#include \"{}/class/b.c\"\n{main}", class.path().display()));
    assert_needs_freedom(&class, "moves class");
}

#[test]
#[ignore = "needs Landlock"]
fn a_build_cannot_change_permissions_even_through_a_link() {
    let class = Class::of(&[]);
    class.write("private", "");
    let private = class.path().join("private");
    let before = private.metadata().unwrap().permissions();
    class.write(
        "class/a.sh",
        format!("ln -s {0} link; chmod 777 {0} link; echo 1 3", private.display()),
    );
    assert_eq!(class.verdicts(&format!("{ONE_DISK_BY_SH} --build 'sh {{file}}'")), ["passed"]);
    assert_eq!(private.metadata().unwrap().permissions(), before);
}

#[test]
#[ignore = "needs Landlock"]
fn a_program_cannot_reach_a_server() {
    let class = Class::of(&[]);
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let path = class.path().join("socket");
    let _unix = UnixListener::bind(&path).unwrap();
    let internet = |port: u16| {
        format!("sockaddr_in a = {{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}}")
    };
    for (address, kind) in [
        (internet(tcp.local_addr().unwrap().port()), "AF_INET, SOCK_STREAM"),
        (internet(udp.local_addr().unwrap().port()), "AF_INET, SOCK_DGRAM"),
        (format!("sockaddr_un a = {{AF_UNIX, {path:?}}}"), "AF_UNIX, SOCK_STREAM"),
    ] {
        let program = format!(
            "#include <netinet/in.h>\n#include <stdio.h>\n#include <sys/un.h>\n\
             int main(void) {{ struct {address};\n\
             if (connect(socket({kind}, 0), (void *)&a, sizeof a) == 0) puts(\"1 3\"); }}"
        );
        class.write("class/a.c", program);
        assert_needs_freedom(&class, "moves class --disks 1");
    }
}

#[test]
#[ignore = "needs Landlock"]
fn a_pair_of_sockets_cannot_send_to_a_server() {
    let class = Class::of(&[]);
    let path = class.path().join("socket");
    let _server = UnixDatagram::bind(&path).unwrap();
    let program = format!(
        "#include <stdio.h>\n#include <sys/socket.h>\n#include <sys/un.h>\n\
         int main(void) {{ struct sockaddr_un a = {{AF_UNIX, {path:?}}}; int s[2] = {{-1, -1}};\n\
         socketpair(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0, s);\n\
         if (sendto(s[0], \"x\", 1, 0, (void *)&a, sizeof a) == 1) puts(\"1 3\"); }}"
    );
    class.write("class/a.c", program);
    assert_needs_freedom(&class, "moves class --disks 1");
}

#[test]
#[ignore = "needs Landlock"]
fn a_program_sees_none_of_the_user_s_variables() {
    let class = Class::of(&[("a.sh", "env >&2; cat /proc/$PPID/environ >&2; exit 1")]);
    let run = finish(class.command(ONE_DISK_BY_SH).env("A_PASSWORD", "swordfish"));
    assert!(run.stdout.contains("LANG=") && !run.stdout.contains("swordfish"), "{}", run.stdout);
}

#[test]
#[ignore = "needs Landlock"]
fn a_tool_in_the_home_folder_works_and_exposes_nothing_beside_it() {
    let class = Class::of(&[("a.x", "")]);
    let home = class.path().join("home");
    class.write("home/lib/answer", "1 3\n");
    class.write("home/notes/answer", "1 3\n");
    let grade = |folder: &str, flags: &str| {
        class
            .write_script("home/bin/tool", &format!("exec cat {}/{folder}/answer", home.display()));
        class.grade(&format!("moves class --disks 1 --run 'home/bin/tool {{file}}' {flags}"))
    };
    assert_eq!(grade("lib", "").status, 0);
    let refused = grade("notes", "");
    assert!(refused.stdout.is_empty() && refused.stderr.contains("--allow-read"), "{refused:?}");
    assert_eq!(grade("notes", "--allow-read home/notes").status, 0);
    assert!(grade("notes", "--allow-read .").stderr.contains("every submission may read"));
}

#[test]
#[ignore = "needs Landlock"]
fn without_landlock_nothing_runs_unless_that_is_asked_for() {
    let class = Class::of(&[("a.sh", "echo 1 3")]);
    let mut commands =
        ["", "--unconfined"].map(|flag| class.command(&format!("{ONE_DISK_BY_SH} {flag}")));
    let [refused, asked] = without_landlock(|| commands.each_mut().map(finish));
    assert_eq!((refused.status, &*refused.stdout, asked.status), (2, "", 0));
    assert!(refused.stderr.contains("--unconfined"), "{}", refused.stderr);
}
