//! Files and folders, which look the same on a disk and in a zip file.

use std::collections::BTreeMap;
use std::fs::{self, File, FileType};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use regex::regex;
use zip::ZipArchive;

/// The most files in a submission, and the most bytes in them.
pub const FILE_LIMIT: usize = 1000;
pub const SIZE_LIMIT: u64 = 32 << 20;

/// The most parts in the path of a file in a zip file.
const DEPTH_LIMIT: usize = 50;

/// The students in one zip file are graded on several threads.
type Archive = Arc<Mutex<ZipArchive<File>>>;

/// A file or a folder. Nothing is read until it is asked for.
#[derive(Clone)]
pub struct Entry {
    /// Such as `class.zip/ada/main.py`.
    pub path: PathBuf,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    File,
    Folder,
    /// A link, which could lead to anyone's work, or a device.
    Link,
    /// A part of a zip file that cannot be unpacked, and why. The other parts still can.
    Unusable(String),
    ZippedFile(Archive, usize),
    /// The path below this folder of all that it holds, with its kind.
    ZippedFolder(Vec<(PathBuf, Self)>),
}

impl Entry {
    pub fn on_disk(path: PathBuf, kind: FileType) -> Self {
        let kind = match kind {
            _ if kind.is_dir() => Kind::Folder,
            _ if kind.is_file() => Kind::File,
            _ => Kind::Link,
        };
        Self { path, kind }
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn is_link(&self) -> bool {
        matches!(self.kind, Kind::Link)
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.kind, Kind::Folder | Kind::ZippedFolder(_))
    }

    pub fn is_zip(&self) -> bool {
        !self.is_folder() && self.name().to_lowercase().ends_with(".zip")
    }

    /// Whether it is neither a folder nor a zip file.
    pub fn is_plain(&self) -> bool {
        !self.is_folder() && !self.is_zip()
    }

    /// Copies a file, and takes its size off `room`. The size that a zip file claims is not used.
    pub fn copy(&self, to: &mut impl Write, room: &mut u64) -> io::Result<()> {
        let size = match &self.kind {
            Kind::File => io::copy(&mut File::open(&self.path)?.take(*room + 1), to)?,
            Kind::ZippedFile(archive, index) => {
                let mut archive = archive.lock().expect("reading a zip file does not panic");
                if archive.by_index_data(*index).map_err(damaged)?.encrypted() {
                    return Err(io::Error::other("it is encrypted: zip it without a password"));
                }
                let file = archive.by_index(*index).map_err(damaged)?;
                io::copy(&mut file.take(*room + 1), to).map_err(damaged)?
            }
            Kind::Unusable(cause) => return Err(io::Error::other(cause.clone())),
            _ => return Err(io::Error::other("it is a link: to follow it, name it as a path")),
        };
        *room = room.checked_sub(size).ok_or_else(past_the_limit)?;
        Ok(())
    }

    /// As much of a course system's own file as can be read.
    pub fn text(&self) -> String {
        let mut bytes = Vec::new();
        _ = self.copy(&mut bytes, &mut { SIZE_LIMIT });
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// What a folder or a zip file holds, by name, without the files of archivers and systems.
    pub fn children(&self, room: &mut u64) -> io::Result<Vec<Self>> {
        let mut children = match &self.kind {
            Kind::Folder => fs::read_dir(&self.path)?
                .map(|child| child.and_then(|it| Ok(Self::on_disk(it.path(), it.file_type()?))))
                .collect::<io::Result<_>>()?,
            Kind::File => top_level(&self.path, &list_zip(File::open(&self.path)?)?),
            Kind::ZippedFolder(contents) => top_level(&self.path, contents),
            Kind::ZippedFile(..) | Kind::Link | Kind::Unusable(_) => {
                let mut unpacked = tempfile::tempfile()?;
                self.copy(&mut unpacked, room)?;
                top_level(&self.path, &list_zip(unpacked)?)
            }
        };
        children.retain(|child| !is_a_system_file(&child.name()));
        children.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(children)
    }
}

fn is_a_system_file(name: &str) -> bool {
    regex!(
        r"(?x) ^\._ | :Zone\.Identifier$ | ^(__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$
        | ^\.(DS_Store|directory|git|gitattributes|gitignore|gitkeep|hg|svn|idea|vscode)$"
    )
    .is_match(name)
}

pub fn past_the_limit() -> io::Error {
    let limit = format!("{FILE_LIMIT} files or {} MiB", SIZE_LIMIT >> 20);
    io::Error::other(format!("the submission is past the limit of {limit}"))
}

fn damaged(cause: impl std::fmt::Display) -> io::Error {
    io::Error::other(format!("the zip file is damaged, or packed in an unusual way ({cause})"))
}

fn list_zip(file: File) -> io::Result<Vec<(PathBuf, Kind)>> {
    let archive = ZipArchive::new(file).map_err(damaged)?;
    // If the end is missing, the search for it finds the end of a zip file that lies inside.
    if archive.offset() > 0 {
        return Err(damaged("it may have been cut short"));
    }
    let (listing, archive) = (archive.metadata(), Arc::new(Mutex::new(archive)));
    if listing.has_duplicate_names() {
        return Err(io::Error::other("it holds two files of one name"));
    }
    let describe = |index| {
        let entry = listing.entry(index).map_err(damaged)?;
        let path = entry.enclosed_name().filter(|path| path.iter().count() <= DEPTH_LIMIT);
        let Some(path) = path else {
            return Ok(with_a_bad_path(&String::from_utf8_lossy(entry.name_raw())));
        };
        Ok(match entry {
            _ if entry.is_dir() => (path, Kind::Folder),
            _ if entry.is_symlink() => (path, Kind::Link),
            _ => (path, Kind::ZippedFile(archive.clone(), index)),
        })
    };
    (0..listing.len()).map(describe).collect()
}

/// The start of the path still says whose file it is.
fn with_a_bad_path(name: &str) -> (PathBuf, Kind) {
    let parts = name.split(['/', '\\', ':']).filter(|part| !matches!(*part, "" | "." | ".."));
    let cause =
        format!("the path {name:.200} leaves its folder, is too deep, or is no file's name");
    (parts.chain(["unnamed"]).take(3).collect(), Kind::Unusable(cause))
}

/// A zip file lists whole paths. This groups them by their first part.
fn top_level(folder: &Path, contents: &[(PathBuf, Kind)]) -> Vec<Entry> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (path, kind) in contents {
        let mut parts = path.iter();
        if let Some(first) = parts.next() {
            groups.entry(first).or_default().push((parts.as_path().to_owned(), kind.clone()));
        }
    }
    let is_file = |(rest, kind): &(PathBuf, Kind)| {
        rest.as_os_str().is_empty() && !matches!(kind, Kind::Folder)
    };
    let entry = |(name, mut group): (_, Vec<_>)| {
        let kind = match (group.iter().any(is_file), group.len()) {
            (false, _) => Kind::ZippedFolder(group),
            (true, 1) => group.remove(0).1,
            (true, _) => Kind::Unusable("the zip file holds two files of one name".into()),
        };
        Entry { path: folder.join(name), kind }
    };
    groups.into_iter().map(entry).collect()
}
