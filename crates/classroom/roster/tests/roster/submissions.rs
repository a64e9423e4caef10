use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use hanoi_roster::submission::Submission;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

/// A folder with these files. A name that ends in `/` is an empty folder.
pub fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        if name.ends_with('/') {
            fs::create_dir_all(path).unwrap();
        } else {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
    }
    folder
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

pub fn empty<'a>(names: &[&'a str]) -> Vec<(&'a str, &'static [u8])> {
    names.iter().map(|&name| (name, &b""[..])).collect()
}

fn is_program(file: &Path) -> bool {
    file.extension()
        .is_some_and(|extension| ["py", "c", "java", "rs"].iter().any(|known| extension == *known))
}

/// `name: file file` for each submission, or `name: error`.
fn rows(class: &Path) -> Vec<String> {
    let row = |submission: &Submission| {
        let files = submission.files(is_program).map(|files| {
            let names = files.keys().map(|name| name.to_string_lossy().replace('\\', "/"));
            Vec::from_iter(names).join(" ")
        });
        let name = submission.path.file_name().unwrap().display();
        format!("{name}: {}", files.unwrap_or_else(|error| error))
    };
    Submission::all_in(class, |_| false).unwrap().iter().map(row).collect()
}

/// The rows of a class, which must be the same for a folder, its zip file and a zip file of it.
fn class(files: &[(&str, &[u8])]) -> Vec<String> {
    let names = Vec::from_iter(files.iter().map(|(name, _)| format!("week3/{name}")));
    let wrapped = Vec::from_iter(names.iter().zip(files).map(|(name, file)| (&**name, file.1)));
    let zips = folder(&[("flat.zip", &zip(files)), ("wrapped.ZIP", &zip(&wrapped))]);
    let expected = rows(folder(files).path());
    assert_eq!(rows(&zips.path().join("flat.zip")), expected);
    assert_eq!(rows(&zips.path().join("wrapped.ZIP")), expected);
    expected
}

/// The row of a student who hands in this zip file.
fn row_of(zip: &[u8]) -> String {
    rows(folder(&[("ada.zip", zip)]).path()).remove(0)
}

#[test]
fn everyone_gets_a_row() {
    let students = [".ada/a.py", "bob.py~", "nobody/", "target/a.py", "venv/a.py"];
    let others = [".DS_Store", "__MACOSX/._bob.py", ".git/HEAD", "submission_metadata.yml"];
    assert_eq!(
        class(&empty(&[&students[..], &others].concat())),
        [".ada: a.py", "bob.py~: bob.py~", "nobody: ", "target: a.py", "venv: a.py"]
    );
}

#[test]
fn clutter_is_left_out_unless_it_holds_the_only_program() {
    let ada = ["ada/a.py", "ada/a.py~", "ada/report.pdf", "ada/venv/b.py", "ada/.cache/c.py"];
    let others = ["bob/notes.txt", "bob/target/b.c", "cy/c.hs", "cy/target/c.o", "di/d.rar"];
    assert_eq!(
        class(&empty(&[&ada[..], &others].concat())),
        ["ada: a.py", "bob: notes.txt target/b.c", "cy: c.hs", "di: d.rar"]
    );
}

#[test]
fn a_zip_file_is_the_folder_that_it_holds() {
    let work = zip(&empty(&["work/a.py", "work\\lib\\b.py", "__MACOSX/work/._a.py"]));
    assert_eq!(
        class(&[("ada.zip", &work), ("bob/w.zip", &work), ("cy/w.zip", &work), ("cy/c.py", b"")]),
        ["ada.zip: a.py lib/b.py", "bob: a.py lib/b.py", "cy: c.py w.zip/a.py w.zip/lib/b.py"]
    );

    let folder = folder(&[("ada.zip", &zip(&[("a.py", b"print(7)")])), ("bob.py", b"")]);
    let open = |name| Submission::open(&folder.path().join(name)).unwrap();
    assert_eq!(
        open("ada.zip").files(is_program).unwrap(),
        [("a.py".into(), b"print(7)".into())].into()
    );
    assert!(open("bob.py").is_one_file() && !open("ada.zip").is_one_file());
}

#[test]
fn a_bad_zip_file_is_refused_with_its_cause() {
    let good = zip(&[("a.py", b"print(1 + 2 + 3 + 4)"), ("b.py", b"")]);
    let position = |text: &[u8]| good.windows(text.len()).position(|it| it == text).unwrap();
    let flipped = |at: usize| {
        let mut bytes = good.clone();
        bytes[at] ^= 1;
        bytes
    };
    let mut same_names = good.clone();
    for at in (0..good.len()).filter(|&at| good[at..].starts_with(b"b.py")) {
        same_names[at] = b'a';
    }
    let names = Vec::from_iter((0..=1000).map(|number| format!("{number}.py")));
    for (bytes, cause) in [
        (good[..good.len() / 2].to_vec(), "damaged"),
        (flipped(position(b"a.py") + 8), "damaged"),
        (flipped(position(b"PK\x01\x02") + 8), "encrypted"),
        (same_names, "two files of one name"),
        (zip(&empty(&["a.py", "./a.py"])), "two files of one name"),
        (zip(&empty(&["a.py", "../b.py"])), "../b.py leaves its folder"),
        (zip(&empty(&[&"a/".repeat(1000)])), "too deep"),
        ((0..3).fold(good.clone(), |inner, _| zip(&[("w.zip", &inner)])), "inside one another"),
        (zip(&empty(&Vec::from_iter(names.iter().map(String::as_str)))), "1000 files"),
    ] {
        assert!(row_of(&bytes).contains(cause), "{cause}: {}", row_of(&bytes));
    }
}

#[test]
fn the_limit_on_size_counts_what_is_unpacked() {
    let inner = zip(&[("a.py", &vec![b' '; 1 << 20])]);
    let names = Vec::from_iter((0..33).map(|number| format!("{number}.zip")));
    let outer = zip(&Vec::from_iter(names.iter().map(|name| (&**name, &*inner))));
    assert!(row_of(&outer).contains("32 MiB"));
}

#[test]
fn links_are_not_followed() {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    writer.add_symlink("a.py", "../bob.py", SimpleFileOptions::default()).unwrap();
    assert!(row_of(&writer.finish().unwrap().into_inner()).contains("it is a link"));

    #[cfg(unix)]
    {
        let class = folder(&empty(&["ada/a.py", "bob/b.py"]));
        for link in ["bob/copy", "cy"] {
            std::os::unix::fs::symlink(class.path().join("ada"), class.path().join(link)).unwrap();
        }
        let rows = rows(class.path());
        assert!(rows[1] == "bob: b.py" && rows[2].contains("it is a link"), "{rows:?}");
    }
}

#[test]
fn canvas_files_are_grouped_and_get_their_names_back() {
    let files = empty(&[
        "hanoi_2026_10_ada.py",
        "liwei_11_401_main.py",
        "liwei_12_402_main-2.py",
        "lovelaceada_LATE_125_459_Main-1.java",
        "lovelaceada_LATE_125_460_Solver.java",
        "lucasedouard_126_461_part-1.py",
        "lucasedouard_126_462_part-2.py",
        "week_3_1815_ada.py",
        "week_3_1887_frank.py",
        "wu_127_463_a.py",
        "wu_127_464_a.py",
    ]);
    assert_eq!(
        class(&files),
        [
            "hanoi_2026_10_ada.py: hanoi_2026_10_ada.py",
            "liwei_11_401_main.py: main.py",
            "liwei_12_402_main-2.py: main.py",
            "lovelaceada_125: Main.java Solver.java",
            "lucasedouard_126: part-1.py part-2.py",
            "week_3_1815_ada.py: week_3_1815_ada.py",
            "week_3_1887_frank.py: week_3_1887_frank.py",
            "wu_127: It has two files named a.py.",
        ]
    );
    assert!(row_of(&zip(&files)).contains("download of a class"));
}

#[test]
fn moodle_files_are_grouped_with_and_without_folders() {
    let files = empty(&[
        "Ada Lovelace_7_assignsubmission_file/a.py",
        "Ada Lovelace_7_assignsubmission_onlinetext/onlinetext.html",
        "Wei Li_8_assignsubmission_file_/a.py",
        "Wei Li_9_assignsubmission_file_a.py",
        "Wei Li_9_assignsubmission_file_my_pegs.py",
    ]);
    assert_eq!(
        class(&files),
        [
            "Ada Lovelace_7: a.py onlinetext.html",
            "Wei Li_8_assignsubmission_file_: a.py",
            "Wei Li_9: a.py my_pegs.py",
        ]
    );
    assert_eq!(class(&files[..1]), ["Ada Lovelace_7_assignsubmission_file: a.py"]);
}

#[test]
fn blackboard_gives_the_last_attempt_without_its_receipt() {
    let files = empty(&[
        "Week 3_ada_attempt_2026-10-01-09-30-00.txt",
        "Week 3_ada_attempt_2026-10-01-09-30-00_old.py",
        "Week 3_ada_attempt_2026-10-02-08-00-00.txt",
        "Week 3_ada_attempt_2026-10-02-08-00-00_new.py",
        "Week 3_fg_attempt_2026-10-01-10-00-00.txt",
    ]);
    assert_eq!(
        class(&files),
        [
            "Week 3_ada_attempt_2026-10-02-08-00-00: new.py",
            "Week 3_fg_attempt_2026-10-01-10-00-00.txt: ",
        ]
    );
}

#[test]
fn a_bad_path_in_a_class_s_zip_file_spoils_only_its_own_row() {
    let files = empty(&["ada/a.py", "bob/b.py", "bob/x\0.py", "cy/../../c.py", "../di.py"]);
    let rows = rows(&folder(&[("class.zip", &zip(&files))]).path().join("class.zip"));
    assert_eq!((rows.len(), &*rows[0]), (4, "ada: a.py"));
    assert!(rows[1..].iter().all(|row| row.contains("leaves its folder")), "{rows:?}");
}

#[test]
fn a_zip_file_of_zip_files_that_is_cut_short_is_refused() {
    let (inner, mut writer) =
        (zip(&empty(&["a.py"])), zip::ZipWriter::new(Cursor::new(Vec::new())));
    for name in ["ada.zip", "bob.zip"] {
        let stored =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        writer.start_file(name, stored).unwrap();
        writer.write_all(&inner).unwrap();
    }
    let whole = writer.finish().unwrap().into_inner();
    for length in 0..whole.len() - 2 {
        let class = folder(&[("class.zip", &whole[..length])]);
        let error = Submission::all_in(&class.path().join("class.zip"), |_| false).err();
        assert!(error.is_some_and(|error| error.to_string().contains("damaged")), "{length}");
    }
}
